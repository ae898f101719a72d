"""The record of a game, as JSON: its rules, its seed, and each hand's deal and actions."""

import json
from collections.abc import Iterable

from pinochle.engine.actions import Action
from pinochle.engine.dealing import Deal
from pinochle.rules import Rules

FORMAT = "pinochle-record"
VERSION = 1
_OPENING = json.dumps({"format": FORMAT})[:-1]


def write_hand(deal: Deal, actions: Iterable[Action]) -> str:
    piles = {name: " ".join(cards) for name, cards in deal.piles.items()}
    return (
        f'  {{"dealer": "{deal.dealer}",\n'
        f'   "deal": {json.dumps(piles)},\n'
        f'   "actions": {json.dumps(list(actions))}}}'
    )


def write_record(rules: Rules, seed: str, hands: Iterable[str]) -> str:
    head = json.dumps({"format": FORMAT, "version": VERSION, "rules": str(rules), "seed": seed})
    return head[:-1] + ',\n "hands": [\n' + ",\n".join(hands) + "]}\n"


def is_ours(start: str | bytes | bytearray) -> bool:
    """Whether it begins as `write_record` does. Those may be any size: a game has no limit."""
    return start[: len(_OPENING)] == (_OPENING if isinstance(start, str) else _OPENING.encode())

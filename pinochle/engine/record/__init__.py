"""The record of a game, as JSON: its rules, its seed, and each hand's deal and actions."""

import json
from collections.abc import Iterable

from pinochle.engine.actions import Action
from pinochle.engine.dealing import Deal
from pinochle.rules import Rules

FORMAT = "pinochle-record"
VERSION = 1
STARTING_SCORE = "starting_score"
_OPENING = json.dumps({"format": FORMAT})[:-1]
_BEFORE_HANDS, _AFTER_HANDS = ',\n "hands": [\n', "]}\n"


def write_hand(deal: Deal, actions: Iterable[Action]) -> str:
    piles = {name: " ".join(cards) for name, cards in deal.piles.items()}
    return (
        f'  {{"dealer": "{deal.dealer}",\n'
        f'   "deal": {json.dumps(piles)},\n'
        f'   "actions": {json.dumps(list(actions))}}}'
    )


def write_record(rules: Rules, seed: str, start: dict[str, int], hands: Iterable[str]) -> str:
    head = {"format": FORMAT, "version": VERSION, "rules": str(rules), "seed": seed}
    return join_record(json.dumps(head | ({STARTING_SCORE: start} if start else {}))[:-1], hands)


def join_record(head: str, hands: Iterable[str]) -> str:
    return head + _BEFORE_HANDS + ",\n".join(hands) + _AFTER_HANDS


def split_record(record: str) -> tuple[str, list[str]]:
    """Only of one that `write_record` wrote."""
    head, _, hands = record.removesuffix(_AFTER_HANDS).partition(_BEFORE_HANDS)
    first, *later = hands.split(",\n  {")
    return head, [first, *("  {" + each for each in later)]


def is_ours(start: str | bytes | bytearray) -> bool:
    """Whether it begins as `write_record` does. Those may be any size: a game has no limit."""
    return start[: len(_OPENING)] == (_OPENING if isinstance(start, str) else _OPENING.encode())

"""A hand's actions as a few letters, for a link or for keeping. Links are released, so no code may change.

>>> write_moves(["bid 250", "pass", "trump H", "give AS 9D", "play AS", "play 9D"])
'B250PTbGax.ax'
"""

import re
from collections.abc import Iterable
from string import ascii_lowercase

from pinochle.engine.actions import Action, read_action
from pinochle.engine.dealing import Deal
from pinochle.engine.history import History
from pinochle.engine.record.following import follow_hand
from pinochle.errors import refusal
from pinochle.phrases import contests
from pinochle.rules import Rules

_SUITS = dict(zip("SHCD", ascii_lowercase, strict=False))
_CARDS = dict(
    zip((rank + suit for suit in "SHCD" for rank in "ATKQJ9"), ascii_lowercase, strict=False)
)
_WHOLE = {
    "pass": "P",
    "misdeal": "X",
    "surrender": "S",
    "moon": "N",
    "play-on": "Y",
    "claim": "C",
    "dix": "I",
    "dix swap": "W",
    "draw": "R",
    "out": "O",
    **{f"trump {suit}": f"T{letter}" for suit, letter in _SUITS.items()},
    **{f"play {card}": letter for card, letter in _CARDS.items()},
}
_WITH_CARDS = {"give": "G", "discard": "D", "meld": "M"}
_CODE = re.compile(r"B\d{1,6}|T.|[GDM][a-x]+\.|.", re.DOTALL | re.ASCII)
_MEANINGS = {code: text for table in (_WHOLE, _WITH_CARDS) for text, code in table.items()}
_CARD_OF = {letter: card for card, letter in _CARDS.items()}


def write_moves(actions: Iterable[str]) -> str:
    return "".join(_code_of(read_action(action)) for action in actions)


def _code_of(action: Action) -> str:
    if action.kind in _WITH_CARDS:
        return _WITH_CARDS[action.kind] + "".join(_CARDS[card] for card in action.cards) + "."
    return f"B{action.amount}" if action.kind == "bid" else _WHOLE[action]


def read_moves(text: str) -> list[Action]:
    return [read_action(_action_of(code)) for code in _CODE.findall(text)]


def _action_of(code: str) -> str:
    if code[0] == "B":
        return f"bid {code[1:]}"
    if code[1:].endswith(".") and code[0] in _WITH_CARDS.values():
        return " ".join([_MEANINGS[code[0]], *(_CARD_OF[letter] for letter in code[1:-1])])
    if code not in _MEANINGS:
        raise refusal(contests.BAD_MOVES)
    return _MEANINGS[code]


def played_through(
    rules: Rules,
    seed: str,
    hands: list[str],
    deals: list[Deal] | None = None,
    starting_score: dict[str, int] | None = None,
) -> History:
    """Each hand but the last must be whole."""
    history = History(rules, seed, deals, starting_score=starting_score)
    for number, moves in enumerate(hands):
        if len(history.hands) != number + 1:
            raise refusal(contests.BAD_MOVES)
        follow_hand(history, number, read_moves(moves), next_begun=number + 1 < len(hands))
    return history

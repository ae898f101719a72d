"""A network sees facts that are true or false: some of each suit, and some of the whole table.

The weights depend on their order. `train/simulator/` has the same, and tests compare the two.
"""

from collections.abc import Iterator
from typing import Protocol

from pinochle.engine.cards import SUITS, Suit
from pinochle.engine.seating import ONLOOKER, Seat, starting_at
from pinochle.engine.tricks import card_values
from pinochle.engine.view import View
from pinochle.rules import Rules

Truths = Iterator[object]  # each counts as true or false

EMPTY_CHAIR = ONLOOKER
DUTIES_TO_BEAT = ("never", "trump-led", "trump-played", "always")


class Senses(Protocol):
    suits: list[Suit]

    def of_suit(self, suit: Suit) -> Truths: ...

    def of_table(self) -> Truths: ...


def marks(value: float, *steps: float) -> list[bool]:
    """
    >>> marks(4, 1, 3, 5)
    [True, True, False]
    """
    return [value >= step for step in steps]


def trump_first(trump: Suit) -> list[Suit]:
    return [trump, *(SUITS[0] if suit == trump else suit for suit in SUITS[1:])]


def other_chairs(view: View) -> tuple[Seat, Seat, Seat]:
    """The next seat, the one opposite and the one before."""
    _, after, *opposite, before = starting_at(view.seat, view.seats)
    return after, opposite[0] if opposite else EMPTY_CHAIR, before


def of_rules(rules: Rules) -> Truths:
    values = card_values(rules.card_points)
    yield from marks(DUTIES_TO_BEAT.index(rules.must_beat), 1, 2, 3)
    yield from (rules.must_trump, rules.must_beat == "always" and rules.beat_after_ruff)
    yield from (values["QS"], values["JS"], rules.pack.has_nines, rules.kitty, rules.pass_cards)

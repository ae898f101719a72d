"""Two-handed meld: one at a time, with the cards left face up to be used again or played."""

from collections.abc import Sequence
from typing import NamedTuple

from pinochle.rules import Rules

from .cards import Card, Suit, without
from .meld import AROUNDS, PINOCHLE, Combination, combination, patterns

# A tabled card may be used again in another class, or to raise a royal marriage to a run.
_BARRED_BY = {
    "run": {"run"},
    "royal_marriage": {"run", "royal_marriage"},
    "marriage": {"marriage"},
    "pinochle": {"pinochle"},
    **{key: {key} for key in AROUNDS},
}


class Tabled(NamedTuple):
    card: Card
    uses: tuple[str, ...]  # the keys of the melds that it has been in

    def may_join(self, key: str) -> bool:
        return _BARRED_BY[key].isdisjoint(self.uses)


Table = tuple[Tabled, ...]  # one player's


def hidden(hand: Sequence[Card], table: Table) -> list[Card]:
    return without(hand, (each.card for each in table))


def _most_used(copies: list[Tabled]) -> Tabled | None:
    return max(copies, key=lambda each: len(each.uses), default=None)


def lay(hand: Sequence[Card], table: Table, key: str, cards: Sequence[Card]) -> Table | None:
    """The table after a meld, or None if it cannot be made.

    Every meld needs a card fresh from the hand. No more are taken than it needs.
    """
    fresh, free = hidden(hand, table), [each for each in table if each.may_join(key)]
    new = without(cards, (each.card for each in free)) or [c for c in cards if c in fresh][:1]
    if not new or without(new, fresh):
        return None
    after = list(table)
    for card in without(cards, new):
        if old := _most_used([each for each in after if each.card == card and each.may_join(key)]):
            after[after.index(old)] = Tabled(card, (*old.uses, key))
    return (*after, *(Tabled(card, (key,)) for card in new))


def on_offer(
    hand: Sequence[Card], table: Table, trump: Suit, rules: Rules
) -> list[tuple[Combination, Table]]:
    """Each meld that can be made, best first, with the table that it would leave."""
    melds = [(key, cards, 1) for key, cards in patterns(trump) if key != "dix"]
    if rules.double_pinochle:
        melds.append(("pinochle", PINOCHLE, 2))
    held = set(hand)
    found = [
        (combination(rules, key, cards, times), after)
        for key, cards, times in melds
        if held.issuperset(cards) and (after := lay(hand, table, key, cards * times))
    ]
    return sorted(found, key=lambda each: -each[0].points)


def after_playing(table: Table, card: Card) -> Table:
    """A tabled copy is played before a hidden one, which is never worse."""
    if not (copy := _most_used([each for each in table if each.card == card])):
        return table
    at = table.index(copy)
    return table[:at] + table[at + 1 :]

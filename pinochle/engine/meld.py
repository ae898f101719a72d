"""Counting meld. A card may count once in each of three classes, never twice in one."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from pinochle.phrases import capitalised, fill, names
from pinochle.rules import Rules, as_rules

from .card_text import read_cards, read_suit
from .cards import SUITS, Card, Suit, holds, in_order
from .deck import check_in_deck

PINOCHLE = ("QS", "JD")
AROUNDS = {"aces": "A", "kings": "K", "queens": "Q", "jacks": "J"}


class Combination(NamedTuple):
    """One part of a meld. `key` is the option that sets its value."""

    key: str
    name: str
    points: int
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Meld:
    """A hand's meld. Iterate it for the combinations."""

    parts: tuple[Combination, ...] = ()

    @property
    def total(self) -> int:
        return sum(part.points for part in self.parts)

    @property
    def cards(self) -> tuple[Card, ...]:
        """Just the cards that the melds need: what a player lays down."""
        needed: Counter[Card] = Counter()
        in_trump: Counter[Card] = Counter()  # a run and what stands beside it share no card
        for part in self.parts:
            if part.key in ("run", "royal_marriage", "run_extra"):
                in_trump.update(part.cards)
            else:
                needed |= Counter(part.cards)
        return in_order((needed | in_trump).elements())

    def __iter__(self) -> Iterator[Combination]:
        return iter(self.parts)

    def __len__(self) -> int:
        return len(self.parts)


def run_in(suit: Suit) -> tuple[Card, ...]:
    return tuple(rank + suit for rank in "ATKQJ")


def cards_of_run(hand: Collection[Card], suit: Suit) -> int:
    return sum(card in hand for card in run_in(suit))


def marriage_in(suit: Suit) -> tuple[Card, ...]:
    return ("K" + suit, "Q" + suit)


def has_marriage(cards: Collection[Card]) -> bool:
    return any(holds(cards, marriage_in(suit)) for suit in SUITS)


def names_no_trump(rules: Rules) -> bool:
    """Whether a declarer with no marriage does so. No card can come that would make one."""
    stands_pat = not (rules.kitty or rules.pass_cards)
    return rules.no_marriage == "no-trump" and rules.require_marriage and stands_pat


def around(rank: str) -> tuple[Card, ...]:
    return tuple(rank + suit for suit in SUITS)


def other_half_of_pinochle(trump: Suit) -> Card | None:
    """The card that completes one, where its mate is a trump."""
    return {"S": "JD", "D": "QS"}.get(trump)


@cache
def patterns(trump: Suit) -> tuple[tuple[str, tuple[Card, ...]], ...]:
    """Each meld's key and its cards."""
    return (
        ("run", run_in(trump)),
        ("royal_marriage", marriage_in(trump)),
        *(("marriage", marriage_in(suit)) for suit in SUITS if suit != trump),
        ("dix", ("9" + trump,)),
        ("pinochle", PINOCHLE),
        *((key, around(rank)) for key, rank in AROUNDS.items()),
    )


def times_held(held: Counter[Card], cards: Iterable[Card]) -> int:
    return min(held[card] for card in cards)


def value_of(rules: Rules, key: str, times: int) -> int:
    """A multiple replaces the lower value. Past the last that is listed, each more adds the first."""
    values: tuple[int, ...] = getattr(rules, key)
    if times > len(values):
        return values[-1] + (times - len(values)) * values[0]
    return values[times - 1] if times else 0


def count_meld(cards: Iterable[str] | str, trump: str, rules: Rules | str | None = None) -> Meld:
    """The meld in some cards, in classic points.

    >>> meld = count_meld(["AS", "TS", "KS", "QS", "JS", "JD"], "S")
    >>> meld.total, [part.name for part in meld]
    (190, ['Run', 'Pinochle'])
    """
    rules, hand = as_rules(rules), read_cards(cards)
    check_in_deck(hand, rules.pack)
    return meld_of(hand, read_suit(trump), rules)


def meld_of(cards: Iterable[Card], trump: Suit, rules: Rules) -> Meld:
    """With no trump there is no run or dix, and every marriage is a plain one."""
    held = Counter(cards)
    parts = []
    for key, pattern in patterns(trump):
        if key == "royal_marriage":
            parts += _beside_runs(held, trump, rules)
        elif times := times_held(held, pattern):
            parts.append(combination(rules, key, pattern, times))
    roundhouse = around("K") + around("Q")
    if times_held(held, roundhouse) >= 2:
        parts.append(_part("double_roundhouse", roundhouse_bonus(rules), in_order(roundhouse * 2)))
    return Meld(tuple(part for part in parts if part.points))


def roundhouse_bonus(rules: Rules) -> int:
    """What a double roundhouse scores beyond the sum of its parts."""
    if rules.double_roundhouse == "sum":
        return 0
    parts = (rules.royal_marriage, *[rules.marriage] * 3, rules.kings, rules.queens)
    return max(0, sum(10 * values[0] - values[1] for values in parts))


def _valued_as(rules: Rules, runs: int, spare_pairs: int) -> int:
    """How many royal marriages the spare ones score as."""
    return spare_pairs + runs if spare_pairs and rules.run_marriage == "counts" else spare_pairs


def beside_runs(rules: Rules, runs: int, kings: int, queens: int) -> tuple[int, int]:
    """The best use of the trump kings and queens that no run takes: (marriages, points)."""
    extra = rules.run_extra if runs else 0
    spare = kings + queens - 2 * runs
    points, marriages = max(
        (
            value_of(rules, "royal_marriage", _valued_as(rules, runs, pairs))
            + extra * (spare - 2 * pairs),
            pairs,
        )
        for pairs in range(min(kings, queens) - runs + 1)
    )
    return marriages, points


def _beside_runs(held: Counter[Card], trump: Suit, rules: Rules) -> list[Combination]:
    king, queen = royals = marriage_in(trump)
    runs = times_held(held, run_in(trump))
    marriages, points = beside_runs(rules, runs, held[king], held[queen])
    times = _valued_as(rules, runs, marriages)
    value = value_of(rules, "royal_marriage", times)
    parts = [_part("royal_marriage", value, in_order(royals * marriages), times)] if times else []
    spare = tuple(card for card in royals for _ in range(held[card] - runs - marriages))
    return [*parts, _part("run_extra", points - value, spare)]


def combination(rules: Rules, key: str, pattern: tuple[Card, ...], times: int = 1) -> Combination:
    return _part(key, value_of(rules, key, times), in_order(pattern * times), times)


def _part(key: str, points: int, cards: tuple[Card, ...], times: int = 1) -> Combination:
    suit = cards[0][1] if key == "marriage" else ""
    return Combination(key, _name(key, times, suit), points, cards)


@cache
def _name(key: str, times: int, suit: Suit) -> str:
    name = capitalised(names.MELDS[key][times - 1])
    return fill(names.IN_SUIT, cards=name, suit=names.SUITS[suit]) if suit else name

"""Which cards to pass, pass back and discard, by convention, in every lane."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pinochle.engine.cards import SUITS, Card
from pinochle.engine.meld import AROUNDS, PINOCHLE, around, marriage_in, run_in
from pinochle.engine.meld import value_of as meld_value
from pinochle.rules import Rules

from .bits import ACE, KINDS, NUMBER, Hand, Lanes, count_up, union, unless
from .meld import Trump

Wishes = Iterator[tuple[Card, Lanes]]  # one copy of each card in turn, where it is wanted
BIG_MELD = 100  # a partner breaks a smaller meld of their own to pass a trump


class Style(NamedTuple):
    label: str
    keeps: tuple[str, ...] = ()
    unique_first: bool = True
    pinochle: bool = False


STYLES = {
    "best": Style("Best judgement"),
    "keep-runs-aces-kings": Style("Keep runs, aces and kings", ("run", "aces", "kings")),
    "keep-runs-aces": Style("Keep runs and aces", ("run", "aces")),
    "keep-runs": Style("Keep runs", ("run",)),
    "keep-aces": Style("Keep aces", ("aces",)),
    "unique-trump-aces": Style("Unique trump, then aces"),
    "trump-aces": Style("Trump, then aces", unique_first=False),
    "trump-pinochle-aces": Style("Trump, pinochle, then aces", unique_first=False, pinochle=True),
}


class _Picker:
    """Takes so many cards out of a hand, wish by wish."""

    def __init__(self, hand: Hand, count: int, trump: Trump, rules: Rules) -> None:
        self.hand, self.trump, self.rules = hand, trump, rules
        self.everywhere = union(trump)
        self.plain = [self.everywhere ^ lanes for lanes in trump]
        self.taken = Hand.of((), 0, hand.copies)
        self.wanted = [self.everywhere] * count + [0]  # where more than k are still to be taken
        self.melds = self._melds()

    def _melds(self) -> list[tuple[str, Sequence[Card], list[Lanes]]]:
        everywhere = self.everywhere
        kinds = [("pinochle", tuple(PINOCHLE), everywhere)]
        kinds += [(key, around(rank), everywhere) for key, rank in AROUNDS.items()]
        for suit, trump, plain in zip(SUITS, self.trump, self.plain, strict=True):
            kinds += [("run", run_in(suit), trump), ("royal_marriage", marriage_in(suit), trump)]
            kinds += [("marriage", marriage_in(suit), plain)]
        return [
            (key, cards, [held & lanes for held in self.hand.holds(cards)])
            for key, cards, lanes in kinds
            if lanes
        ]

    def kept(self, least: int = 1, keys: Iterable[str] | None = None) -> Hand:
        """The cards needed by the melds worth at least so much."""
        kept = Hand.of((), 0, self.hand.copies)
        for key, cards, held in self.melds:
            for times, lanes in enumerate(held, 1):
                if lanes and (key in keys if keys else meld_value(self.rules, key, times) >= least):
                    for card in cards:
                        for copy in range(times):
                            kept.bits[copy * KINDS + NUMBER[card]] |= lanes
        return kept

    def take(self, wishes: Wishes, kept: Hand | None = None) -> None:
        hand, wanted = self.hand, self.wanted
        for card, where in wishes:
            if not wanted[0]:
                return
            number = NUMBER[card]
            lanes = where & wanted[0] & hand.bits[number]
            if lanes and kept:
                lanes &= union(map(unless, hand.bits[number::KINDS], kept.bits[number::KINDS]))
            if lanes:
                hand.remove(number, lanes)
                self.taken.add(number, lanes)
                for k in range(len(wanted) - 1):
                    wanted[k] ^= (wanted[k] ^ wanted[k + 1]) & lanes

    def cards(self, ranks: str, where: Sequence[Lanes], once: bool = False) -> Wishes:
        for rank in ranks:
            for _ in range(1 if once else self.hand.copies):
                for suit, lanes in zip(SUITS, where, strict=True):
                    yield rank + suit, lanes

    def take_anything(self, ranks: str) -> Hand:
        """Finish, breaking as little meld as will do, and parting with trump last."""
        for least in (1, 40, BIG_MELD):
            if self.wanted[0]:
                self.take(self.cards(ranks, self.plain), kept := self.kept(least))
                if least > 40:
                    self.take(self.cards("9", self.trump), kept)
                    self.take(self.cards("A", self.plain), kept)
                    self.take(self.cards("JQKTA", self.trump), kept)
        for kept_now in (self.kept(3 * BIG_MELD), None) if self.wanted[0] else ():
            self.take(self.cards("9JQKTA", self.plain), kept_now)
            self.take(self.cards("9JQKTA", self.trump), kept_now)
        return self.taken


def to_declarer(hand: Hand, trump: Trump, rules: Rules, style: str = "best") -> Hand:
    """Take partner's pass out of the hand: trumps, the pinochle card, side aces, the dix."""
    pick = _Picker(hand, rules.pass_cards, trump, rules)
    spades, diamonds = trump[SUITS.index("S")], trump[SUITS.index("D")]
    _, keeps, unique_first, pinochle = STYLES[style]
    if style == "best":
        if rules.pass_cards >= 4:  # a double pinochle goes whole or not at all
            whole = hand.holds(PINOCHLE)[1] & (spades | diamonds)
            pick.take((card, whole) for card in PINOCHLE * 2)
        kept: Hand | None = pick.kept(BIG_MELD)
    else:
        kept = pick.kept(keys=keeps) if keeps else None
    pick.take(pick.cards("AKQTJ", trump, once=True), kept)
    if style == "best" or not unique_first:
        pick.take(pick.cards("AKQTJ", trump), kept)
    if style == "best" or pinochle:
        pick.take(iter([("JD", spades), ("QS", diamonds)]), kept)
    pick.take(pick.cards("A", pick.plain), kept)
    pick.take(pick.cards("AKQTJ9", trump), kept)
    if keeps:
        pick.take(pick.cards("TKQJ9", pick.plain), pick.kept())
        pick.take(pick.cards("TKQJ9", pick.plain), kept)
    return pick.take_anything("KQJT9")


def losers(hand: Hand, count: int, trump: Trump, rules: Rules, to_partner: bool) -> Hand:
    """Take the declarer's worst cards out of the hand. Trump, aces and meld stay."""
    pick = _Picker(hand, count, trump, rules)
    kept = pick.kept()
    if to_partner:
        rounded = trump[SUITS.index("H")] | trump[SUITS.index("C")]
        pick.take(((card, rounded) for card in PINOCHLE), kept)
    lengths = [count_up(hand.suit(suit, range(ACE)), count + 1) for suit in range(4)]
    for size in range(1, count + 1):  # empty the shortest suits, down to their aces
        for suit in range(4):
            melded = union(kept.bits[6 * suit : 6 * suit + ACE])
            short = unless(lengths[suit][size - 1], lengths[suit][size] | melded)
            if where := short & pick.plain[suit] & pick.wanted[size - 1]:
                pick.take(pick.cards("TKQJ9", [where * (each == suit) for each in range(4)]))
    return pick.take_anything("TKQJ9")

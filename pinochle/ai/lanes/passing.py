"""Which cards to pass, pass back and discard, by convention, in every lane."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pinochle.ai import tuning
from pinochle.engine.cards import SUITS, Card
from pinochle.engine.meld import AROUNDS, PINOCHLE, around, marriage_in, run_in
from pinochle.engine.meld import value_of as meld_value
from pinochle.rules import Rules

from .bits import (
    Lanes,
    count_down,
    count_up,
    each_or,
    union,
    unless,
)
from .hand import ACE, CARDS_IN, EACH_SUIT, NUMBER, LaneHand
from .meld import Trump

Wishes = Iterator[tuple[Card, Lanes]]  # one copy of each card in turn, where it is wanted


class PassingStyle(NamedTuple):
    keeps: tuple[str, ...] = ()  # melds that are not broken to pass a trump or an ace
    unique_first: bool = True  # one of each trump goes before the aces, and its twin after
    pinochle: bool = False  # the card that completes one goes before the aces


class HeldMeld(NamedTuple):
    key: str
    cards: Sequence[Card]
    more_than: list[Lanes]  # where it is held once, twice and so on


STYLES = {
    "best": PassingStyle(unique_first=False, pinochle=True),
    "keep-runs-aces-kings": PassingStyle(keeps=("run", "aces", "kings")),
    "keep-runs-aces": PassingStyle(keeps=("run", "aces")),
    "keep-runs": PassingStyle(keeps=("run",)),
    "keep-aces": PassingStyle(keeps=("aces",)),
    "unique-trump-aces": PassingStyle(),
    "trump-aces": PassingStyle(unique_first=False),
    "trump-pinochle-aces": PassingStyle(unique_first=False, pinochle=True),
}


class _Picker:
    """Takes so many cards out of a hand, wish by wish."""

    def __init__(self, hand: LaneHand, count: int, trump: Trump, rules: Rules) -> None:
        self.hand, self.trump, self.rules = hand, trump, rules
        self.everywhere = union(trump)
        self.plain = [unless(self.everywhere, lanes) for lanes in trump]
        self.taken = LaneHand.empty(hand.copies)
        self.wanted = [self.everywhere] * count + [0]  # where more than k are still to be taken
        self.melds = self._melds()

    def _melds(self) -> list[HeldMeld]:
        everywhere = self.everywhere
        kinds = [("pinochle", tuple(PINOCHLE), everywhere)]
        kinds += [(key, around(rank), everywhere) for key, rank in AROUNDS.items()]
        for suit, trump, plain in zip(SUITS, self.trump, self.plain, strict=True):
            kinds += [("run", run_in(suit), trump), ("royal_marriage", marriage_in(suit), trump)]
            kinds += [("marriage", marriage_in(suit), plain)]
        return [
            HeldMeld(key, cards, [held & lanes for held in self.hand.holds(cards)])
            for key, cards, lanes in kinds
            if lanes
        ]

    def kept(self, least: int = 1, keys: Iterable[str] | None = None) -> LaneHand:
        """The cards needed by the melds worth at least so much."""
        kept = LaneHand.empty(self.hand.copies)
        for key, cards, held in self.melds:
            for times, lanes in enumerate(held, 1):
                if lanes and (key in keys if keys else meld_value(self.rules, key, times) >= least):
                    for card in cards:
                        kept.note(NUMBER[card], [lanes] * times)
        return kept

    def take(self, wishes: Wishes, kept: LaneHand | None = None) -> None:
        hand, wanted = self.hand, self.wanted
        for card, where in wishes:
            if not wanted[0]:
                return
            number = NUMBER[card]
            lanes = where & wanted[0] & hand.bits[number]
            if lanes and kept:
                lanes &= hand.more_than(kept, number)
            if lanes:
                hand.remove(number, lanes)
                self.taken.add(number, lanes)
                wanted[:] = count_down(wanted, lanes)

    def cards(self, ranks: str, where: Sequence[Lanes], once: bool = False) -> Wishes:
        for rank in ranks:
            for _ in range(1 if once else self.hand.copies):
                for suit, lanes in zip(SUITS, where, strict=True):
                    yield rank + suit, lanes

    def take_anything(self, ranks: str, treasured: LaneHand) -> LaneHand:
        """Finish, breaking as little meld as will do, and parting with trump last."""
        if self.wanted[0]:
            treasured.bits = each_or(treasured.bits, self.kept().bits)
            self.take(self.cards(ranks, self.plain), treasured)
        for least in (1, tuning.SMALL_MELD, tuning.BIG_MELD):
            if self.wanted[0]:
                self.take(self.cards(ranks, self.plain), kept := self.kept(least))
                if least > tuning.SMALL_MELD:
                    self.take(self.cards("9", self.trump), kept)
                    self.take(self.cards("A", self.plain), kept)
                    self.take(self.cards("JQKTA", self.trump), kept)
        for kept_now in (self.kept(tuning.HUGE_MELD), None) if self.wanted[0] else ():
            self.take(self.cards("9JQKTA", self.plain), kept_now)
            self.take(self.cards("9JQKTA", self.trump), kept_now)
        return self.taken


def to_declarer(hand: LaneHand, trump: Trump, rules: Rules, style: str = "best") -> LaneHand:
    """Take partner's pass out of the hand: trumps, the pinochle card, side aces, the dix."""
    pick = _Picker(hand, rules.pass_cards, trump, rules)
    spades, diamonds = trump[SUITS.index("S")], trump[SUITS.index("D")]
    keeps, unique_first, pinochle = STYLES[style]
    if style == "best":
        if rules.pass_cards >= len(PINOCHLE * 2):  # a double pinochle goes whole or not at all
            whole = hand.holds(PINOCHLE)[1] & (spades | diamonds)
            pick.take((card, whole) for card in PINOCHLE * 2)
        kept: LaneHand | None = pick.kept(tuning.BIG_MELD)
    else:
        kept = pick.kept(keys=keeps) if keeps else None
    pick.take(pick.cards("AKQTJ", trump, once=True), kept)
    if not unique_first:
        pick.take(pick.cards("AKQTJ", trump), kept)
    if pinochle:
        pick.take(iter([("JD", spades), ("QS", diamonds)]), kept)
    pick.take(pick.cards("A", pick.plain), kept)
    pick.take(pick.cards("AKQTJ9", trump), kept)
    if keeps:
        pick.take(pick.cards("TKQJ9", pick.plain), pick.kept())
        pick.take(pick.cards("TKQJ9", pick.plain), kept)
    collected = LaneHand.empty(hand.copies)  # the declarer may send back the other half
    for card in PINOCHLE:
        collected.note(NUMBER[card], [unless(pick.everywhere, spades | diamonds)] * hand.copies)
    return pick.take_anything("KQJT9", collected)


def losers(hand: LaneHand, count: int, trump: Trump, rules: Rules, to_partner: bool) -> LaneHand:
    """Take the declarer's worst cards out of the hand. Trump, winners and meld stay."""
    pick = _Picker(hand, count, trump, rules)
    kept, winners = pick.kept(), LaneHand.empty(hand.copies)
    for ten, ace in zip(around("T"), around("A"), strict=True):  # a ten behind every ace is one
        winners.note(NUMBER[ten], hand.holds([ace])[-1:] * hand.copies)
    kept.bits = each_or(kept.bits, winners.bits)
    if to_partner:  # with hearts or clubs as trump, a stray half of a pinochle may complete theirs
        neither_trump = trump[SUITS.index("H")] | trump[SUITS.index("C")]
        pick.take(((card, neither_trump) for card in PINOCHLE), kept)
    lengths = [count_up(hand.suit(suit, range(ACE)), count + 1) for suit in EACH_SUIT]
    for size in range(1, count + 1):  # empty the shortest suits, down to their aces
        for suit in EACH_SUIT:
            melded = union(kept.bits[CARDS_IN[suit]][:ACE])
            short = unless(lengths[suit][size - 1], lengths[suit][size] | melded)
            if where := short & pick.plain[suit] & pick.wanted[size - 1]:
                pick.take(pick.cards("TKQJ9", [where * (each == suit) for each in EACH_SUIT]))
    return pick.take_anything("TKQJ9", winners)

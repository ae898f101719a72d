"""Imagines deals that fit what a seat knows, all at once, by shuffling inside the lanes.

Every lane starts from one deal that fits. Cards then change hands under random masks, never to a
seat that cannot hold them. Each such move is as likely as its reverse, so every deal that fits
ends up equally likely.
"""

from collections import Counter
from random import Random
from typing import NamedTuple

from pinochle.ai import tuning
from pinochle.ai.infer.beliefs import Beliefs
from pinochle.ai.infer.habits import Doubts
from pinochle.engine.cards import Card, without

from .bits import (
    Lanes,
    blend,
    count_up,
    every,
    one_in,
    rotate,
    union,
    unless,
)
from .deals import Deals
from .hand import NUMBER, LaneHand
from .meld import meld_in_lanes, trump_in
from .tally import Tally

BARRED = -1  # in place of a number of doubts, for a holder who cannot have the card


class Fact(NamedTuple):
    """That a holder has more than so many of each of some cards; or that it has not."""

    holder: int
    more_than: tuple[tuple[Card, int], ...]
    is_so: bool


def imagine(beliefs: Beliefs, width: int, luck: Random, doubts: Doubts | None = None) -> Deals:
    """Deals that break no known fact."""
    shuffle = _Shuffle(beliefs, max(width, tuning.NARROWEST_SHUFFLE), luck, doubts or {})
    for _ in range(tuning.SHUFFLE_ATTEMPTS):
        shuffle.mix()
        deals = shuffle.deals()
        if good := unless(shuffle.everywhere, shuffle.broken() | _melds_too_much(beliefs, deals)):
            deals = deals.filled_from(good)
            break
    return deals.first(width)


def _melds_too_much(beliefs: Beliefs, deals: Deals) -> Lanes:
    """Where a side that showed no meld would have had enough to show."""
    view, everywhere, found = beliefs.view, deals.everywhere, 0
    for side, minimum in beliefs.short_of_meld:
        total = Tally()
        for seat in side:
            hand = LaneHand.of(beliefs.played[seat], everywhere, view.rules.pack.copies)
            hand.add_all(deals.hands[seat])
            total.add_tally(
                meld_in_lanes(hand, trump_in(view.trump, everywhere), view.rules, everywhere)
            )
        found |= total.at_least(minimum, everywhere)
    return found


class _Shuffle:
    """Who owns each unseen card: `owner[slot][holder]` is the lanes in which that holder does."""

    def __init__(self, beliefs: Beliefs, width: int, luck: Random, doubts: Doubts) -> None:
        self.beliefs, self.width, self.luck, self.everywhere = beliefs, width, luck, every(width)
        self.holders = holders = list(beliefs.room)
        untraced = without(beliefs.unseen, (card for card, _ in beliefs.traced))
        slots = [*beliefs.traced, *((card, tuple(holders)) for card in untraced)]
        self.cards = [card for card, _ in slots]
        self.allowed = [
            [at for at, h in enumerate(holders) if h in where and card not in beliefs.lacks[h]]
            for card, where in slots
        ]
        self.slots_of: dict[Card, list[int]] = {}
        for slot, card in enumerate(self.cards):
            self.slots_of.setdefault(card, []).append(slot)
        self.doubts = [self._doubts_of(slot, doubts) for slot in range(len(slots))]
        self.owner = [
            [self.everywhere * (at == first) for at in range(len(holders))]
            for first in self._first_deal()
        ]
        self.facts = [
            Fact(holders.index(holder), ((card, count - 1),), is_so=True)
            for holder, cards in beliefs.has.items()
            for card, count in cards.items()
        ] + [Fact(holders.index(seat), cards, is_so=False) for seat, cards in beliefs.unshown]
        self.facts_on = {
            card: [n for n, fact in enumerate(self.facts) if card in dict(fact.more_than)]
            for card in self.slots_of
        }
        self.counted: dict[Card, dict[int, list[Lanes]]] = {card: {} for card in self.slots_of}
        self.breaches = [self._breach(n) for n in range(len(self.facts))]

    def _doubts_of(self, slot: int, doubts: Doubts) -> list[tuple[int, int]]:
        """The holders that resist this card, and how much."""
        halvings = {
            at: doubts.get((self.holders[at], self.cards[slot]), 0) for at in self.allowed[slot]
        }
        least = min(halvings.values())
        return [
            (at, halvings[at] - least if at in halvings else BARRED)
            for at in range(len(self.holders))
            if halvings.get(at) != least
        ]

    def _first_deal(self) -> list[int]:
        """One deal with every card where it may be, found as a matching."""
        allowed = [holders[:] for holders in self.allowed]
        for at, holder in enumerate(self.holders):
            for card, count in self.beliefs.has[holder].items():
                slots = self.slots_of[card]
                pinned = sum(allowed[slot] == [at] for slot in slots)
                free = [slot for slot in slots if at in allowed[slot] and len(allowed[slot]) > 1]
                for slot in free[::-1][: max(count - pinned, 0)]:
                    allowed[slot] = [at]
        room, owner = list(self.beliefs.room.values()), [-1] * len(allowed)
        sizes: Counter[int] = Counter()

        def place(slot: int, tried: set[int]) -> bool:
            for at in sorted(allowed[slot], key=lambda at: sizes[at] - room[at]):
                if at in tried:
                    continue
                tried.add(at)
                if sizes[at] < room[at]:
                    sizes[at] += 1
                elif not any(place(s, tried) for s in range(len(owner)) if owner[s] == at):
                    continue
                owner[slot] = at
                return True
            return False

        for slot in range(len(owner)):
            if not place(slot, set()):
                raise AssertionError("the true deal fits every fact")
        return owner

    def _copies(self, holder: int, card: Card) -> list[Lanes]:
        counted = self.counted[card]
        if holder not in counted:
            slots = self.slots_of[card]
            counted[holder] = count_up([self.owner[slot][holder] for slot in slots], len(slots))
        return counted[holder]

    def _breach(self, number: int) -> Lanes:
        """Where a fact is broken."""
        fact, held = self.facts[number], self.everywhere
        for card, count in fact.more_than:
            held &= self._copies(fact.holder, card)[count]
        return unless(self.everywhere, held) if fact.is_so else held

    def broken(self) -> Lanes:
        return union(self.breaches)

    def mix(self) -> None:
        luck, width = self.luck, self.width
        loose = [slot for slot, holders in enumerate(self.allowed) if len(holders) > 1]
        if len(loose) < 2:
            return
        # Where seats are barred from cards, some deals are reached only by three changing at once.
        tangled = len(loose) > 2 and any(
            BARRED in dict(self.doubts[slot]).values() for slot in loose
        )
        for turn in range(max(tuning.SHUFFLE_ROUNDS, 2 * tuning.LEAST_MOVES // len(loose))):
            luck.shuffle(loose)
            size = 3 if tangled and turn % tuning.THREE_WAY_EVERY == 1 else 2
            for at in range(0, len(loose) - size + 1, size):
                group, coin = loose[at : at + size], luck.getrandbits(width)
                self._move(group, coin)
                if size == 3:
                    self._move(group[::-1], unless(self.everywhere, coin))

    def _move(self, group: list[int], lanes: Lanes) -> None:
        """In these lanes, each card of the group goes to the owner of the next."""
        owner = self.owner
        before = [owner[slot] for slot in group]
        for slot, target in zip(group, before[1:] + before[:1], strict=True):
            for holder, halvings in self.doubts[slot]:
                welcome = 0 if halvings == BARRED else one_in(halvings, self.width, self.luck)
                lanes = unless(lanes, unless(target[holder], welcome))
        if not lanes:
            return
        for slot, row in zip(group, rotate(before, 1, lanes), strict=True):
            owner[slot] = row
            self.counted[self.cards[slot]].clear()
        touched = {n: self._breach(n) for slot in group for n in self.facts_on[self.cards[slot]]}
        # A move that breaks a fact is taken back, in those lanes.
        undone = union(unless(breach, self.breaches[n]) for n, breach in touched.items())
        if undone:
            for slot, row in zip(group, before, strict=True):
                owner[slot] = blend(owner[slot], row, undone)
                self.counted[self.cards[slot]].clear()
        for n, breach in touched.items():
            self.breaches[n] = unless(breach, undone) | (self.breaches[n] & undone)

    def deals(self) -> Deals:
        view = self.beliefs.view
        most = view.rules.pack.copies
        hands = {view.seat: LaneHand.of(view.hand, self.everywhere, most)}
        for at, holder in enumerate(self.holders):
            hands[holder] = hand = LaneHand.empty(most)
            for card in self.slots_of:
                hand.note(NUMBER[card], self._copies(at, card))
        return Deals(self.width, hands)

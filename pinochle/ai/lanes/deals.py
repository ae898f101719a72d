"""Imagines deals that fit what a seat knows, all at once, by shuffling inside the lanes.

Every lane starts from one deal that fits. Cards then change hands under random masks, never to a
seat that cannot hold them. Each such move is as likely as its reverse, so every deal that fits
ends up equally likely.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from pinochle.ai.infer.beliefs import Beliefs
from pinochle.engine.cards import Card, copies, without

from .bits import (
    KINDS,
    NUMBER,
    Hand,
    Lanes,
    Tally,
    blend,
    count_up,
    every,
    one_in,
    repeat,
    rotate,
    union,
    unless,
)
from .meld import count_meld, trump_in

ROUNDS = 17  # each offers every card one exchange
LEAST_MOVES = 150  # few cards with many facts mix slowly
ATTEMPTS = 6

# Soft evidence: by (holder, card), how many times the chance of holding it is halved.
Doubts = Mapping[tuple[str, Card], int]


@dataclass
class Deals:
    width: int
    hands: dict[str, Hand]

    @property
    def everywhere(self) -> Lanes:
        return every(self.width)

    def copy(self) -> "Deals":
        return Deals(self.width, {holder: hand.copy() for holder, hand in self.hands.items()})

    def _each(self, width: int, change: Callable[[Lanes], Lanes]) -> "Deals":
        return Deals(width, {holder: hand.each(change) for holder, hand in self.hands.items()})

    def side_by_side(self, times: int) -> "Deals":
        """The same deals once for each candidate move, so that luck cancels between them."""
        return self._each(self.width * times, lambda lanes: repeat(lanes, self.width, times))

    def block(self, number: int) -> Lanes:
        """The lanes of one candidate, once these deals are laid side by side."""
        return self.everywhere << self.width * number

    def _mixed(self, other: "Deals", lanes: Lanes) -> "Deals":
        return Deals(
            self.width,
            {
                h: Hand(blend(hand.bits, other.hands[h].bits, lanes))
                for h, hand in self.hands.items()
            },
        )

    def fittest(self, fit: Tally, width: int) -> "Deals":
        """Halve the deals until `width` are left, keeping the better fit of each pair."""
        deals = self
        while deals.width > width:
            half = deals.width // 2
            low, high = every(half).__and__, half.__rrshift__
            fits = Tally(map(low, fit.digits)), Tally(map(high, fit.digits))
            better = fits[1].exceeds(fits[0])
            deals = deals._each(half, low)._mixed(deals._each(half, high), better)
            fit = fits[0].blend(fits[1], better)
        return deals

    def filled_from(self, good: Lanes) -> "Deals":
        """Replace each other lane with a copy of a good one."""
        deals, everywhere, width, steps = self, self.everywhere, self.width, 1
        while good != everywhere:

            def shifted(lanes: Lanes, steps: int = steps) -> Lanes:
                return (lanes >> steps | lanes << width - steps) & everywhere

            fill = unless(shifted(good), good)
            deals = deals._mixed(deals._each(width, shifted), fill)
            good, steps = good | fill, steps * 2 % width
        return deals


def imagine(beliefs: Beliefs, width: int, luck: Random, doubts: Doubts | None = None) -> Deals:
    """Deals that break no known fact."""
    shuffle = _Shuffle(beliefs, max(width, 64), luck, doubts or {})
    for _ in range(ATTEMPTS):
        shuffle.mix()
        deals = shuffle.deals()
        if good := unless(shuffle.everywhere, shuffle.broken() | _melds_too_much(beliefs, deals)):
            deals = deals.filled_from(good)
            break
    return deals if deals.width == width else deals._each(width, every(width).__and__)


def _melds_too_much(beliefs: Beliefs, deals: Deals) -> Lanes:
    """Where a side that showed no meld would have had enough to show."""
    view, everywhere, found = beliefs.view, deals.everywhere, 0
    for side, minimum in beliefs.short_of_meld:
        total = Tally()
        for seat in side:
            hand = Hand.of(beliefs.played[seat], everywhere, copies(view.rules.deck))
            hand.add_all(deals.hands[seat])
            total.add_tally(
                count_meld(hand, trump_in(view.trump, everywhere), view.rules, everywhere)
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
        # A fact says that a holder has more than so many of all of some cards, or that it has not.
        self.facts = [
            (holders.index(holder), ((card, count - 1),), True)
            for holder, cards in beliefs.has.items()
            for card, count in cards.items()
        ] + [(holders.index(seat), cards, False) for seat, cards in beliefs.unshown]
        self.facts_on = {
            card: [n for n, fact in enumerate(self.facts) if card in dict(fact[1])]
            for card in self.slots_of
        }
        self.counted: dict[Card, dict[int, list[Lanes]]] = {card: {} for card in self.slots_of}
        self.breaches = [self._breach(n) for n in range(len(self.facts))]

    def _doubts_of(self, slot: int, doubts: Doubts) -> list[tuple[int, int | None]]:
        """The holders that resist this card, and how much; None where they cannot have it."""
        halvings = {
            at: doubts.get((self.holders[at], self.cards[slot]), 0) for at in self.allowed[slot]
        }
        least = min(halvings.values())
        return [
            (at, halvings[at] - least if at in halvings else None)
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
        holder, cards, wanted = self.facts[number]
        held = self.everywhere
        for card, more_than in cards:
            held &= self._copies(holder, card)[more_than]
        return self.everywhere ^ held if wanted else held

    def broken(self) -> Lanes:
        return union(self.breaches)

    def mix(self) -> None:
        luck, width = self.luck, self.width
        loose = [slot for slot, holders in enumerate(self.allowed) if len(holders) > 1]
        if len(loose) < 2:
            return
        # Where seats are barred from cards, some deals are reached only by three changing at once.
        tangled = len(loose) > 2 and any(None in dict(self.doubts[slot]).values() for slot in loose)
        for turn in range(max(ROUNDS, 2 * LEAST_MOVES // len(loose))):
            luck.shuffle(loose)
            size = 3 if tangled and turn % 4 == 1 else 2
            for at in range(0, len(loose) - size + 1, size):
                group, coin = loose[at : at + size], luck.getrandbits(width)
                self._move(group, coin)
                if size == 3:
                    self._move(group[::-1], self.everywhere ^ coin)

    def _move(self, group: list[int], lanes: Lanes) -> None:
        """In these lanes, each card of the group goes to the owner of the next."""
        owner = self.owner
        before = [owner[slot] for slot in group]
        for slot, target in zip(group, before[1:] + before[:1], strict=True):
            for holder, halvings in self.doubts[slot]:
                welcome = 0 if halvings is None else one_in(halvings, self.width, self.luck)
                lanes = unless(lanes, unless(target[holder], welcome))
        if not lanes:
            return
        for slot, row in zip(group, rotate(before, 1, lanes), strict=True):
            owner[slot] = row
            self.counted[self.cards[slot]].clear()
        touched = {n: self._breach(n) for slot in group for n in self.facts_on[self.cards[slot]]}
        undone = union(unless(breach, self.breaches[n]) for n, breach in touched.items())
        if undone:
            for slot, row in zip(group, before, strict=True):
                owner[slot] = blend(owner[slot], row, undone)
                self.counted[self.cards[slot]].clear()
        for n, breach in touched.items():
            self.breaches[n] = unless(breach, undone) | (self.breaches[n] & undone)

    def deals(self) -> Deals:
        view = self.beliefs.view
        most = copies(view.rules.deck)
        hands = {view.seat: Hand.of(view.hand, self.everywhere, most)}
        for at, holder in enumerate(self.holders):
            hands[holder] = hand = Hand.of((), 0, most)
            for card in self.slots_of:
                for copy, lanes in enumerate(self._copies(at, card)):
                    hand.bits[copy * KINDS + NUMBER[card]] = lanes
        return Deals(self.width, hands)

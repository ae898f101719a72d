"""Many deals at once. Each imagined deal is one bit, a *lane*, of a wide integer.

One `&` or `|` then acts on every deal, in compiled code. The bit work stays in this module, under
plain names, so that the strategy above it can read like a pinochle book.
"""

import sys
from collections.abc import Callable, Iterable, Sequence
from random import Random

from pinochle.engine.cards import RANKS, SUITS, Card

Lanes = int  # a set of deals

# In lanes a card is a number: six to a suit, from the nine up.
CARDS: list[Card] = [rank + suit for suit in SUITS for rank in RANKS]
NUMBER = {card: number for number, card in enumerate(CARDS)}
KINDS = len(CARDS)
NINE, JACK, QUEEN, KING, TEN, ACE = range(6)


def every(width: int) -> Lanes:
    return (1 << width) - 1


def unless(lanes: Lanes, others: Lanes) -> Lanes:
    """`lanes & ~others`, without the cost of a negative number."""
    return lanes ^ (lanes & others)


def union(sets: Iterable[Lanes]) -> Lanes:
    found = 0
    for lanes in sets:
        found |= lanes
    return found


def blend(usual: Sequence[Lanes], other: Sequence[Lanes], lanes: Lanes) -> list[Lanes]:
    """`other` in these lanes, and `usual` in the rest."""
    return [a ^ ((a ^ b) & lanes) for a, b in zip(usual, other, strict=True)]


def rotate(rows: Sequence[list[Lanes]], steps: int, lanes: Lanes) -> list[list[Lanes]]:
    """In these lanes, each row takes the place `steps` before its own."""
    return [blend(row, rows[(at + steps) % len(rows)], lanes) for at, row in enumerate(rows)]


def repeat(lanes: Lanes, width: int, times: int) -> Lanes:
    """The same deals several times, side by side."""
    return union(lanes << width * block for block in range(times))


def one_in(halvings: int, width: int, luck: Random) -> Lanes:
    """Each lane with a chance of one in 2, 4, 8..."""
    lanes = every(width)
    for _ in range(halvings):
        lanes &= luck.getrandbits(width)
    return lanes


def count_up(sets: Iterable[Lanes], most: int) -> list[Lanes]:
    """Item k is the lanes that are in more than k of the sets."""
    more_than = [0] * most
    for lanes in sets:
        k = 0
        while lanes and k < most:
            more_than[k], lanes = more_than[k] | lanes, more_than[k] & lanes
            k += 1
    return more_than


def exactly(more_than: Sequence[Lanes], everywhere: Lanes) -> list[tuple[int, Lanes]]:
    """Each count that occurs, with its lanes."""
    edges = [everywhere, *more_than, 0]
    return [(n, lanes) for n in range(len(edges) - 1) if (lanes := edges[n] ^ edges[n + 1])]


class Hand:
    """One holder's cards in every deal. `bits[k * KINDS + card]`: it has more than k of the card.

    So `bits[card]` is simply where it has the card.
    """

    def __init__(self, bits: list[Lanes]) -> None:
        self.bits = bits

    @classmethod
    def of(cls, cards: Iterable[Card], lanes: Lanes, copies: int) -> "Hand":
        hand = cls([0] * (KINDS * copies))
        for card in cards:
            hand.add(NUMBER[card], lanes)
        return hand

    @property
    def copies(self) -> int:
        return len(self.bits) // KINDS

    def copy(self) -> "Hand":
        return Hand(self.bits[:])

    def each(self, change: Callable[[Lanes], Lanes]) -> "Hand":
        return Hand([change(lanes) if lanes else 0 for lanes in self.bits])

    def add(self, card: int, lanes: Lanes) -> None:
        bits = self.bits
        for at in range(card, len(bits), KINDS):
            if not lanes:
                return
            bits[at], lanes = bits[at] | lanes, bits[at] & lanes

    def add_all(self, other: "Hand") -> None:
        for at, lanes in enumerate(other.bits):
            self.add(at % KINDS, lanes)

    def remove(self, card: int, lanes: Lanes) -> None:
        bits = self.bits
        lanes &= bits[card]
        for above in range(card + KINDS, len(bits), KINDS):
            more = bits[above] & lanes
            bits[card] ^= lanes ^ more
            if not more:
                return
            card, lanes = above, more
        bits[card] ^= lanes

    def holds(self, cards: Iterable[Card]) -> list[Lanes]:
        """Item k is where the hand has more than k sets of these cards."""
        first, *rest = (self.bits[NUMBER[card] :: KINDS] for card in cards)
        for copies in rest:
            first = [a & b for a, b in zip(first, copies, strict=True)]
        return first

    def suit(self, suit: int, ranks: Iterable[int] = range(6)) -> list[Lanes]:
        """Every copy of these ranks in a suit, ready to be counted."""
        return [lanes for rank in ranks for lanes in self.bits[6 * suit + rank :: KINDS] if lanes]

    def swap_suits(self, one: int, other: int, lanes: Lanes) -> None:
        bits = self.bits
        for layer in range(0, len(bits), KINDS):
            a, b = layer + 6 * one, layer + 6 * other
            bits[a : a + 6], bits[b : b + 6] = rotate([bits[a : a + 6], bits[b : b + 6]], 1, lanes)

    def cards(self, lane: int = 0) -> list[Card]:
        return [CARDS[at % KINDS] for at, lanes in enumerate(self.bits) if lanes >> lane & 1]


class Tally:
    """A whole number in every lane, kept as its binary digits."""

    def __init__(self, digits: Iterable[Lanes] = ()) -> None:
        self.digits = list(digits)

    def add(self, lanes: Lanes, amount: int = 1) -> None:
        for place in range(amount.bit_length() if lanes else 0):
            if amount >> place & 1:
                self._carry(place, lanes)

    def add_tally(self, other: "Tally", lanes: Lanes = -1) -> None:
        for place, digit in enumerate(other.digits):
            self._carry(place, digit & lanes)

    def _carry(self, place: int, lanes: Lanes) -> None:
        digits = self.digits
        while lanes:
            while place >= len(digits):
                digits.append(0)
            digits[place], lanes = digits[place] ^ lanes, digits[place] & lanes
            place += 1

    def _beside(self, other: "Tally") -> tuple[list[Lanes], list[Lanes]]:
        size = max(len(self.digits), len(other.digits))
        return (self.digits + [0] * size)[:size], (other.digits + [0] * size)[:size]

    def exceeds(self, other: "Tally") -> Lanes:
        greater = 0
        for mine, theirs in zip(*self._beside(other), strict=True):
            greater ^= (greater ^ mine) & (mine ^ theirs)
        return greater

    def at_least(self, amount: int, everywhere: Lanes) -> Lanes:
        bar = Tally()
        bar.add(everywhere, max(amount, 0))
        return everywhere ^ bar.exceeds(self)

    def blend(self, other: "Tally", lanes: Lanes) -> "Tally":
        return Tally(blend(*self._beside(other), lanes))

    def values(self, width: int) -> list[int]:
        """The number in each lane."""
        # Text spreads a digit's bits four bytes apart without a Python loop over the lanes.
        ones = int.from_bytes(b"\0\0\0\1" * width, "big")
        total = 0
        for place, digit in enumerate(self.digits):
            if digit:
                spread = format(digit, "b").encode("utf-32-be")
                total |= (int.from_bytes(spread, "big") & ones) << place
        values = memoryview(total.to_bytes(4 * width, sys.byteorder)).cast("I").tolist()
        return values if sys.byteorder == "little" else values[::-1]

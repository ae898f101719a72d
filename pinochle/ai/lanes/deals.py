"""Imagined deals: where every card lies, in each lane."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from .bits import (
    Lanes,
    blend,
    every,
    first_half,
    repeat,
    second_half,
    unless,
)
from .hand import LaneHand
from .tally import Tally

T = TypeVar("T")


@dataclass
class Deals:
    width: int
    hands: dict[str, LaneHand]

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

    def blocks(self, for_each_lane: list[T]) -> list[list[T]]:
        """What came of deals that were laid side by side, parted again by candidate."""
        starts = range(0, len(for_each_lane), self.width)
        return [for_each_lane[start : start + self.width] for start in starts]

    def first(self, width: int) -> "Deals":
        return self if width == self.width else self._each(width, every(width).__and__)

    def _mixed(self, other: "Deals", lanes: Lanes) -> "Deals":
        return Deals(
            self.width,
            {
                h: LaneHand(blend(hand.bits, other.hands[h].bits, lanes))
                for h, hand in self.hands.items()
            },
        )

    def fittest(self, fit: Tally, width: int) -> "Deals":
        """Halve the deals until `width` are left, keeping the better fit of each pair."""
        deals = self
        while deals.width > width:
            half = deals.width // 2
            first, second = partial(first_half, half=half), partial(second_half, half=half)
            first_fit, second_fit = Tally(map(first, fit.digits)), Tally(map(second, fit.digits))
            better = second_fit.exceeds(first_fit)
            deals = deals._each(half, first)._mixed(deals._each(half, second), better)
            fit = first_fit.blend(second_fit, better)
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

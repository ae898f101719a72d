"""How long the table waits before a move that nobody is asked for."""

from collections.abc import Callable
from typing import NamedTuple

from .protocol.choices import Speed


class Pace(NamedTuple):
    """In milliseconds. A screen animates by the same figures."""

    flight: int  # of a card
    beat: int  # a computer's pause
    hold: int  # how long a finished trick stays


PACES: dict[Speed, Pace] = {
    "slow": Pace(flight=420, beat=1200, hold=2200),
    "normal": Pace(flight=280, beat=650, hold=1300),
    "fast": Pace(flight=160, beat=240, hold=650),
    "instant": Pace(flight=0, beat=0, hold=0),
}


class Timer:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock, self._due, self._pace, self._holding = clock, 0.0, PACES["instant"], False
        self._drawn = 0.0

    def start(self, speed: Speed, trick_just_won: bool, is_fresh: bool) -> None:
        """A fresh table, as at a deal, has the processor to itself while it is drawn."""
        self._pace, self._holding = PACES[speed], trick_just_won
        self._drawn = self._clock() + 2 * self._pace.flight / 1000 * is_fresh
        self._wait(self._pace.hold + self._gathering if trick_just_won else self._pace.beat)

    def hurry(self) -> None:
        """A finished trick is still swept up first."""
        self._wait(min(self.left, self._gathering if self._holding else 0))
        self._holding, self._drawn = False, 0.0

    @property
    def left(self) -> float:
        return self._until(self._due)

    @property
    def left_to_draw(self) -> float:
        return self._until(self._drawn)

    @property
    def _gathering(self) -> float:
        return self._pace.flight + self._pace.beat / 3

    def _until(self, moment: float) -> float:
        return max(1000 * (moment - self._clock()), 0)

    def _wait(self, milliseconds: float) -> None:
        self._due = self._clock() + milliseconds / 1000

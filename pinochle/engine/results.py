"""What a hand came to, and how the game stands after some hands."""

from dataclasses import dataclass
from typing import NamedTuple

from .cards import Suit
from .seating import Seat, Side

SET_OUTCOMES = ("set", "surrendered", "no-marriage", "moon-missed")


class SideResult(NamedTuple):
    seats: Side
    meld: int  # as held, whether or not it counted
    tricks: int
    score: int


@dataclass(frozen=True)
class Result:
    """One scored hand. The declarers, if there are any, are the first of `sides`."""

    dealer: Seat
    trump: Suit
    outcome: str
    sides: tuple[SideResult, ...]
    declarer: Seat | None = None
    bid: int = 0
    forced: bool = False  # the declarer had to make this bid
    forfeit: Side = ()  # who lost the whole game by this hand

    @property
    def scores(self) -> dict[Seat, int]:
        return {seat: side.score for side in self.sides for seat in side.seats}

    @property
    def was_played(self) -> bool:
        return any(side.tricks for side in self.sides)

    @property
    def is_set(self) -> bool:
        return self.outcome in SET_OUTCOMES


class Standing(NamedTuple):
    """The game between two hands."""

    scores: dict[Seat, int]
    sets: dict[Seat, int]
    target: int
    hands: int = 0
    forfeited: Side = ()

    def after(self, result: Result) -> "Standing":
        gains, were_set = result.scores, result.sides[0].seats if result.is_set else ()
        return self._replace(
            scores={seat: score + gains[seat] for seat, score in self.scores.items()},
            sets={seat: sets + (seat in were_set) for seat, sets in self.sets.items()},
            hands=self.hands + 1,
            forfeited=self.forfeited + result.forfeit,
        )

    def copy(self) -> "Standing":
        return self._replace(scores=dict(self.scores), sets=dict(self.sets))

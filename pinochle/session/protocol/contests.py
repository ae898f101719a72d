"""The daily deals, challenges and progress. A mark is stored, so it has figures and no sentence."""

from typing import Literal, TypedDict

from .answers import Pile, RulesSummary
from .saved import Save
from .state import Sums


class Mark(TypedDict):
    """`hand` is its number on the score pad. `own` and `par` are margins, and the last three are what
    mistakes cost, all in classic points or in chips."""

    hand: int
    own: int
    par: int
    contract: Literal["", "made", "set"]
    bidding: float
    passing: float
    play: float


class Appraised(TypedDict):
    """Ask again until `done` is 1. A hand that was thrown in, or sat out, has no mark."""

    done: float
    form: str
    rules: str
    mark: Mark | None


class MarkedHand(TypedDict):
    form: str
    rules: str
    mark: Mark


class DailyLine(TypedDict):
    verdict: str
    detail: str
    lead: int


class DailySheet(TypedDict):
    """There is a `total`, and a line to be `shared`, once every hand has its mark."""

    lines: list[DailyLine | None]
    total: str
    shared: str


class ChallengeOffer(TypedDict):
    text: str
    terms: str
    rules: RulesSummary
    save: Save


class Parting(TypedDict):
    text: str
    moves: list[str]
    piles: list[Pile]


class Comparison(Sums):
    parting: Parting | None


class Bar(TypedDict):
    value: float
    text: str


class WorthALook(TypedDict):
    """`at` is the hand's place among those that were given."""

    at: int
    text: str


class Plot(TypedDict):
    title: str
    summary: str
    scale: str
    bars: list[Bar]
    areCosts: bool
    looks: list[WorthALook]


class Progress(TypedDict):
    forms: list[tuple[str, str]]
    form: str
    plots: list[Plot]

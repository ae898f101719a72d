"""A table for several devices, as one of them sees it."""

from typing import Literal, TypedDict

from .answers import RulesSummary
from .bounds import CardCode, SeatCode
from .saved import Saving
from .state import State

Reception = Literal["looking", "asking", "seated", "declined", "moved"]
Saying = Literal["hello", "nice", "thanks", "oops", "moment", "patience", "game", "again"]


class Member(TypedDict):
    """A seat. `place` names it, `called` whoever has it, and `partner` theirs."""

    seat: SeatCode
    place: str
    called: str
    face: CardCode
    partner: str
    role: Literal["host", "guest", "computer"]
    here: bool
    present: bool
    standIn: bool
    awaited: bool


class Opening(TypedDict):
    """A way to let a device in: a seat for each of its people."""

    seats: list[SeatCode]
    label: str


class Knock(TypedDict):
    """It is `doubtful` if it is unclear who is asking, since a wrong answer would show a hand."""

    device: str
    text: str
    doubtful: bool
    openings: list[Opening]


class Question(TypedDict):
    """Whether to go back. It is `open` until this screen has agreed."""

    number: int
    text: str
    open: bool


class Remark(TypedDict):
    number: int
    text: str


class Room(TypedDict):
    """Only those who are seated are told the `members`, and only the host the `knocks`.
    `knownDeals` says that the game's seed was chosen, so that its cards can be known."""

    welcome: Reception
    host: str
    name: str
    rules: RulesSummary
    aids: bool
    knownDeals: bool
    playing: bool
    members: list[Member]
    knocks: list[Knock]
    question: Question | None
    remark: Remark | None


class Sight(TypedDict):
    """All that a guest is sent unasked. Until it has `greeted`, the host lacks its preferences.
    `finished` is a game that is over, for it to keep."""

    greeted: bool
    room: Room
    state: State | None
    finished: Saving | None

"""What the host's own device keeps. None of it is a sentence; docs/storage.md has the formats."""

from typing import Annotated, Literal, NotRequired, TypedDict

from .bounds import Within
from .choices import Person

# A copy is one hand of another game, to try again. It does not deal on.
GameKind = Literal["game", "daily", "lesson", "copy", "challenge"]


class SavedPerson(Person):
    """One who plays `elsewhere`, at another device, is left out of this one's statistics."""

    aided: bool
    elsewhere: NotRequired[bool]


class Details(TypedDict):
    """`practice` is left out of the statistics. `level` is the computers', or "mixed".
    `challenge` is the code in the link that it came from."""

    name: str
    kind: GameKind
    people: list[SavedPerson]
    competitive: bool
    practice: bool
    level: str
    challenge: NotRequired[str]


class Save(Details):
    record: Annotated[str, Within(0, 1_000_000)]
    pause: str


class Labelled(TypedDict):
    """Whose statistics, and of what. With no `seat`, they are those of someone who played alone."""

    form: str
    level: NotRequired[str]
    aided: NotRequired[bool]
    style: NotRequired[str]
    name: NotRequired[str]
    seat: NotRequired[str]


class GameTally(Labelled):
    """A part for each hand, and "end". Each begins with the number of its deal."""

    parts: dict[str, list[float]]
    origins: NotRequired[list[str]]


class Totals(Labelled):
    """One game's, as the first release stored them."""

    counts: dict[str, float]


class TeamScore(TypedDict):
    seats: list[str]
    score: str


HANDS_A_DAY = 3


class DailyHand(TypedDict):
    day: str
    deck: Literal["single", "double"]
    number: int


class DailyTry(TypedDict):
    hand: DailyHand
    moves: str


class Saving(TypedDict):
    """`tallies` come only when they may have changed, and `daily` only for the try that counts."""

    save: Save
    preset: str
    scores: list[TeamScore]
    begun: bool
    over: bool
    tallies: list[GameTally]
    bookmark: str
    daily: DailyTry | None


class Place(Person):
    """`device` is a guest's, or "" for the host's own."""

    device: str


class KeptTable(TypedDict):
    """A table for several devices. Its game is saved as any other is: `game` is the fingerprint
    of its seed, and `position` of the save that `moved` and `ready` belong to."""

    rules: str
    name: str
    seed: str
    competitive: bool
    places: list[Place]
    game: str
    position: str
    revision: int
    moved: int
    ready: list[str]
    standIns: list[str]

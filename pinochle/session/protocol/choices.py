"""What a screen tells its host about the people at it."""

from typing import Literal, TypedDict

Style = Literal["", "modern", "classic"]  # "" is as the rules say
Speed = Literal["slow", "normal", "fast", "instant"]


class Person(TypedDict):
    seat: str
    name: str


class Preferences(TypedDict):
    style: Style
    speed: Speed
    names: Literal["courts", "compass"]
    suitOrder: Literal["SHCD", "SHDC", "SDCH", "CDHS", "trump"]
    rankOrder: Literal["high", "low"]
    alternate: bool
    meldPoints: Literal["tap", "shown", "hidden"]
    countTricks: bool
    playForced: bool


class Mind(TypedDict):
    """The levels at which one player bids and plays."""

    bid: int
    play: int
    aggressiveness: int


class Lineup(TypedDict):
    """How the computers think. `seats` and `coach` count only at the custom level."""

    level: int | Literal["custom"]
    aggressiveness: int
    passing: str
    leadback: bool
    seats: dict[str, Mind]
    coach: Mind

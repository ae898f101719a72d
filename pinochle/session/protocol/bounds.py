"""What a guest's page demands of a value from the host, beyond its type. See tools/shapes.py."""

from typing import Annotated, NamedTuple


class Matching(NamedTuple):
    pattern: str


class Within(NamedTuple):
    """Of a number, or of the length of a list or a text."""

    least: int
    most: int


# These reach the page's attributes and addresses. Each may be empty.
CardCode = Annotated[str, Matching("([ATKQJ9][SHCD])?")]
SuitCode = Annotated[str, Matching("[SHCD]?")]
SeatCode = Annotated[str, Matching("[A-Z]{0,2}")]
CardsHeld = Annotated[int, Within(0, 200)]
Share = Annotated[int, Within(0, 100)]  # per cent

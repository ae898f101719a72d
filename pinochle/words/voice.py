"""Names, verbs and points as one reader would say them."""

from typing import NamedTuple

from pinochle.engine.forms import form_of
from pinochle.engine.seating import SEAT_NAMES, Seat, Side
from pinochle.errors import listed
from pinochle.rules import Rules

from .points import in_style, show_points


class Voice(NamedTuple):
    style: str
    you: Seat = ""  # the reader's seat, if they have one
    chips: bool = False  # the score is kept in chips, which no style divides

    def points(self, points: int) -> str:
        return show_points(points, self.style)

    def score(self, score: int) -> str:
        return str(score) if self.chips else self.points(score)

    def gain(self, score: int) -> str:
        return "+" * (score > 0) + self.score(score)

    def text(self, text: str) -> str:
        return in_style(text, self.style)

    def who(self, seat: Seat) -> str:
        return "You" if seat == self.you else SEAT_NAMES[seat]

    def whose(self, seat: Seat) -> str:
        return "your" if seat == self.you else f"{SEAT_NAMES[seat]}’s"

    def team(self, side: Side) -> str:
        """A heading for a side's score."""
        if len(side) == 1:
            return self.who(side[0])
        if self.you:
            return "We" if self.you in side else "They"
        return "-".join(side)

    def does(self, side: Side | Seat, verb: str) -> str:
        """
        >>> voice = Voice("modern", "S")
        >>> voice.does("W", "pass"), voice.does(("N", "S"), "win")
        ('West passes', 'You and North win')
        """
        seats = sorted(side, key=lambda seat: seat != self.you)
        if len(seats) == 1 and seats[0] != self.you:
            irregular = {
                "are": "is",
                "have": "has",
                "pass": "passes",
                "go": "goes",
                "bury": "buries",
            }
            verb = irregular.get(verb, verb + "s")
        return f"{listed(map(self.who, seats))} {verb}"


def voice_for(rules: Rules, style: str = "", you: Seat = "") -> Voice:
    """A reader's own style comes before that of the rules."""
    return Voice(style or rules.scoring_style, you, form_of(rules).IN_CHIPS)

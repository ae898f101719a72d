"""Names, verbs and points as one reader would say them."""

from typing import NamedTuple

from pinochle.engine.cards import Card
from pinochle.engine.forms import form_of
from pinochle.engine.meld_bids import Signal
from pinochle.engine.seating import ONLOOKER, Seat, Side, seat_name
from pinochle.phrases import Subject, fill, listed, names, show_points
from pinochle.rules import Rules


class Voice(NamedTuple):
    """
    >>> voice = Voice("modern", you="S", people=(("N", "Ann"),))
    >>> [voice.say("{who} {who:bids|bid} [250]", who=voice.who(*side)) for side in ("N", "NS")]
    ['Ann bids 25', 'You and Ann bid 25']
    """

    style: str
    you: Seat = ONLOOKER
    people: tuple[tuple[Seat, str], ...] = ()  # with any names
    we: Side = ()  # those at the reader's screen, if they are all of one side
    unit: str = "points"
    terms: str = "usual"
    shared: bool = False  # several people read this screen
    courts: bool = False  # computers have their court cards' names, and not their seats'
    plural: Side = ()  # seats whose name is a team's

    def say(self, phrase: str, /, **facts: object) -> str:
        known = {**names.TERMS[self.terms], "unit": names.UNITS[self.unit], **facts}
        return fill(phrase, self.style, **known)

    def verb(self, term: str, who: Subject) -> str:
        """One of the form's own, such as "bury"."""
        return names.TERMS[self.terms][term + "s" * who.is_one]

    def points(self, points: int) -> str:
        return show_points(points, self.style)

    def score(self, score: int) -> str:
        """No style divides chips."""
        return self.points(score) if self.unit == "points" else str(score)

    def gain(self, score: int) -> str:
        return "+" * (score > 0) + self.score(score)

    def signal(self, signal: Signal) -> str:
        return self.say(names.SIGNALS[signal.shows], meld=signal.meld)

    def name(self, seat: Seat) -> str:
        people = dict(self.people)
        if seat in people or not self.courts:
            return people.get(seat) or seat_name(seat)
        return names.COURTS.get(seat, {}).get(self.face(seat)) or seat_name(seat)

    def face(self, seat: Seat) -> Card:
        """The court card that a computer looks like. A person has none."""
        if seat in dict(self.people):
            return ""
        taken = [name.casefold() for _, name in self.people]
        courts = names.COURTS.get(seat, {}).items()
        return next((card for card, name in courts if name.casefold() not in taken), "")

    def label(self, seat: Seat) -> str:
        """Over a seat's cards or score. On a shared screen, "You" would keep changing places."""
        return names.YOU if seat == self.you and not self.shared else self.name(seat)

    def who(self, *seats: Seat) -> Subject:
        in_turn = sorted(self.people_first(seats), key=lambda seat: seat != self.you)
        subject = Subject(listed(names.YOU if s == self.you else self.name(s) for s in in_turn))
        subject.is_one = len(seats) == 1 and seats[0] not in (self.you, *self.plural)
        return subject

    def whose(self, seat: Seat) -> str:
        return names.YOUR if seat == self.you else fill(names.WHOSE, who=self.name(seat))

    def team(self, side: Side) -> str:
        """A heading for a side's score."""
        if len(side) == 1:
            return self.label(side[0])
        if self.we:
            return names.WE if self.we[0] in side else names.THEY
        called = map(self.name, self.people_first(side))
        return listed(called, names.TEAM) if self.people else "-".join(side)

    def people_first(self, seats: Side) -> list[Seat]:
        """As they were seated, so that a couple is always named the same way round."""
        people = [seat for seat, _ in self.people if seat in seats]
        return people + [seat for seat in seats if seat not in people]


def voice_for(
    rules: Rules,
    style: str = "",
    you: Seat = ONLOOKER,
    people: dict[Seat, str] | None = None,
    here: Side = (),
    *,
    courts: bool = False,
) -> Voice:
    """A reader's own style comes before that of the rules. `here` are the people at the reader's
    screen, if not all are."""
    form, seats = form_of(rules), here or tuple(people or [you] * bool(you))
    together = len({form.seating.team_of(seat) for seat in seats}) == 1
    return Voice(
        style=style or rules.scoring_style,
        you=you,
        people=tuple((people or {}).items()),
        we=seats if together else (),
        unit=form.scoring.unit,
        terms=form.terms,
        shared=len(seats) > 1,
        courts=courts,
    )

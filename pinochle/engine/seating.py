"""Who sits where, and who plays with whom. A seat is its own text, such as "N"."""

from typing import NamedTuple

from pinochle.bad_input import quoted
from pinochle.errors import refusal
from pinochle.phrases import bad_text, listed, names

Seat = str
Side = tuple[Seat, ...]

ONLOOKER: Seat = ""  # has no cards, and sees only what everyone does


class Seating(NamedTuple):
    """
    >>> table = Seating(("N", "E", "S", "W"), teams=(("N", "S"), ("E", "W")))
    >>> table.partners_of("E"), table.dealt_in(dealer="S")
    (('W',), ('W', 'N', 'E', 'S'))
    """

    seats: tuple[Seat, ...]  # clockwise
    teams: tuple[Side, ...]  # who wins or loses the game together
    dealer_sits_out: bool = False

    @classmethod
    def each_alone(cls, *seats: Seat, dealer_sits_out: bool = False) -> "Seating":
        return cls(seats, tuple((seat,) for seat in seats), dealer_sits_out)

    def team_of(self, seat: Seat) -> Side:
        return next(team for team in self.teams if seat in team)

    def partners_of(self, seat: Seat) -> Side:
        return tuple(other for other in self.team_of(seat) if other != seat)

    def partner_of(self, seat: Seat) -> Seat:
        """For what only pairs can do."""
        partners = self.partners_of(seat)
        if len(partners) != 1:
            raise refusal(bad_text.NO_ONE_PARTNER, seat=seat, partners=len(partners))
        return partners[0]

    def place_of(self, seat: Seat, seen_from: Seat) -> str:
        others = starting_at(seen_from, self.seats)[1:]
        places = {seen_from: "own", others[0]: "left", others[-1]: "right"}
        return "partner" if seat in self.partners_of(seen_from) else places.get(seat, "across")

    def dealt_in(self, dealer: Seat) -> tuple[Seat, ...]:
        """From the dealer's left."""
        others = starting_at(dealer, self.seats)[1:]
        return others if self.dealer_sits_out else (*others, dealer)


def seat_name(seat: Seat) -> str:
    return names.SEATS.get(seat, seat)


def read_seat(text: object, seats: tuple[Seat, ...]) -> Seat:
    if isinstance(text, str):
        for seat in seats:
            if text.strip().upper() in (seat, seat_name(seat).upper()):
                return seat
    raise refusal(bad_text.NOT_A_SEAT, text=quoted(text), seats=listed(seats, names.OR))


def left_of(seat: Seat, seats: tuple[Seat, ...]) -> Seat:
    return seats[(seats.index(seat) + 1) % len(seats)]


def starting_at(seat: Seat, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    at = seats.index(seat)
    return seats[at:] + seats[:at]

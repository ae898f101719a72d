"""Seats, which are their own text: "N", "E", "S", "W". Play goes clockwise."""

from pinochle.errors import PinochleError, listed, quoted

Seat = str
Side = tuple[Seat, ...]

SEAT_NAMES = {"N": "North", "E": "East", "S": "South", "W": "West"}


def read_seat(text: object, seats: tuple[Seat, ...]) -> Seat:
    if isinstance(text, str):
        for seat in seats:
            if text.strip().upper() in (seat, SEAT_NAMES[seat].upper()):
                return seat
    raise PinochleError(f"{quoted(text)} is not a seat in this game: use {listed(seats, 'or')}.")


def left_of(seat: Seat, seats: tuple[Seat, ...]) -> Seat:
    return seats[(seats.index(seat) + 1) % len(seats)]


def starting_at(seat: Seat, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    at = seats.index(seat)
    return seats[at:] + seats[:at]

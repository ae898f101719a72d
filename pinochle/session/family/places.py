"""Who has which seat, at which device."""

from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from pinochle.engine.seating import Seat, Seating, seat_name, starting_at
from pinochle.phrases import family, fill
from pinochle.session.caller import OWN
from pinochle.session.people import LONGEST_NAME, read_people, usual_seat
from pinochle.session.protocol.saved import Place


class Occupant(NamedTuple):
    name: str
    device: str


class Places:
    def __init__(self, seating: Seating, places: Iterable[Place] = ()) -> None:
        self.seating, self.taken = seating, dict[Seat, Occupant]()
        if given := list(places):
            people = read_people(given, seating).items()
            for (seat, name), place in zip(people, given, strict=True):
                self.taken[seat] = Occupant(name, place["device"])

    @property
    def people(self) -> dict[Seat, str]:
        return {seat: each.name for seat, each in self.taken.items()}

    @property
    def devices(self) -> list[str]:
        return list(dict.fromkeys(each.device for each in self.taken.values()))

    @property
    def clockwise(self) -> tuple[Seat, ...]:
        return tuple(starting_at(usual_seat(self.seating), self.seating.seats))

    @property
    def free(self) -> list[Seat]:
        """The host's partner's first, since two people most often play together."""
        own = self.seats_of(OWN) or [self.clockwise[0]]
        order = dict.fromkeys([own[0], *self.seating.partners_of(own[0]), *self.clockwise])
        return [seat for seat in order if seat not in self.taken]

    def seats_of(self, device: str) -> list[Seat]:
        return [seat for seat, each in self.taken.items() if each.device == device]

    def guest_called(self, name: str) -> Seat | None:
        guests = (seat for seat, each in self.taken.items() if each.device != OWN and each.name)
        return next((s for s in guests if self.taken[s].name.casefold() == name.casefold()), None)

    def distinct(self, name: str, seat: Seat) -> str:
        """A second Ann is Ann 2, so that no sentence could mean either."""
        others = [each.name for at, each in self.taken.items() if at != seat and each.name]
        used = {each.casefold() for each in [*others, *map(seat_name, self.seating.seats)]}
        short = name[: LONGEST_NAME - 2].strip()
        numbered = (fill(family.NUMBERED, name=short, number=number) for number in count(2))
        if name.casefold() not in used:
            return name
        return next(each for each in numbered if each.casefold() not in used)

    def sit(self, seat: Seat, name: str, device: str) -> None:
        self.taken[seat] = Occupant(self.distinct(name, seat), device)

    def swap(self, one: Seat, other: Seat) -> None:
        moves = {one: other, other: one}
        self.taken = {moves.get(seat, seat): each for seat, each in self.taken.items()}

    def remove(self, device: str) -> None:
        self.taken = {seat: each for seat, each in self.taken.items() if each.device != device}

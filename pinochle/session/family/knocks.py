"""The ways in which the host may let a device in. The first is the likeliest to be meant."""

from collections.abc import Iterator
from itertools import chain

from pinochle.engine.seating import Seat
from pinochle.phrases import family, fill, listed
from pinochle.session.protocol.family import Knock, Opening

from .gathering import Gathering
from .guest import Guest

SeatOffers = Iterator[tuple[list[Seat], str]]  # seats, and what to call the giving of them


def knock_of(guest: Guest, gathering: Gathering) -> Knock:
    known = list(filter(None, map(gathering.places.guest_called, guest.names)))
    present = list(filter(gathering.is_present, known))
    who = listed(name or family.SOMEONE for name in guest.names)
    text = fill(family.KNOCKS_AGAIN if known else family.KNOCKS, who=who, count=len(guest.names))
    if present:
        text = fill(family.STILL_HERE, knock=text, who=gathering.voice.name(present[0]))
    returning, new = _returning(guest.names, present, gathering), _new(guest.names, gathering)
    if gathering.is_under_way:
        likely = chain(returning, _replacing(gathering), new)
    else:  # when a namesake of someone present is more likely a second person
        likely = chain(new if present else [], returning, new, _replacing(gathering))
    # Whoever is away may have come back under another name.
    may_be_another = not known and not all(map(gathering.is_present, gathering.places.taken))
    openings: dict[tuple[Seat, ...], Opening] = {}
    for seats, label in likely:
        if len(set(seats)) == len(guest.names):
            openings.setdefault(tuple(seats), {"seats": seats, "label": label})
    return {
        "device": guest.device,
        "text": text if openings else fill(family.NO_ROOM, knock=text),
        "doubtful": bool(present) or may_be_another,
        "openings": list(openings.values()),
    }


def _returning(names: list[str], present: list[Seat], gathering: Gathering) -> SeatOffers:
    """Those whose names are known have their own seats again."""
    known, free = list(map(gathering.places.guest_called, names)), iter(gathering.places.free)
    seats = list(filter(None, (seat or next(free, None) for seat in known)))
    if present:
        yield seats, fill(family.MOVE_SEAT, whose=gathering.voice.whose(present[0]))
    elif any(known):
        yield seats, family.GIVE_BACK


def _new(names: list[str], gathering: Gathering) -> SeatOffers:
    seats = gathering.places.free[: len(names)]
    if len(seats) == len(names):
        called = list(map(gathering.places.distinct, names, seats))
        label = family.LET_IN if called == names else fill(family.LET_IN_AS, who=listed(called))
        yield seats, label


def _replacing(gathering: Gathering) -> SeatOffers:
    """The seat of anyone who is away or of any computer, and all those of an absent device."""
    places, voice = gathering.places, gathering.voice
    away = [seat for seat in places.taken if not gathering.is_present(seat)]
    for seat in away + (places.free if gathering.is_under_way else []):
        yield [seat], fill(family.TAKE_SEAT, whose=voice.whose(seat))
    for device in places.devices:
        if (theirs := places.seats_of(device))[0] in away:
            yield theirs, fill(family.TAKE_SEAT, whose=voice.whose(theirs[0]))

"""What one device is told of the table."""

from functools import lru_cache

from pinochle.engine.seating import ONLOOKER, Seat, seat_name
from pinochle.phrases import family, listed
from pinochle.session.caller import OWN, Caller
from pinochle.session.house_rules.summary import summary
from pinochle.session.protocol.family import Member, Question, Room, Sight
from pinochle.session.saves import saving
from pinochle.session.viewer import preferred_voice
from pinochle.words.voice import Voice

from .gathering import Gathering
from .guest import Guest
from .knocks import knock_of

_summary = lru_cache(maxsize=4)(summary)


def room_for(caller: Caller, gathering: Gathering) -> Room:
    places, here = gathering.places, gathering.places.seats_of(caller.device)
    asking = [each for each in gathering.guests.values() if each.welcome == "asking"]
    voice = preferred_voice(gathering.rules, caller.preferences, ONLOOKER, places.people)
    return {
        "welcome": caller.welcome if isinstance(caller, Guest) else "seated",
        "host": places.people[places.seats_of(OWN)[0]],
        "name": gathering.name,
        "rules": _summary(gathering.rules, caller.preferences["style"]),
        "aids": not gathering.competitive,
        "knownDeals": bool(gathering.seed),
        "playing": bool(gathering.game),
        "members": [_member(seat, here, gathering, voice) for seat in places.clockwise if here],
        "knocks": [knock_of(each, gathering) for each in asking if caller.device == OWN],
        "question": _question(here, gathering) if here else None,
        "remark": gathering.remark if here else None,
    }


def _member(seat: Seat, here: list[Seat], gathering: Gathering, voice: Voice) -> Member:
    places, game = gathering.places, gathering.game
    occupant, partners = places.taken.get(seat), places.seating.partners_of(seat)
    # A game may end at the meld, which all must still go on from.
    waits = game and not (game.host.is_finished and game.host.pause == "score")
    awaited = game.yet_to_agree or game.host.awaited if game and waits else []
    return {
        "seat": seat,
        "place": seat_name(seat),
        "called": voice.name(seat),
        "face": voice.face(seat),
        "partner": listed(map(voice.name, partners)) if partners else "",
        "role": "computer" if not occupant else "guest" if occupant.device else "host",
        "here": seat in here,
        "present": not occupant or gathering.is_present(seat),
        "standIn": bool(game and seat in game.host.stand_ins),
        "awaited": seat in awaited,
    }


def _question(here: list[Seat], gathering: Gathering) -> Question | None:
    game, voice = gathering.game, gathering.voice
    if not game or not (proposal := game.proposal):
        return None
    if is_open := any(seat in game.yet_to_agree for seat in here):
        text = voice.say(family.ASKS[proposal.aid], who=voice.who(*proposal.by))
    else:
        text = voice.say(family.AWAITS_CONSENT, who=voice.who(*game.yet_to_agree))
    return {"number": proposal.number, "text": text, "open": is_open}


def sight_for(guest: Guest, gathering: Gathering) -> Sight:
    screen = gathering.game.screens.get(guest.device) if gathering.game else None
    if screen and screen.host.is_finished:
        guest.finished = saving(screen.host, guest.preferences["style"], screen.seats)
        guest.finished["save"]["pause"] = ""
    return {
        "greeted": guest.greeted,
        "room": room_for(guest, gathering),
        "state": screen.state if screen and guest.greeted else None,
        "finished": guest.finished,
    }

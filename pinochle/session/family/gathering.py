"""The table, which outlasts its games: its rules, its guests and their seats."""

from collections.abc import Callable, Sequence

from pinochle.engine.dealing import read_seed
from pinochle.engine.forms import form_of
from pinochle.engine.history import History
from pinochle.engine.seating import ONLOOKER, Seat
from pinochle.errors import refusal
from pinochle.phrases import family
from pinochle.rules import Rules
from pinochle.session.caller import OWN, Caller
from pinochle.session.host import Host, Setup
from pinochle.session.open_game import OpenGame
from pinochle.session.protocol.family import Remark
from pinochle.session.protocol.saved import Place
from pinochle.session.viewer import preferred_voice
from pinochle.words.voice import Voice

from .guest import Guest
from .places import Places

MOST_KNOCKS = 6
SAYING_GAP = 2  # seconds between two sayings from one device


class Gathering:
    def __init__(
        self, rules: Rules, own: Caller, clock: Callable[[], float], places: Sequence[Place] = ()
    ) -> None:
        self.rules, self.own, self._clock = rules, own, clock
        self.name, self.seed, self.competitive = "", "", False
        self.places = Places(form_of(rules).seating, places)
        self.guests = {each: Guest(each, welcome="seated") for each in self.places.devices if each}
        self.game: OpenGame | None = None
        self.revision = 0  # of the last game, so that the next goes on from it
        self.remark: Remark | None = None
        self._said_at: dict[str, float] = {}

    @property
    def voice(self) -> Voice:
        """For what everyone is told alike."""
        return preferred_voice(self.rules, self.own.preferences, ONLOOKER, self.places.people)

    @property
    def is_under_way(self) -> bool:
        return bool(self.game and not self.game.host.is_finished)

    def is_present(self, seat: Seat) -> bool:
        device = self.places.taken[seat].device
        return device == OWN or self.guests[device].present

    def notice(self, device: str, present: bool) -> None:
        """A device has come or gone. Whoever comes back takes over from their stand-in."""
        guest = self.guests.setdefault(device, Guest(device))
        has_come, guest.present, guest.sent = present and not guest.present, present, None
        if not present and guest.welcome == "looking":
            del self.guests[device]
        if not present and self.game and device in self.game.screens:
            self.game.screens[device].hide_hands()
        for seat in self.places.seats_of(device) if has_come else ():
            self.stand_in(seat, False)

    def knock(self, guest: Guest, names: list[str]) -> None:
        others = [g for g in self.guests.values() if g.welcome == "asking" and g is not guest]
        if len(others) >= MOST_KNOCKS:
            if not (gone := next((each for each in others if not each.present), None)):
                raise refusal(family.TOO_MANY_KNOCKS)
            del self.guests[gone.device]
        guest.welcome, guest.names = "asking", names

    def admit(self, guest: Guest, seats: list[Seat]) -> None:
        """Whoever had one of those seats loses it."""
        before = self.places.devices
        for seat, name in zip(seats, guest.names, strict=True):
            self.places.sit(seat, name, guest.device)
        for device in set(before) - set(self.places.devices):
            self.guests[device].welcome = "moved"
        guest.welcome = "seated"
        if self.game:
            self.game.host.people.update(self.places.people)
            self._seat_screens(self.game)
            self.game.host.note_request()
        for seat in seats:
            self.stand_in(seat, False)
        self.tell(family.JOINED, *seats)

    def turn_away(self, guest: Guest) -> None:
        if guest.welcome == "seated":
            self.between_games()
        self.places.remove(guest.device)
        guest.welcome = "declined"

    def stand_in(self, seat: Seat, wanted: bool) -> None:
        game = self.game
        if not game or wanted == (seat in game.host.stand_ins):
            return
        game.host.stand_in(seat, wanted)
        self.tell(family.STANDS_IN if wanted else family.IS_BACK, seat)
        if game.proposal and game.proposal.number >= game.host.moved and game.go_back_if_agreed():
            self.tell(family.WENT_BACK)

    def between_games(self) -> None:
        """Puts a finished game away, for whatever cannot be done during one."""
        if self.is_under_way:
            raise refusal(family.GAME_ON)
        self.put_game_away()

    def put_game_away(self) -> None:
        if self.game:
            self.revision, self.game = self.game.host.revision, None
            self.seed = ""  # it is for one game

    def deal(self) -> OpenGame:
        if len(self.places.devices) < 2:
            raise refusal(family.NEEDS_A_GUEST)
        self.between_games()
        history = History(self.rules, read_seed(self.seed or None))
        host = Host(history, Setup(self.places.people, self.name, competitive=self.competitive))
        host.revision = self.revision
        host.note_request()
        return self.play(host)

    def play(self, host: Host) -> OpenGame:
        self.game = OpenGame(host, self.own, self._clock)
        self._seat_screens(self.game)
        return self.game

    def _seat_screens(self, game: OpenGame) -> None:
        callers = (self.guests.get(device, self.own) for device in self.places.devices)
        game.seat((caller, self.places.seats_of(caller.device)) for caller in callers)

    def say(self, device: str, saying: str) -> None:
        now = self._clock()
        if now < self._said_at.get(device, now - SAYING_GAP) + SAYING_GAP:
            raise refusal(family.TOO_SOON)
        self._said_at[device] = now
        self.tell(family.SAYS, *self.places.seats_of(device), saying=family.SAYINGS[saying])

    def tell(self, phrase: str, *seats: Seat, **facts: str) -> None:
        voice, number = self.voice, self.remark["number"] + 1 if self.remark else 1
        text = voice.say(phrase, who=voice.who(*seats), **facts) if seats else phrase
        self.remark = {"number": number, "text": text}

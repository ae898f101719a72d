"""A game at this device: its host, its screens, and the moves that come without a request."""

from collections.abc import Callable, Iterable

from pinochle.engine.actions import Action
from pinochle.engine.seating import Seat
from pinochle.errors import refusal
from pinochle.phrases import family

from .caller import OWN, Caller
from .consent import Proposal
from .host import Host
from .pace import Timer
from .protocol import Message
from .protocol.choices import Lineup
from .protocol.state import State
from .saves import saving
from .screen import Screen


class OpenGame:
    def __init__(self, host: Host, own: Caller, clock: Callable[[], float]) -> None:
        self.host, self._own = host, own
        # Without its table, a game that is not over can go on only with everyone at this device.
        seats = host.own_people if host.is_finished else host.people
        self.screens = {OWN: Screen(host, seats, own)}
        self.attended = True  # the game waits for people who have left the table
        self.proposal: Proposal | None = None
        self._timer = Timer(clock)
        self._thought: Action | None = None
        self._timed = -1  # a revision
        self._shown: State | None = None
        self._kept: object = None

    def seat(self, screens: Iterable[tuple[Caller, list[Seat]]]) -> None:
        """Says who is at which device. A screen whose people are the same stays as it is."""
        before, self.screens = self.screens, {}
        for caller, seats in screens:
            screen = before.get(caller.device)
            if not screen or set(screen.seats) != set(seats):
                screen = Screen(self.host, seats, caller)
            self.screens[caller.device] = screen
        self.host.elsewhere = set(self.host.people) - set(self.screens[OWN].seats)

    def prefer(self, lineup: Lineup) -> None:
        self.host.lineup = self.host.setup.lineup or lineup
        self.host.plays_forced_cards = self._own.preferences["playForced"]
        self._timed, self._shown = -1, None

    def attend(self, attended: bool) -> None:
        self.attended, self._timed = attended, -1
        if not attended:
            self.screens[OWN].hide_hands()

    def propose(self, proposal: Proposal) -> None:
        if self.proposal:
            raise refusal(family.ALREADY_ASKED)
        self.proposal, proposal.number = proposal, self.host.next_revision()
        self.go_back_if_agreed()

    @property
    def yet_to_agree(self) -> list[Seat]:
        agreed = self.proposal.agreed if self.proposal else self.host.people
        return [seat for seat in self.host.playing if seat not in agreed]

    def go_back_if_agreed(self) -> bool:
        if not self.proposal or self.yet_to_agree:
            return False
        self.host.go_back(self.proposal.moment)
        self.host.aided.update(self.proposal.helps)
        self.proposal = None
        return True

    @property
    def delay(self) -> float | None:
        """Milliseconds until `advance` has work, or None if it is for a person to move."""
        if not self.attended or not self.host.to_act or self.proposal:
            return None
        if self._to_cover:
            return self._timer.left
        if self.host.asked:
            return None
        return self._timer.left if self._thought else self._timer.left_to_draw

    @property
    def _to_cover(self) -> Screen | None:
        return next((screen for screen in self.screens.values() if screen.needs_cover), None)

    def advance(self) -> None:
        """A computer thinks first, while the table still shows the last move."""
        if self.delay != 0:
            return
        if screen := self._to_cover:
            screen.cover()
        elif self._thought:
            self.host.make(self._thought)
        else:
            self._thought = self.host.unasked_move()

    def hurry(self) -> None:
        self._timer.hurry()

    def news(self) -> list[Message]:
        """For this device: the save and the state, if they have changed. The save goes first."""
        host, preferences, messages = self.host, self._own.preferences, list[Message]()
        if self.proposal and self.proposal.number < host.moved:  # to play on is to say no
            self.proposal = None
        for screen in self.screens.values():
            screen.settle()
        if self._timed != host.moved:
            just_won = host.has_news and host.hand.events[-1].kind == "trick"
            self._timer.start(preferences["speed"], just_won, is_fresh=not host.has_news)
            self._timed, self._thought = host.moved, None
        if self._shown is not (state := self.screens[OWN].state):
            self._shown = state
            messages.append({"type": "state", "state": state})
        if self._kept != (now := (host.revision, len(host.aided))):
            self._kept = now
            messages.insert(0, {"type": "save", "saving": saving(host, preferences["style"])})
        return messages

"""A game at this device: its host, its screen, and the moves that come without a request."""

from collections.abc import Callable

from pinochle.engine.actions import Action
from pinochle.errors import refusal
from pinochle.phrases import table

from .host import Host
from .pace import Timer
from .present.table import present
from .protocol import Message
from .protocol.choices import Lineup, Preferences
from .saves import saving
from .screen import Screen
from .viewer import Scene, Viewer


class OpenGame:
    def __init__(self, host: Host, preferences: Preferences, clock: Callable[[], float]) -> None:
        self.host, self.screen, self.preferences = host, Screen(host), preferences
        self.attended = True  # the game waits for people who have left the table
        self._timer = Timer(clock)
        self._thought: Action | None = None
        self._shown = self._timed = -1  # revisions
        self._kept: object = None

    @property
    def viewer(self) -> Viewer:
        return self.screen.viewer(self.preferences)

    @property
    def scene(self) -> Scene:
        return self.host.scene(self.screen.showing)

    def prefer(self, preferences: Preferences, lineup: Lineup) -> None:
        self.preferences, self.host.lineup = preferences, lineup
        self.host.plays_forced_cards = preferences["playForced"]
        self._shown = self._timed = -1

    def attend(self, attended: bool) -> None:
        self.attended, self._timed = attended, -1
        if not attended:
            self.hide_hands()

    def hide_hands(self) -> None:
        if self.host.is_shared:
            self.screen.hide_hands()
            self.host.has_news = False
            self.host.note_request()

    def check_revision(self, revision: int, exactly: bool) -> None:
        """A move must answer what is on the table. Anything else may cross a computer's move."""
        host = self.host
        if not (host.revision if exactly else host.last_request) <= revision <= host.revision:
            raise refusal(table.MOVED_ON)

    @property
    def delay(self) -> float | None:
        """Milliseconds until `advance` has work, or None if it is for a person to move."""
        if not self.attended or not self.host.to_act or self.screen.covered_for:
            return None
        if self.screen.needs_cover:
            return self._timer.left
        if self.host.asked:
            return None
        return self._timer.left if self._thought else 0

    def advance(self) -> None:
        """A computer thinks first, while the table still shows the last move."""
        if self.delay != 0:
            return
        if self.screen.needs_cover:
            self.screen.cover()
        elif self._thought:
            self.host.make(self._thought)
        else:
            self._thought = self.host.unasked_move()

    def hurry(self) -> None:
        self._timer.hurry()

    def news(self) -> list[Message]:
        """The save and the state, if they have changed. The save goes first."""
        host, messages = self.host, list[Message]()
        self.screen.settle()
        if self._timed != host.revision:
            just_won = host.has_news and host.hand.events[-1].kind == "trick"
            self._timer.start(self.preferences["speed"], just_won)
            self._timed, self._thought = host.revision, None
        if self._shown != host.revision:
            self._shown, state = host.revision, present(self.scene, self.viewer)
            if state["meldPoints"]:
                host.aided.add(state["seat"])
            messages.append({"type": "state", "state": state})
        if self._kept != (now := (host.revision, len(host.aided))):
            self._kept = now
            messages.insert(0, {"type": "save", "saving": saving(host, self.preferences["style"])})
        return messages

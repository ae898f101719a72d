"""One screen, which several people may share. Between their turns a cover hides every hand."""

from pinochle.engine.seating import ONLOOKER, Seat
from pinochle.errors import refusal
from pinochle.phrases import table

from .host import Host
from .protocol.choices import Preferences
from .viewer import Viewer


class Screen:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.facing: Seat = next(iter(host.people))
        self.showing: Seat = ONLOOKER if self.host.is_shared else self.facing
        self.covered_for: Seat = ""
        self._lifted_at = -1

    def viewer(self, preferences: Preferences) -> Viewer:
        just_back = self._lifted_at == self.host.revision
        coming = bool(self.showing) and self.needs_cover
        return Viewer(self.showing, self.facing, preferences, self.covered_for, just_back, coming)

    @property
    def needs_cover(self) -> bool:
        seat = self.host.to_act
        waits = seat in self.host.people and not self.host.is_last_card
        return waits and seat not in (self.showing, self.covered_for)

    def cover(self) -> None:
        self.showing, self.covered_for = ONLOOKER, self.host.hand.to_act
        self.host.has_news = False
        self.host.revision += 1

    def lift(self) -> None:
        if not self.covered_for:
            raise refusal(table.NO_COVER)
        self.showing = self.facing = self.covered_for
        self.covered_for = ""
        self.host.note_request()
        self._lifted_at = self.host.revision

    def hide_hands(self) -> None:
        """So that everyone can look at the screen together, or walk away from it."""
        self.covered_for = ""
        if self.host.is_shared:
            self.showing = ONLOOKER

    def settle(self) -> None:
        """After any change. A move that has just been made is left in sight for a moment."""
        host = self.host
        if self.covered_for != host.to_act:
            self.covered_for = ""
        if not host.to_act:
            self.hide_hands()
        elif self.needs_cover and not host.has_news:
            self.cover()

"""What the requests share."""

from collections.abc import Callable

from pinochle.errors import refusal
from pinochle.phrases import family, table
from pinochle.session.caller import Caller
from pinochle.session.computers import USUAL_LINEUP
from pinochle.session.contests.appraisal import Appraisal
from pinochle.session.family.gathering import Gathering
from pinochle.session.host import Host
from pinochle.session.open_game import OpenGame
from pinochle.session.review import Reviewing
from pinochle.session.screen import Screen


class Device:
    """It has a game of its own open, or a table for other devices, or neither."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.own, self.lineup, self.clock = Caller(), USUAL_LINEUP, clock
        self.gathering: Gathering | None = None
        self.appraisal: Appraisal | None = None
        self._own_game: OpenGame | None = None

    @property
    def open_game(self) -> OpenGame | None:
        return self.gathering.game if self.gathering else self._own_game

    def sit(self, host: Host) -> None:
        """Revisions go on from the last game's, so that a request meant for it is refused."""
        host.revision = self.open_game.host.revision if self.open_game else 0
        host.note_request()
        self.gather(None)
        self._own_game = OpenGame(host, self.own, self.clock)
        self.apply_settings()

    def gather(self, gathering: Gathering | None) -> None:
        self.gathering, self._own_game, self.own.reviewing = gathering, None, None
        self.apply_settings()

    def apply_settings(self) -> None:
        if self.open_game:
            self.open_game.prefer(self.lineup)


class Requests:
    def __init__(self, device: Device, caller: Caller) -> None:
        self.device, self.caller = device, caller

    @property
    def game(self) -> OpenGame:
        if not self.device.open_game:
            raise refusal(table.NO_GAME)
        return self.device.open_game

    @property
    def gathering(self) -> Gathering:
        if not self.device.gathering:
            raise refusal(family.NO_TABLE)
        return self.device.gathering

    @property
    def screen(self) -> Screen:
        """The caller's own. No request names a screen, so none can reach another's."""
        if self.caller.device not in self.game.screens:
            raise refusal(family.NOT_SEATED)
        return self.game.screens[self.caller.device]

    def screen_at(self, revision: int, exactly: bool = False) -> Screen:
        self.screen.check_revision(revision, exactly)
        return self.screen

    @property
    def reviewing(self) -> Reviewing:
        if not self.caller.reviewing:
            raise refusal(table.NO_REVIEW)
        return self.caller.reviewing

"""What the requests share."""

from collections.abc import Callable

from pinochle.errors import refusal
from pinochle.phrases import table
from pinochle.session.computers import USUAL_LINEUP
from pinochle.session.host import Host
from pinochle.session.open_game import OpenGame
from pinochle.session.review import Reviewing
from pinochle.session.viewer import USUAL_PREFERENCES


class Device:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.preferences, self.lineup, self._clock = USUAL_PREFERENCES, USUAL_LINEUP, clock
        self.open_game: OpenGame | None = None
        self.reviewing: Reviewing | None = None

    def sit(self, host: Host) -> None:
        """Revisions go on from the last game's, so that a request meant for it is refused."""
        host.revision = self.open_game.host.revision if self.open_game else 0
        host.note_request()
        self.open_game, self.reviewing = OpenGame(host, self.preferences, self._clock), None
        self.open_game.prefer(self.preferences, self.lineup)

    @property
    def game(self) -> OpenGame:
        if not self.open_game:
            raise refusal(table.NO_GAME)
        return self.open_game

    def game_at(self, revision: int, exactly: bool = False) -> OpenGame:
        self.game.check_revision(revision, exactly)
        return self.game

    @property
    def review(self) -> Reviewing:
        if not self.reviewing:
            raise refusal(table.NO_REVIEW)
        return self.reviewing


class Requests:
    def __init__(self, device: Device) -> None:
        self.device = device

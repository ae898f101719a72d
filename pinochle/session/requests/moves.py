"""Requests that move a game on. Each names the revision that it answers."""

from pinochle.session.protocol import request

from .device import Requests


class MoveRequests(Requests):
    @request
    def act(self, revision: int, action: str) -> None:
        game = self.device.game_at(revision, exactly=True)
        game.host.act(game.screen.showing, action)

    @request
    def go_on(self, revision: int) -> None:
        """From the meld or the score."""
        self.device.game_at(revision, exactly=True).host.go_on()

    @request
    def reveal(self, revision: int) -> None:
        self.device.game_at(revision, exactly=True).screen.lift()

    @request
    def hide(self, revision: int) -> None:
        """Lowers the cover again, as after the wrong person has lifted it."""
        self.device.game_at(revision).hide_hands()

    @request
    def hurry(self, revision: int) -> None:
        if revision == self.device.game.host.revision:
            self.device.game.hurry()

"""Requests that bring a game to the table, or say who is at it."""

from pinochle.engine.dealing import read_seed
from pinochle.engine.history import History
from pinochle.rules import Rules
from pinochle.session.computers import check_lineup
from pinochle.session.host import Host, Setup
from pinochle.session.house_rules.links import LONGEST_TITLE
from pinochle.session.lesson import first_game
from pinochle.session.people import read_name, read_people, usual_seat
from pinochle.session.practice import practice_copy
from pinochle.session.protocol import request
from pinochle.session.protocol.choices import Lineup, Person, Preferences
from pinochle.session.protocol.saved import Save
from pinochle.session.saves import restore

from .device import Requests


class GameRequests(Requests):
    @request
    def prefer(self, preferences: Preferences, lineup: Lineup) -> None:
        check_lineup(lineup)
        self.caller.preferences, self.device.lineup = preferences, lineup
        self.device.apply_settings()

    @request
    def start(
        self,
        rules: str,
        people: list[Person] | None = None,
        seed: str = "",
        name: str = "",
        competitive: bool = False,
        called: str = "",
    ) -> None:
        """With no people given, one sits in the usual seat, and is `called` by that name."""
        history = History(Rules.parse(rules), read_seed(seed or None))
        seating = history.ledger.form.seating
        alone: list[Person] = [{"seat": usual_seat(seating), "name": called}]
        named = read_people(alone if people is None else people, seating)
        self.device.sit(
            Host(history, Setup(named, read_name(name, LONGEST_TITLE), "game", competitive))
        )

    @request
    def open(self, save: Save, bookmark: str = "") -> None:
        self.device.sit(restore(save, bookmark))

    @request
    def lesson(self) -> None:
        self.device.sit(first_game())

    @request
    def practise(self, step: int) -> None:
        """The hand under review, from just before this action."""
        review = self.reviewing
        name = review.host.people[review.seat]
        self.device.sit(practice_copy(review.hands, step, review.seat, name))

    @request
    def attend(self, present: bool) -> None:
        """Whether anyone is at the table, and not at the menu."""
        self.game.attend(present)

"""Requests from any device at a table, the host's own too."""

from pinochle.engine.seating import ONLOOKER, Seat, read_seat
from pinochle.errors import refusal
from pinochle.phrases import family
from pinochle.session.caller import OWN
from pinochle.session.house_rules.guide import guide
from pinochle.session.protocol import request
from pinochle.session.protocol.answers import GuideSection
from pinochle.session.protocol.family import Saying
from pinochle.session.viewer import preferred_voice

from .device import Requests


class CompanyRequests(Requests):
    @property
    def _seats(self) -> list[Seat]:
        if not (seats := self.gathering.places.seats_of(self.caller.device)):
            raise refusal(family.NOT_SEATED)
        return seats

    @request
    def table_guide(self) -> list[GuideSection]:
        rules, places = self.gathering.rules, self.gathering.places
        here = tuple(places.seats_of(self.caller.device))
        people = places.people if here else {}
        you = here[0] if len(here) == 1 else ONLOOKER
        return guide(rules, preferred_voice(rules, self.caller.preferences, you, people, here))

    @request
    def say(self, saying: Saying) -> None:
        if self._seats:
            self.gathering.say(self.caller.device, saying)

    @request
    def consent(self, number: int, agrees: bool) -> None:
        """Answers the question of this number. Whoever asked it may say no too."""
        seats, proposal = self._seats, self.game.proposal
        if not proposal or proposal.number != number:
            raise refusal(family.NO_QUESTION)
        if not agrees:
            self.game.proposal = None
            self.gathering.tell(family.SAID_NO, *seats)
            return
        proposal.agreed.update(seats)
        if self.game.go_back_if_agreed():
            self.gathering.tell(family.WENT_BACK)

    @request
    def stand_in(self, seat: str, wanted: bool) -> None:
        """The host may have a computer play for anyone. A guest may only take their seat back."""
        seat = read_seat(seat, tuple(self.screen.host.people))
        if self.caller.device != OWN and (wanted or seat not in self._seats):
            raise refusal(family.NOT_YOUR_SEAT)
        self.gathering.stand_in(seat, wanted)

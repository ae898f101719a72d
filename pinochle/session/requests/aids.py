"""Requests for an aid. A competitive game refuses them, and any other marks the person as aided."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from pinochle.engine.actions import read_action
from pinochle.engine.card_text import read_cards
from pinochle.engine.seating import Seat
from pinochle.errors import refusal
from pinochle.phrases import bad_moves, family, table
from pinochle.session.consent import Proposal
from pinochle.session.decisions import Moment
from pinochle.session.face_up import other_hands
from pinochle.session.host import Host
from pinochle.session.present import advice, melds, scores
from pinochle.session.present.counter import counter
from pinochle.session.present.table import usable_aids
from pinochle.session.protocol import request
from pinochle.session.protocol.answers import (
    Advice,
    BidAnalysis,
    CardCount,
    Findings,
    MeldLeft,
    Pad,
    Pile,
    ReviewStep,
)
from pinochle.session.protocol.state import AidName, MeldInSuit
from pinochle.session.review import Reviewing
from pinochle.session.viewer import Scene
from pinochle.words.voice import Voice

from .device import Requests

_WHY_NOT: dict[AidName, str] = {"hint": table.NOT_YOUR_TURN, "undo": bad_moves.NOTHING_TO_UNDO}


class AidRequests(Requests):
    @contextmanager
    def _aid(self, name: AidName, revision: int) -> Iterator[tuple[Host, Scene, Voice]]:
        """Just those that the state offers can be had."""
        screen = self.screen_at(revision)
        scene = screen.scene
        if name not in usable_aids(scene, screen.viewer):
            raise refusal(table.NO_AIDS if scene.competitive else _WHY_NOT.get(name, table.NOT_NOW))
        yield screen.host, scene, scene.voice(self.caller.preferences)
        if name not in ("undo", "replay"):  # which count once everyone has agreed
            screen.host.aided.update(filter(None, [scene.view.seat]))

    def _go_back(self, aid: Literal["undo", "replay"], moment: Moment, *helps: Seat) -> None:
        screen = self.screen
        if screen.host.stand_ins.issuperset(screen.seats):
            raise refusal(family.STOOD_IN)
        by = (screen.showing,) if screen.showing else screen.seats
        self.game.propose(Proposal(aid, moment, by, helps, agreed=set(screen.seats)))

    @request
    def hint(self, revision: int) -> Advice:
        with self._aid("hint", revision) as (host, scene, voice):
            return advice.hint(scene, host.player(scene.view), voice)

    @request
    def check(self, revision: int, action: str) -> Advice | None:
        """The hint, if it is clearly better than this move."""
        with self._aid("hint", revision) as (host, scene, voice):
            return advice.objection(scene.view, action, host.player(scene.view), voice)

    @request
    def meld(self, revision: int) -> list[MeldInSuit]:
        with self._aid("meld", revision) as (_, scene, voice):
            return melds.in_each_suit(scene.view, voice)

    @request
    def preview(self, revision: int, cards: list[str]) -> list[MeldLeft]:
        """The meld that would be left without these cards. It is part of choosing, and no aid."""
        scene, preferences = self.screen_at(revision).scene, self.caller.preferences
        voice, counts = scene.voice(preferences), melds.may_count(scene, preferences)
        return melds.left_without(read_cards(cards), scene.view, voice) if counts else []

    @request
    def counter(self, revision: int) -> CardCount:
        with self._aid("counter", revision) as (_, scene, voice):
            return counter(scene.view, voice)

    @request
    def analyze(self, revision: int, action: str = "") -> BidAnalysis:
        with self._aid("analyze", revision) as (_, scene, voice):
            chart = self.caller.chart_for(scene.view)
            bid = read_action(action) if action else None
            amount = bid.amount if bid and bid.kind == "bid" else chart.bids[0]
            return chart.at(amount, voice)

    @request
    def hands(self, revision: int) -> list[Pile]:
        with self._aid("hands", revision) as (host, _, voice):
            return other_hands(host.hand, voice)

    @request
    def undo(self, revision: int) -> None:
        """The viewer's last decision; or, while nobody's cards are showing, anyone's."""
        with self._aid("undo", revision) as (host, scene, _):
            if last := host.last_decision(scene.view.seat):
                self._go_back("undo", last.moment, last.seat)

    @request
    def replay(self, revision: int) -> None:
        with self._aid("replay", revision) as (host, scene, _):
            self._go_back("replay", Moment(scene.hand_number, 0), *host.people)

    @request
    def pad(self) -> Pad:
        """The score pad, which is no aid."""
        scene, hands = self.screen.scene, self.screen.host.history.hands
        results = [hand.result for hand in hands if hand.result]
        return scores.pad(results, scene, scene.voice(self.caller.preferences))

    @request
    def review(self, number: int, seat: str) -> list[ReviewStep]:
        """Begins on the hand of this number on the score pad, for the person in this seat."""
        screen, preferences = self.screen, self.caller.preferences
        self.caller.reviewing = Reviewing(screen.host, number, seat, preferences, screen.seats)
        return self.reviewing.steps()

    @request
    def findings(self) -> Findings:
        return self.reviewing.findings()

    @request
    def why(self, step: int) -> str:
        return self.reviewing.why(step)

"""Requests about the daily deals, challenges and progress. All but one need no game at the table."""

from typing import Literal

from pinochle.ai.levels import LEVELS
from pinochle.errors import refusal
from pinochle.phrases import contests, fill
from pinochle.rules import Rules
from pinochle.session.contests.appraisal import Appraisal
from pinochle.session.contests.challenge import challenge_from, challenge_save
from pinochle.session.contests.comparison import compare
from pinochle.session.contests.daily import daily_save, daily_sheet
from pinochle.session.contests.progress import progress
from pinochle.session.contests.terms import read_challenge
from pinochle.session.host import Host
from pinochle.session.house_rules.summary import summary
from pinochle.session.protocol import request
from pinochle.session.protocol.answers import ReviewStep
from pinochle.session.protocol.contests import (
    Appraised,
    ChallengeOffer,
    Comparison,
    DailySheet,
    Mark,
    MarkedHand,
    Progress,
)
from pinochle.session.protocol.saved import DailyHand, Save
from pinochle.session.review import Reviewing
from pinochle.session.saves import restore

from .device import Requests


class ContestRequests(Requests):
    def _as_it_was_played(self, save: Save) -> Host:
        """Of the computers' settings, a save has only their level."""
        host, lineup = restore(save), self.device.lineup
        is_known = host.level in map(str, LEVELS)
        host.lineup = host.setup.lineup or (
            {**lineup, "level": int(host.level)} if is_known else lineup
        )
        return host

    @request
    def daily(self, hand: DailyHand, moves: str, called: str, counts: bool) -> Save:
        """To be opened, as it stands after these moves."""
        return daily_save(hand, moves, called, counts)

    @request
    def daily_sheet(
        self, deck: Literal["single", "double"], marks: list[Mark | None]
    ) -> DailySheet:
        return daily_sheet(deck, marks, self.caller.preferences["style"])

    @request
    def write_challenge(self, number: int, seat: str, called: str) -> str:
        return challenge_from(self.game.host, number, seat, called)

    @request
    def read_challenge(self, code: str, called: str) -> ChallengeOffer:
        challenge = read_challenge(code)
        save = challenge_save(code, called)
        phrase = contests.INVITES_TO_A_HAND if challenge["hand"] else contests.INVITES_TO_A_GAME
        terms = contests.TERMS["no-aids" if challenge["competitive"] else "aids"]
        if challenge["hand"] > 1:
            terms = f"{contests.AT_THEIR_SCORE} {terms}"
        return {
            "text": fill(phrase, rival=challenge["name"] or contests.FRIEND),
            "terms": fill(terms, level=challenge["level"]),
            "rules": summary(Rules.parse(challenge["rules"]), self.caller.preferences["style"]),
            "save": save,
        }

    @request
    def compare(self, code: str, save: Save) -> Comparison | None:
        return compare(read_challenge(code), restore(save), self.caller.preferences)

    @request
    def appraise(self, save: Save, deal: int) -> None:
        self.device.appraisal = Appraisal(self._as_it_was_played(save), deal)

    @request
    def appraisal(self) -> Appraised:
        if not self.device.appraisal:
            raise refusal(contests.NO_APPRAISAL)
        return self.device.appraisal.go_on()

    @request
    def progress(self, hands: list[MarkedHand], form: str = "") -> Progress:
        return progress(hands, form, self.caller.preferences["style"])

    @request
    def review_saved(self, save: Save, number: int) -> list[ReviewStep]:
        host = self._as_it_was_played(save)
        seat = host.own_people[0]
        self.caller.reviewing = Reviewing(host, number, seat, self.caller.preferences, (seat,))
        return self.reviewing.steps()

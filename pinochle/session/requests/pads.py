"""Requests about a score pad. Each brings the pad with it, and one that changes it gives it back."""

from pinochle.engine.pad.score_pad import LONGEST_NAME, ScorePad, pass_the_deal, remove_hand
from pinochle.errors import PinochleError
from pinochle.phrases import show_points
from pinochle.rules import Rules
from pinochle.session.companion.drafts import Drafting
from pinochle.session.companion.exports import as_csv, pad_link, read_pad_link
from pinochle.session.companion.sheet import sheet_of
from pinochle.session.companion.teams import usual_teams
from pinochle.session.people import read_name
from pinochle.session.protocol import request
from pinochle.session.protocol.companion import PadDraft, PadForm, PadSheet, PadTeams, SharedPad

from .device import Requests


class PadRequests(Requests):
    def _sheet(self, kept: ScorePad) -> PadSheet:
        return sheet_of(kept, self.caller.preferences["style"])

    @request
    def pad_teams(self, rules: str) -> PadTeams:
        return usual_teams(Rules.parse(rules))

    @request
    def new_pad(self, rules: str, teams: list[str]) -> PadSheet:
        return self._sheet(ScorePad(rules, [read_name(name, LONGEST_NAME) for name in teams]))

    @request
    def read_pad(self, pad: str) -> PadSheet:
        return self._sheet(ScorePad.from_json(pad))

    @request
    def pad_form(self, pad: str, draft: PadDraft, at: int | None) -> PadForm:
        """`at` is the index of the hand that it corrects, if any."""
        return Drafting(ScorePad.from_json(pad), draft, at).form()

    @request
    def add_up(self, points: list[int], style: str) -> str:
        return show_points(sum(points), style)

    @request
    def write_hand(self, pad: str, draft: PadDraft, at: int | None) -> PadSheet:
        """In place of the hand at this index, or as the next. Any doubts have been put to the person."""
        kept = ScorePad.from_json(pad)
        drafting = Drafting(kept, draft, at)
        if drafting.missing:
            raise PinochleError(drafting.missing)
        if at is None:
            kept.add(**drafting.entry._asdict(), anyway=True)
        else:
            kept.correct(at, **drafting.entry._asdict(), anyway=True)
        return self._sheet(kept)

    @request
    def remove_hand(self, pad: str, at: int) -> PadSheet:
        remove_hand(kept := ScorePad.from_json(pad), at)
        return self._sheet(kept)

    @request
    def pass_the_deal(self, pad: str) -> PadSheet:
        pass_the_deal(kept := ScorePad.from_json(pad))
        return self._sheet(kept)

    @request
    def pad_csv(self, pad: str) -> str:
        return as_csv(ScorePad.from_json(pad), self.caller.preferences["style"])

    @request
    def pad_link(self, pad: str, name: str) -> str:
        return pad_link(ScorePad.from_json(pad), name)

    @request
    def read_pad_link(self, code: str) -> SharedPad:
        name, kept = read_pad_link(code)
        return {"name": name, "sheet": self._sheet(kept)}

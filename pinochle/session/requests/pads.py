"""Requests about a score pad. Each brings the pad with it, and one that changes it gives it back."""

from pinochle.engine.pad.pages import LONGEST_NAME, Pages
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
    def _sheet(self, pages: Pages) -> PadSheet:
        return sheet_of(pages, self.caller.preferences["style"])

    @request
    def pad_teams(self, rules: str) -> PadTeams:
        return usual_teams(Rules.parse(rules))

    @request
    def new_pad(self, rules: str, teams: list[str]) -> PadSheet:
        return self._sheet(
            Pages(Rules.parse(rules), [read_name(name, LONGEST_NAME) for name in teams])
        )

    @request
    def read_pad(self, pad: str) -> PadSheet:
        return self._sheet(Pages.from_json(pad))

    @request
    def pad_form(self, pad: str, draft: PadDraft, at: int | None) -> PadForm:
        """`at` is the index of the hand that it corrects, if any."""
        return Drafting(Pages.from_json(pad), draft, at).form()

    @request
    def add_up(self, points: list[int], style: str) -> str:
        return show_points(sum(points), style)

    @request
    def write_hand(self, pad: str, draft: PadDraft, at: int | None) -> PadSheet:
        """In place of the hand at this index, or as the next. Any doubts have been put to the person."""
        pages = Pages.from_json(pad)
        drafting = Drafting(pages, draft, at)
        if drafting.missing:
            raise PinochleError(drafting.missing)
        if at is None:
            pages.add(drafting.entry._asdict(), anyway=True)
        else:
            pages.correct(at, drafting.entry._asdict(), anyway=True)
        return self._sheet(pages)

    @request
    def remove_hand(self, pad: str, at: int) -> PadSheet:
        pages = Pages.from_json(pad)
        pages.remove(at)
        return self._sheet(pages)

    @request
    def pass_the_deal(self, pad: str) -> PadSheet:
        pages = Pages.from_json(pad)
        pages.deals_passed += 1
        return self._sheet(pages)

    @request
    def rename_teams(self, pad: str, teams: list[str]) -> PadSheet:
        pages = Pages.from_json(pad)
        pages.rename([read_name(name, LONGEST_NAME) for name in teams])
        return self._sheet(pages)

    @request
    def pad_csv(self, pad: str) -> str:
        return as_csv(Pages.from_json(pad), self.caller.preferences["style"])

    @request
    def pad_link(self, pad: str, name: str) -> str:
        return pad_link(Pages.from_json(pad), name)

    @request
    def read_pad_link(self, code: str) -> SharedPad:
        name, pages = read_pad_link(code)
        return {"name": name, "sheet": self._sheet(pages)}

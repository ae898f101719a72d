"""Requests that need no game at the table."""

from base64 import b64decode

from pinochle.engine.forms import form_of
from pinochle.engine.seating import ONLOOKER
from pinochle.errors import refusal
from pinochle.phrases import bad_text
from pinochle.rules import Rules
from pinochle.session import saves
from pinochle.session.house_rules.editor import editor
from pinochle.session.house_rules.guide import guide
from pinochle.session.house_rules.links import write_link
from pinochle.session.house_rules.questions import next_question
from pinochle.session.house_rules.search import find_options
from pinochle.session.house_rules.sheet import rule_sheet
from pinochle.session.house_rules.summary import offer
from pinochle.session.people import read_people
from pinochle.session.protocol import request
from pinochle.session.protocol.answers import Editor, GameQuestion, GuideSection, Offer, RuleSheet
from pinochle.session.protocol.choices import Person
from pinochle.session.protocol.saved import GameTally, Save, Saving, Totals
from pinochle.session.protocol.state import Sums
from pinochle.session.statistics.report import report
from pinochle.session.viewer import preferred_voice
from pinochle.words.voice import voice_for

from .device import Requests


class LibraryRequests(Requests):
    @property
    def _style(self) -> str:
        return self.caller.preferences["style"]

    @request
    def rules(self, text: str, name: str = "", seed: str = "", people: str = "") -> Offer:
        """What a link, or an element's attributes, put on the menu."""
        return offer(text, {"name": name, "seed": seed, "people": people}, self._style)

    @request
    def edit(self, text: str, key: str = "", typed: str | list[str] | None = None) -> Editor:
        return editor(text, self._style, key, typed)

    @request
    def find_options(self, text: str, query: str) -> list[str]:
        rules = Rules.parse(text)
        return find_options(query, rules, voice_for(rules, self._style))

    @request
    def which_game(self, answers: list[str]) -> GameQuestion:
        return next_question(answers, self._style)

    @request
    def rule_sheet(self, text: str, name: str = "") -> RuleSheet:
        return rule_sheet(Rules.parse(text), name, self._style)

    @request
    def guide(self, text: str, people: list[Person]) -> list[GuideSection]:
        rules = Rules.parse(text)
        named = read_people(people, form_of(rules).seating)
        you = next(iter(named)) if len(named) == 1 else ONLOOKER
        return guide(rules, preferred_voice(rules, self.caller.preferences, you, named))

    @request
    def check_people(self, text: str, people: list[Person]) -> None:
        """Refuses those who could not sit down to these rules."""
        read_people(people, form_of(Rules.parse(text)).seating)

    @request
    def link(self, text: str, name: str = "", seed: str = "", level: str = "") -> str:
        return write_link(Rules.parse(text), name, seed, level)

    @request
    def statistics(self, tallies: list[GameTally], earlier: dict[str, Totals]) -> list[Sums]:
        return report(tallies, earlier, self._style)

    @request
    def read(self, save: Save) -> Saving:
        """Replays a game without bringing it to the table."""
        return saves.saving(saves.restore(save), self._style)

    @request
    def read_file(self, base64: str) -> Saving:
        try:
            data = b64decode(base64)
        except ValueError:
            raise refusal(bad_text.NOT_BASE64) from None
        return saves.saving(saves.from_file(data), self._style)

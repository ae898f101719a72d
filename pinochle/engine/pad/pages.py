"""All that is on a score pad. It keeps only the facts of hands, and the game's own ledger scores them."""

import json
from typing import Any, NamedTuple

from pinochle.bad_input import quoted, whole_number
from pinochle.engine.forms import FORMS, form_of
from pinochle.engine.ledger import Ledger
from pinochle.engine.record.reading import blaming
from pinochle.engine.record.text import check_version, read_json
from pinochle.engine.results import Result
from pinochle.engine.seating import Seating
from pinochle.errors import PinochleError, refusal
from pinochle.phrases import bad_text, listed, names, pad
from pinochle.rules import Rules

from .entries import Entry, doubts_about, read_entry, result_of

FORMAT, VERSION = "pinochle-pad", 1
SEATS = "ABCD"  # the ledger's names for the teams
LONGEST_NAME, MOST_HANDS = 80, 1000


class Scored(NamedTuple):
    result: Result
    after: Ledger


class Pages:
    def __init__(self, rules: Rules, teams: object) -> None:
        self.teams = _read_teams(teams)
        self.start = _ledger_for(rules, len(self.teams))
        self.rules = self.start.rules
        self.entries: list[Entry] = []
        self.scored: list[Scored] = []  # fewer, if a correction has ended the game sooner
        self.deals_passed = 0

    @property
    def ledger(self) -> Ledger:
        return self.scored[-1].after if self.scored else self.start

    @property
    def deals(self) -> int:
        """So far, with those that were thrown in."""
        return len(self.scored) + self.deals_passed

    @property
    def scores(self) -> list[int]:
        return list(self.ledger.standing.scores.values())

    @property
    def winners(self) -> list[int]:
        return [SEATS.index(seat) for seat in self.ledger.standing.winners]

    def add(self, facts: dict[str, Any], anyway: bool) -> None:
        if self.winners:
            raise refusal(pad.GAME_OVER)
        self._write(len(self.entries), facts, anyway)

    def correct(self, hand: int, facts: dict[str, Any], anyway: bool) -> None:
        old = self.entries[self._index(hand)]._asdict()
        self._write(hand, old | ({"took": ()} if "tricks" in facts else {}) | facts, anyway)

    def rename(self, teams: list[str]) -> None:
        if len(teams) != len(self.teams):
            raise refusal(pad.WRONG_NUMBER, counts=len(self.teams), teams=len(teams))
        self.teams = _read_teams(teams)

    def remove(self, hand: int) -> None:
        del self.entries[self._index(hand)]
        self._score_from(hand)

    def to_json(self) -> str:
        usual = Entry._field_defaults.items()
        hands = [
            {key: value for key, value in entry._asdict().items() if (key, value) not in usual}
            for entry in self.entries
        ]
        head = {
            "format": FORMAT,
            "version": VERSION,
            "rules": str(self.rules),
            "teams": self.teams,
        }
        return json.dumps(head | {"deals_passed": self.deals_passed, "hands": hands})

    @classmethod
    def from_json(cls, text: str | bytes) -> "Pages":
        fields = read_json(text, pad.NAME)
        if not isinstance(fields, dict) or str(fields.get("format")).lower() != FORMAT:
            raise refusal(bad_text.NO_FORMAT, what=pad.NAME, format=FORMAT)
        check_version(fields.get("version"), VERSION, pad.NAME)
        made = cls(Rules.parse(fields.get("rules", "")), fields.get("teams"))
        hands = fields.get("hands")
        made.deals_passed = whole_number(fields.get("deals_passed", 0), '"deals_passed"', 0, 10**6)
        if not isinstance(hands, list) or not all(isinstance(hand, dict) for hand in hands):
            raise refusal(bad_text.NOT_A_LIST, key="hands", value=quoted(hands))
        for at, hand in enumerate(hands):
            with blaming(at):
                made._write(at, hand, anyway=True)
        return made

    def _index(self, hand: object) -> int:
        if not self.entries:
            raise refusal(pad.NO_HANDS)
        return whole_number(hand, bad_text.HAND_NUMBER, 0, len(self.entries) - 1)

    def _write(self, at: int, facts: dict[str, Any], anyway: bool) -> None:
        entry = read_entry(self.start, facts)
        if not anyway and (doubts := doubts_about(self.start, entry)):
            raise PinochleError(" ".join(doubts))
        if at >= MOST_HANDS:
            raise refusal(pad.FULL, most=MOST_HANDS)
        self.entries[at : at + 1] = [entry]
        self._score_from(at)

    def _score_from(self, at: int) -> None:
        del self.scored[at:]
        for entry in self.entries[len(self.scored) :]:
            if self.winners:
                break
            result = result_of(self.ledger, entry)
            self.scored.append(Scored(result, self.ledger.after(result)))


def _read_teams(teams: object) -> list[str]:
    if not isinstance(teams, list | tuple) or not 2 <= len(teams) <= len(SEATS):
        raise refusal(pad.TWO_TO_FOUR)
    for at, name in enumerate(teams):
        if not isinstance(name, str) or not name.strip():
            raise refusal(pad.NEEDS_A_NAME, value=quoted(name))
        if len(name) > LONGEST_NAME:
            raise refusal(bad_text.NAME_TOO_LONG, longest=LONGEST_NAME, length=len(name))
        if name in teams[:at]:
            raise refusal(pad.NAME_TWICE, name=quoted(name))
    return list(teams)


def team_counts(rules: Rules) -> list[int]:
    """Points add up for any number of sides. Chips and a stock are for a set number of players."""
    form = form_of(rules)
    if form.scoring.zero_sum:
        return [seats for name, seats in FORMS if name == form.name]
    return list(range(2, len(SEATS) + 1)) if form.has_bidding else [rules.seats]


def _ledger_for(rules: Rules, teams: int) -> Ledger:
    if teams not in (counts := team_counts(rules)):
        raise refusal(pad.WRONG_NUMBER, counts=listed(map(str, counts), names.OR), teams=teams)
    if form_of(rules).scoring.zero_sum:
        rules = rules.replace(seats=teams)
    return Ledger(rules, form=form_of(rules)._replace(seating=Seating.each_alone(*SEATS[:teams])))

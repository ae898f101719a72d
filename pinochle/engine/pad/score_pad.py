"""The score pad itself. It keeps only the facts of hands, and the game's own ledger scores them."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from pinochle.bad_input import quoted, whole_number
from pinochle.engine.forms import FORMS, form_of
from pinochle.engine.ledger import Ledger
from pinochle.engine.record.reading import blaming
from pinochle.engine.record.text import check_version, read_json
from pinochle.engine.results import Result
from pinochle.engine.seating import Seating
from pinochle.errors import PinochleError, refusal
from pinochle.phrases import bad_moves, bad_text, listed, names, pad
from pinochle.rules import Rules, as_rules

from .entries import Entry, doubts_about, read_entry, result_of

FORMAT, VERSION = "pinochle-pad", 1
SEATS = "ABCD"  # the ledger's names for the teams
LONGEST_NAME, MOST_HANDS = 80, 1000


class Scored(NamedTuple):
    result: Result
    after: Ledger


class ScorePad:
    """The score of a game with real cards. Teams go by their index, and points are classic.

    >>> pad = ScorePad("single-deck", ["Us", "Them"])
    >>> pad.add(bidder=0, bid=300, melds=[120, 60], tricks=[170, 80])
    >>> pad.scores, pad.winners
    ([-300, 140], [])
    """

    def __init__(self, rules: Rules | str | None, teams: Sequence[str]) -> None:
        self._teams = _read_teams(teams)
        self._start = _ledger_for(as_rules(rules), len(self._teams))
        self._entries: list[Entry] = []
        self._scored: list[Scored] = []  # fewer, if a correction has ended the game sooner
        self._deals_passed = 0

    @property
    def rules(self) -> Rules:
        return self._start.rules

    @property
    def teams(self) -> list[str]:
        return list(self._teams)

    @property
    def scores(self) -> list[int]:
        return list(self._ledger.standing.scores.values())

    @property
    def winners(self) -> list[int]:
        """None until the game is over."""
        return [SEATS.index(seat) for seat in self._ledger.standing.winners]

    def add(
        self,
        bidder: int | None = None,
        bid: int | None = None,
        melds: Sequence[int] | None = None,
        tricks: Sequence[int | None] | None = None,
        *,
        trump: str = "",
        surrendered: bool = False,
        moon: bool = False,
        married: bool = True,
        took: Sequence[bool] = (),
        called_out: int | None = None,
        anyway: bool = False,
    ) -> None:
        """Score a hand. One that the rules could not give is refused, unless `anyway`."""
        if self.winners:
            raise refusal(pad.GAME_OVER)
        facts = melds, tricks, bidder, bid, trump, surrendered, moon, married, took, called_out
        self._write(len(self._entries), dict(zip(Entry._fields, facts, strict=True)), anyway)

    def correct(self, hand: int, *, anyway: bool = False, **facts: Any) -> None:
        """Change some facts of the hand at this index. They have the names that `add` takes."""
        for key in facts.keys() - set(Entry._fields):
            raise refusal(pad.NO_SUCH_FACT, what=quoted(key))
        old = self._entries[self._index(hand)]._asdict()
        self._write(hand, old | ({"took": ()} if "tricks" in facts else {}) | facts, anyway)

    def undo(self) -> None:
        """Take back the last hand."""
        if not self._entries:
            raise refusal(bad_moves.NOTHING_TO_UNDO)
        remove_hand(self, len(self._entries) - 1)

    def to_json(self) -> str:
        usual = Entry._field_defaults.items()
        hands = [
            {key: value for key, value in entry._asdict().items() if (key, value) not in usual}
            for entry in self._entries
        ]
        head = {
            "format": FORMAT,
            "version": VERSION,
            "rules": str(self.rules),
            "teams": self._teams,
        }
        return json.dumps(head | {"deals_passed": self._deals_passed, "hands": hands})

    @classmethod
    def from_json(cls, text: str | bytes) -> "ScorePad":
        fields = read_json(text, pad.NAME)
        if not isinstance(fields, dict) or str(fields.get("format")).lower() != FORMAT:
            raise refusal(bad_text.NO_FORMAT, what=pad.NAME, format=FORMAT)
        check_version(fields.get("version"), VERSION, pad.NAME)
        made, hands = (
            cls(Rules.parse(fields.get("rules", "")), fields.get("teams", ())),
            fields.get("hands"),
        )
        made._deals_passed = whole_number(fields.get("deals_passed", 0), '"deals_passed"', 0, 10**6)
        if not isinstance(hands, list) or not all(isinstance(hand, dict) for hand in hands):
            raise refusal(bad_text.NOT_A_LIST, key="hands", value=quoted(hands))
        for at, hand in enumerate(hands):
            with blaming(at):
                made._write(at, hand, anyway=True)
        return made

    def __repr__(self) -> str:
        return f"<ScorePad {self.rules}, {dict(zip(self._teams, self.scores, strict=True))}>"

    @property
    def _ledger(self) -> Ledger:
        return self._scored[-1].after if self._scored else self._start

    def _index(self, hand: object) -> int:
        if not self._entries:
            raise refusal(pad.NO_HANDS)
        return whole_number(hand, bad_text.HAND_NUMBER, 0, len(self._entries) - 1)

    def _write(self, at: int, facts: dict[str, Any], anyway: bool) -> None:
        entry = read_entry(self._start, facts)
        if not anyway and (doubts := doubts_about(self._start, entry)):
            raise PinochleError(" ".join(doubts))
        if at >= MOST_HANDS:
            raise refusal(pad.FULL, most=MOST_HANDS)
        self._entries[at : at + 1] = [entry]
        self._score_from(at)

    def _score_from(self, at: int) -> None:
        del self._scored[at:]
        for entry in self._entries[len(self._scored) :]:
            if self.winners:
                break
            result = result_of(self._ledger, entry)
            self._scored.append(Scored(result, self._ledger.after(result)))


class Pages(NamedTuple):
    """What the table draws a pad from."""

    start: Ledger
    entries: list[Entry]
    scored: list[Scored]
    deals: int  # so far, with those that were thrown in


def pages_of(kept: ScorePad) -> Pages:
    return Pages(kept._start, kept._entries, kept._scored, len(kept._scored) + kept._deals_passed)


def pass_the_deal(kept: ScorePad) -> None:
    kept._deals_passed += 1


def remove_hand(kept: ScorePad, hand: int) -> None:
    del kept._entries[kept._index(hand)]
    kept._score_from(hand)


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
    return [rules.seats] if form.hand_size else list(range(2, len(SEATS) + 1))


def _ledger_for(rules: Rules, teams: int) -> Ledger:
    if teams not in (counts := team_counts(rules)):
        raise refusal(pad.WRONG_NUMBER, counts=listed(map(str, counts), names.OR), teams=teams)
    if form_of(rules).scoring.zero_sum:
        rules = rules.replace(seats=teams)
    return Ledger(rules, form=form_of(rules)._replace(seating=Seating.each_alone(*SEATS[:teams])))

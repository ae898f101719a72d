"""A hand that is being typed on the score pad: what is still wanted, and what it will come to."""

from collections.abc import Iterator
from functools import cached_property

from pinochle.bad_input import read_points, whole_number
from pinochle.engine.forms import form_of
from pinochle.engine.ledger import Ledger
from pinochle.engine.pad import entries
from pinochle.engine.pad.entries import Entry
from pinochle.engine.pad.melds import meld_step
from pinochle.engine.pad.pages import SEATS, Pages
from pinochle.engine.scoring import points
from pinochle.phrases import pad, show_points
from pinochle.rules import Rules
from pinochle.rules.bids import HIGHEST_BID, LEAST_BID, TO_MODERN
from pinochle.session.protocol.companion import PadDraft, PadForm
from pinochle.words import score_sheet

from .teams import voice_of

HUGE = 8  # times a hand's trick points: more often typed in the wrong style than held


def _fills_in(rules: Rules, entry: Entry) -> bool:
    """Whether the last side's tricks follow from the others'."""
    return entry.called_out is None and (rules.kitty_counts or not rules.kitty)


def draft_of(ledger: Ledger, entry: Entry, style: str) -> PadDraft:
    """To be corrected. The last side's tricks are left to fill themselves in again."""
    tricks = dict(enumerate(entry.tricks if entries.is_played(ledger, entry) else ()))
    if sum(entry.tricks) == ledger.rules.hand_points and _fills_in(ledger.rules, entry):
        del tricks[max(team for team in tricks if team != entry.bidder)]
    figures = {"bid": entry.bid} if entry.bid else {}
    figures |= {f"meld {team}": meld for team, meld in enumerate(entry.melds)}
    figures |= {f"tricks {team}": taken for team, taken in tricks.items()}
    marks = {"surrendered": entry.surrendered, "moon": entry.moon, "unmarried": not entry.married}
    marks |= {f"trick {at}": took != bool(entry.tricks[at]) for at, took in enumerate(entry.took)}
    marks[f"out {entry.called_out}"] = entry.called_out is not None
    return {
        "style": style,
        "bidder": entry.bidder,
        "trump": entry.trump,
        "figures": {cell: show_points(figure, style) for cell, figure in figures.items()},
        "exact": list(figures),
        "marks": [mark for mark, is_on in marks.items() if is_on],
    }


class Drafting:
    def __init__(self, pages: Pages, draft: PadDraft, at: int | None) -> None:
        """`at` is the index of the hand that it corrects, if any."""
        self.draft, self.rules = draft, pages.rules
        before = pages.scored[:at]
        self.ledger = before[-1].after if before else pages.start
        self.voice, self.teams = voice_of(pages, draft["style"]), range(len(pages.teams))
        self.has_bidding, self.filled = self.ledger.form.has_bidding, dict[str, int]()
        self.bidder = draft["bidder"] if self.has_bidding else None
        if self.bidder is not None:
            whole_number(self.bidder, pad.FACTS["bidder"], 0, len(self.teams) - 1)
        self.in_turn = sorted(self.teams, key=lambda team: team != self.bidder)
        self.melding = self.in_turn if self.ledger.form.defenders_meld else self.in_turn[:1]
        if self._has("surrendered") and self.ledger.form.scoring.zero_sum:
            self.melding = []  # it costs the same, whatever the meld
        is_sitting_out = at is None and form_of(self.rules).seating.dealer_sits_out
        self.sits_out = pages.deals % len(self.teams) if is_sitting_out else None
        self.meld_step = meld_step(self.rules)
        self.bid = self._figure("bid", TO_MODERN) if self.has_bidding else None
        self.melds = {team: self._figure(f"meld {team}", self.meld_step) for team in self.melding}

    def _figure(self, cell: str, step: int) -> int | None:
        if not (text := self.draft["figures"].get(cell)):
            return None
        figure = read_points(text, self.voice.style)
        is_short = figure < LEAST_BID and cell not in self.draft["exact"]
        if self._drops_noughts and is_short and step % TO_MODERN == 0:
            figure = self.filled[cell] = TO_MODERN * figure
        return min(figure, entries.MOST_POINTS)

    @cached_property
    def _drops_noughts(self) -> bool:
        """In classic points a bid of 35 can only be 350, and the rest is then typed the same way."""
        bid = self.draft["figures"].get("bid", "")
        is_short = bool(bid) and "bid" not in self.draft["exact"] and len(bid) < len(str(LEAST_BID))
        return self.voice.style == "classic" and is_short

    def _is_full(self, cell: str) -> bool:
        """Whether no digit but a nought could follow."""
        kind, text = cell.partition(" ")[0], self.draft["figures"].get(cell, "")
        if not text.isdecimal() or kind == "bid":
            return False
        longer = read_points(f"{text}1", self.voice.style)
        if kind == "tricks":
            return longer > self.rules.hand_points
        is_round = text.endswith("0") and self.meld_step % TO_MODERN == 0
        return self.voice.style == "classic" and is_round and int(text) >= LEAST_BID

    def _has(self, mark: str) -> bool:
        return mark in self.draft["marks"]

    @cached_property
    def unplayed(self) -> Entry:
        return Entry(
            melds=tuple(self.melds.get(team) or 0 for team in self.teams),
            tricks=(0,) * len(self.teams),
            bidder=self.bidder,
            bid=self.bid or 0,
            trump=self.draft["trump"],
            surrendered=self._has("surrendered"),
            moon=self._has("moon") and not self._has("surrendered"),
            married=not self._has("unmarried"),
            called_out=next((team for team in self.teams if self._has(f"out {team}")), None),
        )

    @cached_property
    def taking(self) -> list[int]:
        """The teams whose tricks are asked for."""
        is_known = self.bid and self.melds.get(self.in_turn[0]) is not None
        if self.unplayed.surrendered or (
            is_known and not entries.is_played(self.ledger, self.unplayed)
        ):
            return []
        return self.in_turn[:1] if self.ledger.form.defenders_unite else self.in_turn

    @cached_property
    def tricks(self) -> dict[int, int | None]:
        rules, step = self.rules, entries.trick_step(self.rules)
        fills_in = _fills_in(rules, self.unplayed)
        tricks = {team: self._figure(f"tricks {team}", step) for team in self.taking}
        old = [team for team in tricks if f"tricks {team}" in self.draft["exact"]]
        if len(old) == 1 < len(tricks) and None not in tricks.values() and fills_in:
            tricks[old[0]] = None  # the others have been corrected, and it follows from them
        blank = [team for team, figure in tricks.items() if figure is None]
        left = max(rules.hand_points - sum(filter(None, tricks.values())), 0)
        if len(tricks) == 1 and not blank:
            tricks[self.in_turn[1]] = left  # for all who defend together
        elif len(blank) == 1 < len(tricks) and fills_in:
            tricks[blank[0]] = self.filled[f"tricks {blank[0]}"] = left
        return tricks

    @cached_property
    def missing(self) -> str:
        if self.bid and self.bid > HIGHEST_BID:
            return self.voice.say(pad.BID_TOO_HIGH, most=HIGHEST_BID)
        wanted: list[tuple[str, int, object]] = []
        if self.has_bidding:
            has_trump = self.draft["trump"] or self._has("unmarried") or None
            wanted += [
                ("bidder", 0, self.bidder),
                ("bid", 0, self.bid or None),
                ("trump", 0, has_trump),
            ]
        wanted += [("meld", team, figure) for team, figure in self.melds.items()]
        wanted += [("tricks", team, figure) for team, figure in self.tricks.items()]
        asks = (
            self.voice.say(pad.TO_GIVE[what], team=self.voice.name(SEATS[team]))
            for what, team, given in wanted
            if given is None
        )
        return next(asks, "")

    @cached_property
    def entry(self) -> Entry:
        plain = self.unplayed._replace(tricks=tuple(self.tricks.get(t) or 0 for t in self.teams))
        turned = [team for team in self._unsure_of(plain) if self._has(f"trick {team}")]
        return self._with_turned(plain, turned) if turned else plain

    def _with_turned(self, entry: Entry, teams: list[int]) -> Entry:
        return entry._replace(took=tuple(bool(entry.tricks[t]) != (t in teams) for t in self.teams))

    def _unsure_of(self, entry: Entry) -> list[int]:
        """The teams whose points do not tell whether they took a trick, where that changes a score."""
        if self.missing or not self.taking or not self.has_bidding:
            return []
        discards = entries.most_discarded(self.rules) * self.rules.kitty_counts
        scores = entries.result_of(self.ledger, entry).scores
        return [
            team
            for team in self.teams
            if entry.tricks[team] <= discards * (team == self.bidder)
            and entries.result_of(self.ledger, self._with_turned(entry, [team])).scores != scores
        ]

    def _marks(self) -> Iterator[tuple[str, str]]:
        rules, say, name = self.rules, self.voice.say, self.voice.name
        if not self.has_bidding:
            yield from ((f"out {t}", say(pad.CALLED_OUT, team=name(SEATS[t]))) for t in self.teams)
            return
        offered = {
            "surrendered": rules.surrender != "never",
            "moon": rules.moon in ("allowed", "when-set"),
            "unmarried": rules.require_marriage,
        }
        yield from ((m, say(pad.MARKS[m])) for m, is_on in offered.items() if is_on or self._has(m))
        for team in self._unsure_of(self.entry._replace(took=())):
            phrase = pad.NO_TRICK if self.entry.tricks[team] else pad.EMPTY_TRICK
            yield f"trick {team}", say(phrase, team=name(SEATS[team]))

    def _doubts(self) -> Iterator[str]:
        yield from entries.doubts_about(self.ledger, self.entry, self.voice.style)
        if self.bidder is not None and self.bidder == self.sits_out:
            yield self.voice.say(pad.DEALER_BID, who=self.voice.who(SEATS[self.bidder]))
        for what, figure in (("bid", self.entry.bid), ("meld", max(self.entry.melds))):
            if figure >= HUGE * self.rules.hand_points:
                yield self.voice.say(pad.HUGE[what], figure=figure, marriage=self.rules.marriage[0])

    def _need(self) -> str:
        """What the bidder must still take, once the bid and the meld are in."""
        meld = self.melds.get(self.in_turn[0])
        if self.bidder is None or not self.bid or meld is None or not self.taking:
            return ""
        rules, need = self.rules, points.need(self.rules, self.bid, meld)
        phrase = pad.NEEDS_TOO_MUCH if need > rules.hand_points else pad.NEEDS
        if self.unplayed.moon:
            phrase = pad.NEEDS_EVERY_TRICK
        elif need <= 0:
            phrase = pad.NEEDS_A_TRICK if rules.save_meld == "trick" else pad.NEEDS_NOTHING
        who = self.voice.who(SEATS[self.bidder])
        return self.voice.say(phrase, who=who, need=need, points=rules.hand_points)

    def _outcome(self) -> str:
        result, voice = entries.result_of(self.ledger, self.entry), self.voice
        gains = ", ".join(
            voice.say(pad.GAIN, team=name, gain=voice.gain(result.scores[seat]))
            for seat, name in voice.people
        )
        if result.outcome == "played":
            return gains
        return voice.say(pad.WILL_SCORE, headline=score_sheet.headline(result, voice), gains=gains)

    def form(self) -> PadForm:
        cells = ["bid"] * self.has_bidding + [f"meld {team}" for team in self.melding]
        steps = self.meld_step, entries.trick_step(self.rules)
        return {
            "missing": self.missing,
            "cells": cells + [f"tricks {team}" for team in self.taking],
            "filled": {cell: self.voice.points(figure) for cell, figure in self.filled.items()},
            "full": [cell for cell in self.draft["figures"] if self._is_full(cell)],
            "marks": list(self._marks()),
            "rivals": ["surrendered", "moon", *(f"out {team}" for team in self.teams)],
            "hasPoint": self.voice.style == "modern" and any(step % 10 for step in steps),
            "status": self._need() if self.missing else self._outcome(),
            "doubts": [] if self.missing else list(dict.fromkeys(self._doubts())),
        }

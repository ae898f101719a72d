"""One hand's arithmetic, for the table and for the score pad."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from pinochle.engine.results import Result, Standing
from pinochle.engine.seating import Seat, Side
from pinochle.phrases import scores
from pinochle.rules import Rules
from pinochle.session.protocol.state import RowKind, SideNote, Summary, SumRow
from pinochle.words import score_sheet
from pinochle.words.voice import Voice


class Reckoning(NamedTuple):
    result: Result
    rules: Rules
    teams: list[Side]  # a column each
    voice: Voice
    taken: Mapping[Seat, int] | None = None  # by each of those who defend together, if it is known
    discards: int | None = None  # their points, if they are shown apart from the tricks

    def summary(self, before: Standing, after: Standing) -> Summary:
        result, voice = self.result, self.voice
        notes: list[SideNote] = [
            {"side": voice.team(side.seats), "text": note}
            for side, note in score_sheet.notes(result, self.rules, voice)
        ]
        if after.target != before.target:
            notes.append({"side": "", "text": voice.say(scores.TARGET_RISES, target=after.target)})
        standing = [voice.score(after.scores[team[0]]) for team in self.teams]
        return {
            "title": score_sheet.headline(result, voice),
            "columns": [voice.team(team) for team in self.teams],
            "rows": [*self._rows(), {"kind": "total", "label": scores.GAME, "cells": standing}],
            "notes": notes,
            "claimed": (),
            "stamp": "" if not result.declarer else scores.SET if result.is_set else scores.MADE,
            "set": result.is_set,
        }

    def _row(self, kind: RowKind, label: str, figures: Iterable[int | None]) -> SumRow:
        cells = ["" if each is None else self.voice.points(each) for each in figures]
        return {"kind": kind, "label": label, "cells": cells}

    def _struck(self, shown: SumRow, lost: Collection[Side]) -> SumRow:
        return {**shown, "struck": [at for at, team in enumerate(self.teams) if team in lost]}

    def _for_the_bidder(self, figure: int) -> list[int | None]:
        return [figure if self.result.declarer in team else None for team in self.teams]

    def _rows(self) -> Iterator[SumRow]:
        result, teams, voice = self.result, self.teams, self.voice
        meld = {side.seats: side.meld for side in result.sides}  # united defenders have none
        totals = score_sheet.counted(result, self.rules, voice)
        lost_meld = [s.seats for s in result.sides if s.meld and totals[s.seats] <= s.tricks]
        lost_tricks = [s.seats for s in result.sides if s.tricks and not totals[s.seats]]
        yield self._struck(self._row("part", scores.MELD, map(meld.get, teams)), lost_meld)
        if result.was_played:
            in_play = {(seat,): taken for seat, taken in (self.taken or {}).items()} | {
                side.seats: side.tricks - (self.discards or 0) * (result.declarer in side.seats)
                for side in result.sides
            }
            tricks = self._row("part", scores.TRICKS, map(in_play.get, teams))
            yield self._struck(tricks, lost_tricks)
            if self.discards is not None:
                discards = self._row("part", scores.DISCARDS, self._for_the_bidder(self.discards))
                yield self._struck(discards, lost_tricks)
            if result.declarer:
                yield self._row("sum", scores.TOTAL, map(totals.get, teams))
        if result.declarer:
            yield self._row("part", scores.BID, self._for_the_bidder(result.bid))
        gains = [voice.gain(result.scores[team[0]]) for team in teams]
        yield {"kind": "gain", "label": scores.GAIN_ROW[voice.unit], "cells": gains}

"""One hand's arithmetic, the score pad, and the end of the game."""

from collections.abc import Collection, Iterable, Iterator

from pinochle.engine.cards import without
from pinochle.engine.results import Result
from pinochle.engine.seating import Side
from pinochle.phrases import scores
from pinochle.session.protocol.answers import Pad, PadLine
from pinochle.session.protocol.state import GameOver, RowKind, Summary, SumRow
from pinochle.session.viewer import Scene
from pinochle.words import score_sheet
from pinochle.words.cards import cards_by_suit
from pinochle.words.voice import Voice

from .board import teams_in_order


def summary(scene: Scene, voice: Voice) -> Summary:
    if not (result := scene.result):
        why = scores.SAME_DEALER if scene.view.events[-1].kind == "misdeal" else scores.NOBODY_BID
        return {
            "title": scores.THROWN_IN,
            "columns": [],
            "rows": [],
            "notes": [{"side": "", "text": why}],
            "claimed": (),
            "stamp": "",
            "set": False,
        }
    return {
        "title": score_sheet.headline(result, voice),
        "columns": [voice.team(team) for team in teams_in_order(scene)],
        "rows": list(_arithmetic(scene, result, voice)),
        "notes": [{"side": side, "text": text} for side, text in _notes(scene, result, voice)],
        "claimed": last.cards if (last := scene.view.events[-1]).kind == "claim" else (),
        "stamp": "" if not result.declarer else scores.SET if result.is_set else scores.MADE,
        "set": result.is_set,
    }


def _arithmetic(scene: Scene, result: Result, voice: Voice) -> Iterator[SumRow]:
    view, teams = scene.view, teams_in_order(scene)

    def row(kind: RowKind, label: str, figures: Iterable[int | None]) -> SumRow:
        cells = ["" if each is None else voice.points(each) for each in figures]
        return {"kind": kind, "label": label, "cells": cells}

    def struck(shown: SumRow, lost: Collection[Side]) -> SumRow:
        return {**shown, "struck": [at for at, team in enumerate(teams) if team in lost]}

    def for_the_bidder(figure: int) -> list[int | None]:
        return [figure if result.declarer in team else None for team in teams]

    meld = {side.seats: side.meld for side in result.sides}  # united defenders have none
    totals = score_sheet.counted(result, view.rules, voice)
    lost_meld = [s.seats for s in result.sides if s.meld and totals[s.seats] <= s.tricks]
    lost_tricks = [s.seats for s in result.sides if s.tricks and not totals[s.seats]]
    yield struck(row("part", scores.MELD, map(meld.get, teams)), lost_meld)
    if result.was_played:
        tricks = {side.seats: side.tricks for side in result.sides}
        taken = {team: tricks.get(team, view.taken[team[0]]) for team in teams}
        discards = for_the_bidder(view.discards_score)
        in_play = (taken[team] - (some or 0) for team, some in zip(teams, discards, strict=True))
        yield struck(row("part", scores.TRICKS, in_play), lost_tricks)
        if view.discarded or view.discards_score:
            yield struck(row("part", scores.DISCARDS, discards), lost_tricks)
        if result.declarer:
            yield row("sum", scores.TOTAL, map(totals.get, teams))
    if result.declarer:
        yield row("part", scores.BID, for_the_bidder(result.bid))
    gains = [voice.gain(result.scores[team[0]]) for team in teams]
    yield {"kind": "gain", "label": scores.GAIN_ROW[voice.unit], "cells": gains}
    standing = [voice.score(scene.standing.scores[team[0]]) for team in teams]
    yield {"kind": "total", "label": scores.GAME, "cells": standing}


def _notes(scene: Scene, result: Result, voice: Voice) -> Iterator[tuple[str, str]]:
    view, last = scene.view, scene.view.events[-1]
    if last.kind == "claim":
        yield (
            "",
            voice.say(scores.CLAIMED, who=voice.who(last.seat), cards=cards_by_suit(last.cards)),
        )
    for side, note in score_sheet.notes(result, view.rules, voice):
        yield voice.team(side.seats), note
    for seat in without(view.form.seating.seats, view.seats):
        phrase = scores.DEALER_PAYS if result.scores[seat] < 0 else scores.DEALER_COLLECTS
        yield "", voice.say(phrase, who=voice.who(seat))
    if scene.standing.target != view.standing.target:
        yield "", voice.say(scores.TARGET_RISES, target=scene.standing.target)


def pad(results: list[Result], scene: Scene, voice: Voice) -> Pad:
    rules, teams = scene.view.rules, teams_in_order(scene)
    now, lines = scene.standing.scores, list[PadLine]()
    # A position may have started from any score.
    totals = [now[seat] - sum(each.scores[seat] for each in results) for seat, *_ in teams]
    for result in results:
        gains = [result.scores[team[0]] for team in teams]
        totals = [total + gain for total, gain in zip(totals, gains, strict=True)]
        who = result.declarer and voice.label(result.declarer)
        lines.append(
            {
                "bid": voice.say(scores.BIDDER, who=who, bid=result.bid) if who else "",
                "trump": result.trump,
                "set": result.is_set,
                "gains": list(map(voice.gain, gains)),
                "totals": list(map(voice.score, totals)),
            }
        )
    target = scene.view.standing.target
    goal = voice.say(scores.GOALS[rules.game_over], target=target, hands=rules.hands)
    return {"goal": goal, "lines": lines}


def finish(scene: Scene, voice: Voice) -> GameOver | None:
    if not (end := scene.standing.end):
        return None
    won = any(seat in scene.here for seat in end.winners)
    return {
        "won": won,
        "title": voice.say(scores.CHEER if won else scores.WINS, who=voice.who(*end.winners)),
        "why": score_sheet.why_over(end, scene.standing, scene.view.rules, voice),
        "seed": scene.seed,
    }

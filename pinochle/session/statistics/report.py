"""The tallies, summed: a table for each person, form and level, with aided games apart."""

from collections.abc import Iterator

from pinochle.engine.seating import seat_name
from pinochle.phrases import capitalised, fill, show_points
from pinochle.phrases import statistics as say
from pinochle.session.protocol.saved import GameTally, Totals
from pinochle.session.protocol.state import Sums

from .tally import COUNTS, END


def report(tallies: list[GameTally], earlier: dict[str, Totals], style: str) -> list[Sums]:
    groups: dict[tuple[str, str, str], list[Totals]] = {}
    for game in _games(tallies, earlier):
        if game["counts"].get("hands") or game["counts"].get("games"):
            who = game.get("name") or seat_name(game.get("seat", ""))
            groups.setdefault((who.casefold(), game["form"], game.get("level", "")), []).append(
                game
            )
    return [_table(games, style) for _, games in sorted(groups.items())]


def _games(tallies: list[GameTally], earlier: dict[str, Totals]) -> Iterator[Totals]:
    """`earlier` has the totals from before there were parts, by a game's `origin`."""
    yield from earlier.values()
    for each in tallies:
        before = [earlier[key]["counts"] for key in each.get("origins", ()) if key in earlier]
        covered = max((counts.get("hands", 0) for counts in before), default=0)
        parts = {key: part for key, part in each["parts"].items() if len(part) > 1}
        hands = [
            counts
            for key, (_deal, place, *counts) in parts.items()
            if key != END and place > covered
        ]
        totals: dict[str, float] = {"hands": len(hands)}
        for name, column in zip(COUNTS, zip(*hands, strict=False), strict=False):
            totals[name] = max(column) if name == "best" else sum(column)
        if END in parts and not any(counts.get("games") for counts in before):
            _deal, won, *_ = parts[END]
            totals |= {"games": 1, "won": won}
        yield {**each, "counts": totals}  # type: ignore[typeddict-unknown-key]


def _title(game: Totals) -> str:
    level, form = game.get("level", ""), say.FORMS.get(game["form"], capitalised(game["form"]))
    phrase = say.AT_LEVEL if level.isdecimal() else say.AT_LEVELS.get(level, say.AT_LEVELS["mixed"])
    title = fill(phrase, form=form, level=level)
    who = game.get("name") or seat_name(game.get("seat", ""))
    return fill(say.WHOSE, who=who, title=title) if who else title


def _table(games: list[Totals], style: str) -> Sums:
    style = style or games[0].get("style", "")
    columns = {
        heading: _column(some, style)
        for heading, aided in ((say.UNAIDED, False), (say.AIDED, True))
        if (some := [game for game in games if game.get("aided", False) == aided])
    }
    return {
        "title": _title(games[0]),
        "columns": list(columns),
        "rows": [
            {"kind": "part", "label": label, "cells": [each[label] for each in columns.values()]}
            for label in next(iter(columns.values()))
            if label != say.BIDS_MADE or any(game["counts"].get("contracts") for game in games)
        ],
    }


def _column(games: list[Totals], style: str) -> dict[str, str]:
    def total(key: str) -> float:
        return sum(game["counts"].get(key, 0) for game in games)

    def points(key: str) -> str:
        return show_points(round(total(key) / hands), style)

    def some_of(some: str, whole: str) -> str:
        return fill(say.SOME_OF, some=round(total(some)), all=round(total(whole)))

    hands = max(total("hands"), 1)
    return {
        say.GAMES_WON: some_of("won", "games"),
        say.HANDS_PLAYED: f"{total('hands'):.0f}",
        say.BIDS_MADE: some_of("made", "contracts"),
        say.MELD: points("meld"),
        say.BEST_HAND: show_points(
            int(max(game["counts"].get("best", 0) for game in games)), style
        ),
        say.ACES_DEALT: f"{total('aces') / hands:.2f} ({total('acesExpected') / hands:.2f})",
        say.MELD_DEALT: f"{points('meldDealt')} ({points('meldExpected')})",
    }

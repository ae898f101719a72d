"""Statistics, summed from one tally for each game.

A tally has a part for each hand and one for the game's end. The page keeps the first that it is
given of each, so a game counts once and never goes back, however often it is undone or copied.
"""

from collections.abc import Iterator
from typing import Any

from pinochle.engine.cards import copies
from pinochle.engine.forms.hand import Hand
from pinochle.engine.game import hands_of
from pinochle.errors import PinochleError
from pinochle.session.host import Sitting
from pinochle.session.protocol import YOU, Json
from pinochle.words.points import show_points

from .fair_deal import meld_dealt, meld_expected

DAILY = "Deal of the day"
END = "end"  # its part is the number of the last deal, and whether the game was won
# A hand's part is its deal's number, its place among the hands that count, and then these.
COUNTS = ("contracts", "made", "meld", "aces", "acesExpected", "meldDealt", "meldExpected", "best")
LARGEST_COUNT = 10**9


def tally(sitting: Sitting) -> Json | None:
    game, rules, details = sitting.game, sitting.game.rules, sitting.details
    if details["practice"]:
        return None
    parts: dict[str, list[float]] = {}
    for deal, hand in enumerate(hands_of(game), 1):
        if counts := _counts(hand):
            parts[str(deal)] = [deal, len(parts) + 1, *(round(counts[key], 2) for key in COUNTS)]
    if game.is_over and details["name"] != DAILY:  # which is one hand, and no game
        parts[END] = [len(hands_of(game)), int(YOU in game.winners)]
    return {
        "form": "double-deck partnership" if rules.deck == 80 else rules.form,
        "level": details["level"],
        "aided": details["aided"],
        "style": rules.scoring_style,
        "parts": parts,
    }


def _counts(hand: Hand) -> dict[str, float]:
    """Nothing, unless the person played the hand to its score."""
    if not (result := hand.result) or not (cards := hand.deal.piles.get(YOU)):
        return {}
    rules, side = hand.rules, next(side for side in result.sides if YOU in side.seats)
    was_set = result.is_set and side is result.sides[0]
    # A side that scored nothing, or was set, has no hand to be proud of.
    points = side.meld + side.tricks if hand.IN_CHIPS else min(side.score, side.meld + side.tricks)
    return {
        "contracts": int(result.declarer == YOU),
        "made": int(result.declarer == YOU and not result.is_set),
        "meld": side.meld,
        "aces": sum(card[0] == "A" for card in cards),
        "acesExpected": len(cards) * 4 * copies(rules.deck) / rules.deck,
        "meldDealt": meld_dealt(cards, rules),
        "meldExpected": meld_expected(len(cards), rules),
        "best": 0 if was_set else max(points, 0),
    }


def _games(tallies: list[Json], earlier: Json) -> Iterator[Json]:
    """Each game's totals. `earlier` has those from before there were parts, by a game's `origin`."""
    yield from earlier.values()
    for each in tallies:
        before = [earlier[key]["counts"] for key in each.get("origins", ()) if key in earlier]
        covered = max((counts.get("hands", 0) for counts in before), default=0)
        hands = [
            part[2:] for key, part in each["parts"].items() if key != END and part[1] > covered
        ]
        totals = {"hands": len(hands)}
        for name, column in zip(COUNTS, zip(*hands, strict=False), strict=False):
            totals[name] = max(column) if name == "best" else sum(column)
        if END in each["parts"] and not any(counts.get("games") for counts in before):
            totals |= {"games": 1, "won": each["parts"][END][1]}
        yield each | {"counts": totals}


def _are_counts(values: Any) -> bool:
    return all(type(each) in (int, float) and abs(each) <= LARGEST_COUNT for each in values)


def _is_tally(each: Json) -> bool:
    parts, origins = each.get("parts"), each.get("origins", [])
    return (
        isinstance(parts, dict)
        and all(isinstance(p, list) and len(p) > 1 and _are_counts(p) for p in parts.values())
        and isinstance(origins, list)
        and all(isinstance(text, str) for text in [each.get("form"), *origins])
    )


def _is_earlier(each: object) -> bool:
    return (
        isinstance(each, dict)
        and isinstance(each.get("form"), str)
        and isinstance(counts := each.get("counts"), dict)
        and _are_counts(counts.values())
    )


def report(tallies: list[Json], earlier: Json, style: str) -> list[Json]:
    """A table for each form and level, with aided games apart."""
    if not (all(map(_is_tally, tallies)) and all(map(_is_earlier, earlier.values()))):
        raise PinochleError("These statistics are damaged.")
    groups: dict[tuple[str, str], list[Json]] = {}
    for game in _games(tallies, earlier):
        if game["counts"].get("hands") or game["counts"].get("games"):
            groups.setdefault((game["form"], str(game.get("level", ""))), []).append(game)
    tables = []
    for (form, level), group in sorted(groups.items()):
        split = {
            "Unaided": [g for g in group if not g.get("aided")],
            "Aided": [g for g in group if g.get("aided")],
        }
        columns = {
            name: _column(some, style or str(group[0].get("style")))
            for name, some in split.items()
            if some
        }
        tables.append(
            {
                "title": f"{form.capitalize()}, "
                + (f"level {level}" if level.isdecimal() else f"{level or 'mixed'} levels"),
                "columns": list(columns),
                "rows": [
                    {"label": label, "cells": [column[label] for column in columns.values()]}
                    for label in next(iter(columns.values()))
                ],
            }
        )
    return tables


def _column(games: list[Json], style: str) -> dict[str, str]:
    def total(key: str) -> float:
        return sum(float(game["counts"].get(key, 0)) for game in games)

    def points(key: str) -> str:
        return show_points(round(total(key) / hands), style)

    hands = max(total("hands"), 1)
    return {
        "Games won": f"{total('won'):.0f} of {total('games'):.0f}",
        "Hands played": f"{total('hands'):.0f}",
        "Your bids made": f"{total('made'):.0f} of {total('contracts'):.0f}",
        "Your side’s average meld": points("meld"),
        "Best hand": show_points(int(max(game["counts"].get("best", 0) for game in games)), style),
        "Aces dealt (expected)": f"{total('aces') / hands:.2f} ({total('acesExpected') / hands:.2f})",
        "Meld dealt (expected)": f"{points('meldDealt')} ({points('meldExpected')})",
    }

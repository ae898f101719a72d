"""Statistics. The page stores one tally for each game, so undoing or importing counts nothing twice."""

from collections import Counter, defaultdict
from functools import lru_cache
from math import comb

from ..cards import SUITS, Card, copies
from ..game import hands_of
from ..meld import AROUNDS, PINOCHLE, around, marriage_in, run_in, times_held, value_of
from ..points import show_points
from ..rules import Rules
from .sitting import Sitting
from .wire import YOU, Json

# Meld as dealt has no trump yet, so a run counts in any suit.
_DEALT = [
    ("pinochle", PINOCHLE),
    *((key, around(rank)) for key, rank in AROUNDS.items()),
    *(("marriage", marriage_in(suit)) for suit in SUITS),
    *(("run", run_in(suit)) for suit in SUITS),
]


@lru_cache(maxsize=512)
def meld_dealt(cards: tuple[Card, ...], rules: Rules) -> int:
    held = Counter(cards)
    return sum(value_of(rules, key, times_held(held, pattern)) for key, pattern in _DEALT)


@lru_cache(maxsize=8)
def meld_expected(size: int, rules: Rules) -> float:
    """Exact: for each meld, the chance of holding it at least so many times."""
    most, total = copies(rules.deck), 0.0
    for key, pattern in _DEALT:
        for times in range(1, most + 1):
            ways = Counter({0: 1})  # by how many of the pattern's cards are held
            for _ in pattern:
                before, ways = ways, Counter()
                for held, count in before.items():
                    for more in range(times, most + 1):
                        ways[held + more] += count * comb(most, more)
            rest = rules.deck - most * len(pattern)
            hands = sum(n * comb(rest, size - held) for held, n in ways.items() if held <= size)
            gain = value_of(rules, key, times) - value_of(rules, key, times - 1)
            total += gain * hands / comb(rules.deck, size)
    return total


def tally(sitting: Sitting) -> Json | None:
    game, rules = sitting.game, sitting.game.rules
    if sitting.details["practice"]:
        return None
    counts: dict[str, float] = defaultdict(
        int, games=int(game.is_over), won=int(YOU in game.winners)
    )
    for hand in hands_of(game):
        if not (result := hand.result) or not (cards := hand.deal.piles.get(YOU)):
            continue
        side = next(side for side in result.sides if YOU in side.seats)
        for key, count in {
            "hands": 1,
            "contracts": result.declarer == YOU,
            "made": result.declarer == YOU and not result.is_set,
            "meld": side.meld,
            "aces": sum(card[0] == "A" for card in cards),
            "acesExpected": len(cards) * 4 * copies(rules.deck) / rules.deck,
            "meldDealt": meld_dealt(cards, rules),
            "meldExpected": meld_expected(len(cards), rules),
        }.items():
            counts[key] += count
        counts["best"] = max(counts["best"], side.meld + side.tricks)
    form = "double-deck partnership" if rules.deck == 80 else rules.form
    return {
        "form": form,
        "level": sitting.details["level"],
        "aided": sitting.details["aided"],
        "style": rules.scoring_style,
        "counts": {key: round(count, 2) for key, count in counts.items()},
    }


def report(games: list[Json], style: str) -> list[Json]:
    """A table for each form and level, with aided games apart."""
    groups: dict[tuple[str, str], list[Json]] = {}
    for game in (each for each in games if each["counts"].get("hands")):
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
                + (f"level {level}" if level.isdecimal() else f"{level} levels"),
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

"""Level 6's thinking time, and the memory of a long sitting.

In Pyodide: `python3 -m bench.release && python3 -m tools.in_pyodide bench.thinking`
"""

import sys
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from itertools import chain
from operator import truediv
from statistics import median, quantiles
from time import perf_counter
from typing import Any, NamedTuple

from bench.release import Mirror, released
from bench.stats import seconds, with_interval
from pinochle import Game
from pinochle.ai import Player
from tests.support.session import Table

HANDS = {
    "single-deck": 40,
    "single-deck-kitty": 40,
    "double-deck": 20,
    "cutthroat": 40,
    "auction": 20,
    "two-handed": 20,
}
LONG_GAME = "single-deck&game_over=hands&hands=100"
MARKS = (1, 25, 50, 75, 100)


def _timed(player: Any, view: Any) -> tuple[str, float]:
    start = perf_counter()
    return str(player.choose(view)), perf_counter() - start


class Timing(NamedTuple):
    is_a_card: bool
    today: float
    release: float


def _timings(preset: str, seed: str) -> Iterator[Timing]:
    """Of each real choice in a hand."""
    game, mirror, actions = Game(preset, seed), Mirror(preset, seed), list[str]()
    while not game.results:
        view = game.view(game.to_act)
        action, today = _timed(Player(6), view)
        _, release = _timed(released(".ai").Player(6), mirror.view_after(actions))
        if len(view.legal_actions.simple) != 1:
            yield Timing(view.phase == "play", today, release)
        game.apply(action)
        actions.append(action)


def _percentiles(hands: list[list[Timing]]) -> tuple[float, float]:
    """The 95th: today's, and the release's."""
    _, *columns = zip(*chain(*hands), strict=True)
    today, release = (quantiles(each, n=20, method="inclusive")[-1] for each in columns)
    return today, release


def _cell(hands: list[list[Timing]]) -> str:
    hands = list(filter(None, hands))  # a hand that is given up has no cards
    ratio = with_interval(lambda some: truediv(*_percentiles(some)), hands)
    return f"{1000 * _percentiles(hands)[0]:.1f} ms, {ratio}"


def thinking() -> None:
    print("The 95th percentile, and its ratio to the first release's in the same positions")
    print("| preset | a card | any other choice |")
    for preset, count in HANDS.items():
        hands = [list(_timings(preset, f"thinking/{number}")) for number in range(count)]
        cards = [[each for each in hand if each.is_a_card] for hand in hands]
        others = [[each for each in hand if not each.is_a_card] for hand in hands]
        print(f"| {preset} | {_cell(cards)} | {_cell(others)} |", flush=True)


def long_sitting() -> None:
    """100 hands at level 6 through the session, as the worker runs them."""
    table = Table(level=6).start(LONG_GAME, seed="memory")
    while not table.state["finish"]:
        if table.state["waiting"] == "you":
            table.do("act", action=table.about("hint")["action"])
        else:
            table.move()
        table.heard.clear()  # or the memory measured would be the listener's
        if table.state["pause"] == "score" and (hands := table.state["handsScored"]) in MARKS:
            answer = median(seconds(table.prefer) for _ in range(9))
            resume = seconds(
                partial(table.ask, "open", save=table.save, bookmark=table.saving["bookmark"])
            )
            print(
                f"After {hands:3} hands: {_memory()}, a state is made "
                f"in {1000 * answer:.1f} ms, and the game resumes in {1000 * resume:.0f} ms",
                flush=True,
            )


def _memory() -> str:
    if sys.platform != "emscripten":
        return "memory is measured in Pyodide"
    return f"{import_module('pyodide_js')._module.HEAP8.length / 1e6:.0f} MB"


if __name__ == "__main__":
    for part in (thinking, long_sitting):
        if sys.argv[1:] in ([], [part.__name__]):
            part()

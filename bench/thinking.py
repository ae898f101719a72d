"""Level 6's thinking time, and the memory of a long sitting.

In Pyodide: `python3 -m bench.release && python3 -m tools.in_pyodide bench.thinking`
"""

import sys
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from statistics import median, quantiles
from time import perf_counter
from typing import Any

from bench.release import Mirror, released
from bench.stats import seconds
from pinochle import Game
from pinochle.ai import Player
from tests.support.session import Table

HANDS = {
    "single-deck": 20,
    "single-deck-kitty": 20,
    "double-deck": 10,
    "cutthroat": 10,
    "auction": 10,
    "two-handed": 10,
}
LONG_GAME = "single-deck&game_over=hands&hands=100"
MARKS = (1, 25, 50, 75, 100)


def _timed(player: Any, view: Any) -> tuple[str, float]:
    start = perf_counter()
    return str(player.choose(view)), perf_counter() - start


def _times(preset: str, seed: str) -> Iterator[tuple[str, float, float]]:
    """For each real choice of a hand: its kind, and how long today's player and the release's take."""
    game, mirror, actions = Game(preset, seed), Mirror(preset, seed), list[str]()
    while not game.results:
        view = game.view(game.to_act)
        action, now = _timed(Player(6), view)
        _, then = _timed(released(".ai").Player(6), mirror.view_after(actions))
        if len(view.legal_actions.simple) != 1:
            yield "a card" if view.phase == "play" else "any other choice", now, then
        game.apply(action)
        actions.append(action)


def thinking() -> None:
    print("95th percentile, in seconds: today, and the first release in the same positions")
    for preset, hands in HANDS.items():
        times = [each for number in range(hands) for each in _times(preset, f"thinking/{number}")]
        for kind in sorted({each[0] for each in times}):
            columns = zip(*(each[1:] for each in times if each[0] == kind), strict=True)
            now, then = (quantiles(each, n=20, method="inclusive")[-1] for each in columns)
            print(f"{preset:18} {kind:17} {now:.3f} {then:.3f}, {now / then:.2f} times", flush=True)


def long_sitting() -> None:
    """100 hands at level 6 through the session, as the worker runs them."""
    table = Table(level=6).start(LONG_GAME, seed="memory")
    while not table.state["finish"]:
        if table.state["waiting"] == "you":
            table.do("act", action=table.about("hint")["action"])
        else:
            table.move()
        table.heard.clear()  # or the memory measured would be the listener's
        if table.state["pause"] == "score" and (hands := len(table.state["pad"]["lines"])) in MARKS:
            answer = median(seconds(table.prefer) for _ in range(9))
            resume = seconds(partial(table.ask, "open", save=table.save))
            print(
                f"After {hands:3} hands: {_memory()}, a state is made "
                f"in {1000 * answer:.0f} ms, and the game resumes in {1000 * resume:.0f} ms",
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

"""Level 6's thinking time, and the memory of a long sitting.

In Pyodide: `python3 -m tools.in_pyodide bench.thinking`
"""

import sys
from collections import defaultdict
from functools import partial
from importlib import import_module
from statistics import median, quantiles
from time import perf_counter

from bench.lanes import plain_rate
from bench.stats import seconds
from bench.tables import Contracts
from pinochle import Game, Rules
from pinochle.ai import Player
from tests.support.session import Table

HANDS = {
    "single-deck": 8,
    "single-deck-kitty": 8,
    "double-deck": 4,
    "cutthroat": 4,
    "auction": 4,
    "two-handed": 4,
}
LONG_GAME = "single-deck&game_over=hands&hands=100"
MARKS = (1, 25, 50, 75, 100)


def thinking() -> None:
    print("95th percentile, in seconds and in single-deck plain-loop play-outs")
    yardstick = Contracts(Rules(), 512)
    for preset, hands in HANDS.items():
        times, rates = defaultdict(list), []
        for number in range(hands):
            game = Game(preset, f"thinking/{number}")
            rates.append(plain_rate(yardstick))
            while not game.results:
                view, start = game.view(game.to_act), perf_counter()
                action = Player(6).choose(view)
                if len(view.legal_actions.simple) != 1:
                    times["card" if view.phase == "play" else "other"].append(
                        perf_counter() - start
                    )
                game.apply(action)
        worst = {
            kind: quantiles(each, n=20, method="inclusive")[-1] for kind, each in times.items()
        }
        cells = (
            f"{kind} {each:.2f} s, {each * median(rates):,.0f}"
            for kind, each in sorted(worst.items())
        )
        print(f"{preset:18}", "; ".join(cells), flush=True)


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

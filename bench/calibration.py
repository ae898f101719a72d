"""Whether Analyze's chances come true. Rewrites the table and chart in docs/coach.md.

The first player is given a contract whose predicted chance is near a random one, so that every
band fills. Four level-4 players then play it out.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random

from bench import pages
from bench.strength import CORES, SEED
from pinochle import Game
from pinochle.ai import Player
from pinochle.coach.analysis import Analyst

CONTRACTS = 2000
PRESETS = ("single-deck", "double-deck")


def contract(preset: str, seed: str) -> tuple[float, bool]:
    game = Game(preset, seed)
    analyst, aim = Analyst(game.view(game.to_act)), Random(seed).random()
    bids = [action.amount for action in game.legal_actions().of_kind("bid")][:32]
    while len(bids) > 1:  # the chance falls as the bid rises
        half = len(bids) // 2
        bids = bids[half:] if analyst.at(bids[half]).chance >= aim else bids[:half]
    for action in (f"bid {bids[0]}", "pass", "pass", "pass"):
        game.apply(action)
    while not game.results:
        game.apply(Player(4).choose(game.view(game.to_act)))
    return analyst.at(bids[0]).chance, not game.results[0].is_set


def _chart(rows: list[list[str]]) -> None:
    parts = [pages.line(60, 340, 360, 40, "#888"), pages.text(210, 378, "predicted")]
    for percent in range(0, 101, 20):
        x, y = 60 + 3.0 * percent, 340 - 3.0 * percent
        parts += [pages.line(x, 40, x, 340), pages.text(x, 358, f"{percent}%")]
        parts += [pages.line(60, y, 360, y), pages.text(54, y + 4, f"{percent}%", "end")]
    for place, (preset, colour) in enumerate(zip(PRESETS, (pages.FELT, pages.BRASS), strict=True)):
        parts += [
            pages.dot(76, 56 + 20 * place, colour),
            pages.text(86, 60 + 20 * place, preset, "start"),
        ]
        for row in (row for row in rows if row[0] == preset):
            (predicted,), (made, error) = pages.figures(row[3]), pages.figures(row[4])
            x, y = 60 + 3 * predicted, 340 - 3 * made
            parts += [
                pages.line(x, y - 3 * error, x, y + 3 * error, colour, 2),
                pages.dot(x, y, colour),
            ]
    pages.write_chart(
        "calibration.svg", "Contracts made, against the chance predicted", 400, 390, parts
    )


def main() -> None:
    for preset in sys.argv[1:] or PRESETS:
        seeds = [f"{SEED}/chances/{number}" for number in range(CONTRACTS)]
        with ProcessPoolExecutor(CORES) as pool:
            results = list(pool.map(partial(contract, preset), seeds))
        for low in range(0, 100, 20):
            band = [each for each in results if low <= min(100 * each[0], 99) < low + 20]
            predicted, made = (sum(column) / len(band) for column in zip(*band, strict=True))
            error = 1.96 * sqrt(made * (1 - made) / len(band))
            row = [
                preset,
                f"{low} to {low + 20}%",
                str(len(band)),
                f"{predicted:.1%}",
                f"{made:.1%} ± {100 * error:.1f}",
            ]
            _chart(pages.update_table("coach.md", "calibration", row))


if __name__ == "__main__":
    main()

"""Makes every network from nothing, on two cores. Stopped, it goes on from its checkpoints."""

import argparse
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from ctypes import Array
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import torch
from torch import nn

from pinochle.ai.learned.taught import TAUGHT
from train import bidding, cards, shedding
from train.export import exported
from train.networks import Picker
from train.records import records_of
from train.simulator.shedding import Record

ROOT = Path(__file__).parents[1]
DECKS = ("double", "single")
ROUNDS = {"double": 5000, "single": 4000, "shedding": 1000, "bidding": 3000}
# Thousands of deals.
RECORDS = dict(zip(TAUGHT, (600, 600, 150, 150, 500, 200, 80, 250), strict=True))


class Run(NamedTuple):
    """Each step finishes at once if its checkpoint is complete."""

    folder: Path
    share: float

    def _size(self, whole: int) -> int:
        return max(round(whole * self.share), 1)

    def _schooling(self, name: str) -> tuple[Path, int]:
        return self.folder / f"{name}.pt", self._size(ROUNDS[name])

    def cards(self, deck: str) -> Picker:
        return cards.teach(deck, *self._schooling(deck))

    def shedding(self) -> Picker:
        players = {deck: self.cards(deck) for deck in DECKS}
        return shedding.teach(players, *self._schooling("shedding"))

    def pickers(self) -> dict[str, Picker]:
        return {deck: self.cards(deck) for deck in DECKS} | {"shedding": self.shedding()}

    def records(self, preset: str) -> Array[Record]:
        file = self.folder / f"{preset}.records"
        return records_of(preset, self.pickers(), file, self._size(RECORDS[preset]))

    def networks(self) -> dict[str, nn.Module]:
        records = {preset: self.records(preset) for preset in TAUGHT}
        return {**self.pickers(), "bidding": bidding.teach(records, *self._schooling("bidding"))}


def _do(step: Callable[..., object], *arguments: str) -> None:
    torch.set_num_threads(1)
    step(*arguments)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m train", description=__doc__)
    parser.add_argument("--share", type=float, default=1, help="of the full run, for a trial")
    parser.add_argument("--checkpoints", type=Path, default=ROOT / ".cache/training")
    parser.add_argument("--out", type=Path, default=ROOT / "pinochle/ai/learned")
    arguments = parser.parse_args()
    run = Run(arguments.checkpoints, arguments.share)
    # The C library would otherwise hand each large tensor back to the system, at a cost.
    os.environ |= {"MALLOC_MMAP_THRESHOLD_": str(10**9), "MALLOC_TRIM_THRESHOLD_": str(4 * 10**9)}
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        list(pool.map(_do, [run.cards] * len(DECKS), DECKS))
        pool.submit(_do, run.shedding).result()
        list(pool.map(_do, [run.records] * len(TAUGHT), TAUGHT))
        pool.submit(_do, run.networks).result()
    for name, network in run.networks().items():
        (arguments.out / f"{name}.weights").write_bytes(exported(network))


if __name__ == "__main__":
    main()

"""Makes every network from nothing, on two cores. Stopped, it goes on from its checkpoints."""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import torch

from pinochle.ai.learned.taught import TAUGHT
from train.run import DECKS, Run

STAGES = ("cards", "shedding", "bidding")


def main() -> None:
    parser, usual = argparse.ArgumentParser(prog="python3 -m train", description=__doc__), Run()
    parser.add_argument(
        "--begin", choices=STAGES, default=STAGES[0], help="keep the earlier weights"
    )
    parser.add_argument("--share", type=float, default=1, help="of the full run, for a trial")
    parser.add_argument("--checkpoints", type=Path, default=usual.checkpoints)
    parser.add_argument("--weights", type=Path, default=usual.weights)
    arguments = parser.parse_args()
    run = Run(arguments.checkpoints, arguments.weights, arguments.share)
    stages = STAGES[STAGES.index(arguments.begin) :]
    # The C library would otherwise hand each large tensor back to the system, at a cost.
    os.environ |= {"MALLOC_MMAP_THRESHOLD_": str(10**9), "MALLOC_TRIM_THRESHOLD_": str(4 * 10**9)}
    with ProcessPoolExecutor(2, get_context("spawn"), torch.set_num_threads, (1,)) as pool:
        if "cards" in stages:
            list(pool.map(run.teach_cards, DECKS))
        if "shedding" in stages:
            pool.submit(run.teach_shedding).result()
        list(pool.map(run.keep_records, TAUGHT))
        pool.submit(run.teach_bidding).result()


if __name__ == "__main__":
    main()

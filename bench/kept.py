"""Keeps a long benchmark's results as they come, so that it can be stopped and taken up again."""

import json
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from tools.common import CACHE, ROOT, fingerprint, read_tree

SEED = os.environ.get("SEED", "final")  # tune on any other
CORES = int(os.environ.get("CORES", os.cpu_count() or 1))
SHARE = float(os.environ.get("SHARE", "1"))  # of each sample, for a quick look


def _players() -> str:
    """Results go stale when these change."""
    folder = ROOT / "pinochle/ai"
    return fingerprint(read_tree(folder, "**/*.py") | read_tree(folder, "**/*.weights"))


def results(name: str, work: Callable[[str], Any], count: int) -> list[Any]:
    """What the work gives for so many seeds, after a trip through JSON."""
    seeds = [f"{SEED}/{name}/{number}" for number in range(max(round(count * SHARE), 2))]
    file = CACHE / "results" / _players() / f"{SEED} {name}.jsonl"
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("a+", buffering=1) as kept, ProcessPoolExecutor(CORES) as pool:
        kept.seek(0)
        for result in pool.map(work, seeds[len(kept.readlines()) :]):
            print(json.dumps(result), file=kept)
    return list(map(json.loads, file.read_text().splitlines()[: len(seeds)]))

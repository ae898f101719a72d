"""Shares work out among processes, where there are any."""

import sys
from collections.abc import Callable, Iterator
from typing import TypeVar

from pinochle.errors import PinochleError

T = TypeVar("T")


def on_cores(work: Callable[[str], T], seeds: list[str], cores: int) -> Iterator[T]:
    if cores == 1 or len(seeds) == 1 or sys.platform == "emscripten":
        yield from map(work, seeds)
        return
    # Imported here, so that the browser need not download them.
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children
    from pickle import PicklingError, dumps
    from signal import SIG_IGN, SIGINT, signal

    try:
        dumps(work)
    except (PicklingError, AttributeError, TypeError):  # a class that only this process knows
        yield from map(work, seeds)
        return
    # Ctrl-C is for this process, which then ends the workers: a player that hangs never would.
    pool = ProcessPoolExecutor(cores, initializer=signal, initargs=(SIGINT, SIG_IGN))
    others = set(active_children())
    try:
        futures = [pool.submit(work, seed) for seed in seeds]
        yield from (future.result() for future in futures)
    except BrokenProcessPool:
        raise PinochleError("A player ended the process that it was playing in.") from None
    except BaseException:
        for worker in set(active_children()) - others:
            worker.kill()
        raise
    finally:
        pool.shutdown()

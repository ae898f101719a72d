"""Figures from repeated measurements."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import median, quantiles
from time import perf_counter
from typing import TypeVar

Hand = TypeVar("Hand")
RESAMPLES = 2000


def seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def with_range(values: Sequence[float], digits: int = 0) -> str:
    """The median, and the least and greatest."""
    return f"{median(values):,.{digits}f} ({min(values):,.{digits}f} to {max(values):,.{digits}f})"


def with_interval(figure: Callable[[list[Hand]], float], hands: list[Hand]) -> str:
    """A 95% interval from drawing whole hands again, since a hard hand has many hard moves."""
    luck = Random("interval")
    again = [figure(luck.choices(hands, k=len(hands))) for _ in range(RESAMPLES)]
    low, *_, high = quantiles(again, n=40)
    return f"{figure(hands):.2f} ({low:.2f} to {high:.2f})"

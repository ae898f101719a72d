"""Means with their 95% intervals."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple


class Estimate(NamedTuple):
    """A mean, and the ends of its 95% interval."""

    mean: float
    low: float
    high: float


def estimate(samples: Sequence[float]) -> Estimate:
    """By Student's t. One sample shows no spread, so its interval is only itself."""
    count, mean = len(samples), sum(samples) / len(samples)
    if count < 2:
        return Estimate(mean, mean, mean)
    spread = sqrt(sum((each - mean) ** 2 for each in samples) / (count - 1) / count)
    t = (12.71, 4.30, 3.18)[count - 2] if count < 5 else 1.96 + 2.4 / (count - 2)
    return Estimate(mean, mean - t * spread, mean + t * spread)


def share(samples: Sequence[float]) -> Estimate:
    mean, low, high = estimate(samples)
    if low == high:  # every round went the same way, which few rounds do by chance
        unseen = 1 - 0.05 ** (1 / len(samples))
        low, high = mean * (1 - unseen), mean + (1 - mean) * unseen
    return Estimate(mean, max(low, 0.0), min(high, 1.0))

"""The ladder of bids: which amounts may be said at all."""

from bisect import bisect_left
from functools import cache

from .kinds import Values

LEAST_BID, HIGHEST_BID = 100, 10_000  # under any rules
TO_MODERN = 10  # classic points in a modern one


@cache
def ladder(steps: str, widens_above: int) -> tuple[int, ...]:
    def step(amount: int) -> int:
        if amount <= widens_above or steps == "ones":
            return 10
        return 100 if amount > 1000 and steps == "fives-then-tens" else 50

    return tuple(amount for amount in range(10, HIGHEST_BID + 1, 10) if amount % step(amount) == 0)


def bids_from(rules: Values, amount: int) -> tuple[int, ...]:
    """The legal bids of at least this much."""
    amounts = ladder(rules.bid_steps, rules.bid_break)
    return amounts[bisect_left(amounts, max(amount, rules.min_bid)) :]


def lowest_bid(rules: Values) -> int:
    """More than `min_bid`, where that falls between two steps."""
    return bids_from(rules, 0)[0]

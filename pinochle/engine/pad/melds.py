"""Every meld by name, with its value, for someone who would rather tap than add."""

from collections.abc import Iterator
from functools import lru_cache
from math import gcd

from pinochle.engine.forms import times_counted
from pinochle.engine.meld import around, marriage_in, meld_of, patterns, run_in, value_of
from pinochle.phrases import names, pad
from pinochle.rules import Rules

TRUMP = "H"  # which is no part of a pinochle


@lru_cache(maxsize=8)
def meld_step(rules: Rules) -> int:
    """Any meld is a whole number of these."""
    return gcd(*(points for _, points, _ in named_melds(rules))) or 1


def named_melds(rules: Rules) -> Iterator[tuple[str, int, bool]]:
    """With whether each is rare. A multiple is listed only where it is not so many singles."""
    keys = [key for key in dict(patterns(TRUMP)) if key != "dix" or rules.pack.has_nines]
    for key in keys:
        yield names.MELDS[key][0], value_of(rules, key, 1), False
    roundhouse, run = around("K") + around("Q"), run_in(TRUMP)

    def total(*cards: str) -> int:
        return meld_of(cards, TRUMP, rules).total

    if times_counted(rules, "run") > 1:  # so that all of a hand is melded at once
        yield pad.ROUNDHOUSE, total(*roundhouse), False
        yield pad.ROUNDHOUSE_WITH_RUN, total(*{*roundhouse, *run}), True
        for extra, name in pad.RUN_WITH.items():
            if (with_extra := total(*run, *marriage_in(TRUMP)[: len(extra)])) != total(*run):
                yield name, with_extra, True
        yield pad.DOUBLE_ROUNDHOUSE, total(*roundhouse * 2), True
    for times in range(2, rules.pack.copies + 1):
        for key in keys:
            points = value_of(rules, key, times)
            if times <= times_counted(rules, key) and points != times * value_of(rules, key, 1):
                yield names.MELDS[key][times - 1], points, True

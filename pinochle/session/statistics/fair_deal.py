"""The meld in a hand as it is dealt, and what a fair deal gives on average."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import comb, prod

from pinochle.engine.cards import SUITS, Card
from pinochle.engine.forms import form_of
from pinochle.engine.meld import (
    AROUNDS,
    PINOCHLE,
    around,
    marriage_in,
    run_in,
    times_held,
    value_of,
)
from pinochle.rules import Rules

# There is no trump yet, so a run counts in any suit.
_MELDS = [
    ("pinochle", PINOCHLE),
    *((key, around(rank)) for key, rank in AROUNDS.items()),
    *(("run", run_in(suit)) for suit in SUITS),
]


def _value(rules: Rules, key: str, times: int) -> int:
    if form_of(rules).counts_multiples:
        return value_of(rules, key, times)
    return times * value_of(rules, key, 1)


def _points(rules: Rules, key: str, cards: Sequence[Card], held: Counter[Card]) -> int:
    """For one kind of meld. With a suit's runs go the marriages that they leave over."""
    times = times_held(held, cards)
    spare = times_held(held, marriage_in(cards[0][1])) - times if key == "run" else 0
    return _value(rules, key, times) + _value(rules, "marriage", spare)


@lru_cache(maxsize=512)
def meld_dealt(cards: tuple[Card, ...], rules: Rules) -> int:
    return sum(_points(rules, key, pattern, Counter(cards)) for key, pattern in _MELDS)


@lru_cache(maxsize=8)
def meld_expected(size: int, rules: Rules) -> float:
    """Exact: over every number of copies that a hand can hold of each meld's cards."""
    most, total = rules.pack.copies, 0
    kinds = Counter(key for key, _ in _MELDS)  # the four suits are alike
    for key, pattern in dict(_MELDS).items():
        others = rules.deck - most * len(pattern)
        for counts in product(range(most + 1), repeat=len(pattern)):
            if sum(counts) <= size:
                hands = prod(comb(most, n) for n in counts) * comb(others, size - sum(counts))
                held = Counter(dict(zip(pattern, counts, strict=True)))
                total += kinds[key] * hands * _points(rules, key, pattern, held)
    return total / comb(rules.deck, size)

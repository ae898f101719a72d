"""Sets of deals, under plain names."""

from collections.abc import Iterable, Sequence
from random import Random

Lanes = int  # a set of deals


def every(width: int) -> Lanes:
    return (1 << width) - 1


def unless(lanes: Lanes, others: Lanes) -> Lanes:
    """`lanes & ~others`, without the cost of a negative number."""
    return lanes ^ (lanes & others)


def union(sets: Iterable[Lanes]) -> Lanes:
    found = 0
    for lanes in sets:
        found |= lanes
    return found


def each_and(ones: Iterable[Lanes], others: Iterable[Lanes]) -> list[Lanes]:
    """Pair by pair, where both hold."""
    return list(map(int.__and__, ones, others))


def each_or(ones: Iterable[Lanes], others: Iterable[Lanes]) -> list[Lanes]:
    return list(map(int.__or__, ones, others))


def any_pair(ones: Iterable[Lanes], others: Iterable[Lanes]) -> Lanes:
    """Where both of some pair hold: for example, where the suit led is a suit that is held."""
    return union(map(int.__and__, ones, others))


def blend(usual: Sequence[Lanes], other: Sequence[Lanes], lanes: Lanes) -> list[Lanes]:
    """`other` in these lanes, and `usual` in the rest.

    >>> f"{blend([0b0000], [0b1111], 0b0110)[0]:04b}"
    '0110'
    """
    return [a ^ ((a ^ b) & lanes) for a, b in zip(usual, other, strict=True)]


def rotate(rows: Sequence[list[Lanes]], steps: int, lanes: Lanes) -> list[list[Lanes]]:
    """In these lanes, each row takes the place `steps` before its own."""
    return [blend(row, rows[(at + steps) % len(rows)], lanes) for at, row in enumerate(rows)]


def repeat(lanes: Lanes, width: int, times: int) -> Lanes:
    """The same deals several times, side by side."""
    return union(lanes << width * block for block in range(times))


def first_half(lanes: Lanes, half: int) -> Lanes:
    return lanes & every(half)


def second_half(lanes: Lanes, half: int) -> Lanes:
    """Moved down, so that its lanes pair with those of the first."""
    return lanes >> half


def one_in(halvings: int, width: int, luck: Random) -> Lanes:
    """Each lane with a chance of one in 2, 4, 8..."""
    lanes = every(width)
    for _ in range(halvings):
        lanes &= luck.getrandbits(width)
    return lanes


def count_up(sets: Iterable[Lanes], most: int) -> list[Lanes]:
    """Item k is the lanes that are in more than k of the sets.

    >>> [f"{lanes:03b}" for lanes in count_up([0b011, 0b110], 2)]
    ['111', '010']
    """
    more_than = [0] * most
    for lanes in sets:
        k = 0
        while lanes and k < most:
            more_than[k], lanes = more_than[k] | lanes, more_than[k] & lanes
            k += 1
    return more_than


def count_down(more_than: Sequence[Lanes], lanes: Lanes) -> list[Lanes]:
    """Such a count, with one fewer in these lanes."""
    return blend(more_than, [*more_than[1:], 0], lanes)


def exactly(more_than: Sequence[Lanes], everywhere: Lanes) -> list[tuple[int, Lanes]]:
    """Each count that occurs, with its lanes."""
    edges = [everywhere, *more_than, 0]
    return [(n, lanes) for n in range(len(edges) - 1) if (lanes := edges[n] ^ edges[n + 1])]

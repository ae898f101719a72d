"""A network in whole numbers, so that every Python gets the same answers.

Each input's row of weights is one wide integer, with four bytes to a weight. A sum of rows is then
a whole layer's product, worked in compiled code.
"""

import struct
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import compress
from operator import add, mul

from .facts import Senses

ONE = 1024  # stands for 1, in every number that passes between layers
MIDDLE = 128  # the byte that stands for a weight of 0
STEP_UNIT = 2**24
# A file is its layers. Each has this header, its biases, and then a byte for each weight, by input.
HEADER = struct.Struct("<16sHHI")  # name, inputs, outputs, and the step between weights

Numbers = list[int]


def pack_biases(biases: Sequence[int]) -> bytes:
    return struct.pack(f"<{len(biases)}i", *biases)


class Layer:
    """
    >>> halves = Layer(bytes([MIDDLE + 1, MIDDLE, MIDDLE - 2, MIDDLE + 4]), [0, 7], STEP_UNIT // 2)
    >>> halves([10, 100])
    [-95, 207]
    """

    def __init__(self, weights: bytes, biases: Sequence[int], step: int) -> None:
        self.biases, self.step, self._sums = biases, step, struct.Struct(f"<{len(biases)}I")
        spread, size = bytearray(4 * len(weights)), self._sums.size
        spread[::4] = weights
        starts = range(0, len(spread), size)
        self.rows = [int.from_bytes(spread[at : at + size], "little") for at in starts]

    def __call__(self, inputs: Numbers) -> Numbers:
        """None may be negative."""
        total = sum(map(mul, compress(self.rows, inputs), filter(None, inputs)))
        return self._outputs(total, sum(inputs), self.step)

    def of_facts(self, facts: Iterable[object]) -> Numbers:
        rows = list(compress(self.rows, facts))
        return self._outputs(sum(rows), len(rows), self.step * ONE)

    def _outputs(self, total: int, inputs: int, step: int) -> Numbers:
        sums, excess = self._sums.unpack(total.to_bytes(self._sums.size, "little")), MIDDLE * inputs
        return [
            (each - excess) * step // STEP_UNIT + bias
            for each, bias in zip(sums, self.biases, strict=True)
        ]


def layers_in(data: bytes) -> Iterator[tuple[str, bytes, Sequence[int], int]]:
    """Each one's name, weights, biases and step."""
    at = 0
    while at < len(data):
        name, inputs, outputs, step = HEADER.unpack_from(data, at)
        biases = struct.unpack_from(f"<{outputs}i", data, at + HEADER.size)
        start = at + HEADER.size + 4 * outputs
        at = start + inputs * outputs
        yield name.rstrip(b"\0").decode(), data[start:at], biases, step


def _relu(sums: Iterable[int]) -> Numbers:
    return [each if each > 0 else 0 for each in sums]


def _beside(suits: list[Numbers], shared: Numbers) -> list[Numbers]:
    """The first half of what is shared is for trump, and the second for each side suit."""
    trump, *sides = suits
    halves = shared[: len(trump)], shared[len(trump) :]
    return [_relu(map(add, trump, halves[0])), *(_relu(map(add, s, halves[1])) for s in sides)]


class Network:
    """`train/networks.py` has the same layers."""

    def __init__(self, data: bytes) -> None:
        self.layers = {layer[0]: Layer(*layer[1:]) for layer in layers_in(data)}

    def _body(self, sight: Senses) -> tuple[list[Numbers], Numbers]:
        layers = self.layers
        readers = [layers["body.trump"], *[layers["body.side"]] * 3]
        suits = [r.of_facts(sight.of_suit(s)) for r, s in zip(readers, sight.suits, strict=True)]
        trump, *sides = suits = _beside(suits, layers["body.table"].of_facts(sight.of_table()))
        mixed = _relu(layers["body.mix"]([*trump, *map(sum, zip(*sides, strict=True))]))
        return suits, list(map(add, mixed, _relu(layers["body.think"](mixed))))

    def answers(self, sight: Senses) -> Numbers:
        return self.layers["out"](self._body(sight)[1])

    def answers_by_suit(self, sight: Senses) -> dict[str, Numbers]:
        layers, (suits, thought) = self.layers, self._body(sight)
        kinds = ["trump", *["side"] * 3]
        suits = [layers[kind](suit) for kind, suit in zip(kinds, suits, strict=True)]
        each = zip(sight.suits, kinds, _beside(suits, layers["advice"](thought)), strict=True)
        return {suit: layers[f"{kind}_out"](last) for suit, kind, last in each}


@cache
def network(name: str) -> Network:
    """Through the module's loader, since in the browser there are no files."""
    path = (__spec__.origin or "").removesuffix("network.py") + name + ".weights"
    return Network(__spec__.loader.get_data(path))  # type: ignore[union-attr]

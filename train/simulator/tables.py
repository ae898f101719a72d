"""Many tables side by side. Each waits for the network's next real choice of a card."""

from collections.abc import Sequence
from ctypes import (
    POINTER,
    Array,
    Structure,
    byref,
    c_bool,
    c_float,
    c_int,
    c_int64,
    c_uint8,
    c_uint64,
)
from functools import cache

from pinochle.rules import Rules

from .library import library
from .terms import Terms, terms_of

SEATS, SUITS, RANKS, KINDS = 4, 4, 6, 24
SUIT_FACTS, TABLE_FACTS = 192, 96
SUIT_SECRETS, TABLE_SECRETS = 112, 16
SIGHT, SECRETS = SUITS * SUIT_FACTS + TABLE_FACTS, SUITS * SUIT_SECRETS + TABLE_SECRETS
SUIT_ANSWERS = 32  # of which 30 are used: 32 multiplies faster
EVERY_SEAT = (0, 1, 2, 3)
SET = 0.27  # of the contracts, among players who go by the book

Cards = c_uint8 * KINDS


class Story(Structure):
    _fields_ = (
        ("dealt", Cards * SEATS),
        ("kitty", Cards),
        ("discarded", Cards),
        ("given", Cards * SEATS),
        *((name, c_int) for name in ("declarer", "trump", "bid")),
        ("melds", c_int * 3),
        ("tricks", c_int * 3),
        ("played", c_int),
        ("plays", c_uint8 * 80),
    )


class Room(Structure):
    _fields_ = (
        ("terms", POINTER(Terms)),
        *((name, c_int) for name in ("rulesets", "strangers", "sound_seats")),
    )


class Tables:
    """What they report goes into the arrays here, which a tensor can share."""

    def __init__(
        self,
        count: int,
        terms: Sequence[Terms],
        seed: int,
        strangers: int = 0,
        sound_seats: Sequence[int] = (),
    ) -> None:
        self.count, self._size = count, library().table_size()
        self.states = (c_uint8 * self._size * count)()
        listed = (Terms * len(terms))(*terms)
        self._room = Room(listed, len(terms), strangers, sum(2**seat for seat in sound_seats))
        self.sights, self.secrets = (c_uint8 * SIGHT * count)(), (c_uint8 * SECRETS * count)()
        self.unplaced = (c_uint8 * (SUITS * SUIT_ANSWERS) * 2 * count)()
        self.chairs, self.cards = (c_int64 * SEATS * count)(), (c_int64 * count)()
        self.margins, self.over = (c_float * SEATS * count)(), (c_bool * count)()
        self._open(c_uint64(seed))

    def _open(self, seed: c_uint64) -> None:
        library().open_tables(self.states, self.count, byref(self._room), seed)

    def deal_where_over(self) -> None:
        library().deal_where_over(self.states, self.count, byref(self._room))

    def look(self, teaching: bool = False) -> None:
        secrets = self.secrets if teaching else None
        library().look(self.states, self.count, self.sights, secrets, self.unplaced, self.chairs)

    def play(self) -> None:
        library().play_cards(self.states, self.count, self.cards)

    def tally(self, stakes: float = 0) -> None:
        library().tally(self.states, self.count, c_float(stakes), self.margins, self.over)

    def surpluses(self) -> Array[c_int]:
        points = (c_int * self.count)()
        library().surpluses(self.states, self.count, points)
        return points

    def story(self, table: int) -> Story:
        return Story.from_buffer(self.states, table * self._size)


@cache
def with_likely_bids(rules: Rules) -> Terms:
    """Its allowance is found by trial, so that about as many contracts are set as in real play."""
    terms = terms_of(rules)
    for _ in range(3):
        surpluses = sorted(Tables(2000, [terms], seed=0, sound_seats=EVERY_SEAT).surpluses())
        terms.allowance += surpluses[int(SET * len(surpluses))]
    return terms

"""Tables that stop for the discard, or the pass and the pass back, a card at a time."""

from collections.abc import Sequence
from ctypes import Array, Structure, byref, c_bool, c_int16, c_uint8, c_uint64

from .library import library
from .tables import SEATS, SUITS, Cards, Tables
from .terms import Terms

SHED_SUIT_FACTS, SHED_TABLE_FACTS = 80, 40
SENDING = SUITS * SHED_SUIT_FACTS  # the place of the fact that it is partner who is to pass
BY_RULE = -1  # in place of a card


class Outcome(Structure):
    """How a deal comes out when one seat declares. The declarers' side is first."""

    _fields_ = (
        *((name, c_int16) for name in ("trump", "married", "trick_look")),
        ("melds", c_int16 * 3),
        ("tricks", c_int16 * 3),
    )


class Record(Structure):
    _fields_ = (("dealt", Cards * SEATS), ("by", Outcome * SEATS))


class AlikeTables(Tables):
    """Each deal goes to `alike` tables in a row, or else to one for each seat that may declare."""

    def __init__(
        self,
        deals: int,
        terms: Sequence[Terms],
        seed: int,
        alike: int = 0,
        strangers: int = 0,
        sound_seats: Sequence[int] = (),
    ) -> None:
        self.deals, self.alike, self.in_turn = deals, alike or terms[0].seats, not alike
        self.most_to_shed = max(each.kitty + 2 * each.pass_cards for each in terms)
        super().__init__(deals * self.alike, terms, seed, strangers, sound_seats)
        self.shed_sights = (c_uint8 * (SUITS * SHED_SUIT_FACTS + SHED_TABLE_FACTS) * self.count)()

    def _open(self, seed: c_uint64) -> None:
        room, in_turn = byref(self._room), c_bool(self.in_turn)
        library().open_alike(self.states, self.count, room, seed, self.alike, in_turn)

    def look_to_shed(self) -> None:
        """A table with nothing to shed sees nothing."""
        library().look_to_shed(self.states, self.count, self.shed_sights)

    def shed(self) -> None:
        library().shed_cards(self.states, self.count, self.cards)

    def shed_by_rule(self, cards: int) -> None:
        self.cards[:] = [BY_RULE] * self.count
        for _ in range(cards):
            self.shed()

    def outcomes(self) -> Array[Outcome]:
        outcomes = (Outcome * self.count)()
        library().report_outcomes(self.states, self.count, outcomes)
        return outcomes

    def records(self) -> Array[Record]:
        records = (Record * self.deals)()
        library().report_records(self.states, self.count, records)
        return records

"""The decks, by their number of cards."""

from typing import NamedTuple

from pinochle.errors import refusal
from pinochle.phrases import bad_text, listed

COUNTERS = 120  # in one copy of every card, however card points are counted


class Deck(NamedTuple):
    ranks: str  # from low to high
    copies: int  # of each card
    last_trick: int  # its points

    @property
    def size(self) -> int:
        return 4 * len(self.ranks) * self.copies

    @property
    def has_nines(self) -> bool:
        return "9" in self.ranks

    @property
    def points(self) -> int:
        """The trick points in a hand, the last trick included."""
        return COUNTERS * self.copies + self.last_trick


DECKS = {
    deck.size: deck
    for deck in (
        Deck("JQKTA", copies=2, last_trick=10),
        Deck("9JQKTA", copies=2, last_trick=10),
        Deck("JQKTA", copies=4, last_trick=20),
    )
}


def deck_of(size: int) -> Deck:
    if size not in DECKS:
        raise refusal(bad_text.NO_SUCH_DECK, size=size, known=listed(map(str, DECKS)))
    return DECKS[size]

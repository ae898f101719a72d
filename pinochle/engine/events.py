"""What happens in a hand, as facts. One action may make several: a card, and the trick that it wins."""

from typing import NamedTuple

from .cards import Card, Suit
from .meld import Combination
from .seating import Seat


class Event(NamedTuple):
    kind: str  # phrases/news.py lists them
    seat: Seat
    step: int = 0  # how many actions came before the one that made it
    amount: int = 0  # of a bid, or how many cards changed hands
    suit: Suit = ""
    cards: tuple[Card, ...] = ()
    to: Seat = ""
    meld: Combination | None = None
    private: bool = False  # only `seat` and `to` see the cards

    def seen_by(self, seat: Seat) -> "Event":
        hidden = self.private and not (seat and seat in (self.seat, self.to))
        return self._replace(cards=()) if hidden else self

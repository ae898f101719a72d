"""The cards of a deck."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from pinochle.errors import refusal
from pinochle.phrases import bad_text
from pinochle.rules.decks import Deck

from .card_text import card_name
from .cards import SUITS, Card, in_order


@cache
def cards_of(deck: Deck) -> tuple[Card, ...]:
    return in_order([rank + suit for suit in SUITS for rank in deck.ranks] * deck.copies)


def check_in_deck(cards: Iterable[Card], deck: Deck) -> None:
    for card, count in Counter(cards).items():
        if card[0] not in deck.ranks:
            raise refusal(bad_text.NO_NINES, card=card, deck=deck.size)
        if count > deck.copies:
            facts = {"count": count, "deck": deck.size, "copies": deck.copies}
            raise refusal(bad_text.TOO_MANY_COPIES, name=card_name(card), card=card, **facts)

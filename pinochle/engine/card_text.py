"""Cards as people type them and say them."""

import re
from collections.abc import Iterable

from pinochle.bad_input import quoted
from pinochle.errors import refusal
from pinochle.phrases import bad_text, fill, names

from .cards import HEIGHT, SUITS, Card, Suit

# Phones put a variation selector after a suit symbol, to draw it as an emoji.
_SYMBOLS = str.maketrans("♠♥♣♦♤♡♧♢", SUITS * 2, "\ufe0e\ufe0f")
_SUIT_WORDS = {
    word.upper(): suit
    for suit in SUITS
    for word in (suit, names.SUITS[suit], names.ONE_OF_SUIT[suit])
}


def read_suit(text: object) -> Suit:
    word = text.translate(_SYMBOLS).strip().upper() if isinstance(text, str) else ""
    if word not in _SUIT_WORDS:
        raise refusal(bad_text.NOT_A_SUIT, text=quoted(text))
    return _SUIT_WORDS[word]


def read_card(text: object) -> Card:
    """Such as `TS`, `10s` or `a♠`."""
    if isinstance(text, str):
        card = text if text in HEIGHT else text.translate(_SYMBOLS).strip().upper()
        if (card := card.replace("10", "T")) in HEIGHT:
            return card
    raise refusal(bad_text.NOT_A_CARD, text=quoted(text))


def read_cards(cards: object) -> list[Card]:
    """Cards from a list, or from one text with spaces or commas between them."""
    if isinstance(cards, str):
        cards = re.findall(r"[^\s,;]+", cards)
    if not isinstance(cards, Iterable):
        raise refusal(bad_text.NOT_CARDS, value=quoted(cards))
    return [read_card(card) for card in cards]


def card_name(card: Card) -> str:
    return fill(names.CARD, rank=names.RANKS[card[0]], suit=names.SUITS[card[1]])

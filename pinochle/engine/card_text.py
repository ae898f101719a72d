"""Cards as people type them and say them."""

from collections.abc import Iterable

from pinochle.bad_input import quoted
from pinochle.errors import refusal
from pinochle.phrases import bad_text, fill, names

from .cards import HEIGHT, Card, Suit, in_order
from .hand_text import SUIT_WORDS, readings, tidied


def read_suit(text: object) -> Suit:
    word = tidied(text).upper() if isinstance(text, str) else ""
    if word not in SUIT_WORDS:
        raise refusal(bad_text.NOT_A_SUIT, text=quoted(text))
    return SUIT_WORDS[word]


def read_cards(cards: object) -> list[Card]:
    """From one text in any notation, or from a list of such texts."""
    if isinstance(cards, str):
        return _of_text(cards)
    if not isinstance(cards, Iterable):
        raise refusal(bad_text.NOT_CARDS, value=quoted(cards))
    hand = []
    for each in cards:
        if not (some := isinstance(each, str) and _of_text(each)):
            raise refusal(bad_text.NOT_A_CARD, text=quoted(each))
        hand += some
    return hand


def _of_text(text: str) -> list[Card]:
    if all(word in HEIGHT for word in text.split()):  # as records have them
        return text.split()
    hand, *others = readings(text)
    if others:
        one, other = (" ".join(in_order(each)) for each in (hand, others[0]))
        raise refusal(bad_text.TWO_HANDS, text=quoted(text), one=one, other=other)
    return hand


def card_name(card: Card) -> str:
    return fill(names.CARD, rank=names.RANKS[card[0]], suit=names.SUITS[card[1]])

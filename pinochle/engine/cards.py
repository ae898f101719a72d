"""Cards and suits. Both are their own text: "TD" is the ten of diamonds, "D" its suit."""

from collections.abc import Iterable

Card = str
Cards = tuple[Card, ...]
Suit = str

RANKS = "9JQKTA"  # low to high
SUITS = "SHCD"  # the colours alternate
HEIGHT = {rank + suit: height for suit in SUITS for height, rank in enumerate(RANKS)}

_PLACE = {card: (SUITS.index(card[1]), -height) for card, height in HEIGHT.items()}


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """By suit, and from the ace down."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def without(cards: Iterable[Card], gone: Iterable[Card]) -> list[Card]:
    """The cards, less one copy for each of `gone` that is among them."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return left


def holds(hand: Iterable[Card], cards: Iterable[Card]) -> bool:
    return not without(cards, hand)


def length(cards: Iterable[Card], suit: Suit) -> int:
    return sum(card[1] == suit for card in cards)

"""Cards and suits. Both are their own text: "TD" is the ten of diamonds, "D" its suit."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import groupby

from pinochle.errors import PinochleError, listed, quoted

Card = str
Suit = str

RANKS = "9JQKTA"  # low to high
SUITS = "SHCD"  # the colours alternate
HEIGHT = {rank + suit: height for suit in SUITS for height, rank in enumerate(RANKS)}
SUIT_NAMES = {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds"}
RANK_NAMES = {"9": "nine", "J": "jack", "Q": "queen", "K": "king", "T": "ten", "A": "ace"}

_PLACE = {card: (SUITS.index(card[1]), -height) for card, height in HEIGHT.items()}
# Phones put a variation selector after a suit symbol, to draw it as an emoji.
_SYMBOLS = str.maketrans("♠♥♣♦♤♡♧♢", SUITS * 2, "\ufe0e\ufe0f")
_SUIT_WORDS = {
    word.upper(): suit for suit, name in SUIT_NAMES.items() for word in (suit, name, name[:-1])
}


def read_suit(text: object) -> Suit:
    if isinstance(text, str) and (
        suit := _SUIT_WORDS.get(text.translate(_SYMBOLS).strip().upper())
    ):
        return suit
    raise PinochleError(f"{quoted(text)} is not a suit: use S, H, C or D.")


def read_card(text: object) -> Card:
    """A card as people type it: `TS`, `10s`, `a♠`."""
    if isinstance(text, str):
        card = text if text in HEIGHT else text.translate(_SYMBOLS).strip().upper()
        if (card := card.replace("10", "T")) in HEIGHT:
            return card
    raise PinochleError(
        f"{quoted(text)} is not a card: write a rank (9 J Q K 10 A) and a suit (S H C D), as in QS."
    )


def read_cards(cards: object) -> list[Card]:
    """Cards from a list, or from one text with spaces or commas between them."""
    if isinstance(cards, str):
        cards = re.findall(r"[^\s,;]+", cards)
    if not isinstance(cards, Iterable):
        raise PinochleError(f"Expected cards, not {quoted(cards)}.")
    return [read_card(card) for card in cards]


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """By suit, and from the ace down."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def card_name(card: Card) -> str:
    return f"{RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}"


def cards_named(cards: Iterable[Card]) -> str:
    """
    >>> cards_named(["AS", "TS", "TS"])
    'the ace of spades and two tens of spades'
    """
    return listed(
        f"{('the', 'two', 'three', 'four')[count - 1]} {card_name(card).replace(' of', 's of' if count > 1 else ' of')}"
        for card, count in Counter(cards).items()
    )


def cards_by_suit(cards: Iterable[Card]) -> str:
    """
    >>> cards_by_suit(["AH", "TS", "AS", "TS"])
    'A 10 10 in spades and A in hearts'
    """
    return listed(
        f"{' '.join(card[0] for card in run).replace('T', '10')} in {SUIT_NAMES[suit]}"
        for suit, run in groupby(in_order(cards), key=lambda card: card[1])
    )


def copies(deck: int) -> int:
    """How many of each card a deck of this size has."""
    return 4 if deck == 80 else 2


@cache
def full_deck(deck: int) -> tuple[Card, ...]:
    kinds = [card for card in HEIGHT if deck == 48 or card[0] != "9"]
    return in_order(kinds * copies(deck))


def check_in_deck(cards: Iterable[Card], deck: int) -> None:
    for card, count in Counter(cards).items():
        if card not in full_deck(deck):
            raise PinochleError(f"There is no {card} in the {deck}-card deck: it has no nines.")
        if count > copies(deck):
            raise PinochleError(
                f"{card} appears {count} times, but the {deck}-card deck has {copies(deck)}."
            )


def without(cards: Iterable[Card], gone: Iterable[Card]) -> list[Card]:
    """The cards, less one copy for each of `gone` that is among them."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return left


def holds(hand: Iterable[Card], cards: Iterable[Card]) -> bool:
    return not without(cards, hand)

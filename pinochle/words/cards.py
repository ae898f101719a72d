"""Several cards, in words."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from pinochle.engine.card_text import card_name
from pinochle.engine.cards import Card, in_order
from pinochle.phrases import fill, listed, names


def cards_named(cards: Iterable[Card]) -> str:
    """
    >>> cards_named(["AS", "TS", "TS"])
    'the ace of spades and two tens of spades'
    """
    return listed(_copies(card, count) for card, count in Counter(cards).items())


def _copies(card: Card, count: int) -> str:
    if count == 1:
        return fill(names.THE_CARD, card=card_name(card))
    ranks, suit = names.RANKS_PLURAL[card[0]], names.SUITS[card[1]]
    return fill(names.COPIES, number=names.NUMBERS[count], ranks=ranks, suit=suit)


def cards_by_suit(cards: Iterable[Card]) -> str:
    """
    >>> cards_by_suit(["AH", "TS", "AS", "TS"])
    'A 10 10 in spades and A in hearts'
    """
    return listed(
        fill(
            names.IN_SUIT, cards=" ".join(names.INDICES[c[0]] for c in run), suit=names.SUITS[suit]
        )
        for suit, run in groupby(in_order(cards), key=lambda card: card[1])
    )

"""Hands as the search of a claim sees them, and what is plain about them without a search.

A hand is, for each suit, the holdings that it may have there. A known hand has one in each suit.
A blurred hand has several, and stands for every way of taking one from each suit.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from pinochle.engine.cards import HEIGHT, RANKS, SUITS, Card, Cards, Suit, in_order, without

Holdings = frozenset[Cards]  # each from the ace down
HandBySuit = tuple[Holdings, ...]  # in the order of SUITS
Hands = tuple[HandBySuit, ...]  # the claimant's first, then clockwise
Move = tuple[Card, HandBySuit]  # a card, and the hand that is left

VOID: Holdings = frozenset({()})
EMPTY: HandBySuit = (VOID,) * len(SUITS)
_remembered = lru_cache(maxsize=4096)


def known(cards: Cards) -> HandBySuit:
    return tuple(frozenset({tuple(card for card in cards if card[1] == suit)}) for suit in SUITS)


def blurred(hands: Iterable[HandBySuit]) -> HandBySuit:
    """One hand that stands for all of these, and for some others."""
    return tuple(frozenset.union(*suit) for suit in zip(*hands, strict=True))


def moves(hand: HandBySuit, duties: Iterable[tuple[Suit, int]]) -> Iterator[Move]:
    """Each card that the hand may be able to play, when it owes `tricks.duties` to the trick."""
    for suit, height in duties:
        at = SUITS.index(suit)
        for card, left in _spent(hand[at]):
            if HEIGHT[card] > height:
                yield card, _with(hand, at, left)
        if not (excused := _no_higher(hand[at], height)):
            return
        hand = _with(hand, at, excused)
    for at, holdings in enumerate(hand):
        for card, left in _spent(holdings):
            yield card, _with(hand, at, left)


def _with(hand: HandBySuit, at: int, holdings: Holdings) -> HandBySuit:
    return (*hand[:at], holdings, *hand[at + 1 :])


@_remembered
def _spent(holdings: Holdings) -> list[tuple[Card, Holdings]]:
    """Each card, with what may be left of its suit when it has gone."""
    return [
        (card, frozenset(tuple(without(each, [card])) for each in holdings if card in each))
        for card in _ranked(holdings)
    ]


@_remembered
def _no_higher(holdings: Holdings, height: int) -> Holdings:
    return frozenset(each for each in holdings if not each or HEIGHT[each[0]] <= height)


def _ranked(holdings: Iterable[Cards]) -> Cards:
    """The different cards, from the ace down."""
    return in_order({card for each in holdings for card in each})


def simplified(hands: Hands) -> Hands:
    """The same ending with its gaps closed, so that endings which play alike are searched once.

    >>> simplified((known(("KS", "JS")), known(("9S", "TH")))) == (
    ...     known(("AS", "AS")), known(("TS", "AH")))
    True
    """
    return tuple(zip(*map(_closed, zip(*hands, strict=True)), strict=True))


@_remembered
def _closed(suit: tuple[Holdings, ...]) -> tuple[Holdings, ...]:
    """Cards next in rank are made equal where only one hand has them: they never meet."""
    held = [_ranked(holdings) for holdings in suit]
    renamed, height, above = {}, len(RANKS), [-1]
    for card in _ranked(held):
        holders = [seat for seat, cards in enumerate(held) if card in cards]
        height -= holders != above or len(holders) > 1
        renamed[card], above = RANKS[height] + card[1], holders
    return tuple(
        frozenset(tuple(map(renamed.__getitem__, each)) for each in holdings) for holdings in suit
    )


def cashes_out(hands: Hands, trump: Suit) -> bool:
    """Whether the first hand wins every trick by itself, drawing trump and leading from the top."""
    mine, *others = hands
    at = SUITS.index(trump)
    only_trump = mine == _with(EMPTY, at, mine[at])
    return all(
        all(map(outranks, mine, other))
        and (only_trump or _longest(other[at]) <= _longest(mine[at]))
        for other in others
    )


@_remembered
def outranks(mine: Holdings, other: Holdings) -> bool:
    """Whether each of my leads from the top wins, for as long as the other can follow."""
    return all(
        HEIGHT[lead] >= HEIGHT[held[0]]
        for leads in mine
        for held in other
        for lead in leads[: len(held)]
    )


@_remembered
def _longest(holdings: Holdings) -> int:
    return max(map(len, holdings))


@_remembered
def may_lose_a_trump(trumps: tuple[Holdings, ...], allies: tuple[bool, ...]) -> bool:
    """Each trump of an opponent must fall under another of the side's, at least as high."""
    ours: list[int] = []
    theirs: list[Cards] = []
    for holdings, ally in zip(trumps, allies, strict=True):
        if ally:
            ours += [HEIGHT[card] for held in holdings for card in held]
        else:
            theirs += holdings
    ours.sort(reverse=True)
    return any(
        place >= len(ours) or HEIGHT[card] > ours[place]
        for held in theirs
        for place, card in enumerate(held)
    )

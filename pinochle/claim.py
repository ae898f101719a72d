"""Checks a claim: can the player on lead win every trick, however the others play?"""

from collections.abc import Sequence
from functools import lru_cache

from .cards import HEIGHT, SUITS, Card, Suit
from .rules import Rules
from .tricks import beats, first_leads, legal_cards, winning_place

# A claim that cannot be proved within this many cards tried is refused, so that no claim can
# stall the table. It may be made again a trick later.
MOST_TRIES = 60_000

Hands = tuple[tuple[Card, ...], ...]


class _TooTangledError(Exception):
    pass


@lru_cache(maxsize=64)  # undo replays a hand, claims and all
def claim_holds(
    hands: Hands, allies: tuple[bool, ...], trump: Suit, rules: Rules, first: bool
) -> bool:
    """`hands` start with the claimant's and go clockwise, each in order from the ace down.

    `allies` marks the claimant's side, and `first` says that no trick has been played.
    """
    try:
        return _Search(allies, trump, rules).wins_all(hands, 0, first)
    except _TooTangledError:
        return False


def cashes_out(hands: Hands, trump: Suit) -> bool:
    """Whether the first hand wins every trick by itself, drawing trump and leading from the top."""
    mine, *others = hands
    only_trump = all(card[1] == trump for card in mine)
    for suit in SUITS:
        leads = [HEIGHT[card] for card in mine if card[1] == suit]
        for other in others:
            held = [HEIGHT[card] for card in other if card[1] == suit]
            if suit == trump and len(held) > len(leads) and not only_trump:
                return False
            if any(lead < held[0] for lead in leads[: len(held)]):
                return False
    return True


class _Search:
    def __init__(self, allies: Sequence[bool], trump: Suit, rules: Rules) -> None:
        self.allies, self.trump, self.rules = allies, trump, rules
        self.known: dict[tuple[Hands, int], bool] = {}
        self.tries = 0

    def wins_all(self, hands: Hands, leader: int, first: bool = False) -> bool:
        if not hands[0] or (leader == 0 and cashes_out(hands, self.trump)):
            return True
        if (hands, leader) not in self.known:
            self.known[hands, leader] = not self._top_trump_against(hands) and self._turn(
                hands, leader, (), first
            )
        return self.known[hands, leader]

    def _top_trump_against(self, hands: Hands) -> bool:
        tops = {True: -1, False: -1}
        for hand, ally in zip(hands, self.allies, strict=True):
            tops[ally] = max(
                [tops[ally], *(HEIGHT[card] for card in hand if card[1] == self.trump)]
            )
        return tops[False] > tops[True]

    def _turn(
        self, hands: Hands, leader: int, trick: tuple[Card, ...], first: bool = False
    ) -> bool:
        seats = len(hands)
        if len(trick) == seats:
            winner = (leader + winning_place(trick, self.trump)) % seats
            return self.allies[winner] and self.wins_all(hands, winner)
        self.tries += 1
        if self.tries > MOST_TRIES:
            raise _TooTangledError
        seat = (leader + len(trick)) % seats
        hand = hands[seat]
        if first:
            cards = first_leads(hand, self.trump, self.rules)
        else:
            cards = legal_cards(hand, trick, self.trump, self.rules)
        cards = list(dict.fromkeys(cards))
        if seat and trick:  # a card that wins, or else a low one, is the likeliest to refute
            winning = trick[winning_place(trick, self.trump)]
            cards.sort(key=lambda card: (not beats(card, winning, self.trump), HEIGHT[card]))
        outcomes = (
            self._turn(_played(hands, seat, card), leader, (*trick, card)) for card in cards
        )
        return all(outcomes) if seat else any(outcomes)


def _played(hands: Hands, seat: int, card: Card) -> Hands:
    at = hands[seat].index(card)
    return (*hands[:seat], hands[seat][:at] + hands[seat][at + 1 :], *hands[seat + 1 :])

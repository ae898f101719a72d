"""The card network's view of a position: which card to play, and where the hidden ones are."""

from bisect import bisect
from collections.abc import Iterable
from typing import NamedTuple

from pinochle.ai import tuning
from pinochle.ai.infer.beliefs import BURIED
from pinochle.ai.infer.habits import Doubts
from pinochle.engine.cards import HEIGHT, RANKS, Card
from pinochle.engine.view import View
from pinochle.rules import Rules

from .card_sight import CardSight
from .network import ONE, network

# The odds that part a chance of one in 16 from one in 8, and so on up to one in 1.
_HALVINGS = [
    round(ONE * tuning.log_odds(0.5 ** (n - 0.5))) for n in range(tuning.MOST_GUESSED, 0, -1)
]


class Instinct(NamedTuple):
    liking: dict[Card, int]  # for each sensible card: the logarithm of its chance of being chosen
    doubts: Doubts

    def liking_for(self, card: Card) -> int:
        """A card that is not sensible plays much as the nearest of its suit that is."""
        alike = [each for each in self.liking if each[1] == card[1]] or list(self.liking)
        return self.liking[
            min(alike, key=lambda each: abs(2 * (HEIGHT[each] - HEIGHT[card]) + 0.5))
        ]

    def favourites(self, cards: Iterable[Card], most_dislike: int) -> list[Card]:
        """The best few of these, best first."""
        ranked = sorted(cards, key=self.liking_for, reverse=True)[: tuning.CARDS_TRIED]
        least = self.liking_for(ranked[0]) - most_dislike * ONE
        return [card for card in ranked if self.liking_for(card) >= least]


def network_for(rules: Rules) -> str:
    return "single" if tuning.trump_can_be_drawn(rules) else "double"


def has_met(view: View) -> bool:
    """Whether it has learnt to play such a hand. It has never shot the moon."""
    return len(view.seats) in (3, 4) and not view.moon


def instinct(view: View, leadback: bool) -> Instinct:
    sight = CardSight(view, leadback)
    answers = network(network_for(view.rules)).answers_by_suit(sight)
    doubts = {
        (holder, card): len(_HALVINGS) - bisect(_HALVINGS, answers[card[1]][first + HEIGHT[card]])
        for first, holder in zip(
            range(len(RANKS), 5 * len(RANKS), len(RANKS)), (*sight.others, BURIED), strict=True
        )
        for card in HEIGHT
    }
    return Instinct({card: answers[card[1]][HEIGHT[card]] for card in sight.sensible}, doubts)

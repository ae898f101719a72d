"""The card network's view of a position: which card to play, and where the hidden ones are."""

from typing import NamedTuple

from pinochle.ai.infer.beliefs import BURIED
from pinochle.ai.tuning import trump_can_be_drawn
from pinochle.engine.cards import HEIGHT, RANKS, Card
from pinochle.engine.view import View
from pinochle.rules import Rules

from .card_sight import CardSight
from .network import network


class Instinct(NamedTuple):
    """Both are natural logarithms, in the network's units."""

    liking: dict[Card, int]  # for each sensible card; 0 for the favourite, and less for the others
    odds: dict[tuple[str, Card], int]  # that a holder has a copy that the seat cannot place


def network_for(rules: Rules) -> str:
    return "single" if trump_can_be_drawn(rules) else "double"


def has_met(view: View) -> bool:
    """Whether it has learnt to play such a hand. For the moon, only the last trick lost matters."""
    return len(view.seats) in (3, 4) and not view.moon


def instinct(view: View, leadback: bool) -> Instinct:
    sight = CardSight(view, leadback)
    answers = network(network_for(view.rules)).answers_by_suit(sight)
    liking = {card: answers[card[1]][HEIGHT[card]] for card in sight.sensible}
    most = max(liking.values())
    odds = {
        (holder, card): answers[card[1]][len(RANKS) * place + HEIGHT[card]]
        for place, holder in enumerate((*sight.others, BURIED), 1)
        for card in HEIGHT
    }
    return Instinct({card: each - most for card, each in liking.items()}, odds)

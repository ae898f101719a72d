"""The cards to discard, to pass or to pass back that the network likes best."""

from collections.abc import Sequence

from pinochle.engine.cards import HEIGHT, Card, Cards, Suit, in_order, without
from pinochle.engine.view import View

from .network import network
from .shed_sight import ShedSight

MOST_SHED = 4


def has_met(view: View) -> bool:
    """Whether it has learnt such a choice: a discard, or an exchange in turn, but not both."""
    rules = view.rules
    blind = rules.pass_cards and (rules.kitty or rules.pass_order == "together")
    return not blind and rules.kitty + rules.pass_cards <= MOST_SHED


class Shedder:
    """It picks a card at a time. Its liking for several is the sum of how far each fell short."""

    def __init__(self, view: View, trump: Suit) -> None:
        self.view, self.trump = view, trump
        self._known: dict[Cards, dict[Card, int]] = {}

    def _shortfalls(self, gone: Cards) -> dict[Card, int]:
        if gone not in self._known:
            sight = ShedSight(self.view, self.trump, gone)
            answers = network("shedding").answers_by_suit(sight)
            liking = {card: answers[card[1]][HEIGHT[card]] for card in sight.held}
            favourite = max(liking.values())
            self._known[gone] = {card: each - favourite for card, each in liking.items()}
        return self._known[gone]

    def likeliest(self, pool: Sequence[Card], size: int, most: int) -> dict[Cards, int]:
        """Out of the pool, each with its liking, best first. Only the best few are followed up."""
        found: dict[Cards, int] = {(): 0}
        for _ in range(size):
            further: dict[Cards, int] = {}
            for gone, so_far in found.items():
                for card in without(pool, gone):
                    cards, total = in_order((*gone, card)), so_far + self._shortfalls(gone)[card]
                    further[cards] = max(total, further.get(cards, total))
            found = dict(sorted(further.items(), key=lambda each: -each[1])[:most])
        return found

    def liking_for(self, cards: Cards) -> int:
        return self.likeliest(cards, len(cards), most=1)[in_order(cards)]

"""The discards, or cards to pass back, that the network likes best."""

from pinochle.engine.cards import HEIGHT, Cards, Suit, in_order
from pinochle.engine.view import View

from .network import network
from .shed_sight import ShedSight


def likely_sheds(view: View, trump: Suit, size: int, most: int) -> dict[Cards, int]:
    """Each with its liking, best first. It picks a card at a time, and follows up the best few."""
    found: dict[Cards, int] = {(): 0}
    for _ in range(size):
        further: dict[Cards, int] = {}
        for gone, so_far in found.items():
            sight = ShedSight(view, trump, gone)
            answers = network("shedding").answers_by_suit(sight)
            liking = {card: answers[card[1]][HEIGHT[card]] for card in sight.held}
            favourite = max(liking.values())
            for card, each in liking.items():
                cards, total = in_order((*gone, card)), so_far + each - favourite
                further[cards] = max(total, further.get(cards, total))
        found = dict(sorted(further.items(), key=lambda each: -each[1])[:most])
    return found

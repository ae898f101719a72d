"""What a seat knows in a hand with a stock, where there is one other player."""

from pinochle.engine.cards import Card, without
from pinochle.engine.deck import cards_of
from pinochle.engine.view import View


def known_to_hold(view: View) -> list[Card]:
    (other,) = without(view.seats, [view.seat])
    return [*(each.card for each in view.tabled[other]), *view.seen[other]]


def unseen_by(view: View) -> list[Card]:
    """The cards in the stock or hidden in the other hand."""
    gone = [view.turned, *(play.card for play in view.plays)]
    return without(cards_of(view.rules.pack), [*view.hand, *known_to_hold(view), *gone])

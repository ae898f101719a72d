"""What partners may count on in the play, whoever they are."""

from pinochle.engine.cards import HEIGHT, Card
from pinochle.engine.forms import form_of
from pinochle.engine.tricks import card_values, winning_place
from pinochle.engine.view import View
from pinochle.rules import Rules

from .tuning import trump_can_be_drawn


def leadback_applies(rules: Rules) -> bool:
    """With two of each ace, a jack under one has nothing to tell."""
    return not trump_can_be_drawn(rules) and len(form_of(rules).seating.teams[0]) > 1


def signalling_jack(view: View) -> Card | None:
    """The jack that this seat could play under partner's side ace."""
    if not view.trick or not leadback_applies(view.rules):
        return None
    (leader, ace), cards = view.trick[0], [play.card for play in view.trick]
    is_partners = leader in view.side_of(view.seat) and not winning_place(cards, view.trump)
    jack = "J" + ace[1]
    signals = is_partners and ace[0] == "A" and ace[1] != view.trump and jack in view.hand
    return jack if signals else None


def holds_the_other_aces(view: View) -> bool:
    """Of the suit led."""
    ace = view.trick[0].card
    gone = [*view.discarded, *(play.card for play in view.plays)].count(ace)
    return ace in view.hand and view.hand.count(ace) + gone == view.rules.pack.copies


def sensible_cards(view: View, leadback: bool) -> list[Card]:
    """The legal cards, less any that loses the trick where a lower one would do as well.

    So a king goes before a ten, and low cards leave no room for a private code.
    """
    cards = [action.cards[0] for action in view.legal_actions.of_kind("play")]
    if leadback and (jack := signalling_jack(view)):
        if holds_the_other_aces(view):
            return [jack]
        if "Q" + jack[1] in cards:
            cards.remove(jack)
    trick, values = [play.card for play in view.trick], card_values(view.rules.card_points)
    losers = [card for card in cards if winning_place([*trick, card], view.trump) < len(trick)]
    needless = [
        high
        for high in losers
        for low in losers
        if low[1] == high[1] and HEIGHT[low] < HEIGHT[high] and values[low] == values[high]
    ]
    return [card for card in cards if card not in needless]

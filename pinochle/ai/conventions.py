"""What partners may count on in the play, whoever they are."""

from pinochle.engine.cards import HEIGHT, SUITS, Card, Suit, without
from pinochle.engine.leadback import leadback_applies
from pinochle.engine.tricks import card_values, winning_place
from pinochle.engine.view import View

from .infer.beliefs import SHOWN, Beliefs
from .infer.manners import manners_in


def signalling_jack(view: View) -> Card | None:
    """The jack that this seat could play under partner's side ace."""
    if not view.trick or not leadback_applies(view.rules):
        return None
    (leader, ace), cards = view.trick[0], [play.card for play in view.trick]
    is_partners = leader in view.side_of(view.seat) and not winning_place(cards, view.trump)
    jack = "J" + ace[1]
    signals = is_partners and ace[0] == "A" and ace[1] != view.trump and jack in view.hand
    return jack if signals else None


def owes_leadback(view: View) -> Card | None:
    """That jack, if this seat holds all the other aces of the suit."""
    if not (jack := signalling_jack(view)):
        return None
    ace = "A" + jack[1]
    gone = [*view.discarded, *(play.card for play in view.plays)].count(ace)
    return jack if 0 < view.hand.count(ace) == view.rules.pack.copies - gone else None


def suits_asked_for(view: View) -> list[Suit]:
    """By partner's jack, where partner has not played the suit since and may hold its aces."""
    if not leadback_applies(view.rules):
        return []
    partner, manners = view.form.seating.partner_of(view.seat), manners_in(view)
    asked = [suit for suit in SUITS if suit != view.trump and manners[partner, suit].is_asking]
    if not asked:
        return []
    beliefs, others = Beliefs(view, SHOWN), without(view.seats, [view.seat, partner])
    aces = set(beliefs.may_hold(partner)).difference(*(beliefs.has[seat] for seat in others))
    return [suit for suit in asked if "A" + suit in aces]


def legal_plays(view: View) -> list[Card]:
    return [action.cards[0] for action in view.legal_actions.of_kind("play")]


def sensible_cards(view: View, leadback: bool) -> list[Card]:
    """The legal cards, less any that loses the trick where a lower one would do as well.

    So a king goes before a ten, and low cards leave no room for a private code.
    """
    cards = legal_plays(view)
    if leadback and (jack := signalling_jack(view)):
        if owes_leadback(view):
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

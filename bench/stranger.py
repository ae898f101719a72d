"""A double-deck club player, to partner by. No network has met it, and nothing is tuned on it.

It shares no code with the computer players, nor with the strangers of the training. It counts its
bid on its fingers, cashes every ace at once, pushes its longest side suit, plays second hand low
and third hand high, pays partner on trust, and gives no signals.
"""

from pinochle import View
from pinochle.engine.actions import PASS, PLAY_ON, SURRENDER, bid, name_trump, play
from pinochle.engine.cards import HEIGHT, SUITS, Card, Suit, holds
from pinochle.engine.meld import marriage_in, meld_of
from pinochle.engine.meld_bids import signal_of, signals
from pinochle.engine.tricks import winning_place

PARTNERS_MELD, PARTNERS_TRICKS = 70, 80
PER_ACE, PER_LONG_TRUMP, SHORT_TRUMP = 22, 20, 2
HOPELESS = 400


class Stranger:
    def choose(self, view: View) -> str:
        if view.phase == "bid":
            return _call(view)
        if view.phase == "trump":
            return name_trump(_best_suit(view) or SUITS[0])
        if view.phase == "decide":
            gives_up = SURRENDER in view.legal_actions and view.tricks_needed > HOPELESS
            return SURRENDER if gives_up else PLAY_ON
        cards = [action.cards[0] for action in view.legal_actions.of_kind("play")]
        cards.sort(key=HEIGHT.__getitem__)
        return play(_follow(view, cards) if view.trick else _lead(view, cards))


def _length(view: View, suit: Suit) -> int:
    return sum(card[1] == suit for card in view.hand)


def _worth_with(view: View, trump: Suit) -> int:
    aces = sum(card[0] == "A" for card in view.hand)
    tricks = PER_ACE * aces + PER_LONG_TRUMP * (_length(view, trump) - SHORT_TRUMP)
    return meld_of(view.hand, trump, view.rules).total + tricks + PARTNERS_TRICKS


def _best_suit(view: View) -> Suit | None:
    married = [suit for suit in SUITS if holds(view.hand, marriage_in(suit))]
    return max(married, key=lambda suit: _worth_with(view, suit), default=None)


def _call(view: View) -> str:
    bids = [action.amount for action in view.legal_actions.of_kind("bid")]
    if PASS not in view.legal_actions or not bids:
        return bid(bids[0]) if bids else PASS
    meld, suit = meld_of(view.hand, "", view.rules).total, _best_suit(view)
    for amount in reversed(bids[:10]):
        signal = signal_of(view.bidding, view.seat, amount)
        if signal and signal.shows in ("meld", "more") and signal.meld <= meld + 20:
            return bid(amount)
    partner, high = view.form.seating.partner_of(view.seat), view.bidding.high
    said = dict(zip(view.calls, signals(view.bidding), strict=True))
    if not suit or (high and high.seat == partner and not said[high]):
        return PASS
    shown = [signal.meld for call, signal in said.items() if signal and call.seat == partner]
    must_act = high.seat == partner if high else view.dealer == partner
    limit = _worth_with(view, suit) + max([PARTNERS_MELD, *shown])
    return bid(bids[0]) if must_act or bids[0] <= limit else PASS


def _lead(view: View, cards: list[Card]) -> Card:
    trumped = {
        trick.cards[0][1]
        for trick in view.tricks
        for seat, card in trick.plays
        if card[1] != trick.cards[0][1] and seat not in view.side_of(view.seat)
    }
    keeps_trump = view.seat == view.declarer and len(view.hand) > 2
    aces = [card for card in cards if card[0] == "A" and card[1] not in trumped]
    if aces := [ace for ace in aces if ace[1] != view.trump or not keeps_trump]:
        return min(aces, key=lambda ace: _length(view, ace[1]))
    plain = [card for card in cards if card[1] != view.trump] or cards
    return max(plain, key=lambda card: (card[0] in "JQ", _length(view, card[1])))


def _follow(view: View, cards: list[Card]) -> Card:
    trick = [each.card for each in view.trick]
    winner = view.trick[winning_place(trick, view.trump)]
    taking = [card for card in cards if winning_place([*trick, card], view.trump) == len(trick)]
    follows = cards[0][1] == trick[0][1]
    if taking:
        third_hand_high = len(trick) == 2 and follows and taking[-1][0] == "A"
        return taking[-1] if third_hand_high else taking[0]
    counters = [card for card in cards if card[0] in "KT"]
    return counters[0] if counters and winner.seat in view.side_of(view.seat) else cards[0]

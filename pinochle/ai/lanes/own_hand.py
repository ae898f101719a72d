"""The conventions of the lanes, applied to the one hand that a seat really holds."""

from pinochle.engine.cards import SUITS, Card, Suit, in_order
from pinochle.engine.view import View

from .hand import LaneHand
from .meld import NO_TRUMP, meld_in_lanes, trump_in
from .passing import losers, to_declarer
from .strength import suit_strength

ONE_LANE = 1


def _hand(view: View) -> LaneHand:
    return LaneHand.of(view.hand, ONE_LANE, view.rules.pack.copies)


def suit_looks(view: View, kitty: int) -> dict[Suit, int]:
    hand = _hand(view)
    return {
        suit: suit_strength(hand, at, view.rules, ONE_LANE, kitty).values(1)[0]
        for at, suit in enumerate(SUITS)
    }


def meld_without_trump(view: View) -> int:
    return meld_in_lanes(_hand(view), NO_TRUMP, view.rules, ONE_LANE).values(1)[0]


def usual_pass(view: View, style: str) -> tuple[Card, ...]:
    trump = trump_in(view.trump, ONE_LANE)
    return in_order(to_declarer(_hand(view), trump, view.rules, style).cards())


def usual_losers(view: View, trump: Suit, size: int) -> tuple[Card, ...]:
    suits, to_partner = trump_in(trump, ONE_LANE), view.phase == "pass"
    return in_order(losers(_hand(view), size, suits, view.rules, to_partner).cards())

"""Meld bidding: what a first bid tells partner. It is a convention, and changes no legal bid."""

from typing import NamedTuple

from .bidding import Bidding, bids_from
from .forms import form_of
from .seating import Seat

OPENING = 500
LAST_SIGNAL = 590
LEAST_JUMP = 20


class Signal(NamedTuple):
    shows: str  # "meld", "more" (that much or more), "aces", "double-aces" or "triple-pinochle"
    meld: int


def signal_of(before: Bidding, seat: Seat, amount: int) -> Signal | None:
    """What this bid would show, or None if it is simply to play."""
    rules = before.rules
    if signal := _mandatory_signal(before, amount):
        return signal
    if rules.meld_bidding == "off" or rules.min_bid != OPENING or before.is_forced:
        return None
    partner = form_of(rules).seating.partner_of(seat)
    if not 0 < amount <= LAST_SIGNAL or any(
        call.seat == seat or call == (partner, 0) for call in before.calls
    ):
        return None
    jump = amount - (before.high.amount if before.high else OPENING)
    if jump < LEAST_JUMP:
        return Signal("aces", rules.aces[0]) if jump and not before.high else None
    catch_all = LAST_SIGNAL - (10 if rules.meld_bidding == "double-aces" else 0)
    if amount > catch_all:
        return Signal("double-aces", rules.aces[1])
    return Signal("more" if amount == catch_all else "meld", jump * 10)


def _mandatory_signal(before: Bidding, amount: int) -> Signal | None:
    """A first-turn jump to the value of such a meld shows it. A double run is a bid to play."""
    rules, high = before.rules, before.high
    if rules.mandatory_bids == "off" or len(before.calls) >= len(before.order):
        return None
    melds = [Signal("double-aces", rules.aces[1])]
    if rules.mandatory_bids == "runs-aces-pinochles" and rules.pack.copies >= 3:
        melds.append(Signal("triple-pinochle", rules.pinochle[2]))
    for least in (high.amount + 1 if high else 0, rules.run[1]):
        if (amount,) == bids_from(rules, least)[:1]:
            return None
    return next((each for each in melds if (amount,) == bids_from(rules, each.meld)[:1]), None)


def signals(bidding: Bidding) -> list[Signal | None]:
    """What each call so far has shown."""
    return [signal_of(bidding.before(turn), *call) for turn, call in enumerate(bidding.calls)]

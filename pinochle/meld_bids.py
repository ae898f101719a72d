"""Meld bidding: what a first bid tells partner. It is a convention, and changes no legal bid."""

from typing import NamedTuple

from .bidding import Bidding
from .seats import Seat

OPENING = 500
LAST_SIGNAL = 590


class Signal(NamedTuple):
    shows: str  # "meld", "more" (that much or more), "aces" or "double-aces"
    meld: int

    @property
    def words(self) -> str:
        return {
            "meld": f"about [{self.meld}] meld",
            "more": f"[{self.meld}] meld or more",
            "aces": "aces around",
            "double-aces": "double aces",
        }[self.shows]


def signal_of(before: Bidding, seat: Seat, amount: int) -> Signal | None:
    """What this bid would show, or None if it is simply to play."""
    rules, order = before.rules, before.order
    if rules.meld_bidding == "off" or rules.min_bid != OPENING or before.is_forced:
        return None
    partner = order[order.index(seat) - 2]
    if not 0 < amount <= LAST_SIGNAL or any(
        call.seat == seat or call == (partner, 0) for call in before.calls
    ):
        return None
    jump = amount - (before.high.amount if before.high else OPENING)
    if jump < 20:
        return Signal("aces", rules.aces[0]) if jump and not before.high else None
    catch_all = LAST_SIGNAL - (10 if rules.meld_bidding == "double-aces" else 0)
    if amount > catch_all:
        return Signal("double-aces", rules.aces[1])
    return Signal("more" if amount == catch_all else "meld", jump * 10)


def signals(bidding: Bidding) -> list[Signal | None]:
    """What each call so far has shown."""
    return [
        signal_of(bidding._replace(calls=bidding.calls[:turn]), *call)
        for turn, call in enumerate(bidding.calls)
    ]

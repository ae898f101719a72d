"""Telling partner the truth about one's meld."""

from pinochle.ai import tuning
from pinochle.ai.lanes.own_hand import meld_without_trump
from pinochle.engine.actions import PASS
from pinochle.engine.cards import holds
from pinochle.engine.meld import around
from pinochle.engine.meld_bids import LAST_SIGNAL, Signal, signal_of
from pinochle.engine.view import View

from .outlook import Outlook


def meld_bid(outlook: Outlook, bids: list[int]) -> int:
    """The highest bid that is true of the hand, if it is worth its risk. Otherwise 0."""
    view = outlook.view
    shown = {n: signal_of(view.bidding, view.seat, n) for n in bids if n <= LAST_SIGNAL}
    if not outlook.partners_still_in or not any(shown.values()):
        return 0
    meld = meld_without_trump(view)
    truthful = [n for n, signal in shown.items() if signal and _is_true(signal, view, meld)]
    return truthful[-1] if truthful and _is_worth_the_risk(outlook, truthful[-1]) else 0


def _is_true(signal: Signal, view: View, meld: int) -> bool:
    rounded = (meld + 49) // 100 * 100  # a half goes down
    least = tuning.LEAST_MELD_BID - tuning.MELD_BID_STRETCH
    return {
        "meld": signal.meld == rounded and meld >= least,
        "more": signal.meld <= rounded,
        "aces": holds(view.hand, around("A")),
        "double-aces": holds(view.hand, around("A") * 2),
    }.get(signal.shows, False)


def _is_worth_the_risk(outlook: Outlook, amount: int) -> bool:
    """Of being left with it, if partner does not take over."""
    taken_over = outlook.left_to(outlook.partners_still_in[0], amount + tuning.USUAL_RAISE)
    best = max(outlook.declaring(amount).mean, taken_over.mean)
    may_pass = PASS in outlook.view.legal_actions
    return not may_pass or best + tuning.MELD_BID_RISK > outlook.passing.mean

"""What the bidding network expects from each call."""

from dataclasses import replace

from pinochle.ai import tuning
from pinochle.ai.choice import Fate, Trial
from pinochle.ai.customs import Customs
from pinochle.ai.race import Race
from pinochle.engine.actions import MISDEAL, PASS, Action, LegalActions, bid
from pinochle.engine.cards import SUITS
from pinochle.engine.meld import meld_of
from pinochle.engine.meld_bids import signals
from pinochle.engine.view import View
from pinochle.rules import Rules

from .bid_sight import BidSight
from .network import ONE, network
from .taught import taught_as

FIGURES = 5  # for each call: worth, score, margin, wins, and the odds of making it if it stands
LARGEST_MELD = 2  # times a hand's trick points
LARGEST_SIGNAL = 600


def has_met(view: View) -> bool:
    """Whether it has learnt auctions like this one: no freak hand, and no wild bid."""
    rules = view.rules
    if not (preset := taught_as(rules)) or MISDEAL in view.legal_actions:
        return False
    if Race(view).is_three_way_finish:  # where it bids too seldom, and settles for second place
        return False
    reach, usual = LARGEST_MELD * rules.hand_points, Rules.preset(preset).min_bid
    bids = [rules.min_bid, *(call.amount for call in view.calls if call.amount)]
    leap = max(map(int.__sub__, bids[1:], bids), default=0)
    return (
        all(meld_of(view.hand, suit, rules).total <= reach for suit in SUITS)
        and all(signal.meld <= LARGEST_SIGNAL for signal in filter(None, signals(view.bidding)))
        and leap <= tuning.FURTHEST_JUMP + tuning.ROUND_BID
        and bids[-1] <= usual + 3 * rules.hand_points // 2
    )


def _chance(log_odds: int) -> float:
    odds = 1.0
    factor = 1 + 1 / ONE
    # Multiplied out, since platforms differ in the last place of an exponential.
    for digit in reversed(f"{abs(log_odds):b}"):
        odds, factor = odds * factor if digit == "1" else odds, factor * factor
    return odds / (1 + odds) if log_odds > 0 else 1 / (1 + odds)


def expectations(view: View, customs: Customs) -> dict[Action, Trial]:
    """For a pass, a true meld bid and the nearer bids to play."""
    sight, race = BidSight(view, customs), Race(view)
    answers, wins_now = network("bidding").answers(sight), race.chance(view.scores, played=0)
    amounts = range(customs.least, customs.least + tuning.FURTHEST_JUMP + 1, 10)
    calls = [
        PASS if customs.may_pass else None,
        bid(customs.true_signal) if customs.true_signal else None,
        *(bid(n) if n in customs.bids and not customs.shows(n) else None for n in amounts),
    ]

    def trial(place: int) -> Trial:
        worth, score, margin, wins, odds = answers[FIGURES * place : FIGURES * (place + 1)]
        fate = Fate(
            worth=worth * tuning.SWING // ONE,
            score=score * race.swing / ONE,
            margin=margin * race.swing / ONE,
            wins=0 if race.is_for_stakes else wins_now + wins / ONE / tuning.GAME,
            made=_chance(max(min(odds, 20 * ONE), -20 * ONE)) if place else 0,
        )
        return Trial([fate], learnt=True)

    return {call: trial(place) for place, call in enumerate(calls) if call}


def chances_of_making(view: View) -> dict[int, float]:
    """For the bids that it has figures for, if they stand. A seat that holds the bid is put back
    at the turn when it made it, since all that has been said since is a pass."""
    bidding, high = view.bidding, view.bidding.high
    if high and high.seat == view.seat:
        bidding = bidding.before(view.calls.index(high))
    legal = LegalActions(bidding.legal(view.hand))
    if view.kitty or bidding.speaker != view.seat or not legal.of_kind("bid"):
        return {}
    amount = bidding.high.amount if bidding.high else 0
    then = replace(view, calls=bidding.calls, bid=amount, legal_actions=legal)
    trials = expectations(then, Customs(then)) if has_met(then) else {}
    return {call.amount: trial.made for call, trial in trials.items() if call != PASS}

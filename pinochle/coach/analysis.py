"""The chance of making a bid, by simulating the kitty, the pass, the meld and the play.

A bid that stands was left to its bidder by everyone else, which no simulation allows for. The
bidding network does, so where it has a figure the simulated ones are moved to meet it.
"""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import accumulate

from pinochle.ai import Player
from pinochle.ai.decide.stakes import Stakes
from pinochle.ai.lanes.forecast import Plan, forecast_bid, forecast_plans, next_stage
from pinochle.ai.lanes.likely import likely_deals
from pinochle.ai.learned.bids import chances_of_making
from pinochle.ai.player import thinking_of
from pinochle.bad_input import quoted, whole_number
from pinochle.engine.bidding import stuck_at
from pinochle.engine.cards import SUITS, Suit
from pinochle.engine.scoring import Contract, Facts
from pinochle.engine.view import View
from pinochle.errors import PinochleError
from pinochle.rules.bids import HIGHEST_BID, bids_from

DEALS = 768
CAREFUL_PASS = 4  # points that a considered pass gains over the conventional one simulated here


@dataclass(frozen=True)
class Analysis:
    """With a kitty to come, `chance` allows for naming another trump once it is seen."""

    chance: float
    trump: Suit
    by_suit: Mapping[Suit, float]


def can_analyze(view: View) -> bool:
    return (
        view.phase != "over"
        and not view.trump
        and view.declarer in (None, view.seat)
        and view.seat in view.seats
    )


def open_bids(view: View) -> tuple[int, ...]:
    """From the contract, or else the next bid. A stuck dealer's may be below the lowest."""
    is_stuck = view.phase == "bid" and view.calls and view.bidding.is_forced
    first = stuck_at(view.rules) if is_stuck else view.bid
    higher = bids_from(view.rules, first + 1)
    return higher if view.phase == "bid" and higher and not is_stuck else (first, *higher)


def _moved(chance: float, before: float, after: float) -> float:
    """Its odds change as those of another chance did."""
    if chance == before:
        return after
    if before in (0, 1):
        return chance * after if before else max(chance, after)
    odds, against = chance * after * (1 - before), (1 - chance) * before * (1 - after)
    return odds / (odds + against)


def _in_proportion(chance: float, before: float, after: float) -> float:
    """For bids past the network's highest. That is often nearly sure, where a slip of a point or
    two would halve the odds of every higher one."""
    return chance * after / before


class Analyst:
    """Plays the deals once, and then answers for any bid."""

    def __init__(self, view: View) -> None:
        if not isinstance(view, View):
            raise PinochleError(f"Expected a view, from game.view(seat), not {quoted(view)}.")
        if not can_analyze(view):
            raise PinochleError("A bid can be analyzed only by its bidder, before trump is named.")
        thinking = thinking_of(Player(6), view)
        self.stakes, deals = Stakes(thinking, view.seat), likely_deals(thinking, DEALS)
        by_suit = forecast_plans(view, deals, list(map(Plan, SUITS)), next_stage(view))
        self.outcomes = dict(zip(SUITS, by_suit, strict=True))
        self.totals = {
            suit: sum(each.melds[0] + each.tricks[0] for each in outcomes)
            for suit, outcomes in self.outcomes.items()
        }
        self.chosen_later: list[Facts] = []
        if view.phase == "bid" and view.rules.kitty and not view.rules.trump_first:
            (self.chosen_later,) = forecast_bid(view, deals, view.seat)
        self.simulated = cache(self._simulate)
        learnt = dict(sorted(chances_of_making(view).items()))
        self.learnt = dict(zip(learnt, accumulate(learnt.values(), min), strict=True))

    def at(self, bid: int) -> Analysis:
        simulated = self.simulated(whole_number(bid, "A bid", 10, HIGHEST_BID))
        if not self.learnt:
            return simulated
        chance = self._learnt_at(bid)
        by_suit = {
            suit: min(self._scaled(each), chance) for suit, each in simulated.by_suit.items()
        }
        return Analysis(chance, simulated.trump, by_suit)

    def _learnt_at(self, bid: int) -> float:
        """Between the network's bids and beyond them, the simulation gives the shape."""
        if (simulated := self.simulated(bid).chance) in (0, 1):
            return simulated
        if bid in self.learnt:
            return self.learnt[bid]
        nearest = max((each for each in self.learnt if each < bid), default=min(self.learnt))
        move = _in_proportion if bid > max(self.learnt) else _moved
        moved = move(simulated, self.simulated(nearest).chance, self.learnt[nearest])
        return max([moved, *(chance for each, chance in self.learnt.items() if each > bid)])

    def _scaled(self, chance: float) -> float:
        """The network's figure for a bid that simulates as likely. One scale serves every suit
        and bid, so that a harder contract never looks easier."""
        if chance in (0, 1):
            return chance
        bids = range(min(self.learnt), max(self.learnt) + 1, 10)
        at = bisect_left(bids, -chance, key=lambda bid: -self.simulated(bid).chance)
        nearest = bids[max(at - 1, 0) : at + 1]
        points = [(self.simulated(bid).chance, self._learnt_at(bid)) for bid in nearest]
        if len(points) == 1:
            return (_in_proportion if at else _moved)(chance, *points[0])
        (easier, high), (harder, low) = points
        return low + (high - low) * (chance - harder) / (easier - harder)

    def _simulate(self, bid: int) -> Analysis:
        def chance(outcomes: list[Facts], suit: Suit) -> float:
            if not outcomes:
                return 0
            made = self.stakes.made(Contract(bid, suit), outcomes)
            if not self.stakes.rules.pass_cards:
                return made
            nearly = self.stakes.made(Contract(bid - 10, suit), outcomes)
            return made + (nearly - made) * CAREFUL_PASS / 10

        by_suit = {suit: chance(outcomes, suit) for suit, outcomes in self.outcomes.items()}
        trump = max(SUITS, key=lambda suit: (by_suit[suit], self.totals[suit]))
        return Analysis(max(by_suit[trump], chance(self.chosen_later, trump)), trump, by_suit)


def analyze_bid(view: View, bid: int) -> Analysis:
    """If this seat wins the auction at this bid: its chance of making it, and its best trump."""
    return Analyst(view).at(bid)

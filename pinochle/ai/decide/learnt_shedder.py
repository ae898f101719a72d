"""The declarer's discard or pass back: the network proposes, and search has its say."""

from collections.abc import Sequence

from pinochle.ai import tuning
from pinochle.ai.choice import Thinking, Trial
from pinochle.ai.lanes.deals import Deals
from pinochle.ai.lanes.forecast import Plan, Stage, forecast_plans
from pinochle.ai.learned.shedding import Shedder
from pinochle.engine.cards import Suit
from pinochle.engine.scoring import Contract
from pinochle.engine.view import View

from .blend import blended
from .candidates import spare_cards
from .stakes import Stakes


class LearntShedder:
    def __init__(self, view: View, suits: Sequence[Suit], size: int) -> None:
        self.shedders = {suit: Shedder(view, suit) for suit in suits}
        most = tuning.SHEDS_TRIED // len(suits)
        self.favourites = {
            Plan(suit, cards): liking
            for suit, shedder in self.shedders.items()
            for cards, liking in shedder.likeliest(
                spare_cards(view, suit, size), size, most
            ).items()
        }

    def liking_for(self, plan: Plan) -> int:
        if plan in self.favourites:
            return self.favourites[plan]
        return self.shedders[plan.trump].liking_for(plan.cards)

    def try_plans(
        self, thinking: Thinking, deals: Deals, plans: Sequence[Plan], stage: Stage
    ) -> list[Trial]:
        """The network compares only plans that have the same trump."""
        view, stakes = thinking.view, Stakes(thinking, thinking.view.seat)
        outcomes = dict(zip(plans, forecast_plans(view, deals, plans, stage), strict=True))
        liking = {plan: self.liking_for(plan) for plan in plans}
        trials: dict[Plan, Trial] = {}
        for suit in self.shedders:
            ranked = dict.fromkeys(
                plan for plan in (*self.favourites, *plans) if plan.trump == suit
            )
            alike = {plan: outcomes[plan] for plan in ranked}
            contract = Contract(view.bid, suit)
            trials |= blended(stakes, contract, alike, liking, tuning.TRUST_IN_SHEDDING)
        return [trials[plan] for plan in plans]

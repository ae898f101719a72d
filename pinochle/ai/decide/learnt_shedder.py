"""A discard, a pass or a pass back: the network proposes, and search has its say."""

from collections.abc import Mapping, Sequence

from pinochle.ai import tuning
from pinochle.ai.choice import Thinking, Trial
from pinochle.ai.lanes.deals import Deals
from pinochle.ai.lanes.forecast import Plan, Stage, forecast_plans
from pinochle.ai.learned.shedding import Shedder
from pinochle.engine.cards import Card, Suit
from pinochle.engine.scoring import Contract
from pinochle.engine.view import View

from .blend import blended
from .stakes import Stakes


class LearntShedder:
    def __init__(self, view: View, pools: Mapping[Suit, Sequence[Card]], size: int) -> None:
        """`pools` has the cards that may go, for each trump."""
        self.shedders = {suit: Shedder(view, suit) for suit in pools}
        most = tuning.SHEDS_TRIED // len(pools)
        self.favourites = {
            Plan(suit, cards): liking
            for suit, shedder in self.shedders.items()
            for cards, liking in shedder.likeliest(pools[suit], size, most).items()
        }

    def liking_for(self, plan: Plan) -> int:
        if plan in self.favourites:
            return self.favourites[plan]
        return self.shedders[plan.trump].liking_for(plan.cards)

    def try_plans(
        self, thinking: Thinking, deals: Deals, plans: Sequence[Plan], stage: Stage
    ) -> list[Trial]:
        """The network compares only plans that have the same trump."""
        view = thinking.view
        stakes = Stakes(thinking, view.declarer or view.seat)
        outcomes = dict(zip(plans, forecast_plans(view, deals, plans, stage), strict=True))
        liking = {plan: self.liking_for(plan) for plan in plans}
        trust = tuning.TRUST_IN_SENDING if stage == Stage.PASS_BACK else tuning.TRUST_IN_SHEDDING
        ranked = sorted(plans, key=lambda plan: -liking[plan])
        trials: dict[Plan, Trial] = {}
        for suit in self.shedders:
            alike = {plan: outcomes[plan] for plan in ranked if plan.trump == suit}
            contract = Contract(view.bid, suit)
            trials |= blended(stakes, contract, alike, liking, trust)
        return [trials[plan] for plan in plans]

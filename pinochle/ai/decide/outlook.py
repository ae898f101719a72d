"""How a seat fares after each way that the auction may end, on one set of imagined deals."""

from functools import cached_property

from pinochle.ai import tuning
from pinochle.ai.choice import Fate, Thinking, Trial
from pinochle.ai.customs import Customs
from pinochle.ai.lanes.appetite import anyone_would_bid
from pinochle.ai.lanes.forecast import forecast_bid
from pinochle.ai.lanes.likely import likely_deals
from pinochle.engine.bidding import stuck_at
from pinochle.engine.cards import Suit
from pinochle.engine.scoring import Contract, Facts
from pinochle.engine.seating import Seat

from .stakes import Stakes
from .trump import suits_worth_trying

UNKNOWN_TRUMP = "H"  # another seat's; any suit that does not pay double will do


class Outlook:
    def __init__(self, thinking: Thinking, customs: Customs) -> None:
        self.thinking, self.view, self.rules = thinking, thinking.view, thinking.view.rules
        self.deals = likely_deals(thinking, thinking.level.bid_deals)
        self.stakes = self._stakes(self.view.seat)
        self.customs = customs

    def _stakes(self, declarer: Seat) -> Stakes:
        own_score_only = not self.thinking.level.weighs_defence
        return Stakes(self.thinking, declarer, own_score_only)

    @cached_property
    def by_trump(self) -> dict[Suit, list[Facts]]:
        """How the deals come out with this seat declaring, for each likely trump."""
        view, suits = self.view, suits_worth_trying(self.view, self.rules.kitty)
        if self.rules.kitty and not (self.rules.pass_cards or self.rules.trump_first):
            # Trump is named after the kitty is seen, so each deal may choose its own.
            return {suits[0]: forecast_bid(view, self.deals, view.seat)[0]}
        return dict(zip(suits, forecast_bid(view, self.deals, view.seat, suits), strict=True))

    def best_contract(self, amount: int) -> tuple[Suit, Trial]:
        trials = {
            suit: self.stakes.trial(Contract(amount, suit), facts)
            for suit, facts in self.by_trump.items()
        }
        return max(trials.items(), key=lambda each: each[1].mean)

    def declaring(self, amount: int) -> Trial:
        return self.best_contract(amount)[1]

    def left_to(self, seat: Seat, amount: int) -> Trial:
        """If another seat has the bid."""
        if seat not in self.customs.partners and not self.thinking.level.weighs_defence:
            worth = tuning.USUAL_DEFENCE[self.view.form.scoring.unit]
            score = worth * self.stakes.swing / tuning.SWING
            return Trial([Fate(worth, score, margin=score)] * self.deals.width)
        (facts,) = forecast_bid(self.view, self.deals, seat)
        return self._stakes(seat).trial(Contract(amount, UNKNOWN_TRUMP), facts)

    @cached_property
    def thrown_in(self) -> Trial:
        return self.stakes.thrown_in(self.deals.width)

    @cached_property
    def passing(self) -> Trial:
        view, lowest = self.view, self.rules.min_bid
        if high := view.bidding.high:
            return self.left_to(high.seat, high.amount)
        stuck = self.rules.all_pass == "stuck"
        if_nobody_opens = (
            self.left_to(view.dealer, stuck_at(self.rules)) if stuck else self.thrown_in
        )
        opener = self.customs.opponents_still_in[:1]
        if not opener or (stuck and opener == [view.dealer]):
            return if_nobody_opens
        opens, defending = self.would_bid(opener, lowest), self.left_to(opener[0], lowest)
        each_deal = zip(opens, defending.fates, if_nobody_opens.fates, strict=True)
        return Trial([defended if opened else other for opened, defended, other in each_deal])

    def would_bid(self, seats: list[Seat], amount: int) -> list[int]:
        return anyone_would_bid(self.rules, self.deals, seats, amount, self.thinking.luck)

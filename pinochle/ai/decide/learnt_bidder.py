"""Bidding by the network: of the calls that custom allows, the one that it expects most from."""

from pinochle.ai import tuning
from pinochle.ai.choice import Choice, Thinking
from pinochle.ai.customs import Customs
from pinochle.ai.learned.bids import expectations
from pinochle.engine.actions import PASS, Action, bid

from .outlook import Outlook


class LearntBidder:
    def __init__(self, thinking: Thinking) -> None:
        self.thinking, self.customs = thinking, Customs(thinking.view)
        self.trials = expectations(thinking.view, self.customs)
        self.least = bid(self.customs.least)

    @property
    def chance(self) -> float:
        """Of making the least bid."""
        return self.trials[self.least].made

    def choose(self) -> Choice:
        action = self._best(self.thinking.aggressiveness)
        rival = self.least if action == PASS else PASS if self.customs.may_pass else None
        why = self._why_pass() if action == PASS else self._why_bid(action)
        if self.thinking.aggressiveness and (action == PASS) != (self._best(0) == PASS):
            why = "careful" if action == PASS else "bold"
        if (asked := self.thinking.also) and asked.kind == "bid" and asked not in self.trials:
            self._simulate(action, asked)
        return Choice(action, why, self.trials, rival=rival)

    def _best(self, boldness: int) -> Action:
        customs, trials = self.customs, self.trials
        if not customs.may_pass or customs.takes_over_a_save(self.chance):
            return self.least
        keenness, slack = boldness * tuning.KEENNESS, boldness * tuning.NERVE
        owes_a_bid = customs.must_save or customs.takes_over_a_meld_bid(self.chance)
        wishes = {} if owes_a_bid else {PASS: trials[PASS].mean - keenness}
        if customs.true_signal and not customs.partner_has_won:
            signal = bid(customs.true_signal)
            wishes[signal] = trials[signal].mean + tuning.SHOWS_MELD
        if customs.may_bid_to_play:
            long_shot = self.chance < tuning.FAIR_BID - slack
            wishes[self.least] = trials[self.least].mean - long_shot * tuning.LONG_SHOT_COST
            for jump in map(bid, customs.jumps):
                if trials[jump].made >= tuning.FAIR_JUMP:
                    wishes[jump] = trials[jump].mean
        best = max(wishes, key=wishes.__getitem__)
        if best == PASS and self._tells_a_run():
            is_close = wishes[PASS] < trials[self.least].mean + tuning.TELLS_A_RUN
            return self.least if is_close else PASS
        return best

    def _tells_a_run(self) -> bool:
        is_likely = self.chance >= tuning.LIKELY_BID
        return self.customs.has_run_to_tell and self.customs.may_bid_to_play and is_likely

    def _why_bid(self, action: Action) -> str:
        customs = self.customs
        if not customs.may_pass:
            return "must_bid"
        if action.amount == customs.true_signal:
            return "show_meld"
        if customs.partner_has_won:
            return "covered" if customs.is_covered else "over_a_save"
        if customs.takes_over_a_meld_bid(self.chance):
            return "over_meld"
        if self.trials[action].mean <= self.trials[PASS].mean:
            return "tells_a_run" if self._tells_a_run() and not customs.must_save else "saves"
        return "worth_a_bid" if action == self.least else "jump"

    def _why_pass(self) -> str:
        if self.customs.partner_has_won:
            return "partner_has_it"
        if not self.customs.playable:
            return "no_suit"
        if self.customs.is_too_thin:
            return "too_thin"
        bidding, passing = self.trials[self.least], self.trials[PASS]
        # Its worth is shaded for the risk of a set, which the other figures are not.
        pays = bidding.margin > passing.margin and bidding.wins >= passing.wins
        if bidding.mean <= passing.mean and not pays:
            return "too_high"
        return "unlikely" if bidding.made < tuning.FAIR_FORECAST else "gains_little"

    def _simulate(self, own: Action, asked: Action) -> None:
        """The network has no figures for a wild bid, and the two must be measured alike."""
        outlook = Outlook(self.thinking, self.customs)
        self.trials = {
            action: outlook.passing if action == PASS else outlook.declaring(action.amount)
            for action in dict.fromkeys([own, asked, self.least, *[PASS] * self.customs.may_pass])
        }

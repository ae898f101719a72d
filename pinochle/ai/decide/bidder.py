"""Bidding by simulation: choose an amount, weigh it against passing, and see whether a meld bid or
a jump says more."""

from bisect import bisect_right
from typing import NamedTuple

from pinochle.ai import tuning
from pinochle.ai.choice import Choice, Thinking, Trial
from pinochle.ai.customs import Customs, is_to_play
from pinochle.ai.learned.bids import has_met
from pinochle.engine.actions import MISDEAL, PASS, Action, bid
from pinochle.engine.bidding import lacks_marriage_to_bid
from pinochle.engine.meld_bids import signal_of, signals
from pinochle.engine.scoring import Facts
from pinochle.engine.scoring.points import side_total
from pinochle.engine.seating import Seat

from .learnt_bidder import LearntBidder
from .outlook import Outlook


class Leaning(NamedTuple):
    action: Action
    why: str


def choose_bid(thinking: Thinking) -> Choice:
    legal = thinking.view.legal_actions
    if not legal.of_kind("bid"):
        if MISDEAL in legal:
            return Choice(MISDEAL, "misdeal")
        unmarried = lacks_marriage_to_bid(thinking.view.hand, thinking.view.rules)
        return Choice(PASS, "no_marriage" if unmarried else "no_bid")
    learnt = thinking.level.knows_hands and has_met(thinking.view)
    return (LearntBidder if learnt else Bidder)(thinking).choose()


class Bidder:
    def __init__(self, thinking: Thinking) -> None:
        self.thinking, self.view, self.customs = thinking, thinking.view, Customs(thinking.view)
        self.outlook = Outlook(thinking, self.customs)
        self.bids, self.may_pass = self.customs.bids, self.customs.may_pass
        self.bid_is_the_score = self.view.rules.made_score == "bid"
        self.trials: dict[Action, Trial] = {}

    def choose(self) -> Choice:
        amount = self._amount_to_play()
        self.suit, self.trials[bid(amount)] = self.outlook.best_contract(amount)
        self._also_weigh(self.thinking.also)
        leaning = self._bid_or_pass(amount) if self.may_pass else Leaning(bid(amount), "must_bid")
        rival = self._rival_of(leaning, amount)
        leaning = self._or_jump(self._or_show_meld(leaning))
        leaning = self._or_call_a_misdeal(leaning)
        return Choice(leaning.action, leaning.why, self.trials, self.suit, rival)

    def _amount_to_play(self) -> int:
        """The least bid; but with one turn each, as much as it pays to shut the others out."""
        outlook, rivals = self.outlook, self.customs.opponents_still_in
        if self.bid_is_the_score:
            return self._best_paid()
        if self.view.rules.bidding_rounds == "multiple" or not rivals:
            return self.bids[0]
        defending = outlook.left_to(rivals[0], self.bids[0] + tuning.OUTBID_BY).mean

        def worth(amount: int) -> float:
            stands = outlook.deals.width - sum(
                outlook.would_bid(rivals, amount + tuning.USUAL_RAISE)
            )
            return (outlook.declaring(amount).mean - defending) * stands

        return max(self._bids_to_play()[: tuning.JUMPS_TRIED], key=worth)

    def _best_paid(self) -> int:
        """The others may all pass, so there may be no other chance to say what the hand is worth."""
        outlook, bids = self.outlook, self._bids_to_play()

        def reach(facts: Facts) -> int:  # forecasts give up on a bid that needs more
            hopeless = facts.melds[0] + int(outlook.stakes.hopeless)
            return min(side_total(self.view.rules, facts, 0), hopeless)

        totals = max((sorted(map(reach, each)) for each in outlook.by_trump.values()), key=sum)
        reached = (totals[int(risk * len(totals))] for risk in tuning.RISKS_TRIED)
        tried = {bids[0], *(bids[max(bisect_right(bids, total) - 1, 0)] for total in reached)}
        return max(sorted(tried), key=lambda amount: outlook.declaring(amount).mean)

    def _bids_to_play(self) -> list[int]:
        bidding, seat = self.view.bidding, self.view.seat
        return [n for n in self.bids if not signal_of(bidding, seat, n)] or self.bids

    def _also_weigh(self, asked: Action | None) -> None:
        if asked and asked.kind == "bid":
            self.trials[asked] = self.outlook.declaring(asked.amount)

    def _bid_or_pass(self, amount: int) -> Leaning:
        leaning = self._tempered(self._judge(amount, self.trials[bid(amount)]), amount)
        self.trials[PASS] = self.outlook.passing
        if leaning.why == "partner_may":
            self.trials[PASS] = self.outlook.left_to(self._partners_bidding_to_play()[0], amount)
        return leaning

    def _tempered(self, leaning: Leaning, amount: int) -> Leaning:
        """A bold player judges as if the bid were lower, and a careful one as if it were higher."""
        shift = self.thinking.aggressiveness * self.view.rules.hand_points // tuning.BOLDNESS
        if not shift:
            return leaning
        action = self._judge(amount, self.outlook.declaring(amount - shift)).action
        if action == leaning.action:
            return leaning
        return Leaning(action, "careful" if action == PASS else "bold")

    def _judge(self, amount: int, hoped: Trial) -> Leaning:
        outlook, high = self.outlook, self.view.bidding.high
        if self.customs.partner_has_won:
            return self._over_partner(amount, hoped)
        if not self.customs.playable:
            return Leaning(PASS, "no_suit")
        if self.customs.is_too_thin and not self._is_desperate():
            return Leaning(PASS, "too_thin")
        is_free = self.view.rules.set_penalty == "nothing"
        is_sober = self.thinking.level.weighs_defence
        long_shot = tuning.SOBER_LONG_SHOT if is_sober else tuning.LONG_SHOT
        unlikely = hoped.made < (long_shot if is_free else tuning.FAIR_FORECAST)
        if self.customs.takes_over_a_meld_bid(hoped.made):
            return Leaning(bid(amount), "over_meld")
        if self.customs.must_save and (unlikely or hoped.mean <= outlook.passing.mean):
            return Leaning(bid(amount), "saves")
        if hoped.mean <= outlook.passing.mean:
            return Leaning(PASS, "too_high")
        if unlikely and not self._is_desperate():
            return Leaning(PASS, "long_shot" if is_free else "unlikely")
        if high and high.seat not in self.customs.partners and self.thinking.level.weighs_defence:
            if hoped.mean <= outlook.passing.mean + tuning.CAUTION:
                return Leaning(PASS, "too_close")
            keen = self._partners_bidding_to_play()
            if keen and outlook.left_to(keen[0], amount).mean > hoped.mean:
                return Leaning(PASS, "partner_may")
        return Leaning(bid(amount), "worth_a_bid")

    def _over_partner(self, amount: int, hoped: Trial) -> Leaning:
        customs, passing = self.customs, self.outlook.passing
        if self.bid_is_the_score and hoped.mean > passing.mean + tuning.CAUTION:
            return Leaning(bid(amount), "worth_a_bid")
        if customs.may_bid_to_play and hoped.made >= passing.made - tuning.TAKEOVER_SLACK:
            return Leaning(bid(amount), "covered" if customs.is_covered else "over_a_save")
        if customs.takes_over_a_save(hoped.made):
            return Leaning(bid(amount), "over_a_save")
        return Leaning(PASS, "partner_has_it")

    def _is_desperate(self) -> bool:
        return self.outlook.stakes.plays_to_win and self.outlook.passing.wins < tuning.DESPERATE

    def _partners_bidding_to_play(self) -> list[Seat]:
        calls = zip(self.view.calls, signals(self.view.bidding), strict=True)
        to_play = {call.seat for call, signal in calls if is_to_play(signal)}
        return [seat for seat in self.customs.partners_still_in if seat in to_play]

    def _rival_of(self, leaning: Leaning, amount: int) -> Action | None:
        """What the coach compares the choice with."""
        if not self.may_pass:
            return None
        return bid(amount) if leaning.action == PASS else PASS

    def _or_show_meld(self, leaning: Leaning) -> Leaning:
        amount = self.customs.true_signal
        if not amount or self.customs.partner_has_won or not self._is_sound_signal(amount):
            return leaning
        if self.bid_is_the_score and leaning.action != PASS and amount < leaning.action.amount:
            return leaning
        self.trials.setdefault(bid(amount), self.outlook.declaring(amount))
        return Leaning(bid(amount), "show_meld")

    def _is_sound_signal(self, amount: int) -> bool:
        outlook, own = self.outlook, self.outlook.declaring(amount)
        if is_to_play(self.customs.shows(amount)):  # partner will leave it alone
            return own.made >= tuning.SAFE_JUMP and own.mean > outlook.passing.mean
        taken_over = outlook.left_to(self.customs.partners_still_in[0], amount + tuning.USUAL_RAISE)
        best = max(own.mean, taken_over.mean)
        return not self.may_pass or best + tuning.MELD_BID_RISK > outlook.passing.mean

    def _or_jump(self, leaning: Leaning) -> Leaning:
        """As far as is safe, where the auction would only creep there."""
        creeps = self.view.rules.bidding_rounds == "multiple" and not self.bid_is_the_score
        wants_it = leaning.why in ("worth_a_bid", "over_meld")
        if not wants_it or not creeps or self.thinking.level.casual:
            return leaning
        least = self.trials[leaning.action]
        for amount in reversed(self.customs.jumps):
            suit, trial = self.outlook.best_contract(amount)
            costs_little = trial.mean > least.mean - tuning.JUMP_COST
            if (
                trial.made >= tuning.SAFE_JUMP
                and costs_little
                and trial.mean > self.trials[PASS].mean
            ):
                self.suit, self.trials[bid(amount)] = suit, trial
                return Leaning(bid(amount), "jump")
        return leaning

    def _or_call_a_misdeal(self, leaning: Leaning) -> Leaning:
        if MISDEAL not in self.view.legal_actions:
            return leaning
        self.trials[MISDEAL] = fresh = self.outlook.thrown_in
        worse = leaning.action == PASS or self.trials[leaning.action].mean < fresh.mean
        return Leaning(MISDEAL, "misdeal") if worse else leaning

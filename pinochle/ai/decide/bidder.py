"""Bidding by simulation: for each trump, play the kitty, the pass, the meld and the tricks."""

from functools import cached_property, lru_cache

from pinochle.ai.choice import Choice, Fate, Thinking, Trial
from pinochle.ai.lanes.bits import Hand, Lanes, Tally, union
from pinochle.ai.lanes.deals import Deals
from pinochle.ai.lanes.forecast import Outcome, blocks, forecast, side_by_side
from pinochle.ai.lanes.likely import LEAST_MELD_BID, Appetite, likely_deals, promised_meld
from pinochle.ai.lanes.meld import NO_TRUMP, Trump, count_meld, suit_strength
from pinochle.engine.actions import MISDEAL, PASS, Action, bid
from pinochle.engine.cards import SUITS, Suit, holds
from pinochle.engine.forms import contract_form
from pinochle.engine.meld import around, marriage_in, meld_of
from pinochle.engine.meld_bids import LAST_SIGNAL, signal_of, signals
from pinochle.engine.scoring import points as scoring
from pinochle.engine.scoring.points import Contract
from pinochle.engine.seating import Seat, starting_at
from pinochle.rules import Rules

from .stakes import SCALE, Stakes

SHORTEST_TRUMP = 3  # never buy a contract for a suit of two cards
RIVAL_SUIT = 70  # a suit that looks this much worse than the best is not simulated
BOLDNESS = 25  # each step of aggressiveness adds one part in this many of a hand's trick points
MELD_BID_RISK = SCALE // 2  # what a player will stake on partner's taking the bid over
JUMPS_TRIED = 16
CAUTION = SCALE // 12  # the best of several suits, in a contested auction, looks a little too good
USUAL_DEFENCE = SCALE // 4  # what a player who does not simulate defending expects from it


def suits_worth_trying(thinking: Thinking, kitty: int = 0) -> list[Suit]:
    view = thinking.view
    hand = Hand.of(view.hand, 1, 4)
    looks = {
        suit: suit_strength(hand, at, view.rules, 1, kitty).values(1)[0]
        for at, suit in enumerate(SUITS)
    }
    long = [s for s in SUITS if sum(card[1] == s for card in view.hand) >= SHORTEST_TRUMP] or [
        *SUITS
    ]
    if view.rules.require_marriage and not view.rules.pass_cards and not kitty:
        long = [suit for suit in SUITS if holds(view.hand, marriage_in(suit))] or long
    long.sort(key=lambda suit: -looks[suit])
    return [suit for suit in long if looks[suit] >= looks[long[0]] - RIVAL_SUIT][:3]


@lru_cache(maxsize=12)
def _remembered(
    rules: Rules,
    width: int,
    hands: tuple[tuple[str, tuple[Lanes, ...]], ...],
    seats: tuple[Seat, ...],
    declarer: Seat,
    trump: tuple[Lanes, ...],
    promised: tuple[tuple[Seat, int], ...],
) -> list[Outcome]:
    """A player who learns nothing from the auction imagines the same deals at every turn."""
    deals = Deals(width, {holder: Hand(list(bits)) for holder, bits in hands})
    return forecast(rules, deals, seats, declarer, trump, promised=dict(promised))


class Bidder:
    def __init__(self, thinking: Thinking) -> None:
        self.thinking, self.view = thinking, thinking.view
        self.rules, self.level = self.view.rules, thinking.level
        self.bidding = self.view.bidding
        self.bids = [action.amount for action in self.view.legal_actions.of_kind("bid")]
        self.deals = likely_deals(thinking, self.level.bid_deals)
        team = next(t for t in contract_form(self.rules).teams(self.rules) if self.view.seat in t)
        self.partner = next((seat for seat in team if seat != self.view.seat), None)
        self.stakes = self._stakes(self.view.seat)
        self.trials: dict[Action, Trial] = {}

    def _stakes(self, declarer: Seat) -> Stakes:
        return Stakes(self.thinking, declarer, own_score_only=not self.level.weighs_defence)

    def _forecast(self, deals: Deals, seat: Seat, trump: Trump | None = None) -> list[Outcome]:
        hands = tuple((holder, tuple(hand.bits)) for holder, hand in deals.hands.items())
        promised = tuple(promised_meld(self.view).items())
        suits = tuple(trump or ())
        return _remembered(self.rules, deals.width, hands, self.view.seats, seat, suits, promised)

    @cached_property
    def outcomes(self) -> dict[Suit, list[Outcome]]:
        """How the deals come out with this seat declaring, for each likely trump."""
        view, suits = self.view, suits_worth_trying(self.thinking, self.rules.kitty)
        trump = side_by_side(self.deals, suits)
        if self.rules.kitty and not self.rules.pass_cards:
            # Trump is named after the kitty is seen, so each deal may choose its own.
            return {suits[0]: self._forecast(self.deals, view.seat)}
        outcomes = self._forecast(self.deals.side_by_side(len(suits)), view.seat, trump)
        return dict(zip(suits, blocks(outcomes, self.deals.width), strict=True))

    def declaring(self, amount: int) -> tuple[Suit, Trial]:
        """The best trump at this bid, and how it fares."""
        trials = {
            suit: self.stakes.trial(Contract(amount, suit), outcomes)
            for suit, outcomes in self.outcomes.items()
        }
        return max(trials.items(), key=lambda each: each[1].mean)

    def left_to(self, seat: Seat, amount: int) -> Trial:
        """How this side fares if another seat has the bid."""
        if seat != self.partner and not self.level.weighs_defence:
            worth = 0 if self.stakes.form.IN_CHIPS else USUAL_DEFENCE
            score = worth * self.stakes.swing / SCALE
            return Trial([Fate(worth, score, score)] * self.deals.width)
        return self._stakes(seat).trial(Contract(amount, "H"), self._forecast(self.deals, seat))

    @cached_property
    def passing(self) -> Trial:
        view, rules, high = self.view, self.rules, self.bidding.high
        if high:
            return self.left_to(*high)
        # Nobody has bid. An opponent may yet; or else the dealer is stuck, or the hand is thrown in.
        rest = self.stakes.certain(None, self.deals.width)
        if rules.all_pass == "stuck":
            rest = self.left_to(view.dealer, rules.min_bid)
        later = self._opponents_to_speak()
        if not later or (later[0] == view.dealer and rules.all_pass == "stuck"):
            return rest
        opens, defence = (
            self._would_bid(later[:1], rules.min_bid),
            self.left_to(later[0], rules.min_bid),
        )
        both = zip(opens, defence.fates, rest.fates, strict=True)
        return Trial([defended if opened else other for opened, defended, other in both])

    def _opponents_to_speak(self) -> list[Seat]:
        order = starting_at(self.view.seat, self.view.seats)[1:]
        return [seat for seat in order if seat in self.bidding.still_in and seat != self.partner]

    def choose(self) -> Choice:
        legal = self.view.legal_actions
        amount = self._amount_to_play()
        shift = self.thinking.aggressiveness * self.rules.hand_points // BOLDNESS
        suit, self.trials[bid(amount)] = self.declaring(amount)
        if (also := self.thinking.also) and also.kind == "bid":
            self.trials[also] = self.declaring(also.amount)[1]

        action, why = bid(amount), "must_bid"
        if PASS in legal:
            action, why = self._bid_or_pass(amount, self.trials[bid(amount)])
            if shift:
                tempered = self._bid_or_pass(amount, self.declaring(amount - shift)[1])[0]
                if tempered != action:
                    action, why = tempered, "careful" if tempered == PASS else "bold"
            self.trials[PASS] = self.passing
            if why == "partner_may" and self.partner:
                self.trials[PASS] = self.left_to(self.partner, amount)
        rival = bid(amount) if action == PASS else PASS if PASS in legal else None
        if shown := self._meld_bid():
            self.trials.setdefault(bid(shown), self.declaring(shown)[1])
            action, why = bid(shown), "show_meld"
        if MISDEAL in legal:
            self.trials[MISDEAL] = fresh = self.stakes.certain(None, self.deals.width)
            if action == PASS or self.trials[action].mean < fresh.mean:
                action, why = MISDEAL, "misdeal"
        return Choice(action, why, self.trials, suit, rival)

    def _amount_to_play(self) -> int:
        """The least bid; but with one turn each, as much as it pays to shut the others out."""
        rivals = self._opponents_to_speak()
        if self.rules.bidding_rounds == "multiple" or not rivals:
            return self.bids[0]
        defence = self.left_to(rivals[0], self.bids[0] + 30).mean

        def worth(amount: int) -> float:
            outbid = sum(self._would_bid(rivals, amount + 10))
            return (self.declaring(amount)[1].mean - defence) * (self.deals.width - outbid)

        honest = [n for n in self.bids if not signal_of(self.bidding, self.view.seat, n)]
        return max((honest or self.bids)[:JUMPS_TRIED], key=worth)

    def _bid_or_pass(self, amount: int, hoped: Trial) -> tuple[Action, str]:
        view, rules, high = self.view, self.rules, self.bidding.high
        if high and high.seat == self.partner:
            invited = any(
                signal and call == high
                for call, signal in zip(view.calls, signals(self.bidding), strict=True)
            )
            if not invited and not self._opponents_to_speak():
                sure = max(meld_of(view.hand, suit, rules).total for suit in self.outcomes)
                covered = sure + scoring.trick_minimum(rules, True) >= amount
                if covered and hoped.made >= self.passing.made - 0.05:
                    return bid(amount), "covered"
                return PASS, "partner_has_it"
        if hoped.mean <= self.passing.mean:
            return PASS, "too_high"
        if high and high.seat != self.partner and self.level.weighs_defence:
            if hoped.mean <= self.passing.mean + CAUTION:
                return PASS, "too_close"
            if self._partner_would_do_better(amount, hoped):
                return PASS, "partner_may"
        return bid(amount), "worth_a_bid"

    def _partner_would_do_better(self, amount: int, hoped: Trial) -> bool:
        if not self.partner or self.partner not in self.bidding.still_in:
            return False
        return self._partner_bid_to_play() and self.left_to(self.partner, amount).mean > hoped.mean

    def _partner_bid_to_play(self) -> bool:
        calls = zip(self.view.calls, signals(self.bidding), strict=True)
        return any(call.seat == self.partner and not signal for call, signal in calls)

    def _would_bid(self, seats: list[Seat], amount: int) -> list[int]:
        """For each deal, whether any of these seats looks good for the bid."""
        appetites = (Appetite(self.rules, self.deals, seat, self.thinking.luck) for seat in seats)
        return Tally([union(each.would_bid(amount) for each in appetites)]).values(self.deals.width)

    def _meld_bid(self) -> int | None:
        """The bid that tells partner the truth about this hand, if there is one worth making."""
        view, rules = self.view, self.rules
        options = {n: signal_of(self.bidding, view.seat, n) for n in self.bids if n <= LAST_SIGNAL}
        if (
            not self.partner
            or self.partner not in self.bidding.still_in
            or not any(options.values())
        ):
            return None
        meld = count_meld(Hand.of(view.hand, 1, 4), NO_TRUMP, rules, 1).values(1)[0]
        nearest = (meld + 49) // 100 * 100
        truthful = [
            amount
            for amount, signal in options.items()
            if signal
            and {
                "meld": signal.meld == nearest and meld >= LEAST_MELD_BID - 40,
                "more": signal.meld <= nearest,
                "aces": holds(view.hand, around("A")),
                "double-aces": holds(view.hand, around("A") * 2),
            }.get(signal.shows)
        ]
        if not truthful:
            return None
        amount = truthful[-1]
        best = max(self.declaring(amount)[1].mean, self.left_to(self.partner, amount + 10).mean)
        floor = self.passing.mean if PASS in view.legal_actions else best
        return amount if best + MELD_BID_RISK > floor else None


def choose_bid(thinking: Thinking) -> Choice:
    legal = thinking.view.legal_actions
    if not legal.of_kind("bid"):
        return Choice(MISDEAL, "misdeal") if MISDEAL in legal else Choice(PASS, "no_bid")
    return Bidder(thinking).choose()

"""What partners may count on in the auction, whoever they are."""

from functools import cached_property

from pinochle.engine.actions import PASS
from pinochle.engine.cards import SUITS, Suit, holds, length
from pinochle.engine.meld import around, cards_of_run, marriage_in, meld_of, run_in
from pinochle.engine.meld_bids import (
    LAST_SIGNAL,
    Signal,
    convention,
    counted_from,
    signal_of,
    signals,
)
from pinochle.engine.scoring.points import trick_minimum
from pinochle.engine.seating import starting_at
from pinochle.engine.view import View
from pinochle.rules.bids import HIGHEST_BID, lowest_bid

from . import tuning

SMALLEST_STEP = 10
LONGEST_JUMP = 50  # of the single deck's meld bids


def is_to_play(signal: Signal | None) -> bool:
    return not signal or not signal.invites_partner


class Customs:
    """For the seat that is to call, and may bid."""

    def __init__(self, view: View) -> None:
        self.view, self.rules, self.bidding = view, view.rules, view.bidding
        self.bids = [action.amount for action in view.legal_actions.of_kind("bid")]
        self.least, self.may_pass = self.bids[0], PASS in view.legal_actions
        self.partners = view.form.seating.partners_of(view.seat)
        others = starting_at(view.seat, view.seats)[1:]
        still_in = [seat for seat in others if seat in self.bidding.still_in]
        self.partners_still_in = [seat for seat in still_in if seat in self.partners]
        self.opponents_still_in = [seat for seat in still_in if seat not in self.partners]
        # Where cards are still to come, one of them may make the marriage.
        self._needs_marriage = self.rules.require_marriage and not (
            self.rules.kitty or self.rules.pass_cards
        )

    def shows(self, amount: int) -> Signal | None:
        return signal_of(self.bidding, self.view.seat, amount)

    @cached_property
    def playable(self) -> dict[Suit, int]:
        """The suits that a contract may be bought for, and the meld with each."""
        hand = self.view.hand
        return {
            suit: meld_of(hand, suit, self.rules).total
            for suit in SUITS
            if length(hand, suit) >= tuning.SHORTEST_TRUMP
            and (holds(hand, marriage_in(suit)) or not self._needs_marriage)
        }

    @property
    def _saves_are_owed(self) -> bool:
        """A dealer who is stuck with no marriage is set at once."""
        return self._needs_marriage and self.rules.all_pass == "stuck" and bool(self.partners)

    @property
    def must_save(self) -> bool:
        would_be_stuck = self.view.dealer in self.partners and not self.bidding.high
        meld = max(self.playable.values(), default=0)
        return self._saves_are_owed and would_be_stuck and meld >= tuning.MELD_TO_SAVE

    @property
    def _high_is_partners(self) -> bool:
        high = self.bidding.high
        return bool(high and high.seat in self.partners)

    @property
    def _high_is_to_play(self) -> bool:
        return is_to_play(signals(self.bidding)[self.view.calls.index(self.bidding.high)])

    @property
    def partner_has_won(self) -> bool:
        """With a bid to play. A meld bid invites this seat to take over."""
        return self._high_is_partners and not self.opponents_still_in and self._high_is_to_play

    @property
    def _longest(self) -> float:
        """Of the playable suits, as a share of the hand."""
        hand = self.view.hand
        return max((length(hand, suit) for suit in self.playable), default=0) / len(hand)

    def takes_over_a_meld_bid(self, chance: float) -> bool:
        """A meld bid promises no trump suit, so a run or a long suit does not leave partner in it."""
        has_a_suit = self._has_run or self._longest > 1 / len(SUITS)
        is_invited = self._high_is_partners and not self._high_is_to_play
        return is_invited and has_a_suit and chance >= tuning.FAIR_FORECAST

    @property
    def has_run_to_tell(self) -> bool:
        """Where the others may be stuck with no marriage it pays a little to lie in wait, but
        partner takes a first pass for a poor hand."""
        has_spoken = any(call.seat == self.view.seat for call in self.view.calls)
        return self._saves_are_owed and self._has_run and not (has_spoken or self._high_is_partners)

    @property
    def is_covered(self) -> bool:
        """Whether its own meld, and the tricks that save it, reach the least bid."""
        saving = trick_minimum(self.rules, declaring=True)
        return any(meld + saving >= self.least for meld in self.playable.values())

    @property
    def _may_have_been_saved(self) -> bool:
        view = self.view
        is_the_least = view.seat == view.dealer and view.bid == lowest_bid(self.rules)
        return self._saves_are_owed and is_the_least

    @property
    def has_run_over_a_save(self) -> bool:
        """A save promises only a marriage, so a run should not be lost to one."""
        return self._may_have_been_saved and self._has_run

    def takes_over_a_save(self, chance: float) -> bool:
        """With a very long suit, run or not, if the bid is all but sure."""
        was_saved = self.partner_has_won and self._may_have_been_saved
        return was_saved and self._longest >= tuning.LONG_SUIT and chance >= tuning.SURE_TAKEOVER

    @property
    def _has_run(self) -> bool:
        return any(holds(self.view.hand, run_in(suit)) for suit in SUITS)

    @cached_property
    def limit(self) -> int:
        """A thin hand, with no run and few aces, does not count on meld that it has not heard of."""
        aces = sum(card[0] == "A" for card in self.view.hand)
        if self._has_run or 2 * aces > self.rules.pack.copies:
            return HIGHEST_BID
        said = zip(self.view.calls, signals(self.bidding), strict=True)
        shown = sum(signal.meld for call, signal in said if signal and call.seat in self.partners)
        hoped = (meld + self._hope_in(suit) for suit, meld in self.playable.items())
        return max(hoped, default=0) + shown + self.rules.hand_points

    def _hope_in(self, suit: Suit) -> int:
        is_near = cards_of_run(self.view.hand, suit) >= tuning.NEAR_RUN
        return tuning.HOPE_OF_A_RUN if self.rules.pass_cards and is_near else 0

    @property
    def is_too_thin(self) -> bool:
        """For the least bid. Any hand may open, take partner out of a meld bid, or save the game."""
        high, rules = self.bidding.high, self.rules
        if not high or high.seat in self.partners:
            return False
        would_go_out = self.view.scores[high.seat] + high.amount >= rules.target
        return self.least > self.limit and not (would_go_out and rules.game_over != "hands")

    @property
    def may_bid_to_play(self) -> bool:
        may_take_over = not self.partner_has_won or self.is_covered or self.has_run_over_a_save
        return bool(self.playable) and may_take_over and not self.is_too_thin

    @property
    def jumps(self) -> list[int]:
        """To a round figure, or by a little where that could not be taken for a meld bid. Only
        where the auction would creep, and not before partner's turn, to open or where meld is bid."""
        creeps = self.opponents_still_in and self.least + SMALLEST_STEP in self.bids
        spoken = {call.seat for call in self.view.calls}
        need_not_wait = self.bidding.high and not convention(self.rules)
        if not (creeps and self.playable and (need_not_wait or spoken.issuperset(self.partners))):
            return []
        small = 0 if convention(self.rules) else self.least + tuning.SMALL_JUMP
        clear_of_signals = LAST_SIGNAL if convention(self.rules) == "double-deck" else 0
        return [
            amount
            for amount in self.bids[1:]
            if clear_of_signals < amount <= min(self.least + tuning.FURTHEST_JUMP, self.limit)
            and (amount % tuning.ROUND_BID == 0 or amount == small)
            and not self.shows(amount)
        ]

    @cached_property
    def true_signal(self) -> int:
        """The highest meld bid that is true of the hand, or 0."""
        last = LAST_SIGNAL
        if convention(self.rules) == "single-deck":
            last = counted_from(self.bidding) + LONGEST_JUMP
        shown = {n: signal for n in self.bids if n <= last and (signal := self.shows(n))}
        if not self.partners_still_in or not shown:
            return 0
        meld = meld_of(self.view.hand, "", self.rules).total
        return max((n for n, signal in shown.items() if self._is_true(signal, meld)), default=0)

    def _is_true(self, signal: Signal, meld: int) -> bool:
        rounded = (meld + 49) // 100 * 100  # a half goes down
        least = tuning.LEAST_MELD_BID - tuning.MELD_BID_STRETCH
        return {
            "meld": signal.meld == rounded and meld >= least,
            "more": signal.meld <= (meld if convention(self.rules) == "single-deck" else rounded),
            "aces": holds(self.view.hand, around("A")),
            "double-aces": holds(self.view.hand, around("A") * 2),
            "run": self._has_run,
        }.get(signal.shows, False)

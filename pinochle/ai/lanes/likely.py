"""Deals that fit the facts, and lean towards what the other players have suggested."""

from pinochle.ai import tuning
from pinochle.ai.choice import Thinking
from pinochle.ai.infer.auction import Heard, heard_from, meld_bid_slack
from pinochle.ai.infer.beliefs import Beliefs
from pinochle.ai.infer.habits import Doubts, read_play
from pinochle.engine.cards import SUITS
from pinochle.engine.meld import around, run_in
from pinochle.engine.meld_bids import Signal, signals
from pinochle.engine.seating import Seat
from pinochle.rules import Rules

from .appetite import Appetite
from .bits import Lanes, union, unless
from .deals import Deals
from .hand import LaneHand
from .meld import NO_TRUMP, meld_in_lanes
from .shuffle import imagine
from .strength import best_suit
from .tally import Tally


def likely_deals(thinking: Thinking, width: int, doubts: Doubts | None = None) -> Deals:
    """`doubts` take the place of those that it would read in the play."""
    view, level, luck = thinking.view, thinking.level, thinking.luck
    beliefs = Beliefs(view, level.recall)
    doubts = doubts or (read_play(view) if level.reads_play else {})
    auction_tells = view.phase in ("bid", "discard", "trump", "pass") and (
        any(signals(view.bidding))
        or (level.weighs_defence and any(call.seat != view.seat for call in view.calls))
    )
    if not auction_tells:
        return imagine(beliefs, width, luck, doubts)
    deals = imagine(beliefs, width * tuning.SIFTED, luck, doubts)
    return deals.fittest(_fit_to_auction(thinking, deals), width)


def likeliest_deals(thinking: Thinking, width: int, out_of: int) -> Deals:
    """Those that best explain the auction. They are no fair sample, so nothing is judged on them."""
    deals = imagine(Beliefs(thinking.view, thinking.level.recall), out_of, thinking.luck, {})
    return deals.fittest(_fit_to_auction(thinking, deals), width)


def _fit_to_auction(thinking: Thinking, deals: Deals) -> Tally:
    view, fit = thinking.view, Tally()
    for seat in view.seats:
        if seat == view.seat or (view.received and seat in view.side_of(view.seat)):
            continue  # after the pass, partner no longer holds the hand that bid
        heard = heard_from(view, seat)
        for signal in heard.signals:
            shows = _shows(signal, deals.hands[seat], view.rules, deals.everywhere)
            fit.add(shows, tuning.FITS_SIGNAL)
        if thinking.level.weighs_defence:
            _fit_to_calls(fit, thinking, deals, seat, heard)
    return fit


def _fit_to_calls(fit: Tally, thinking: Thinking, deals: Deals, seat: Seat, heard: Heard) -> None:
    view, rules = thinking.view, thinking.view.rules
    hand, everywhere = deals.hands[seat], deals.everywhere
    if heard.withheld_meld:
        meld = meld_in_lanes(hand, NO_TRUMP, rules, everywhere)
        too_little = unless(everywhere, meld.at_least(heard.withheld_meld, everywhere))
        fit.add(too_little, tuning.FITS_NO_SIGNAL)
    if seat == view.declarer and view.trump:
        looks_best, _ = best_suit(hand, rules, everywhere)
        fit.add(looks_best[SUITS.index(view.trump)], tuning.FITS_TRUMP)
    if not (heard.bid or heard.declined):
        return
    appetite = Appetite(rules, deals, seat, thinking.luck)
    for share in tuning.ABOVE_A_BID if heard.bid else ():
        fit.add(appetite.would_bid(heard.bid + share * rules.hand_points // 100))
    for share in tuning.ABOVE_A_PASS if heard.declined else ():
        keen = appetite.would_bid(heard.declined + share * rules.hand_points // 100)
        fit.add(unless(everywhere, keen))


def _shows(signal: Signal, hand: LaneHand, rules: Rules, everywhere: Lanes) -> Lanes:
    if signal.shows in ("aces", "double-aces"):
        once, twice, *_ = hand.holds(around("A"))
        return once if signal.shows == "aces" else twice
    if signal.shows == "run":
        return union(hand.holds(run_in(suit))[0] for suit in SUITS)
    meld, slack = meld_in_lanes(hand, NO_TRUMP, rules, everywhere), meld_bid_slack(rules)
    enough = meld.at_least(signal.meld - slack, everywhere)
    if signal.shows != "meld":
        return enough
    return unless(enough, meld.at_least(signal.meld + slack, everywhere))

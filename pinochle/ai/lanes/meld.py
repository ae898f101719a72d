"""Meld and the look of a hand, in lanes. Trump may differ from lane to lane."""

from collections.abc import Sequence

from pinochle.engine.cards import SUITS
from pinochle.engine.meld import (
    AROUNDS,
    PINOCHLE,
    around,
    beside_runs,
    marriage_in,
    roundhouse_bonus,
    run_in,
)
from pinochle.engine.meld import value_of as meld_value
from pinochle.rules import Rules

from .bits import ACE, JACK, Hand, Lanes, Tally, count_up, exactly, union, unless

Trump = Sequence[Lanes]  # for each suit, the lanes in which it is trump
NO_TRUMP: Trump = (0, 0, 0, 0)

# How a player sizes up a hand at a glance, in classic points.
PER_TRUMP = 20
PER_ACE = 20
TRUMP_ACE = 10
# The worth of holding three or four cards of a run, for each card that a pass or kitty brings.
NEAR_RUN_PASS = (8, 16)
NEAR_RUN_KITTY = (1, 7)


def trump_in(suit: str, lanes: Lanes) -> Trump:
    return [lanes if each == suit else 0 for each in SUITS]


def _score(tally: Tally, rules: Rules, key: str, held: list[Lanes], lanes: Lanes) -> None:
    for times, where in exactly([each & lanes for each in held], lanes):
        tally.add(where, meld_value(rules, key, times))


def count_meld(hand: Hand, trump: Trump, rules: Rules, everywhere: Lanes) -> Tally:
    tally = Tally()
    for key, rank in AROUNDS.items():
        _score(tally, rules, key, hand.holds(around(rank)), everywhere)
    _score(tally, rules, "pinochle", hand.holds(PINOCHLE), everywhere)
    tally.add(hand.holds(around("K") + around("Q"))[1], roundhouse_bonus(rules))
    for suit, lanes in zip(SUITS, trump, strict=True):
        _score(tally, rules, "marriage", hand.holds(marriage_in(suit)), everywhere ^ lanes)
        if lanes:
            _score(tally, rules, "dix", hand.holds(["9" + suit]), lanes)
            _score_runs(tally, hand, suit, rules, lanes)
    return tally


def _score_runs(tally: Tally, hand: Hand, suit: str, rules: Rules, lanes: Lanes) -> None:
    def counts(cards: Sequence[str], within: Lanes) -> list[tuple[int, Lanes]]:
        return exactly([each & within for each in hand.holds(cards)], within)

    for runs, with_runs in counts(run_in(suit), lanes):
        for kings, with_kings in counts(["K" + suit], with_runs):
            for queens, where in counts(["Q" + suit], with_kings):
                beside = beside_runs(rules, runs, kings, queens)[1]
                tally.add(where, meld_value(rules, "run", runs) + beside)


def married(hand: Hand, trump: Trump) -> Lanes:
    """Where the hand has the king and queen of trump."""
    pairs = zip(SUITS, trump, strict=True)
    return union(hand.holds(marriage_in(suit))[0] & lanes for suit, lanes in pairs)


def suit_strength(hand: Hand, suit: int, rules: Rules, everywhere: Lanes, kitty: int) -> Tally:
    """What making this suit trump adds to a hand that has `kitty` cards still to come."""
    tally = Tally()
    for lanes in hand.suit(suit):
        tally.add(lanes, PER_TRUMP)
    tally.add(hand.bits[6 * suit + ACE], TRUMP_ACE)
    marriage = hand.holds(marriage_in(SUITS[suit]))[0]
    needed = rules.require_marriage and not rules.pass_cards
    tally.add(marriage, max(rules.royal_marriage[0] - rules.marriage[0], 0) + 100 * needed)
    _score(tally, rules, "run", hand.holds(run_in(SUITS[suit])), everywhere)
    run_cards = count_up(hand.bits[6 * suit + JACK : 6 * suit + 6], 5)
    for held, (passed, drawn) in enumerate(zip(NEAR_RUN_PASS, NEAR_RUN_KITTY, strict=True), 2):
        hope = (passed * rules.pass_cards + drawn * kitty) * rules.run[0] // 150
        tally.add(unless(run_cards[held], run_cards[held + 1]), hope)
    return tally


def best_suit(hand: Hand, rules: Rules, everywhere: Lanes, kitty: int = 0) -> tuple[Trump, Tally]:
    """The suit that looks best in each lane, and its strength."""
    trump, best = [everywhere], suit_strength(hand, 0, rules, everywhere, kitty)
    for suit in range(1, 4):
        strength = suit_strength(hand, suit, rules, everywhere, kitty)
        better = strength.exceeds(best)
        trump = [*(unless(lanes, better) for lanes in trump), better]
        best = best.blend(strength, better)
    return trump, best


def hand_strength(hand: Hand, rules: Rules, everywhere: Lanes) -> Tally:
    """A rough count of a hand as dealt, which rises with what its holder would bid."""
    tally = best_suit(hand, rules, everywhere, rules.kitty)[1]
    tally.add_tally(count_meld(hand, NO_TRUMP, rules, everywhere))
    for suit in range(4):
        for lanes in hand.suit(suit, [ACE]):
            tally.add(lanes, PER_ACE)
    return tally

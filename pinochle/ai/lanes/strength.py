"""How a hand looks at a glance, in every lane."""

from pinochle.ai import tuning
from pinochle.engine.cards import SUITS
from pinochle.engine.meld import marriage_in, run_in
from pinochle.rules import Rules

from .bits import Lanes, count_up, unless
from .hand import ACE, CARDS_IN, EACH_SUIT, JACK, LaneHand
from .meld import NO_TRUMP, Trump, meld_in_lanes, score_meld
from .tally import Tally


def suit_strength(hand: LaneHand, suit: int, rules: Rules, everywhere: Lanes, kitty: int) -> Tally:
    """What making this suit trump adds to a hand that has `kitty` cards still to come."""
    tally, held = Tally(), hand.bits[CARDS_IN[suit]]
    for lanes in hand.suit(suit):
        tally.add(lanes, tuning.PER_TRUMP)
    tally.add(held[ACE], tuning.TRUMP_ACE)
    marriage = hand.holds(marriage_in(SUITS[suit]))[0]
    needed = rules.require_marriage and not rules.pass_cards
    royal = max(rules.royal_marriage[0] - rules.marriage[0], 0)
    tally.add(marriage, royal + tuning.NEEDED_MARRIAGE * needed)
    score_meld(tally, rules, "run", hand.holds(run_in(SUITS[suit])), everywhere)
    more_than = count_up(held[JACK:], len(held[JACK:]))  # of the run's cards
    for cards, by_pass in tuning.NEAR_RUN_BY_PASS.items():
        hope = by_pass * rules.pass_cards + tuning.NEAR_RUN_BY_KITTY[cards] * kitty
        just_so_many = unless(more_than[cards - 1], more_than[cards])
        tally.add(just_so_many, hope * rules.run[0] // tuning.USUAL_RUN)
    return tally


def best_suit(
    hand: LaneHand, rules: Rules, everywhere: Lanes, kitty: int = 0
) -> tuple[Trump, Tally]:
    """The suit that looks best in each lane, and its strength."""
    trump, best = [everywhere], suit_strength(hand, 0, rules, everywhere, kitty)
    for suit in EACH_SUIT[1:]:
        strength = suit_strength(hand, suit, rules, everywhere, kitty)
        better = strength.exceeds(best)
        trump = [*(unless(lanes, better) for lanes in trump), better]
        best = best.blend(strength, better)
    return trump, best


def hand_strength(hand: LaneHand, rules: Rules, everywhere: Lanes) -> Tally:
    """A rough count of a hand as dealt, which rises with what its holder would bid."""
    tally = best_suit(hand, rules, everywhere, rules.kitty)[1]
    tally.add_tally(meld_in_lanes(hand, NO_TRUMP, rules, everywhere))
    for suit in EACH_SUIT:
        for lanes in hand.suit(suit, [ACE]):
            tally.add(lanes, tuning.PER_ACE)
    return tally

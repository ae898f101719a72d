"""Lanes against the plain loop, and both against the real engine."""

from random import Random

import pytest

from bench.tables import Contracts
from pinochle import Rules, count_meld
from pinochle.ai.lanes.bits import every
from pinochle.ai.lanes.hand import LaneHand
from pinochle.ai.lanes.meld import meld_in_lanes
from pinochle.ai.lanes.playout import to_card
from pinochle.ai.lanes.tally import Tally
from pinochle.engine.tricks import legal_cards, points_in, winning_place
from pinochle.rules.presets import PRESETS

WIDTH = 64
HOUSE_RULES = [
    "single-deck&must_beat=never&card_points=11-10-4-3-2&initial_lead=trump&run_extra=40",
    "single-deck&must_beat=trump-played&must_trump=false&kitty=4&pass_cards=2",
    "double-deck&must_beat=trump-led&pass_cards=5&run_extra=20&royal_marriage=30-200-0-5",
    "double-deck-2&beat_after_ruff=true&card_points=10-10-5-5",
    "single-deck&beat_after_ruff=true&must_trump=false",
]


def check_lanes(rules, seed, width=WIDTH):
    contracts = Contracts(rules, width, seed)
    deals, table = contracts.deals, contracts.in_lanes()
    table.finish()
    points = [tally.values(width) for tally in table.points]
    melds = {
        seat: meld_in_lanes(deals.hands[seat], contracts.trump, rules, deals.everywhere).values(
            width
        )
        for seat in contracts.seats
    }
    for lane in range(width):
        plain, trump = contracts.plain(lane), contracts.trump_in(lane)
        assert plain.play_out() == [side[lane] for side in points]
        hands = [deals.hands[seat].cards(lane) for seat in contracts.seats]
        for seat, hand in zip(contracts.seats, hands, strict=True):
            assert melds[seat][lane] == count_meld(hand, trump, rules).total
        cards = [to_card(number, trump) for number in plain.history]
        assert by_the_engine(rules, hands, cards, trump, plain.side_of) == points[0][lane]


def by_the_engine(rules, hands, cards, trump, side_of):
    """The declarers' trick points, with every card checked as legal."""
    seats, leader, points = len(hands), 0, 0
    for start in range(0, len(cards), seats):
        trick = cards[start : start + seats]
        for place, card in enumerate(trick):
            hand = hands[(leader + place) % seats]
            assert card in legal_cards(hand, trick[:place], trump, rules)
            hand.remove(card)
        leader = (leader + winning_place(trick, trump)) % seats
        points += points_in(trick, rules) * (side_of[leader] == 0)
    return points + (20 if rules.deck >= 80 else 10) * (side_of[leader] == 0)


@pytest.mark.parametrize("rules", [*(p for p in PRESETS if p != "two-handed"), *HOUSE_RULES])
@pytest.mark.parametrize("seed", [1, 2])
def test_lanes_play_and_meld_as_the_engine_does(rules, seed):
    check_lanes(Rules.parse(rules), seed)


def test_lanes_count_the_largest_melds():
    rules = Rules.parse("double-deck-2&run_extra=40")
    for cards in ("KS QS KH QH KC QC KD QD " * 2 + "AS TS JS", "AS TS KS QS JS " * 3 + "KS JD"):
        tally = meld_in_lanes(LaneHand.of(cards.split(), 1, 4), (1, 0, 0, 0), rules, 1)
        assert tally.values(1) == [count_meld(cards, "S", rules).total]


def test_a_tally_adds_and_compares_in_every_lane():
    luck, tally, sums = Random(1), Tally(), [0] * 70
    for _ in range(40):
        lanes, amount = luck.getrandbits(70), luck.randrange(5000)
        tally.add(lanes, amount)
        sums = [total + amount * (lanes >> lane & 1) for lane, total in enumerate(sums)]
    assert tally.values(70) == sums
    assert tally.at_least(sums[3], every(70)) == sum(
        (n >= sums[3]) << i for i, n in enumerate(sums)
    )

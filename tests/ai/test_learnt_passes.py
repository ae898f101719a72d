"""Level 6 leaves the usual pass where another is clearly better, and only there."""

import pytest

from pinochle.ai import Player
from tests.support.tables import game_at


def passes(trump, hand, **settings):
    actions = f"pass; pass; bid 330; pass; trump {trump}"
    view = game_at("single-deck", actions, S=hand).view("S")
    return {Player(6, seed, **settings).choose(view) for seed in range(5)}


THREE_ACES = "AS TS TS QS AH QH 9H TC TC KC AD TD"


def test_three_aces_go_together_since_the_declarer_may_have_the_fourth():
    assert all({"AS", "AH", "AD"} < set(action.cards) for action in passes("C", THREE_ACES))


def test_a_passing_style_binds_it_all_the_same():
    (action,) = passes("C", THREE_ACES, passing="trump-aces")
    assert action.cards.count("TC") == 2


def test_both_jacks_go_to_a_declarer_in_spades():
    assert passes("S", "AH TH KH 9H TC KC JC AD KD JD JD 9D") == {"give AH AD JD JD"}


@pytest.mark.parametrize(
    ("trump", "hand", "needed"),
    [
        ("D", "AS QS JS AH KH KH QH 9H TC QC KD QD", {"KD", "QD"}),
        ("H", "TS KS QS TH TH QH 9H QC JC AD KD QD", {"QH"}),
    ],
)
def test_no_trump_is_kept_for_queens_around(trump, hand, needed):
    assert all(needed < set(action.cards) for action in passes(trump, hand))

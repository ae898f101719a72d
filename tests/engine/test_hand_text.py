"""Hands as people write them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pinochle import Game, PinochleError, count_meld
from pinochle.engine.card_text import read_cards
from pinochle.engine.cards import in_order
from tests.support.notations import NOTATIONS, hands, written

SIX = ("AS", "TS", "KS", "QS", "JS", "JD")


@pytest.mark.parametrize(
    "text",
    [
        "JSQSKSTSAS JD",
        "S ATKQJ D J",
        "ATKQJ..J.",
        "♠ A, 10, K, Q, J ♦ J",
        "♠A-10-K-Q-J ♦J",
        "SA ST SK SQ SJ DJ",
        "AS XS KS QS JS J◆",
        "AKQJ10.-.J.-",
        "♠️: A K Q J 10\r\n♥️: —\r\n♦️: J\r\n♣️: void",
        "Spades\nA 10 K Q J\nDiamonds\nJ",
        "S ATKQJ H D J C",
        "- ♠ A 10 K Q J\n- JD",
        "A 10 K Q J in spades and J in diamonds.",
        "the ace, ten, king, queen and jack of spades; jack of diamonds",
        "['AS', 'ST', 'K♠', 'QS', 'JS', 'JD']",
        ["S ATKQJ", "jd"],
    ],
)
def test_these_are_the_same_six_cards(text):
    assert in_order(read_cards(text)) == SIX
    assert count_meld(text, "♠️").total == 190


@pytest.mark.parametrize("notation", NOTATIONS)
@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(hand=hands, luck=st.randoms(use_true_random=True))
def test_any_hand_reads_back(notation, hand, luck):
    assert in_order(read_cards(written(hand, notation, luck))) == in_order(hand)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("S A K D", "could mean two hands: AS KS, or AD KD"),
        ("♠A K Q♥", "could mean two hands: AS KS QS, or AH KH QH"),
        ("A\nK\nQ\nJ", "could mean two hands: AS KH JC QD, or AS KH QC JD"),
        ("AS KS Q JD", "'Q' has no suit"),
        ("AS T KH QD", "'T' has no suit"),
        ("AS KS jacks", "'jacks' is not a card"),
        ("S AKxx H Ax", "two tens or two small cards"),
        ("AK A Q J", "could mean two hands: AS KS AH JC QD, or"),
        ("AS KS Q", "'Q' has no suit"),
        ("AS KH D", "'D' is not a card"),
        ("SA SK H DJ", "'H' is not a card"),
        ("A K♠ ♥Q J♦", "'♥Q' is the other way round"),
        ("S AK H Q JD 9C", "'JD' is the other way round"),
        ("ATKQJ.J.", "This has 3 parts"),
        ("ATKQJ", "'ATKQJ' is not a card"),
        ("AS 8S", "'8S' is not a card"),
        ("AS 1S", "'1S' is not a card"),
        ("spades", "'spades' is not a card"),
        (["AS", ""], "'' is not a card"),
        ("ASKS" * 10_000, "far more cards"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_unclear_is_refused_with_its_cause(text, cause):
    with pytest.raises(PinochleError, match=cause):
        read_cards(text)


@settings(max_examples=1500, derandomize=True, deadline=None, database=None)
@given(st.text("ATKJ9X10SHD♠ ,.-\n:", max_size=14))
def test_no_rank_is_ever_dropped_or_made_up(text):
    try:
        cards = read_cards(text)
    except PinochleError:
        return
    ranks = text.replace("10", "T").replace("X", "T")
    assert [card[0] for card in cards] == [rank for rank in ranks if rank in "ATKJ9"]


def test_a_move_may_be_written_in_any_of_them():
    game = Game("single-deck-kitty", seed=7)
    for action in ("bid 200", "pass", "pass", "pass"):
        game.apply(action)
    cards = game.view(game.to_act).hand[:4]
    game.apply("discard " + "".join(suit + rank for rank, suit in cards))
    assert game.view(game.to_act).discarded == cards

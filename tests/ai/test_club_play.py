"""What a club player expects of levels 3 to 6, however the unnamed cards lie."""

import pytest

from pinochle.ai import Player
from pinochle.ai.decide.odd_leads import odd_leads
from tests.support.tables import game_at

DEALS = 20
PLAIN = "single-deck-no-pass&surrender=never"
DOUBLE = "double-deck&surrender=never"
SOUTH_DECLARES = "bid {}; pass; pass; pass; trump {};"

pytestmark = pytest.mark.bulk


@pytest.fixture(params=[3, 4, 5, 6])
def choices(request):
    """What the level does in a position. Each deal has a player with a seed of its own."""

    def choose(rules, actions, dealer="E", leadback=True, **piles):
        games = (game_at(rules, actions, dealer, seed, **piles) for seed in range(DEALS))
        return {
            Player(request.param, seed, leadback=leadback).choose(game.view(game.to_act))
            for seed, game in enumerate(games)
        }

    return choose


def cards_of(actions):
    return {card for action in actions for card in action.cards}


def test_a_defender_cashes_a_bare_trump_ace_before_it_is_drawn(choices):
    piles = {"S": "AS AH KH JH 9H TC QC JC 9C KD QD 9D", "W": "AS TS KS QS JS 9H", "N": "JH"}
    actions = "pass; bid 250; pass; pass; trump S; play 9H; play JH; play QH; play AH"
    assert choices(PLAIN, actions, E="QH", **piles) == {"play AS"}


def test_a_declarer_keeps_a_ten_behind_both_aces(choices):
    piles = {"S": "AH TH KH QH 9H AS KD QD 9S JS 9D TD", "N": "JH AC AC TC"}
    actions = SOUTH_DECLARES.format(250, "H") + "give JH AC AC TC"
    assert "TC" not in cards_of(choices("single-deck", actions, **piles))


@pytest.mark.parametrize(("trump", "half"), [("H", "QS"), ("C", "JD")])
def test_half_a_pinochle_is_not_passed_as_a_filler(choices, trump, half):
    other = "C" if trump == "H" else "H"
    hand = f"T{trump} J{trump} {half} 9S JS TD KD 9D T{other} K{other} J{other} 9{other}"
    actions = f"pass; pass; bid 250; pass; trump {trump}"
    assert half not in cards_of(choices("single-deck", actions, S=hand))


def test_the_ace_that_was_passed_back_takes_the_declarers_queen(choices):
    piles = {"S": "AS TS KS QS AH QH JH AC 9C JC 9D JD", "W": "KH"}
    piles["N"] = "JS 9S AD KS TH 9H TC KC QD KD TD QC"
    actions = SOUTH_DECLARES.format(300, "S") + "give JS 9S KS AD; give AH 9C JC 9D;"
    rules = "single-deck&surrender=never"
    assert choices(rules, actions + "play QH; play KH", **piles) == {"play AH"}


def test_a_double_pinochle_does_not_buy_a_suit_of_two_cards(choices):
    hand = "QS QS JD JD KH QH AS TS TS JS JS AC TC TC KC JC JC AD TD KD"
    assert choices("double-deck", "pass; bid 550", dealer="W", S=hand) == {"pass"}


def test_short_aces_are_cashed_before_the_lead_is_given_up(choices):
    hand = "AS TS JS AH KH QH JH AC TC KC QC JC JC TD TD KD QD QD JD JD"
    piles = {"S": hand, "W": "KD QD JC", "N": "QC", "E": "KC"}
    actions = "pass; bid 500; pass; pass; trump D; play JC; play QC; play KC; play AC"
    assert choices(DOUBLE + "&min_meld=0", actions, **piles) <= {"play AS", "play AH"}


@pytest.mark.parametrize(("tricks", "is_short"), [(0, True), (3, True), (4, False)])
def test_an_ace_in_four_cards_stops_being_short_as_the_hand_shrinks(tricks, is_short):
    hand = "AD AD AD AD KD QD AS TS JS JS TH TH KH QH JH TC TC KC QC JC"
    piles = {"S": hand, "W": "JD JD JD JD", "N": "TD TD TD TD", "E": "KD KD KD QD"}
    drawn = (f"play AD; play JD; play TD; play {card}" for card in piles["E"].split()[:tricks])
    actions = SOUTH_DECLARES.format(500, "D") + ";".join(drawn)
    view = game_at(DOUBLE + "&min_meld=0", actions, **piles).view("S")
    assert ("QH" in odd_leads(view, leadback=True)) == is_short


def test_a_ten_is_not_led_into_the_aces(choices):
    hand = "TH TH KH QH QH JH AC AC TC KC JC TS KS JS JS TD TD KD QD QD"
    leads = choices(DOUBLE + "&min_meld=0", SOUTH_DECLARES.format(500, "H"), S=hand)
    assert not [card for card in cards_of(leads) if card[0] == "T"]


def test_little_meld_and_aceless_trumps_do_not_bid_on(choices):
    hand = "TH TH KH QH QH JH AC AC TC KC JC QS KS JS JS TD TD KD KD JD"
    assert choices("double-deck", "pass; pass; bid 580", "S", S=hand) == {"pass"}


@pytest.mark.parametrize(
    "hand",
    [
        "KH QH TH JH JH KS QS TS JS KC QC TC TC JC AD TD TD KD KD AS",
        "KC QC TC TC JC JC QS JD JS TS TS AH TH KH KH JH TD TD QD QD",
    ],
)
def test_a_marriage_and_a_little_meld_save_the_dealer(choices, hand):
    assert choices("double-deck", "pass", dealer="N", S=hand) == {"bid 500"}


def test_a_run_does_not_leave_partner_in_a_meld_bid(choices):
    hand = "AS AS AS KS KS JS AH QH QH AC KC KC QC JC AD AD TD KD QD JD"
    assert choices(DOUBLE, "bid 510; pass; bid 550; pass", S=hand) == {"bid 560"}


@pytest.mark.parametrize(
    "hand",
    [
        "AS AS TS KS AH AH KH KH QH QH JH AC TC JC JC TD KD KD QD QD",
        "AS TS KS QS JS AH TH TH KH KH JH JH TC TC JC AD AD KD QD JD",
    ],
)
def test_nor_is_an_opponent_counted_on_to_take_partner_out_of_one(choices, hand):
    assert "pass" not in choices(DOUBLE, "bid 520; pass", dealer="W", S=hand)


def test_a_long_suit_does_not_leave_partner_in_a_meld_bid(choices):
    hand = "AS KS KS QS AH AH TH TH KH KH KH JH AC TC KC QC JC JC AD QD"
    assert "pass" not in choices(DOUBLE, "pass; bid 530; pass", dealer="S", S=hand)


@pytest.mark.parametrize(
    "hand",
    [
        "AS AS KS KS QS QS QS TH KH QH AD AD TD KD KD KD QD QD KC KC",
        "AS AS AS TS KS QS TH KH QH AD TD KD AC AC AC TC TC KC KC QC",
    ],
)
def test_a_very_long_suit_does_not_leave_partner_in_a_save(choices, hand):
    assert choices(DOUBLE, "pass; bid 500; pass", dealer="S", S=hand) == {"bid 510"}


def test_a_run_does_not_lie_in_wait(choices):
    hand = "AS TS QS JS JS AH AH AH TH TH AC AC TC KC QC JC QD QD QD QD"
    assert choices(DOUBLE, "", S=hand) == {"bid 500"}


def test_trump_is_drawn_from_the_top(choices):
    hand = "AS AS TS TS KS JS AH QH AC JC KD 9D"
    leads = cards_of(choices(PLAIN, SOUTH_DECLARES.format(200, "S"), S=hand))
    assert {card for card in leads if card[1] == "S"} == {"AS"}


@pytest.mark.parametrize(
    ("hand", "bid"),
    [
        ("TS TS KS KS JS TH JH 9H JC 9C AD QD", 330),
        ("9S AH QC QC JC JC 9C 9C KD KD JD 9D", 280),
        ("TS KS QS JS 9S AH KH JH 9H KD 9D 9D", 360),
    ],
)
def test_one_ace_and_no_run_do_not_bid_high(choices, hand, bid):
    assert choices("single-deck", f"bid {bid}", dealer="N", S=hand) == {"pass"}


PARTNER_LEADS_AN_ACE = "pass; pass; bid 500; pass; trump S; play AH; play JH"
LEADBACK = {"N": "KS QS AH", "E": "JH"}
OTHER_SUITS = "TS KS JS JS AC TC KC QC JC TD KD QD JD JD"


@pytest.mark.parametrize(("leadback", "card"), [(True, "JH"), (False, "KH")])
def test_the_other_aces_are_signalled_with_the_jack(choices, leadback, card):
    piles = {**LEADBACK, "S": "AH AH AH KH QH JH " + OTHER_SUITS}
    chosen = choices(DOUBLE + "&min_meld=0", PARTNER_LEADS_AN_ACE, leadback=leadback, **piles)
    assert chosen == {f"play {card}"}


def test_no_false_signal_is_given(choices):
    piles = {**LEADBACK, "S": "AH QH QH QH JH JH " + OTHER_SUITS}
    assert choices(DOUBLE + "&min_meld=0", PARTNER_LEADS_AN_ACE, **piles) == {"play QH"}


def test_partners_signal_is_answered(choices):
    hand = "TS TS KS KS QS JS AH KH QH QH TC KC KC QC JC TD KD QD QD JD"
    piles = {"S": hand, "W": "JH", "N": "JH AH AH AH", "E": "QH"}
    actions = SOUTH_DECLARES.format(500, "S") + "play AH; play JH; play JH; play QH"
    assert {card[1] for card in cards_of(choices(DOUBLE + "&min_meld=0", actions, **piles))} == {
        "H"
    }

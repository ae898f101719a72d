"""The computers under club and family rules: the stakes, meld bids, and what they foresee."""

from random import Random

import pytest

from pinochle import Game, Rules
from pinochle.ai import Player
from pinochle.ai.infer.beliefs import BURIED, Beliefs
from pinochle.ai.lanes.deals import Deals
from pinochle.ai.lanes.forecast import Plan, Stage, forecast, forecast_bid, forecast_plans
from pinochle.ai.lanes.hand import LaneHand
from pinochle.ai.lanes.likely import likely_deals
from pinochle.ai.lanes.meld import trump_in
from pinochle.ai.lanes.tally import Tally
from pinochle.ai.player import think, thinking_of
from pinochle.coach import analyze_bid, hint
from pinochle.engine.game import history_of
from tests.rules.test_options import ACES_ALONE, BARE, BURIES, NO_MELD, WINS_KITTY, wins_bid
from tests.support.tables import game_at

JUMPS = "single-deck-no-pass&min_bid=200&meld_bidding=on"
RUN = "AH TH KH QH JH AH 9H AS AC JC 9C 9D"
ACES = "AS AH AC AD TS JS TH JH TC 9C TD 9D"
KINGS = "KS KH KC KD QH QC TS 9S JH 9C TD 9D"  # with two marriages: 120


def bids_taken(rules, level):
    """Over an opponent's bid, in the same hands at several heights."""
    views = (
        game_at(f"single-deck-no-pass&{rules}", f"bid {high}", dealer="N", seed=seed).view("S")
        for seed in range(10)
        for high in (160, 190, 220, 250)
    )
    return sum(Player(level).choose(view) != "pass" for view in views)


@pytest.mark.parametrize("level", [3, 6])
@pytest.mark.bulk
def test_bidding_is_bolder_when_a_set_is_free_and_less_when_it_pays_the_defenders(level):
    free, usual, paid = (
        bids_taken(rules, level) for rules in ("set_penalty=nothing", "", "set_award=bid")
    )
    assert free > usual > paid


@pytest.mark.parametrize("level", [3, 6])
@pytest.mark.parametrize(("hand", "bid"), [(KINGS, "bid 210"), (ACES, "bid 220"), (RUN, "bid 240")])
def test_a_single_deck_meld_bid_is_made(level, hand, bid):
    advice = hint(game_at(JUMPS, S=hand).view("S"), level)
    assert (advice.action, "shows your partner" in advice.reason) == (bid, True)


def test_no_jump_is_untrue():
    hand = "KS KH KC KD AS AS TS TS AH AH 9C 9D"  # strong, but only 80
    assert Player(6).choose(game_at(JUMPS, S=hand).view("S")) in ("bid 200", "pass")


@pytest.mark.parametrize("opening", [210, 220])
def test_partners_meld_is_counted_on(opening):
    hand = "AS AS TS TS KS QS 9S AH TH 9C JC 9D"
    heard, deaf = (
        analyze_bid(game_at(rules, f"bid {opening}; pass", dealer="W", S=hand).view("S"), 330)
        for rules in (JUMPS, JUMPS.replace("=on", "=off"))
    )
    assert heard.chance > deaf.chance + 0.25


def test_a_partner_who_shows_a_run_is_believed_and_left_to_play_it():
    hand = "AS AS TS KS QS 9S 9S JS 9C JC 9D 9H"
    view = game_at(JUMPS, "pass; bid 240; pass", dealer="S", S=hand).view("S")
    deals = likely_deals(thinking_of(Player(3), view), 160)
    melds = [facts.melds[0] for facts in forecast_bid(view, deals, "N")[0]]
    assert sum(meld >= 150 for meld in melds) > 0.5 * len(melds)
    assert [Player(level).choose(view) for level in (3, 6)] == ["pass"] * 2


@pytest.mark.parametrize("level", [3, 6])
def test_meld_is_not_shown_to_a_partner_who_has_won_the_bid(level):
    hand = "KS KH KC KD QS QH QC QD QS JD JD 9C"
    view = game_at(JUMPS, "pass; bid 200; pass", dealer="S", S=hand).view("S")
    assert hint(view, level).action in ("pass", "bid 210")


def true_deal(game):
    hand, copies = history_of(game).hands[-1], game.rules.pack.copies
    piles = hand.held | dict(zip([BURIED], hand.undealt().values(), strict=False))
    return Deals(1, {holder: LaneHand.of(cards, 1, copies) for holder, cards in piles.items()})


def foreseen(rules, trump="S", **piles):
    """If South declares, with every card known."""
    game = game_at(rules, **piles)
    seats = game.view("S").seats
    return forecast(game.rules, true_deal(game), seats, "S", trump_in(trump, 1))[0]


def test_forecasts_count_no_trump_meld_where_none_would_be_named():
    named, unnamed = (foreseen(r, "H", **NO_MELD) for r in ("double-deck", "double-deck-club"))
    assert named.melds[1] - unnamed.melds[1] == 150 - 20


def test_forecasts_leave_out_discards_that_count_for_nobody():
    poor = {"S": "AS AS TS TS KS KS QS QS JS JS 9S", "kitty": "TH TC TD KD"}
    assert sum(foreseen("single-deck-kitty", **poor).tricks) == 250
    assert sum(foreseen("single-deck-kitty&kitty_counts=false", **poor).tricks) == 210


def test_forecasts_give_the_first_lead_to_the_dealers_left():
    hands = {"dealer": "S", "S": "AS AS TS TS KS KS QS QS JS JS 9S AH", "W": "9S AH"}
    usual, left = (
        foreseen(f"single-deck-no-pass&save_meld=trick&first_lead={who}", **hands)
        for who in ("declarer", "dealers-left")
    )
    assert (usual.took, left.took) == ((1, 0), (1, 1))  # West's ace wins only if it is led


def test_a_pass_made_together_is_foreseen_with_partners_cards_still_to_come():
    piles = {"S": "AS TS KS QS 9H 9H 9C 9C JC JC 9D 9D", "N": "JS"}
    game = game_at("single-deck&pass_order=together", wins_bid(250), **piles)
    deals, view = true_deal(game), game.view("S")
    (facts,) = forecast_plans(view, deals, [Plan("S", ("9H", "9H", "9C", "9C"))], Stage.MELD)[0]
    assert facts.melds[0] >= 150
    assert sum(facts.tricks) == 250


def test_what_is_declared_or_announced_is_known():
    beliefs = Beliefs(game_at("double-deck-club", wins_bid(500), **ACES_ALONE).view("N"))
    assert sorted(beliefs.has["W"]) == ["AC", "AD", "AH", "AS"]
    rules = "single-deck-kitty&buried_trump=announced"
    view = game_at(rules, WINS_KITTY + "; discard TH TH 9S JC; trump D", **BURIES).view("W")
    assert {card[1] for card in Beliefs(view).lacks[BURIED]} == {"D"}


def test_the_coach_says_why_a_hand_may_not_bid():
    advice = hint(game_at("single-deck&bid_needs_marriage=true", **BARE).view("S"))
    assert advice.reason == "Pass: you have no marriage, so you may not bid."


@pytest.mark.parametrize("level", [3, 6])
def test_a_double_pinochle_is_laid_at_once(level):
    hands = {"S": "AH QS QS JD JD TD TD 9D 9D TC TC JC", "N": "9C", "stock": "JH"}
    rules = "two-handed&double_pinochle=true&pinochle=40-300-0-0"
    view = game_at(rules, "play AH; play 9C", "N", **hands).view("S")
    assert Player(level).choose(view) == "meld QS QS JD JD"


def test_every_decision_under_the_new_order_of_a_hand_has_a_reason():
    changes = "kitty=4&trump_first=true&pass_order=together&first_lead=dealers-left"
    game = Game(Rules.parse(f"single-deck&{changes}&surrender=always&save_meld=trick"), 1)
    phases, luck = [], Random(1)
    while game.phase != "play":
        advice = hint(game.view(game.to_act), luck.choice([3, 6]))
        assert advice.reason.endswith(".")
        phases.append(game.phase)
        game.apply("play-on" if game.phase == "decide" else advice.action)
    assert phases[-5:] == ["trump", "discard", "pass", "pass", "decide"]


@pytest.mark.parametrize("level", [3, 6])
def test_a_hand_is_bid_for_what_it_is_worth_where_the_bid_is_all_that_scores(level):
    double_run = "AS AS TS TS KS KS QS QS JS JS AH AC"
    view = game_at("single-deck-no-pass&made_score=bid", S=double_run).view("S")
    assert 1500 <= Player(level).choose(view).amount <= 1800
    over_partner = "pass; bid 150; pass"
    view = game_at("single-deck-no-pass&made_score=bid", over_partner, "S", S=double_run).view("S")
    assert Player(level).choose(view).amount >= 1500


def test_meld_that_partner_showed_and_then_passed_is_counted_once():
    hands = {"N": "AS AH AC AD TH JH 9H TC 9C JC TD 9D", "S": "AS TS TS KS JS 9S KH 9H 9C JC KD 9D"}
    moves = "bid 270; pass; bid 280; pass; pass; trump S; give AS AH AC AD"
    game = game_at("single-deck&meld_bidding=on", moves, dealer="W", **hands)
    plan = Plan("S", ("9H", "9C", "JC", "9D"))
    (facts,) = forecast_plans(game.view("S"), true_deal(game), [plan], Stage.MELD)[0]
    assert facts.melds[0] == 100 + 10


def test_a_tally_says_what_each_lane_lacks():
    tally, amounts = Tally(), [0, 1, 60, 99, 100, 101, 1500]
    for lane, amount in enumerate(amounts):
        tally.add(1 << lane, amount)
    assert tally.short_of(100, 2**7 - 1).values(7) == [100, 99, 40, 1, 0, 0, 0]


def test_a_free_set_is_no_reason_to_bid_a_long_shot():
    hand = "AS AS TS KS QS 9S AH TH 9C JC 9D JH"
    view = game_at("single-deck&set_penalty=nothing", "bid 420", dealer="N", S=hand).view("S")
    assert hint(view, 3).reason == "Pass: a set costs nothing, but 43 would be a long shot."


@pytest.mark.parametrize(("level", "least"), [(3, 0.4), (6, 0.3)])
@pytest.mark.bulk
def test_a_free_set_is_risked_down_to_the_levels_least_chance(level, least):
    views = (
        game_at("single-deck&set_penalty=nothing", f"bid {high}", dealer="N", seed=seed).view("S")
        for seed in range(10)
        for high in (300, 330, 360, 390)
    )
    choices = (think(thinking_of(Player(level), view)) for view in views)
    chances = [each.trials[each.action].made for each in choices if each.why == "worth_a_bid"]
    assert least <= min(chances) < least + 0.1

"""The networks: their arithmetic, what they may see, and what happens under rules they never met."""

from dataclasses import replace
from random import Random

import pytest

from pinochle import Game, Rules
from pinochle.ai import Player
from pinochle.ai.customs import Customs
from pinochle.ai.learned.bid_sight import BidSight
from pinochle.ai.learned.bids import has_met
from pinochle.ai.learned.card_sight import CardSight
from pinochle.ai.learned.network import MIDDLE, STEP_UNIT, Layer, network
from pinochle.ai.learned.shed_sight import ShedSight
from pinochle.ai.learned.taught import TAUGHT, taught_as
from pinochle.engine.game import history_of
from tests.support.checker import redealt
from tests.support.tables import game_at


def test_a_layer_of_wide_integers_is_a_matrix_product():
    luck, step = Random(1), STEP_UNIT // 100
    rows = [[luck.choice([0, 255, luck.randrange(256)]) for _ in range(9)] for _ in range(400)]
    biases, inputs = list(range(-4, 5)), [luck.choice([0, 1, 40_000]) for _ in rows]
    layer = Layer(bytes(weight for row in rows for weight in row), biases, step)
    sums = [
        sum((weight - MIDDLE) * each for weight, each in zip(column, inputs, strict=True))
        for column in zip(*rows, strict=True)
    ]
    assert layer(inputs) == [s * step // STEP_UNIT + b for s, b in zip(sums, biases, strict=True)]


def inputs_at(view):
    if view.phase == "bid":
        name, sight = "bidding", BidSight(view, Customs(view))
    elif view.phase == "play":
        name, sight = "single", CardSight(view, leadback=True)
    else:
        name, sight = "shedding", ShedSight(view, view.trump or "H", ())
    parts = [list(map(bool, part)) for part in (*map(sight.of_suit, sight.suits), sight.of_table())]
    layers = network(name).layers
    assert len(parts[0]) <= len(layers["body.trump"].rows)
    assert len(parts[-1]) <= len(layers["body.table"].rows)
    return parts


@pytest.mark.parametrize(
    "rules", ["single-deck", "single-deck-kitty&kitty_shown=false", "double-deck", "cutthroat"]
)
def test_no_input_of_a_network_changes_when_the_hidden_cards_do(rules):
    game, changed, phases = Game(rules + "&surrender=never", 3), 0, set()
    while not game.results:
        hand, seat = history_of(game).hands[-1], game.to_act
        view = hand.view(seat)
        if view.phase in ("bid", "pass", "discard") or (view.trick and len(view.hand) % 4 == 0):
            other = redealt(hand, seat, Random(1))
            assert inputs_at(view) == inputs_at(other.view(seat))
            changed += other.held != hand.held
            phases.add(view.phase)
        game.apply(Player(3).choose(view))
    assert changed > 5
    assert phases >= {"bid", "play"}


@pytest.mark.parametrize("preset", TAUGHT)
def test_each_preset_that_was_taught_is_bid_as_itself(preset):
    assert taught_as(Rules.preset(preset)) == preset


@pytest.mark.parametrize(
    "rules",
    [
        "single-deck&pass_cards=2",
        "single-deck&run=500-1500-2250-3000",
        "single-deck&set_penalty=nothing",
        "double-deck&min_bid=300",
    ],
)
def test_rules_that_change_what_a_hand_is_worth_are_bid_by_simulation(rules):
    view = (game := Game(rules, 1)).view(game.to_act)
    assert not has_met(view)
    assert Player(6).choose(view) in view.legal_actions


@pytest.mark.parametrize(
    ("rules", "best_score", "learnt"),
    [
        ("cutthroat", 990, True),
        ("cutthroat", 1000, False),
        ("cutthroat&game_over=hands&hands=3", 0, True),
        ("cutthroat&game_over=hands&hands=2", 0, False),
        ("auction&hands=1", 0, True),
        ("single-deck", 1400, True),
    ],
)
def test_so_is_the_finish_of_a_race_between_three(rules, best_score, learnt):
    view = (game := Game(rules, 1)).view(game.to_act)
    scores = view.scores | {"W": best_score}
    assert has_met(replace(view, standing=view.standing._replace(scores=scores))) == learnt


def test_so_are_a_freak_hand_and_a_wild_bid():
    double_run = game_at("single-deck", "bid 400", dealer="N", S="AS AS TS TS KS KS QS QS JS JS")
    assert not has_met(double_run.view("S"))
    assert Player(6).choose(double_run.view("S")).kind == "bid"
    wild = game_at("single-deck", "bid 900", dealer="N", S="AS TS KS QS JS AH AC AD")
    assert not has_met(wild.view("S"))
    assert Player(6).choose(wild.view("S")) == "pass"

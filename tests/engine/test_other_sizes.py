"""A table of another size needs only data. One that has none fails loudly."""

from collections import Counter
from random import Random

import pytest

from pinochle import Game, PinochleError, Rules, count_meld
from pinochle.ai import Player
from pinochle.coach import hint
from pinochle.engine.dealing import shuffled
from pinochle.engine.forms import form_of
from pinochle.rules.decks import deck_of
from pinochle.rules.presets import PRESETS
from pinochle.words.transcript import transcript
from tests.ai.test_lanes import check_lanes
from tests.support.checker import check_game
from tests.support.session import Table
from tests.support.six_handed import SEATING, six_handed


@pytest.fixture
def six():
    with six_handed() as rules:
        yield rules


def test_six_handed_passes_the_random_checker(six):
    assert check_game(six, seed=1, most_actions=130).results


def test_six_level_three_players_finish_a_game(six):
    game, player = Game(six, seed=1), Player(3)
    while not game.is_over:
        game.apply(player.choose(game.view(game.to_act)))
    assert game.winners in SEATING.teams
    assert {sum(side.tricks for side in each.sides) for each in game.results} - {0} == {500}
    assert Counter(result.outcome for result in game.results).most_common(1)[0][0] == "made"
    assert transcript(Game.from_json(game.to_json())) == transcript(game)


def test_play_outs_credit_every_one_of_six_seats(six):
    check_lanes(six, seed=1, width=32)


def test_six_handed_has_a_coach_a_guide_and_a_table(six):
    game = Game(six.replace(moon="allowed"), seed=2)
    assert hint(game.view(game.to_act)).action in game.legal_actions()
    table = Table(level=1).start("six-handed").to_a_score()
    assert [seat["seat"] for seat in table.state["seats"]] == ["S", "SW", "NW", "N", "NE", "SE"]
    idea, *_ = table.ask("guide", text="six-handed", people=[{"seat": "S", "name": ""}])
    assert idea["paragraphs"][0].startswith(
        "You, NE and NW are partners, against North, SE and SW."
    )


def test_a_fourth_dix_counts(six):
    assert count_meld("9S 9S 9S 9S", "S", six).total == 40


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_knows_its_number_of_seats(preset):
    rules = Rules.preset(preset)
    assert rules.seats == len(Game(rules).seats)
    assert rules.replace(seats=rules.seats) == Rules.parse(f"{preset}&seats=3") == rules


def test_a_size_that_is_not_declared_is_refused(six):
    with pytest.raises(PinochleError, match="no deck of 120 cards"):
        deck_of(120)
    with pytest.raises(PinochleError, match="between two partners, and N has 2"):
        SEATING.partner_of("N")
    with pytest.raises(PinochleError, match="80 cards cannot be dealt evenly to 6"):
        form_of(six).pile_sizes(Rules.preset("double-deck"), "N")
    with pytest.raises(PinochleError, match="seats does not apply"):
        Rules.parse("cutthroat&seats=4")


def test_a_shuffle_has_bits_for_any_number_of_cards():
    """With too few, the last cards come out in the order that they went in."""
    luck = Random(1)
    ends = [shuffled(tuple(range(200)), str(luck.random()), 0)[-2:] for _ in range(200)]
    assert sum(one < other for one, other in ends) == pytest.approx(100, abs=25)

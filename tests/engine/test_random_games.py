import pytest

from pinochle import Rules
from pinochle.rules.presets import PRESETS
from tests.support.checker import check_game


@pytest.mark.parametrize("preset", PRESETS)
def test_a_random_game_keeps_every_invariant(preset):
    assert check_game(Rules.preset(preset), seed=1, most_actions=200).results


@pytest.mark.parametrize("rules", ["single-deck&target=500", "double-deck&game_over=hands&hands=2"])
def test_a_random_game_reaches_its_end(rules):
    assert check_game(Rules.parse(rules), seed=2, most_actions=1000).is_over

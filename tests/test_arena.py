import json
import random

import pytest

from pinochle import PinochleError
from pinochle.arena import estimate, match
from pinochle.cli import main

SHORT = "single-deck-no-pass&game_over=hands&hands=1"


class Careless:
    def choose(self, view):
        return random.choice(view.legal_actions[:2])


class Cheat:
    def choose(self, view):
        return "bid 5"


class Broken:
    def choose(self, view):
        return 1 / 0


@pytest.mark.parametrize("rules", [SHORT, "auction&hands=1", "two-handed&target=500"])
def test_a_player_against_itself_scores_exactly_par(rules):
    result = match(1, 1, rules, games=2)
    assert (result.margin.mean, result.wins.mean) == pytest.approx((0, result.par))


def test_the_number_of_cores_changes_nothing():
    seen = []
    alone = match(Careless, 1, SHORT, games=8, progress=lambda *done: seen.append(done))
    assert alone == match(Careless, 1, SHORT, games=8, cores=2)
    assert seen == [(2, 8), (4, 8), (6, 8), (8, 8)]


@pytest.mark.parametrize(
    ("bot", "fault"), [("Cheat", "played illegally"), ("Broken", "raised.*ZeroDivisionError")]
)
def test_a_faulty_player_is_named(bot, fault):
    with pytest.raises(PinochleError, match=f"tests.test_arena:{bot} {fault}"):
        match(1, f"tests.test_arena:{bot}", SHORT, games=4, cores=2)


def test_the_interval_is_students():
    assert estimate([1, 2, 3, 4, 5]) == pytest.approx((3, 1.037, 4.963), abs=0.02)


def test_the_command(capsys):
    assert (
        main(
            ["arena", "1", "tests.test_arena:Careless", "--rules", SHORT, "--games", "4", "--json"]
        )
        == 0
    )
    result = json.loads(capsys.readouterr().out)
    assert (result["games"], result["names"][0]) == (4, "level 1")
    assert result["wins"]["low"] <= result["wins"]["mean"] <= result["wins"]["high"]

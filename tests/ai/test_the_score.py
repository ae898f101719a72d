"""How the state of the game is judged, and what it changes in the auction."""

from dataclasses import replace

import pytest

from pinochle import Game
from pinochle.ai.customs import Customs
from pinochle.ai.race import Race
from tests.support.tables import game_at

THIN = "TS TS KS KS JS TH JH 9H JC 9C AD QD"


@pytest.mark.parametrize("rules", ["single-deck", "cutthroat", "auction&seats=4"])
def test_the_sides_chances_add_up_and_start_level(rules):
    game = Game(rules, 1)
    teams = game.view("S").form.seating.teams
    races = [Race(game.view(team[0])) for team in teams]
    assert [race.chance(game.scores, played=0) for race in races] == pytest.approx(
        [1 / len(teams)] * len(teams)
    )
    scores = {seat: 40 * place for place, team in enumerate(teams) for seat in team}
    chances = [race.chance(scores, played=0) for race in races]
    assert chances == sorted(set(chances))
    assert sum(chances) == pytest.approx(1)


def test_a_lead_is_less_safe_the_more_a_declarers_hand_can_change():
    scores = {"N": 1200, "S": 1200, "E": 950, "W": 950}
    plain, kitty, passing = (
        Race(Game(rules, 1).view("S")).chance(scores, played=0)
        for rules in ("single-deck-no-pass", "single-deck-kitty", "single-deck")
    )
    assert plain > kitty > passing > 0.5


@pytest.mark.parametrize(("theirs", "may_bid"), [(1160, False), (1170, True)])
def test_a_thin_hand_may_bid_only_to_save_the_game(theirs, may_bid):
    view = game_at("single-deck", "bid 330", dealer="N", S=THIN).view("S")
    scores = {"N": 0, "S": 0, "E": theirs, "W": theirs}
    view = replace(view, standing=view.standing._replace(scores=scores))
    assert Customs(view).may_bid_to_play == may_bid

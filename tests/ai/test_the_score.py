"""How the state of the game is judged, and what it changes in the auction."""

from dataclasses import replace

import pytest

from pinochle import Game
from pinochle.ai import Player, tuning
from pinochle.ai.customs import Customs
from pinochle.ai.decide.playing_on import choose_to_play
from pinochle.ai.player import thinking_of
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


def chance_in_auction(hand, bid):
    kitty = "9H 9C 9D"
    actions = f"bid {bid}; pass; pass; discard {kitty}; trump S"
    game = game_at("auction", actions, S=hand, kitty=kitty)
    return choose_to_play(thinking_of(Player(6), game.view("S"))).trials["play-on"].made


def test_a_lone_declarer_allows_for_good_defence_but_a_sure_contract_stays_sure(monkeypatch):
    close, sure = "AS TS KS QS JS 9S AH JH AC TC JC QC KD JD QH", "AS AS TS TS KS KS QS QS JS JS 9S"
    wary = chance_in_auction(close, 330)
    assert chance_in_auction(sure, 400) == 1
    monkeypatch.setattr(tuning, "GOOD_DEFENCE", 0)
    assert 0 < wary < chance_in_auction(close, 330)

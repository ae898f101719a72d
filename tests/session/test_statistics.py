from statistics import mean

import pytest

from pinochle import Game, Rules
from pinochle.engine.card_text import read_cards
from pinochle.session.statistics.fair_deal import meld_dealt, meld_expected
from tests.support.session import Table
from tests.support.tables import SUITED, finish_hand, game_at

SWEEP = "bid 250; pass; pass; pass; trump S; claim"


def tally_of(game, **details):
    return Table().open(game, level="3", **details).saving["tallies"][0]


def rows(*tallies, **earlier):
    (report,) = Table().ask("statistics", tallies=tallies, earlier=earlier)
    return {row["label"]: row["cells"] for row in report["rows"]} | report


def test_aided_games_are_counted_apart():
    tally = tally_of(game_at("single-deck-no-pass", SWEEP, **SUITED))
    found = rows(tally, tally, tally | {"aided": True})
    assert (found["title"], found["columns"]) == ("Partnership, level 3", ["Unaided", "Aided"])
    assert found["Games won"] == found["Your bids made"] == ["2 of 2", "1 of 1"]
    assert (found["Best hand"][0], found["Aces dealt (expected)"][0]) == ("181", "2.00 (2.00)")


def test_a_set_hand_is_nobodys_best():
    game = game_at("single-deck-no-pass&surrender=never", SWEEP.replace("250", "2000"), **SUITED)
    assert game.results[0].is_set
    assert rows(tally_of(game))["Best hand"] == ["0"]


def test_the_daily_deal_is_a_hand_and_no_game():
    game = game_at("single-deck-no-pass&game_over=hands&hands=1", SWEEP, **SUITED)
    found = rows(tally_of(game, kind="daily"))
    assert (found["Games won"], found["Hands played"]) == (["0 of 0"], ["1"])


def test_hands_in_an_earlier_total_are_not_counted_again():
    game = Game("single-deck&target=9000", 1)
    for _ in range(3):
        finish_hand(game)
    earlier = {"form": "partnership", "level": "3", "style": "modern", "counts": {"hands": 2}}
    assert rows(tally_of(game) | {"origins": ["a"]}, a=earlier)["Hands played"] == ["3"]
    assert rows(tally_of(game), a=earlier)["Hands played"] == ["5"]


def test_a_run_does_not_count_its_own_marriage():
    assert meld_dealt(Game("single-deck", 9).view("S").hand, Rules()) == 170
    assert meld_dealt(tuple(read_cards("AS TS KS KS QS QS JS")), Rules()) == 170


@pytest.mark.parametrize("preset", ["single-deck", "double-deck", "two-handed"])
def test_expected_meld_is_what_is_dealt(preset):
    rules = Rules.preset(preset)
    hands = [Game(rules, seed).view(seat).hand for seed in range(1500) for seat in "NS"]
    dealt = mean(meld_dealt(hand, rules) for hand in hands)
    assert meld_expected(len(hands[0]), rules) == pytest.approx(dealt, rel=0.06)

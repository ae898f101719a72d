"""The aids, review, statistics and the first game, through the session."""

import json

import pytest

from pinochle import Game
from pinochle.rules.presets import PRESETS
from pinochle.session.computers import USUAL_LINEUP, player_for
from pinochle.session.present.hand import arranged
from pinochle.session.viewer import USUAL_PREFERENCES
from tests.support.session import Table
from tests.support.tables import SUITED, game_at

STRONG = "AS AS TS KS QS JS AH AC AD 9D JC JH"


@pytest.mark.parametrize("name", ["hint", "meld", "counter", "analyze", "hands", "undo", "replay"])
def test_a_competitive_game_refuses_an_aid_and_another_is_marked_by_it(name):
    for competitive in (True, False):
        table = Table().open(
            game_at("single-deck", "bid 250; bid 260; pass; pass"), competitive=competitive
        )
        assert (name in table.state["aids"]) != competitive
        assert ("no aids" in str(table.about(name))) == competitive
        assert table.save["people"][0]["aided"] != competitive


def test_a_competitive_game_is_reviewed_only_at_its_end():
    table = Table(level=1).start("single-deck", competitive=True)
    assert "once it is over" in table.to_a_score().ask("review", number=1, seat="S")["error"]


def test_undo_goes_back_decision_by_decision_across_a_hands_end():
    table, decisions = Table(level=1).start("single-deck-kitty"), []
    while not (table.state["handNumber"] == 2 and table.state["waiting"] == "you"):
        decisions += [table.save["record"]] * (table.state["waiting"] == "you")
        table.move()
    for record in reversed(decisions):
        table.do("undo")
        assert table.save["record"] == record
    assert "nothing to undo" in table.about("undo")["error"]


def test_replay_returns_to_the_deal():
    table = Table(level=1).start("two-handed")
    dealt = table.save["record"]
    table.to_a_score().do("replay")
    assert table.save["record"] == dealt


@pytest.mark.parametrize("preset", ["single-deck-kitty", "auction&seats=4", "two-handed"])
@pytest.mark.bulk
def test_every_move_of_a_review_can_be_asked_why(preset):
    table = Table(level=1).start(preset).to_a_score()
    steps, found = table.ask("review", number=1, seat="S"), table.findings()
    assert "coach" in found["verdict"] or "sat it out" in found["verdict"]
    for step in range(1, len(steps), 3):
        why = table.ask("why", step=step)
        assert why.endswith(".”")
        assert "[" not in why


def test_review_finds_the_costly_move_and_it_can_be_tried_again():
    game = game_at("single-deck-no-pass", "bid 300; pass; pass; pass; trump C", S=STRONG)
    table = Table(level=1).open(game).to_a_score()
    worst = table.findings()["slips"][0]
    assert (worst["move"], worst["better"][:11]) == ("Name clubs", "Name spades")
    table.ask("practise", step=worst["step"])
    assert (table.state["prompt"]["text"], table.save["practice"]) == ("Name trump", True)


@pytest.mark.parametrize(
    ("settings", "order"),
    [
        ({}, "AH TH KS AD"),
        ({"alternate": False}, "KS AH TH AD"),
        ({"rankOrder": "low", "suitOrder": "CDHS", "alternate": False}, "AD TH AH KS"),
        ({"suitOrder": "trump"}, "AD KS AH TH"),
    ],
)
def test_hand_sorting(settings, order):
    assert " ".join(arranged(["KS", "AH", "TH", "AD"], "D", USUAL_PREFERENCES | settings)) == order


def test_custom_settings_go_by_seat_and_a_passing_style_binds_only_partner():
    seats = {"N": {"bid": 2, "play": 5, "aggressiveness": 1}}
    lineup = USUAL_LINEUP | {"level": "custom", "seats": seats, "passing": "keep-aces"}
    bidding = Game(seed=1)
    north, east = (player_for(bidding.view(seat), lineup, "S") for seat in "NE")
    assert (north.level, north.aggressiveness, north.passing, east.passing) == (
        2,
        1,
        "keep-aces",
        "best",
    )
    playing = game_at("single-deck-no-pass", "bid 250; pass; pass; pass; trump S", **SUITED)
    assert player_for(playing.view("N"), lineup, "S").level == 5
    assert player_for(playing.view("S"), USUAL_LINEUP, "S").level == 6


def test_following_the_lesson_wins_the_bid_and_the_hand():
    table, taught = Table(), set()
    table.ask("lesson")
    while not table.state["finish"]:
        taught.add((table.state["phase"], bool(table.state["teaching"])))
        if table.state["waiting"] == "you":
            table.do("act", action=table.about("hint")["action"])
        else:
            table.move()
    assert taught >= {(phase, True) for phase in ("bid", "trump", "pass", "play")}
    assert table.state["summary"]["title"].startswith("You and North make")
    assert table.saving["tallies"] == []


@pytest.mark.parametrize("preset", PRESETS)
def test_a_hint_is_in_the_players_style_and_is_legal(preset):
    table = Table(style="modern", level=1).start(preset).to_a_decision()
    advice = table.about("hint")
    assert not set(advice["reason"]) & set("[]_")
    assert table.do("act", action=advice["action"])["begun"]


def test_a_practice_copy_shows_nothing_of_the_next_deal():
    table = Table(level=1).start("single-deck").to_a_score()
    table.ask("review", number=1, seat="S")
    real = json.loads(table.save["record"])
    table.ask("practise", step=0)
    copy = json.loads(table.save["record"])
    assert (len(copy["hands"]), copy["hands"][0]["deal"]) == (1, real["hands"][0]["deal"])
    assert copy["seed"] != real["seed"]


def test_a_practice_copy_ends_with_its_hand():
    table = Table(level=1).start("single-deck").to_a_score()
    table.ask("review", number=1, seat="S")
    table.ask("practise", step=0)
    assert table.to_a_score().state["over"]
    assert "ends with its hand" in table.about("go_on")["error"]


@pytest.mark.parametrize(
    ("settings", "competitive"), [({}, True), ({"meldPoints": "hidden"}, False)]
)
def test_no_button_counts_meld_in_a_competitive_game_or_where_it_is_hidden(settings, competitive):
    game = game_at("single-deck-kitty", "bid 250; pass; pass; pass", S=STRONG[:20])
    table = Table(**settings).open(game, competitive=competitive)
    assert table.about("preview", cards=["AS"]) == []
    assert [button["note"] for button in table.move()["prompt"]["buttons"]] == [""] * 4


def test_a_competitive_game_offers_only_a_claim_that_is_sure_from_the_view():
    opening = "bid 250; pass; pass; pass; trump S"
    unsure = SUITED | {"S": SUITED["S"][:-2] + "TH", "W": "9S AH AH TH KH KH QH QH JH JH 9H 9H"}
    for piles, offered in [(SUITED, True), (unsure, False)]:
        game = game_at("single-deck-no-pass&surrender=never", opening, **piles)
        table = Table().open(game, competitive=True)
        assert ("Claim" in [each["label"] for each in table.state["prompt"]["buttons"]]) == offered
        assert (table.about("act", action="claim") is None) == offered

import json
from base64 import b64encode
from unittest.mock import ANY

import pytest

from pinochle import Game
from pinochle.rules.presets import PRESETS
from tests.support.session import Table
from tests.support.tables import SUITED, game_at


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.bulk
def test_every_moment_of_a_hand_is_drawn_and_can_be_reopened(preset):
    table, again = Table(level=1).start(preset), Table(level=1)
    while not table.state["handsScored"]:
        state = table.move()
        again.ask("open", save=table.save)
        assert again.state == state | {"news": "", "revision": ANY}
    assert (state["pause"], state["scores"]) == ("score", table.game.scores)


def test_a_stuck_dealer_is_not_asked():
    table = Table().open(game_at("single-deck", "pass; pass; pass", dealer="S"))
    assert table.state["waiting"] == "others"
    assert table.step()["news"] == "You are stuck with the bid at 25."
    assert table.state["prompt"]["text"] == "You are stuck at 25. Name trump"


def test_a_request_for_an_earlier_moment_or_game_changes_nothing():
    table = Table().open(game_at("single-deck"))
    earlier = table.state["revision"]
    state = table.do("act", action="bid 250")
    assert "moved on" in table.ask("act", revision=earlier, action="pass")["error"]
    assert "not your turn" in table.about("act", action="pass")["error"]
    assert table.state is state
    table.open(game_at("single-deck"))
    assert "moved on" in table.ask("act", revision=earlier, action="pass")["error"]


@pytest.mark.parametrize(("style", "meld"), [("", "meld 152"), ("classic", "meld 1520")])
def test_trump_buttons_show_the_meld_in_the_chosen_style(style, meld):
    table = Table(style=style).open(game_at("single-deck", "bid 250; pass; pass; pass", **SUITED))
    assert table.state["prompt"]["buttons"][0]["note"] == meld


def test_the_score_explains_lost_meld():
    game = game_at(
        "single-deck-no-pass&min_meld=200", "bid 250; pass; pass; pass; trump S", **SUITED
    )
    table = Table().open(game)
    notes = [note["text"] for note in table.do("act", action="claim")["summary"]["notes"]]
    assert notes[:2] == [
        "You claimed the rest of the tricks, with A A 10 10 K K Q Q J J 9 9 in spades.",
        "No meld: 8 is under the 20 needed to show.",
    ]


def from_a_file(details):
    record = json.loads(game_at("single-deck").to_json()) | {"table": details}
    return Table().ask("read_file", base64=b64encode(json.dumps(record).encode("utf-16")).decode())


def test_a_file_from_the_table_keeps_its_people():
    save = Table().start("single-deck", "N=Ann E=Bob", name="Ours").save
    details = {key: value for key, value in save.items() if key != "record"}
    assert from_a_file(details)["save"] == save | {"record": ANY}
    assert "table.people[0]" in from_a_file(details | {"people": [7]})["error"]


@pytest.mark.parametrize(
    ("details", "name", "kind", "practice"),
    [
        ({"name": "Ours", "aided": True}, "Ours", "game", False),
        ({"name": "Deal of the day", "aided": True}, "", "daily", False),
        ({"name": "Practice", "aided": True, "practice": True}, "", "copy", True),
        ({"name": "Practice", "aided": True}, "Practice", "game", False),
        (0, "", "game", True),
    ],
)
def test_a_file_from_before_there_were_people_opens(details, name, kind, practice):
    save = from_a_file(details)["save"]
    assert (save["name"], save["kind"], save["practice"]) == (name, kind, practice)
    assert save["people"] == [{"seat": "S", "name": "", "aided": bool(details)}]


def test_a_save_that_calls_another_game_the_lesson_plays_as_a_game():
    table = Table(level=1).open(Game("two-handed", 1), kind="lesson", practice=True)
    assert table.to_a_score().state["about"]["kind"] == "game"

import json
from base64 import b64encode
from unittest.mock import ANY

import pytest

from pinochle import Game
from pinochle.rules.presets import PRESETS
from pinochle.session import Session
from tests.support.tables import SUITED, Table, finish_hand, game_at


@pytest.mark.parametrize("preset", PRESETS)
def test_every_moment_of_a_hand_is_drawn_and_can_be_reopened(preset):
    table = Table(level=1).start(preset)
    while not table.state["pad"]["lines"]:
        state = table.move()
        assert Table(level=1).ask("open", save=state["save"]) == state | {"news": "", "tally": ANY}
    assert state["pause"] == "score"
    assert state["scores"] == Game.from_json(state["save"]["record"]).scores


def test_a_stuck_dealer_is_not_asked():
    table = Table().open(game_at("single-deck", "pass; pass; pass", dealer="S"))
    assert table.state["waiting"] == "computer"
    assert table.do("step")["news"] == "You are stuck with the bid at 25."
    assert table.state["prompt"]["text"] == "Name trump"


def test_a_request_for_an_earlier_position_changes_nothing():
    table = Table().open(game_at("single-deck"))
    earlier = table.state["position"]
    table.do("act", action="bid 250")
    assert "moved on" in table.ask("act", at=earlier, action="pass")["error"]
    assert "not your turn" in table.about("act", action="pass")["error"]
    assert table.ask("look") == table.state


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


WRONG = [None, True, -1, 1.5, 10**40, "", "x", "\ud800", [], [1], [[]], ["x"], {}, {"a": {}}, [{}]]


def every_request():
    """Each with sound fields, at a table that has played a hand and is reviewing it."""
    game = game_at("single-deck-kitty")
    finish_hand(game)
    table = Table(level=1).open(game)
    sound = {
        "text": "single-deck",
        "rules": "single-deck",
        "key": "run",
        "typed": ["15"],
        "name": "Ours",
        "seed": "1",
        "level": "2",
        "tallies": [table.state["tally"]],
        "earlier": {},
        "save": table.state["save"],
        "base64": "e30=",
        "at": table.state["position"],
        "action": "bid 300",
        "cards": [],
        "number": 1,
        "step": 1,
    }
    for name, (declared, _) in table.session._requests.items():
        yield game, name, {field: sound[field] for field in declared.replace("?", "").split()}


def spoiled(value):
    """The value with something wrong in its place, or anywhere inside it."""
    yield from WRONG
    if isinstance(value, dict):
        yield from (value | {key: bad} for key in value for bad in spoiled(value[key]))
        yield from ({k: v for k, v in value.items() if k != key} for key in value)
    elif isinstance(value, list) and value:
        yield from ([bad, *value[1:]] for bad in spoiled(value[0]))


def test_a_request_with_anything_wrong_is_answered_and_never_raises():
    refused = 0
    for game, name, fields in every_request():
        table = Table(level=1).open(game)
        table.ask("review", number=1)
        for wrong in spoiled(fields):
            if isinstance(wrong, dict):
                refused += "error" in (table.ask(name, **wrong) or {})
    assert refused > 700


@pytest.mark.parametrize("key", ["style", "suitOrder", "level", "passing", "aggressiveness"])
def test_a_wrong_setting_is_answered_too(key):
    for value in WRONG:
        table = Table(level=1).open(game_at("single-deck", dealer="S"))
        table.settings[key] = value
        assert {"error", "position"} & set(table.about("step"))


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"do": []}', '{"do": "look", "settings": 1}'])
def test_what_is_no_request_is_refused(text):
    assert "error" in json.loads(Session().handle(text))


def test_a_file_from_the_table_keeps_its_name_and_counts():
    record = json.loads(game_at("single-deck").to_json())
    for details, name, practice in [
        ({"name": "Ours", "aided": True}, "Ours", False),
        (0, "", True),
    ]:
        data = b64encode(json.dumps(record | {"table": details}).encode("utf-16")).decode()
        save = Table().ask("read-file", base64=data)["save"]
        assert (save["name"], save["aided"], save["practice"]) == (name, not practice, practice)

import json
from unittest.mock import ANY

import pytest

from pinochle import Game
from pinochle.presets import PRESETS
from pinochle.session import Session
from tests.tables import SUITED, game_at


class Table:
    """Talks to a session as the page does."""

    def __init__(self, **settings):
        self.session, self.settings, self.state = Session(), settings, None

    def ask(self, name, /, **fields):
        request = json.dumps({"do": name, "settings": self.settings, **fields})
        answer = json.loads(self.session.handle(request))
        return answer.get("ok", answer)

    def about(self, name, **fields):
        return self.ask(name, at=self.state["position"], **fields)

    def do(self, name, **fields):
        self.state = self.about(name, **fields)
        assert "error" not in self.state
        return self.state

    def start(self, rules, **fields):
        self.state = self.ask("start", rules=rules, seed="1", **fields)
        return self

    def open(self, game, **save):
        self.state = self.ask("open", save={"record": game.to_json(), **save})
        return self

    def move(self):
        state, prompt = self.state, self.state["prompt"]
        if state["waiting"] != "you":
            return self.do("step" if state["waiting"] == "computer" else "continue")
        if selection := prompt["selection"]:
            cards = [held["card"] for held in state["hand"][: selection["size"]]]
            return self.do("act", action=" ".join([selection["kind"], *cards]))
        offered = state["hand"] + prompt["buttons"] + prompt["bids"]
        return self.do("act", action=next(each["action"] for each in offered if each["action"]))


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
        "You claimed the rest of the tricks.",
        "No meld: 8 is under the 20 needed to show.",
    ]

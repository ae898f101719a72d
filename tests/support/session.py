"""Talks to a session as a screen does."""

import json

from pinochle import Game
from pinochle.session import Session
from pinochle.session.computers import USUAL_LINEUP
from pinochle.session.viewer import USUAL_PREFERENCES


def people_at(seats):
    """From text such as "S=Ann N"."""
    pairs = (each.partition("=") for each in seats.split())
    return [{"seat": seat, "name": name} for seat, _, name in pairs]


def save_of(game, people="S", **details):
    return {
        "record": game.to_json(),
        "pause": "",
        "name": "",
        "kind": "game",
        "people": [person | {"aided": False} for person in people_at(people)],
        "competitive": False,
        "practice": False,
        "level": "",
    } | details


class Table:
    """Its clock stands still unless it is told. `heard` is every message but the saves.

    Computers go by their seats and every card is asked for, so that a test reads plainly.
    """

    def __init__(self, **settings):
        self.now, self.state, self.saving, self.heard = 0, None, None, []
        self.session, self.settings = Session(lambda: self.now), {}
        self.prefer(**{"speed": "instant", "names": "compass", "playForced": False, **settings})

    @property
    def save(self):
        return self.saving["save"]

    @property
    def game(self):
        return Game.from_json(self.save["record"])

    def prefer(self, **changes):
        self.settings |= changes
        preferences, lineup = (
            {key: self.settings.get(key, value) for key, value in usual.items()}
            for usual in (USUAL_PREFERENCES, USUAL_LINEUP)
        )
        return self.ask("prefer", preferences=preferences, lineup=lineup)

    def _hear(self, text):
        reply = None
        for message in json.loads(text):
            self.saving = message.get("saving", self.saving)
            self.state = message.get("state", self.state)
            self.heard += [message] * (message["type"] != "save")
            reply = {"error": message["why"]} if "why" in message else message.get("value")
        return reply

    def ask(self, name, /, **fields):
        return self._hear(self.session.handle(json.dumps({"do": name, **fields})))

    def about(self, name, **fields):
        return self.ask(name, revision=self.state["revision"], **fields)

    def do(self, name, **fields):
        assert self.about(name, **fields) is None
        return self.state

    def start(self, rules, people="S", seed="1", **fields):
        assert self.ask("start", rules=rules, people=people_at(people), seed=seed, **fields) is None
        return self

    def open(self, game, **details):
        assert self.ask("open", save=save_of(game, **details)) is None
        return self

    def advance(self):
        self._hear(self.session.advance())

    def step(self):
        """Waits for the host's next change."""
        revision = self.state["revision"]
        while self.state["revision"] == revision:
            self.now += self.session.delay() / 1000
            self.advance()
        return self.state

    def findings(self, number=1, seat="S"):
        """Of a whole review."""
        self.ask("review", number=number, seat=seat)
        while (found := self.ask("findings"))["done"] < 1:
            pass
        return found

    def move(self):
        """The first thing on offer."""
        state, prompt = self.state, self.state["prompt"]
        if state["waiting"] == "others":
            return self.step()
        if state["waiting"] != "you":
            return self.do({"continue": "go_on", "reveal": "reveal"}[state["waiting"]])
        if selection := prompt["selection"]:
            cards = [held["card"] for held in state["hand"][: selection["size"]]]
            return self.do("act", action=" ".join([selection["kind"], *cards]))
        offered = state["hand"] + prompt["buttons"] + prompt["bids"]
        return self.do("act", action=next(each["action"] for each in offered if each["action"]))

    def until(self, done):
        while not done(self.state):
            self.move()
        return self

    def to_a_decision(self):
        return self.until(lambda state: state["waiting"] == "you")

    def to_a_score(self):
        return self.until(lambda state: state["handsScored"] and state["pause"] == "score")

"""What the table talks to: a JSON request in, a JSON answer out."""

import json
from base64 import b64decode
from collections.abc import Callable
from typing import Any

from ..errors import PinochleError, quoted
from ..game import Game
from ..rules import Rules
from . import aids, rulebook, statistics
from .editor import editor
from .guide import guide
from .lesson import first_game
from .links import write_link
from .picture import picture
from .prompt import meld_left
from .review import Reviewing
from .sitting import Sitting
from .wire import Json


class Session:
    """A request is `{"do": name, "settings": {...}, ...arguments}`.

    The answer is `{"ok": value}`, or `{"error": a sentence}` if the request was refused.
    """

    def __init__(self) -> None:
        self._sitting: Sitting | None = None
        self._reviewing: Reviewing | None = None
        self._settings: Json = {}
        self._requests: dict[str, Callable[..., Any]] = {
            # These need no game.
            "rules": lambda text, **given: rulebook.offer(text, given, self._style),
            "edit": lambda text, **change: editor(text, self._style, **change),
            "guide": lambda text: guide(Rules.parse(text), self._style),
            "link": lambda text, **fields: write_link(Rules.parse(text), **fields),
            "statistics": lambda games: statistics.report(games, self._style),
            # These answer with the state to draw.
            "start": self._start,
            "lesson": lambda: self._sit(first_game()),
            "open": lambda save: self._sit(Sitting.restore(save)),
            "open-file": self._open_file,
            "practise": lambda step: self._sit(self._review().practice(step)),
            "look": self._look,
            "act": self._changes(Sitting.act),
            "step": self._changes(Sitting.step),
            "continue": self._changes(Sitting.go_on),
            "undo": self._changes(aids.undo),
            "replay": self._changes(aids.replay_hand),
            # These answer a question about the position.
            "think": self._asks(Sitting.think),
            "preview": self._asks(meld_left),
            "hint": self._asks(aids.hint),
            "check": self._asks(aids.check),
            "meld": self._asks(aids.meld),
            "counter": self._asks(aids.counter),
            "analyze": self._asks(aids.analysis),
            "hands": self._asks(aids.all_hands),
            # And these about a finished hand.
            "review": self._begin_review,
            "findings": lambda: self._review().findings(),
            "why": lambda step: self._review().why(step),
        }

    def handle(self, request: str) -> str:
        try:
            arguments = json.loads(request)
            name, self._settings = arguments.pop("do"), arguments.pop("settings", {})
            if name not in self._requests:
                raise PinochleError(f"{quoted(name)} is not a request.")
            return json.dumps({"ok": self._requests[name](**arguments)})
        except PinochleError as error:
            return json.dumps({"error": str(error)})

    @property
    def _style(self) -> str:
        return str(self._settings.get("style", ""))

    def _start(self, rules: str, seed: str = "", name: str = "") -> Json:
        competitive = self._settings.get("competitive", False)
        return self._sit(Sitting(Game(rules, seed or None), name=name, competitive=competitive))

    def _open_file(self, base64: str) -> Json:
        return self._sit(Sitting(Game.from_json(b64decode(base64)), practice=True))

    def _sit(self, sitting: Sitting) -> Json:
        self._sitting, self._reviewing = sitting, None
        return self._look()

    def _look(self) -> Json:
        return picture(self._at(None))

    def _at(self, position: str | None) -> Sitting:
        """The game, provided that it still stands where the table last saw it."""
        if self._sitting is None:
            raise PinochleError("No game has been started.")
        if position not in (None, self._sitting.position):
            raise PinochleError("The game has moved on since then.")
        self._sitting.settings = self._settings
        return self._sitting

    def _asks(self, question: Callable[..., Any]) -> Callable[..., Any]:
        return lambda at, **arguments: question(self._at(at), **arguments)

    def _changes(self, change: Callable[..., None]) -> Callable[..., Json]:
        def request(at: str, **arguments: Any) -> Json:
            change(self._at(at), **arguments)
            return self._look()

        return request

    def _begin_review(self, number: int) -> list[Json]:
        self._reviewing = Reviewing(self._at(None), number)
        return self._reviewing.steps

    def _review(self) -> Reviewing:
        if self._reviewing is None:
            raise PinochleError("No hand is under review.")
        return self._reviewing

"""What the table talks to: a JSON request in, a JSON answer out."""

import json
from base64 import b64decode
from collections.abc import Callable
from typing import Any

from ..errors import PinochleError, quoted
from ..game import Game
from ..rules import Rules
from . import rulebook
from .editor import editor
from .guide import guide
from .links import write_link
from .picture import picture
from .prompt import meld_left
from .sitting import Sitting
from .wire import Json


class Session:
    """A request is `{"do": name, "settings": {...}, ...arguments}`.

    The answer is `{"ok": value}`, or `{"error": a sentence}` if the request was refused.
    """

    def __init__(self) -> None:
        self._sitting: Sitting | None = None
        self._settings: Json = {}
        self._requests: dict[str, Callable[..., Any]] = {
            "rules": lambda text, **given: rulebook.offer(text, given, self._style),
            "edit": lambda text, **change: editor(text, self._style, **change),
            "guide": lambda text: guide(Rules.parse(text), self._style),
            "link": lambda text, **fields: write_link(Rules.parse(text), **fields),
            "start": self._start,
            "open": lambda save: self._sit(Sitting.restore(save)),
            "open-file": lambda base64: self._sit(Sitting(Game.from_json(b64decode(base64)))),
            "look": self._look,
            "act": self._changes(Sitting.act),
            "step": self._changes(Sitting.step),
            "continue": self._changes(Sitting.go_on),
            "think": lambda at: self._at(at).think(),
            "preview": lambda at, cards: meld_left(self._at(at), cards),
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
        return self._sit(Sitting(Game(rules, seed or None), name))

    def _sit(self, sitting: Sitting) -> Json:
        self._sitting = sitting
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

    def _changes(self, change: Callable[..., None]) -> Callable[..., Json]:
        def request(at: str, **arguments: Any) -> Json:
            change(self._at(at), **arguments)
            return self._look()

        return request

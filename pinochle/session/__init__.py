"""What the table talks to: a JSON request in, a JSON answer out."""

import json
from base64 import b64decode
from collections.abc import Callable
from typing import Any

from pinochle.engine.game import Game
from pinochle.errors import PinochleError, quoted
from pinochle.rules import Rules

from . import aids
from .host import Sitting
from .house_rules import summary as rulebook
from .house_rules.editor import editor
from .house_rules.guide import guide
from .house_rules.links import write_link
from .lesson import first_game
from .present.prompt import meld_left
from .present.table import picture
from .protocol import Json
from .protocol.checking import check_fields, read_settings
from .review import Reviewing
from .statistics import tally as statistics


def _fields_of(request: str) -> Json:
    try:
        fields = json.loads(request)
    except (ValueError, TypeError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise PinochleError("A request is a JSON object.")
    return fields


def _bytes(base64: str) -> bytes:
    try:
        return b64decode(base64)
    except ValueError:
        raise PinochleError("The file is not in base64.") from None


def _link(text: str, **fields: str) -> str:
    return write_link(Rules.parse(text), **fields)


class Session:
    """A request is `{"do": name, "settings": {...}, ...arguments}`.

    The answer is `{"ok": value}`, or `{"error": a sentence}` if the request was refused.
    """

    def __init__(self) -> None:
        self._sitting: Sitting | None = None
        self._reviewing: Reviewing | None = None
        self._settings: Json = {}
        # Each request's fields, and what answers it.
        self._requests: dict[str, tuple[str, Callable[..., Any]]] = {
            # These need no game.
            "rules": ("text name? seed?", self._offer),
            "edit": (
                "text key? typed?",
                lambda text, **change: editor(text, self._style, **change),
            ),
            "guide": ("text", lambda text: guide(Rules.parse(text), self._style)),
            "link": ("text name? seed? level?", _link),
            "statistics": ("tallies earlier?", self._statistics),
            "read": ("save", lambda save: self._read(Sitting.restore(save))),
            "read-file": ("base64", lambda base64: self._read(Sitting.from_file(_bytes(base64)))),
            # These answer with the state to draw.
            "start": ("rules seed? name?", self._start),
            "lesson": ("", lambda: self._sit(first_game())),
            "open": ("save", lambda save: self._sit(Sitting.restore(save))),
            "practise": ("step", lambda step: self._sit(self._review().practice(step))),
            "look": ("", self._look),
            "act": ("at action", self._changes(Sitting.act)),
            "step": ("at", self._changes(Sitting.step)),
            "continue": ("at", self._changes(Sitting.go_on)),
            "undo": ("at", self._changes(aids.undo)),
            "replay": ("at", self._changes(aids.replay_hand)),
            # These answer a question about the position.
            "think": ("at", self._asks(Sitting.think)),
            "preview": ("at cards", self._asks(meld_left)),
            "hint": ("at", self._asks(aids.hint)),
            "check": ("at action", self._asks(aids.check)),
            "meld": ("at", self._asks(aids.meld)),
            "counter": ("at", self._asks(aids.counter)),
            "analyze": ("at action?", self._asks(aids.analysis)),
            "hands": ("at", self._asks(aids.all_hands)),
            # And these about a finished hand.
            "review": ("number", self._begin_review),
            "findings": ("", lambda: self._review().findings()),
            "why": ("step", lambda step: self._review().why(step)),
        }

    def handle(self, request: str) -> str:
        try:
            fields = _fields_of(request)
            name, settings = fields.pop("do", None), read_settings(fields.pop("settings", {}))
            if not isinstance(name, str) or name not in self._requests:
                raise PinochleError(f"{quoted(name)} is not a request.")
            declared, answer = self._requests[name]
            check_fields(name, declared, fields)
            self._settings = settings
            return json.dumps({"ok": answer(**fields)})
        except PinochleError as error:
            return json.dumps({"error": str(error)})

    @property
    def _style(self) -> str:
        return str(self._settings.get("style", ""))

    def _offer(self, text: str, **attributes: str) -> Json:
        return rulebook.offer(text, attributes, self._style)

    def _statistics(self, tallies: list[Json], earlier: Json | None = None) -> list[Json]:
        return statistics.report(tallies, earlier or {}, self._style)

    def _start(self, rules: str, seed: str = "", name: str = "") -> Json:
        competitive = self._settings.get("competitive", False)
        return self._sit(Sitting(Game(rules, seed or None), name=name, competitive=competitive))

    def _read(self, sitting: Sitting) -> Json:
        """A game's state, without bringing it to the table."""
        sitting.settings = self._settings | {"meldPoints": "tap"}  # to look is no aid
        return picture(sitting)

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

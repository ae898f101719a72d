"""The host's end of the line. Text comes in, and a list of messages goes out as text."""

import json
from collections.abc import Callable
from time import monotonic
from typing import Any

from pinochle.bad_input import quoted
from pinochle.errors import PinochleError, refusal
from pinochle.phrases import bad_text

from .protocol import Message, requests_of
from .protocol.checking import check_request
from .requests import KINDS
from .requests.device import Device


class Session:
    """A request is `{"do": name, ...fields}`. Its answer or refusal is the last of its messages.

    Whoever carries the messages calls `advance` after each `delay`: so the host paces the game.
    """

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._device = Device(clock)
        groups = [kind(self._device) for kind in KINDS]
        self._requests = {
            name: (group, method)
            for group in groups
            for name, method in requests_of(type(group)).items()
        }

    def handle(self, text: str) -> str:
        try:
            fields = _fields_of(text)
            name = fields.pop("do", None)
            if not isinstance(name, str) or name not in self._requests:
                raise refusal(bad_text.NOT_A_REQUEST, name=quoted(name))
            group, method = self._requests[name]
            check_request(method, fields)
            reply: Message = {"type": "answer", "value": method(group, **fields)}
        except PinochleError as error:
            reply = {"type": "refusal", "why": str(error)}
        return json.dumps([*self._news(), reply])

    def delay(self) -> float | None:
        """In milliseconds. None while the game waits for a person."""
        game = self._device.open_game
        return game.delay if game else None

    def advance(self) -> str:
        if game := self._device.open_game:
            game.advance()
        return json.dumps(self._news())

    def _news(self) -> list[Message]:
        game = self._device.open_game
        return game.news() if game else []


def _fields_of(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except (ValueError, TypeError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise refusal(bad_text.NOT_AN_OBJECT, what=bad_text.A_REQUEST, value=quoted(text))
    return fields

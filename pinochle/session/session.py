"""The host's end of the line. Text comes in, and a list of messages goes out as text."""

import json
from collections.abc import Callable
from time import monotonic

from .computers import USUAL_LINEUP
from .family.news import TableNews
from .protocol import Message
from .requests import OWN_KINDS
from .requests.answering import reply_to
from .requests.device import Device
from .viewer import USUAL_PREFERENCES


class Session:
    """A request is `{"do": name, ...fields}`. Its answer or refusal is the last of its messages.

    Whoever carries the messages calls `advance` after each `delay`: so the host paces the game.
    """

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._device = Device(clock)
        self._table_news: TableNews | None = None

    @classmethod
    def warm_up(cls) -> None:
        """Does what every visit begins with, so that a snapshot of the memory has it done."""
        session = cls()
        session.handle(
            json.dumps({"do": "prefer", "preferences": USUAL_PREFERENCES, "lineup": USUAL_LINEUP})
        )
        session.handle(json.dumps({"do": "rules", "text": ""}))

    def handle(self, text: str) -> str:
        reply = reply_to(text, OWN_KINDS, self._device, self._device.own)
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
        game, gathering = self._device.open_game, self._device.gathering
        messages = game.news() if game else []
        if not gathering:
            return messages
        if not self._table_news or self._table_news.gathering is not gathering:
            self._table_news = TableNews(gathering)
        return messages + self._table_news()

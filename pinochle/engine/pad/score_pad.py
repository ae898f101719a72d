"""What programs see of a score pad."""

from collections.abc import Sequence
from typing import Any

from pinochle.errors import refusal
from pinochle.phrases import bad_moves
from pinochle.rules import Rules, as_rules

from .pages import Pages


class ScorePad:
    """The score of a game with real cards. Teams go by their index, and points are classic.

    >>> pad = ScorePad("single-deck", ["Us", "Them"])
    >>> pad.add(bidder=0, bid=300, melds=[120, 60], tricks=[170, 80])
    >>> pad.scores, pad.winners
    ([-300, 140], [])
    """

    def __init__(self, rules: Rules | str | None, teams: Sequence[str]) -> None:
        self._pages = Pages(as_rules(rules), teams)

    @property
    def rules(self) -> Rules:
        return self._pages.rules

    @property
    def teams(self) -> list[str]:
        return list(self._pages.teams)

    @property
    def scores(self) -> list[int]:
        return self._pages.scores

    @property
    def winners(self) -> list[int]:
        """Empty until the game is over."""
        return self._pages.winners

    def add(
        self,
        bidder: int | None = None,
        bid: int | None = None,
        melds: Sequence[int] | None = None,
        tricks: Sequence[int | None] | None = None,
        *,
        trump: str = "",
        surrendered: bool = False,
        moon: bool = False,
        married: bool = True,
        took: Sequence[bool] = (),
        called_out: int | None = None,
        anyway: bool = False,
    ) -> None:
        """Score a hand. One that the rules could not give is refused, unless `anyway`."""
        contract = {"bidder": bidder, "bid": bid, "trump": trump, "moon": moon, "married": married}
        play = {
            "tricks": tricks,
            "took": took,
            "surrendered": surrendered,
            "called_out": called_out,
        }
        self._pages.add({"melds": melds, **contract, **play}, anyway)

    def correct(self, hand: int, *, anyway: bool = False, **facts: Any) -> None:
        """Change some facts of the hand at this index. They have the names that `add` takes."""
        self._pages.correct(hand, facts, anyway)

    def undo(self) -> None:
        """Take back the last hand."""
        if not self._pages.entries:
            raise refusal(bad_moves.NOTHING_TO_UNDO)
        self._pages.remove(len(self._pages.entries) - 1)

    def to_json(self) -> str:
        return self._pages.to_json()

    @classmethod
    def from_json(cls, text: str | bytes) -> "ScorePad":
        pages = Pages.from_json(text)
        pad = cls(pages.rules, pages.teams)
        pad._pages = pages
        return pad

    def __repr__(self) -> str:
        return f"<ScorePad {self.rules}, {dict(zip(self.teams, self.scores, strict=True))}>"

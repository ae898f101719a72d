"""A game is its rules, its deals and its actions. This is what programs see of one."""

from pinochle.rules import Rules, as_rules

from .actions import LegalActions, read_action
from .dealing import read_seed
from .history import History
from .record.following import follow
from .record.reading import read_record
from .results import Result
from .seating import Seat, Side, read_seat
from .view import View


class Game:
    """A game of any form. When a hand ends, the next is dealt at once.

    >>> game = Game("single-deck", seed=7)
    >>> game.phase, "bid 250" in game.legal_actions()
    ('bid', True)
    >>> game.apply("bid 250")
    >>> game.view("S").bid
    250
    """

    def __init__(self, rules: Rules | str | None = None, seed: int | str | None = None) -> None:
        self._history = History(as_rules(rules), read_seed(seed))

    @property
    def rules(self) -> Rules:
        return self._history.rules

    @property
    def seed(self) -> str:
        return self._history.seed

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._history.seats

    @property
    def phase(self) -> str:
        return self._history.hands[-1].phase

    @property
    def to_act(self) -> Seat | None:
        return None if self.is_over else self._history.hands[-1].to_act

    @property
    def is_over(self) -> bool:
        return self._history.is_over

    @property
    def winners(self) -> Side:
        """The winning seats; none until the game is over."""
        return self._history.ledger.standing.winners

    @property
    def scores(self) -> dict[Seat, int]:
        return dict(self._history.ledger.standing.scores)

    @property
    def results(self) -> list[Result]:
        """One for each scored hand."""
        return [hand.result for hand in self._history.hands if hand.result]

    def view(self, seat: Seat | None) -> View:
        """What a seat may know."""
        return self._history.hands[-1].view(read_seat(seat, self.seats))

    def legal_actions(self) -> LegalActions:
        return self._history.hands[-1].legal_actions()

    def apply(self, action: str) -> None:
        """Take a legal action, or its text, for the seat to act."""
        self._history.apply(read_action(action))

    def undo(self) -> None:
        """Take back one action, even across the end of a hand."""
        self._history.undo()

    def to_json(self) -> str:
        """The game's record."""
        return self._history.to_json()

    @classmethod
    def from_json(cls, text: str | bytes) -> "Game":
        """Open a record, checking every action."""
        record = read_record(text)
        game = cls(record.rules, record.seed)
        game._history = follow(record)
        return game

    def __repr__(self) -> str:
        return f"<Game {self.rules}, hand {len(self._history.hands)}, {self.phase}>"


def history_of(game: Game) -> History:
    """Never for a player or a hint."""
    return game._history

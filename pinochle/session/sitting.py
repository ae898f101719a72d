"""One person's game at the table: their seat, the computer players, and the pauses for reading."""

from zlib import crc32

from ..actions import Action, read_action
from ..ai import Player
from ..errors import PinochleError
from ..forms.hand import Hand
from ..game import Game, hands_of
from ..seats import Seat
from ..view import View
from ..voice import Voice, voice_for
from .news import news_of
from .wire import YOU, Json


class Sitting:
    def __init__(self, game: Game, name: str = "") -> None:
        self.game, self.name = game, name
        self.settings: Json = {}
        self.pause = ""  # "meld" or "score", until the person goes on
        self.news = ""
        self._thought: tuple[str, Action] | None = None

    @classmethod
    def restore(cls, save: Json) -> "Sitting":
        sitting = cls(Game.from_json(save.get("record", "")), str(save.get("name", "")))
        hands = hands_of(sitting.game)
        just_ended = sitting.game.is_over or (len(hands) > 1 and not hands[-1].actions)
        if save.get("pause") == "score" and just_ended:
            sitting.pause = "score"
        elif save.get("pause") == "meld" and _melds_on_show(sitting.view):
            sitting.pause = "meld"
        return sitting

    def save(self) -> Json:
        return {"record": self.game.to_json(), "pause": self.pause, "name": self.name}

    @property
    def voice(self) -> Voice:
        return voice_for(self.game.rules, self.settings.get("style", ""), YOU)

    @property
    def hand_number(self) -> int:
        """Which deal is on the table. While a score is read, it is still the finished one."""
        return len(hands_of(self.game)) - (self.pause == "score" and not self.game.is_over)

    @property
    def hand(self) -> Hand:
        return hands_of(self.game)[self.hand_number - 1]

    @property
    def view(self) -> View:
        return self.hand.view(YOU)

    @property
    def position(self) -> str:
        """Names this moment, so that a request meant for another is refused."""
        moves = " ".join([*self.hand.deal.piles.get(YOU, ()), *self.hand.actions])
        return f"{self.hand_number}.{crc32(moves.encode()):x}{self.pause}"

    @property
    def begun(self) -> bool:
        """Whether the person has made a move."""
        seats, moves = self.hand.seats, len(self.hand.actions)
        return self.hand_number > 1 or (YOU in seats and moves > seats.index(YOU))

    @property
    def waiting(self) -> str:
        if self.pause:
            return "continue"
        if self.game.is_over:
            return "nobody"
        legal = self.game.legal_actions()
        no_choice = self.game.phase not in ("play", "pass", "discard") and len(legal) == 1
        return "you" if self.game.to_act == YOU and not no_choice else "computer"

    def act(self, action: str) -> None:
        if self.waiting != "you":
            raise PinochleError("It is not your turn.")
        self._apply(read_action(action))

    def think(self) -> None:
        """Work out the computer's move, while the table is still showing the last one."""
        if self.waiting != "computer":
            raise PinochleError("It is not the computer's turn.")
        view = self.game.view(self.game.to_act)
        self._thought = self.position, self.player(view.seat, view.phase).choose(view)

    def step(self) -> None:
        if not self._thought or self._thought[0] != self.position:
            self.think()
        if self._thought:
            self._apply(self._thought[1])

    def go_on(self) -> None:
        self.pause = self.news = ""

    def player(self, seat: Seat, phase: str) -> Player:
        # The seed of the deals stays out of this: a player must have no path to it.
        return Player(self.settings.get("level", 3))

    def _apply(self, action: Action) -> None:
        hand, before = self.hand, self.view
        self.game.apply(action)
        after = hand.view(YOU)
        self._thought, self.news = None, news_of(action, before, after, self.voice)
        if hand.is_over:
            self.pause = "score"
        elif _melds_on_show(after) and not _melds_on_show(before):
            self.pause = "meld"


def _melds_on_show(view: View) -> bool:
    return bool(view.declarer) and view.phase in ("decide", "play")

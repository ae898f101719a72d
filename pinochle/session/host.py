"""One person's game at the table: their seat, the computer players, and the pauses for reading."""

from zlib import crc32

from pinochle.ai import Player
from pinochle.ai.decide.card_play import sure_of_the_rest
from pinochle.engine.actions import CLAIM, Action, read_action
from pinochle.engine.forms.hand import Hand
from pinochle.engine.game import Game, hands_of
from pinochle.engine.record import note_in
from pinochle.engine.view import View
from pinochle.errors import PinochleError
from pinochle.words.news import news_of
from pinochle.words.voice import Voice, voice_for

from .computers import level_of, player_for
from .house_rules.links import LONGEST_NAME
from .protocol import YOU, Json

_AFTER_THE_HAND = ("last-meld", "score")
# What a save holds beside the record and the pause, with each one's value in a new game.
_DETAILS: Json = {
    "name": "",
    "competitive": False,  # no aids
    "aided": False,
    "practice": False,  # left out of the statistics
    "lesson": False,
    "copy": False,  # of one hand, to try again; it does not deal on
    "level": "",  # of the computer players; "mixed" if it has changed
}


class Sitting:
    def __init__(self, game: Game, **details: object) -> None:
        self.game = game
        self.details = {key: type(new)(details.get(key, new)) for key, new in _DETAILS.items()}
        self.settings: Json = {}
        self.pause = ""  # "meld", "last-meld" or "score", until the person goes on
        self.news = ""
        self._thought: tuple[str, Action] | None = None

    @classmethod
    def restore(cls, save: Json) -> "Sitting":
        details = {key: save[key] for key in _DETAILS if key in save}
        sitting = cls(Game.from_json(save.get("record", "")), **details)
        hands = hands_of(sitting.game)
        just_ended = sitting.game.is_over or (len(hands) > 1 and not hands[-1].actions)
        if save.get("pause") in _AFTER_THE_HAND and just_ended:
            sitting.pause = save["pause"]
        elif save.get("pause") == "meld" and _melds_on_show(sitting.view):
            sitting.pause = "meld"
        return sitting

    @classmethod
    def from_file(cls, data: bytes) -> "Sitting":
        """The table writes its details into a record. One without them may have been set up."""
        game, details = Game.from_json(data), note_in(data, "table")
        if not isinstance(details, dict):
            return cls(game, practice=True)
        name = str(details.get("name", ""))[:LONGEST_NAME]
        return cls.restore(details | {"record": game.to_json(), "name": name})

    def save(self) -> Json:
        return {"record": self.game.to_json(), "pause": self.pause, **self.details}

    @property
    def voice(self) -> Voice:
        return voice_for(self.game.rules, self.settings.get("style", ""), YOU)

    @property
    def hand_number(self) -> int:
        """Which deal is on the table. While a score is read, it is still the finished one."""
        return len(hands_of(self.game)) - (self.pause in _AFTER_THE_HAND and not self.game.is_over)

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
        return self.last_decision(forced_cards=True) is not None

    def last_decision(self, forced_cards: bool) -> tuple[int, int] | None:
        """The hand's number, and how many actions came before the person's latest real move."""
        for number, hand in reversed(list(enumerate(hands_of(self.game), 1))):
            for step, (seat, had_choice) in reversed(list(enumerate(hand.turns))):
                tapped = forced_cards and hand.actions[step].kind == "play"
                if seat == YOU and (had_choice or tapped):
                    return number, step
        return None

    @property
    def may_claim(self) -> bool:
        """In a competitive game a refusal would tell something, so only a sure claim is offered."""
        if self.details["lesson"]:
            return False
        return not self.details["competitive"] or sure_of_the_rest(self.view)

    @property
    def counts_meld(self) -> bool:
        """Whether the table may count the person's meld before it is laid down."""
        return not self.details["competitive"] and self.settings.get("meldPoints") != "hidden"

    @property
    def is_finished(self) -> bool:
        return self.game.is_over or (self.details["copy"] and self.pause == "score")

    @property
    def waiting(self) -> str:
        if self.pause:
            return "continue"
        if self.game.is_over:
            return "nobody"
        legal = self.game.legal_actions()
        no_choice = self.game.phase != "play" and not legal.selection and len(legal) == 1
        return "you" if self.game.to_act == YOU and not no_choice else "computer"

    def act(self, action: str) -> None:
        if self.waiting != "you":
            raise PinochleError("It is not your turn.")
        move = read_action(action)
        if move == CLAIM and move in self.game.legal_actions() and not self.may_claim:
            raise PinochleError("Here you may claim only when what you can see makes it sure.")
        self._apply(move)

    def think(self) -> None:
        """Work out the computer's move, while the table is still showing the last one."""
        if self.waiting != "computer":
            raise PinochleError("It is not the computer's turn.")
        view = self.game.view(self.game.to_act)
        self._thought = self.position, self.player(view).choose(view)

    def player(self, view: View) -> Player:
        """In the lesson everyone plays by the book, and the others leave the bid to the pupil."""
        if self.details["lesson"]:
            return Player(3, aggressiveness=0 if view.seat == YOU else -2)
        return player_for(view, self.settings)

    def step(self) -> None:
        if not self._thought or self._thought[0] != self.position:
            self.think()
        if self._thought:
            self._apply(self._thought[1])
        level = level_of(self.settings)
        self.details["level"] = level if self.details["level"] in ("", level) else "mixed"

    def go_on(self) -> None:
        if self.details["copy"] and self.pause == "score":
            raise PinochleError("A practice copy ends with its hand.")
        self.pause, self.news = "score" if self.pause == "last-meld" else "", ""

    def go_back(self, hand_number: int, actions: int) -> None:
        """Undo until that hand has had so many actions."""
        while (len(hands := hands_of(self.game)), len(hands[-1].actions)) > (hand_number, actions):
            self.game.undo()
        self.pause, self.news, self._thought = "", "", None

    def _apply(self, action: Action) -> None:
        hand, before = self.hand, self.view
        self.game.apply(action)
        after = hand.view(YOU)
        self._thought, self.news = None, news_of(action, before, after, self.voice)
        if hand.is_over:  # its meld may have settled it, and has not been seen yet
            self.pause = "last-meld" if before.phase in ("trump", "pass") else "score"
        elif _melds_on_show(after) and not _melds_on_show(before):
            self.pause = "meld"


def _melds_on_show(view: View) -> bool:
    return bool(view.declarer) and view.phase in ("decide", "play")

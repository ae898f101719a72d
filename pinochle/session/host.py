"""The host of one game. It has every card, knows who sits where, and tells each seat its scene."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from pinochle.ai import Player
from pinochle.engine.actions import CLAIM, Action, read_action
from pinochle.engine.dealing import fingerprint
from pinochle.engine.forms.hand import Hand
from pinochle.engine.history import History
from pinochle.engine.seating import Seat
from pinochle.engine.view import View
from pinochle.errors import refusal
from pinochle.phrases import bad_moves, table

from .computers import USUAL_LINEUP, player_for
from .protocol.saved import GameKind
from .viewer import Scene, may_claim

AFTER_THE_HAND = ("last-meld", "score")  # pauses; so is "meld", before the play
LESSON_LEVEL, LESSON_CAUTION = 3, -2  # all play by the book, and leave the bid to the pupil


class Setup(NamedTuple):
    people: dict[Seat, str]  # with their names. Computers have the other seats
    name: str = ""
    kind: GameKind = "game"
    competitive: bool = False
    practice: bool = False


class Moment(NamedTuple):
    hand_number: int
    step: int  # how many of its actions came before


class Host:
    def __init__(self, history: History, setup: Setup) -> None:
        self.history, self.setup, self.people = history, setup, setup.people
        self.lineup = USUAL_LINEUP
        self.plays_forced_cards = False
        self.pause = ""  # until someone goes on
        self.has_news = False
        self.aided: set[Seat] = set()
        self.level = ""  # of the computers; "mixed" if it has changed
        self.revision = 0  # counts every change to what a screen shows
        self.last_request = 0  # the revision that a person last brought about

    @property
    def hand_number(self) -> int:
        """Which deal is on the table. While a score is read, it is still the finished one."""
        return len(self.history.hands) - (self.pause in AFTER_THE_HAND and not self.history.is_over)

    @property
    def hand(self) -> Hand:
        return self.history.hands[self.hand_number - 1]

    @property
    def to_act(self) -> Seat | None:
        return None if self.pause or self.history.is_over else self.hand.to_act

    @property
    def is_finished(self) -> bool:
        return self.history.is_over or (self.setup.kind == "copy" and self.pause == "score")

    @property
    def is_last_card(self) -> bool:
        """With several people, it plays itself: everyone knows that it must."""
        hand = self.hand
        return len(self.people) > 1 and hand.phase == "play" and len(hand.held[hand.to_act]) == 1

    @property
    def asked(self) -> Seat | None:
        """The person who must decide now. Nobody is asked what has only one answer."""
        if self.to_act not in self.people or self.is_last_card:
            return None
        hand, legal = self.hand, self.hand.legal_actions()
        if hand.phase != "play":
            return hand.to_act if legal.selection or len(legal) > 1 else None
        # On lead there may be a claim or a call to make instead, until the last card.
        one_card = len(legal.of_kind("play")) == 1
        forced = one_card and (len(legal) == 1 or len(hand.held[hand.to_act]) == 1)
        return None if forced and self.plays_forced_cards else hand.to_act

    def scene(self, seat: Seat) -> Scene:
        history, own = self.history, self.last_decision([seat])
        return Scene(
            view=self.hand.view(seat),
            hand_number=self.hand_number,
            results=tuple(hand.result for hand in history.hands if hand.result),
            result=self.hand.result,
            standing=history.ledger.standing.copy(),
            phase=history.hands[-1].phase,
            revision=self.revision,
            pause=self.pause,
            has_news=self.has_news,
            is_asked=seat == self.asked,
            has_moved=bool(own),
            can_undo=bool(own) if seat else any(self._moves_by(self.people)),
            undo_takes_back=self._moved_since(own, seat),
            is_finished=self.is_finished,
            fingerprint=fingerprint(history.seed) if history.deals_fit_seed else "",
            seed=history.seed if history.is_over else "",
            **self.setup._asdict(),
        )

    def player(self, view: View) -> Player:
        if self.setup.kind == "lesson":
            caution = 0 if view.seat in self.people else LESSON_CAUTION
            return Player(LESSON_LEVEL, aggressiveness=caution)
        return player_for(view, self.lineup, self.people)

    def unasked_move(self) -> Action:
        """A computer's choice, or the only move of a person who is not asked."""
        view = self.hand.view(self.hand.to_act)
        return view.legal_actions[0] if view.seat in self.people else self.player(view).choose(view)

    def make(self, move: Action) -> None:
        """Make the unasked move."""
        if self.hand.to_act not in self.people:
            level = str(self.lineup["level"])
            self.level = level if self.level in ("", level) else "mixed"
        self._apply(move)
        self.revision += 1

    def act(self, seat: Seat, action: str) -> None:
        if seat != self.asked:
            raise refusal(table.NOT_YOUR_TURN)
        move = read_action(action)
        if move == CLAIM and move in self.hand.legal_actions() and not may_claim(self.scene(seat)):
            raise refusal(table.CLAIM_NOT_SURE)
        self._apply(move)
        self.note_request()

    def go_on(self) -> None:
        if not self.pause:
            raise refusal(table.NO_PAUSE)
        if self.setup.kind == "copy" and self.pause == "score":
            raise refusal(table.COPY_ENDS)
        self.pause, self.has_news = "score" if self.pause == "last-meld" else "", False
        self.note_request()

    def go_back(self, moment: Moment) -> None:
        self.history.go_back(*moment)
        self.pause, self.has_news = "", False
        self.note_request()

    def undo(self, seats: Collection[Seat]) -> Seat:
        """Back to the last decision by any of these people. Returns whose it was."""
        if not (moment := self.last_decision(seats)):
            raise refusal(bad_moves.NOTHING_TO_UNDO)
        self.go_back(moment)
        return self.hand.to_act

    def note_request(self) -> None:
        self.revision = self.last_request = self.revision + 1

    def last_decision(self, seats: Collection[Seat]) -> Moment | None:
        """A move that was made for them was none."""
        for moment, hand in self._moves_by(seats):
            actor = hand.actors[moment.step]
            last_card = actor.cards == 1 and len(self.people) > 1
            tapped = hand.actions[moment.step].kind == "play" and not self.plays_forced_cards
            if actor.had_choice or (tapped and not last_card):
                return moment
        return None

    def _moves_by(self, seats: Collection[Seat]) -> Iterator[tuple[Moment, Hand]]:
        """The latest first."""
        for number, hand in reversed(list(enumerate(self.history.hands, 1))):
            for step in reversed(range(len(hand.actors))):
                if hand.actors[step].seat in seats:
                    yield Moment(number, step), hand

    def _moved_since(self, moment: Moment | None, seat: Seat) -> tuple[Seat, ...]:
        latest = {
            other: next(self._moves_by([other]), None) for other in self.people if other != seat
        }
        return tuple(
            other for other, move in latest.items() if move and moment and move[0] > moment
        )

    def _apply(self, action: Action) -> None:
        hand, phase = self.hand, self.hand.phase
        self.history.apply(action)
        self.has_news, just_melded = True, phase in ("trump", "pass")
        if hand.is_over:  # its meld may have settled it, and has not been seen yet
            self.pause = "last-meld" if just_melded else "score"
        elif just_melded and hand.phase in ("decide", "play"):
            self.pause = "meld"

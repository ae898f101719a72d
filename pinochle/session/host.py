"""The host of one game. It has every card, knows who sits where, and tells each seat its scene."""

from collections.abc import Collection
from typing import NamedTuple

from pinochle.ai import Player
from pinochle.bad_input import whole_number
from pinochle.engine.actions import CLAIM, OUT, Action, read_action
from pinochle.engine.dealing import fingerprint
from pinochle.engine.forms.hand import Actor, Hand
from pinochle.engine.history import History
from pinochle.engine.seating import ONLOOKER, Seat
from pinochle.engine.view import View
from pinochle.errors import refusal
from pinochle.phrases import bad_text, contests, table

from .computers import USUAL_LINEUP, player_for
from .decisions import Decision, Moment, decisions
from .protocol.choices import Lineup
from .protocol.saved import DailyHand, GameKind
from .viewer import Scene, may_claim

AFTER_THE_HAND = ("last-meld", "score")  # pauses; so is "meld", before the play
LESSON_LEVEL, LESSON_CAUTION = 3, -2  # all play by the book, and leave the bid to the pupil


class Setup(NamedTuple):
    people: dict[Seat, str]  # with their names. Computers have the other seats
    name: str = ""
    kind: GameKind = "game"
    competitive: bool = False
    practice: bool = False
    lineup: Lineup | None = None  # where it must be the same for everyone
    only_hand: int = 0  # the one deal that is played, if it does not deal on
    challenge: str = ""
    daily: DailyHand | None = None


class Host:
    def __init__(self, history: History, setup: Setup) -> None:
        self.history, self.setup, self.people = history, setup, setup.people
        self.lineup = setup.lineup or USUAL_LINEUP
        self.plays_forced_cards = False
        self.elsewhere: set[Seat] = set()  # people at other devices
        self.stand_ins: set[Seat] = set()  # people for whom a computer is playing
        self.pause = ""  # until everyone goes on
        self.ready: set[Seat] = set()  # those who have
        self.has_news = False
        self.aided: set[Seat] = set()
        self.level = ""  # of the computers; "mixed" if it has changed
        self.revision = 0  # counts every change to what any screen shows
        self.moved = 0  # the revision at which the game itself last changed
        self.last_request = 0  # and at which a person last changed it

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
        return self.history.is_over or (self.is_one_hand and self.pause == "score")

    @property
    def is_one_hand(self) -> bool:
        return self.setup.kind == "copy" or bool(self.setup.only_hand)

    @property
    def has_company(self) -> bool:
        return len(self.people) > 1

    @property
    def own_people(self) -> list[Seat]:
        """Those at the host's own device."""
        return [seat for seat in self.people if seat not in self.elsewhere]

    @property
    def playing(self) -> list[Seat]:
        """The people who make their own moves."""
        return [seat for seat in self.people if seat not in self.stand_ins]

    @property
    def awaited(self) -> list[Seat]:
        """The people without whom the game cannot go on."""
        if self.pause:
            return [seat for seat in self.playing if seat not in self.ready]
        return [self.asked] if self.asked else []

    @property
    def is_last_card(self) -> bool:
        """And its player has nothing else to do, such as to call out."""
        hand = self.hand
        one_left = hand.phase == "play" and len(hand.held[hand.to_act]) == 1
        return one_left and OUT not in hand.legal_actions()

    @property
    def asked(self) -> Seat | None:
        """The person who must move now, unless the move is made for them."""
        if self.to_act not in self.playing:
            return None
        legal = self.hand.legal_actions()
        no_choice = self.is_last_card or (not legal.selection and len(legal) == 1)
        unasked = no_choice and self._is_made_unasked(legal[0], self.is_last_card)
        return None if unasked else self.to_act

    def _is_made_unasked(self, only_move: Action, is_last_card: bool) -> bool:
        """To skip one of several people would tell the others that they had no choice."""
        if self.has_company:
            return is_last_card
        return only_move.kind != "play" or self.plays_forced_cards

    def deal_of_hand(self, number: int) -> int:
        """The score pad does not number a deal that was thrown in."""
        scored = [at for at, hand in enumerate(self.history.hands, 1) if hand.result]
        return scored[whole_number(number, bad_text.HAND_NUMBER, 1, len(scored)) - 1]

    def scene(self, seat: Seat) -> Scene:
        history, setup, last = self.history, self.setup, self.last_decision(seat)
        return Scene(
            view=self.hand.view(seat),
            hand_number=self.hand_number,
            result=self.hand.result,
            last_result=next(
                (hand.result for hand in reversed(history.hands) if hand.result), None
            ),
            standing=history.ledger.standing.copy(),
            phase=history.hands[-1].phase,
            revision=self.moved,
            pause=self.pause,
            awaited=tuple(self.awaited),
            here=tuple(self.people),
            has_news=self.has_news,
            is_asked=seat == self.asked,
            last_move=last.move if last and seat else None,
            has_moved=bool(last),
            undo_takes_back=self._undone_with(last, seat),
            is_finished=self.is_finished,
            fingerprint=fingerprint(history.seed) if history.deals_fit_seed else "",
            seed=history.seed if history.is_over else "",
            name=setup.name,
            kind=setup.kind,
            people=setup.people,
            competitive=setup.competitive,
            practice=setup.practice,
            daily=setup.daily,
            is_one_hand=self.is_one_hand,
        )

    def player(self, view: View) -> Player:
        if self.setup.kind == "lesson":
            caution = 0 if view.seat in self.people else LESSON_CAUTION
            return Player(LESSON_LEVEL, aggressiveness=caution)
        return player_for(view, self.lineup, self.people)

    def unasked_move(self) -> Action:
        """A computer's choice, or the only move of a person who is not asked."""
        view = self.hand.view(self.hand.to_act)
        if view.seat in self.stand_ins:
            return player_for(view, self.lineup, self.playing).choose(view)
        return view.legal_actions[0] if view.seat in self.people else self.player(view).choose(view)

    def make(self, move: Action) -> None:
        """Make the unasked move."""
        if self.hand.to_act not in self.people:
            level = str(self.lineup["level"])
            self.level = level if self.level in ("", level) else "mixed"
        self._apply(move)
        self.moved = self.next_revision()

    def act(self, seat: Seat, action: str) -> None:
        if seat != self.asked:
            raise refusal(table.NOT_YOUR_TURN)
        move = read_action(action)
        if move == CLAIM and move in self.hand.legal_actions() and not may_claim(self.scene(seat)):
            raise refusal(table.CLAIM_NOT_SURE)
        self._apply(move)
        self.note_request()

    def go_on(self, seats: Collection[Seat]) -> None:
        """These people have seen the meld or the score."""
        if not self.pause:
            raise refusal(table.NO_PAUSE)
        if self.is_one_hand and self.pause == "score":
            raise refusal(table.COPY_ENDS if self.setup.kind == "copy" else contests.HAND_ENDS)
        self.ready.update(seats)
        self._end_pause_if_ready()

    def stand_in(self, seat: Seat, wanted: bool) -> None:
        """A computer takes a person's seat for a while, or gives it back."""
        self.stand_ins = self.stand_ins | {seat} if wanted else self.stand_ins - {seat}
        if seat == self.to_act:
            self.has_news = False
            self.note_request()
        self._end_pause_if_ready()

    def _end_pause_if_ready(self) -> None:
        if self.ready and not self.awaited:
            self._go_to_pause("score" if self.pause == "last-meld" else "")

    def _go_to_pause(self, pause: str) -> None:
        self.pause, self.has_news, self.ready = pause, False, set()
        self.note_request()

    def go_back(self, moment: Moment) -> None:
        self.history.go_back(*moment)
        self._go_to_pause("")

    def next_revision(self) -> int:
        self.revision += 1
        return self.revision

    def note_request(self) -> None:
        self.moved = self.last_request = self.next_revision()

    def last_decision(self, seat: Seat = ONLOOKER) -> Decision | None:
        """This person's; for an onlooker, anyone's."""

        def was_asked(actor: Actor, move: Action) -> bool:
            is_last_card = move.kind == "play" and actor.cards == 1
            return actor.had_choice or not self._is_made_unasked(move, is_last_card)

        last = next(decisions(self.history, [seat] if seat else self.people, was_asked), None)
        return last if last and last.moment.hand_number >= self.setup.only_hand else None

    def _undone_with(self, last: Decision | None, seat: Seat) -> tuple[Seat, ...]:
        """The other people who would lose a decision, if this seat went back to that one."""
        theirs = (self.last_decision(other) for other in self.people if other != seat)
        return tuple(each.seat for each in theirs if each and last and each.moment >= last.moment)

    def _apply(self, action: Action) -> None:
        hand = self.hand
        self.history.apply(action)
        self.has_news = True
        if hand.is_over:  # its meld may have settled it, and has not been seen yet
            self.pause = "last-meld" if hand.has_just_melded else "score"
        elif hand.has_just_melded:
            self.pause = "meld"

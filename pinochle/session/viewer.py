"""Who a state is for, and all that they may know."""

from typing import NamedTuple

from pinochle.ai.infer.beliefs import sure_of_the_rest
from pinochle.engine.actions import Action
from pinochle.engine.results import Result, Standing
from pinochle.engine.seating import Seat, Side
from pinochle.engine.view import View
from pinochle.rules import Rules
from pinochle.words.voice import Voice, voice_for

from .protocol.choices import Preferences
from .protocol.saved import DailyHand, GameKind

USUAL_PREFERENCES: Preferences = {
    "style": "",
    "speed": "normal",
    "names": "courts",
    "suitOrder": "SHCD",
    "rankOrder": "high",
    "alternate": True,
    "meldPoints": "tap",
    "countTricks": True,
    "playForced": True,
}


class Viewer(NamedTuple):
    seat: Seat  # an onlooker's, while nobody's cards are showing
    facing: Seat  # the seat at the foot of the screen
    preferences: Preferences
    covered_for: Seat = ""  # who may lift the cover, while it is down
    just_back: bool = False  # has lifted it, and nothing has happened since
    cover_is_coming: bool = False  # over this viewer's cards, for the next person


class Scene(NamedTuple):
    """One seat's knowledge of the table. Like its view, it has no path to a hidden card."""

    view: View  # of the hand on the table, which is the finished one while its score is read
    hand_number: int
    result: Result | None  # of this hand
    last_result: Result | None  # of the last that was scored
    standing: Standing  # now
    phase: str  # of the game, which may have dealt again
    revision: int
    pause: str
    awaited: tuple[Seat, ...]  # the people for whom the game waits
    here: tuple[Seat, ...]  # the people at this screen
    has_news: bool  # the last action has only just been taken
    is_asked: bool  # this seat has a decision to make
    last_move: Action | None  # this seat's own, which Undo would go back to
    has_moved: bool
    undo_takes_back: tuple[Seat, ...]  # other people's moves
    is_finished: bool
    fingerprint: str
    seed: str  # once the game is over
    name: str
    kind: GameKind
    people: dict[Seat, str]
    competitive: bool
    practice: bool
    daily: DailyHand | None
    is_one_hand: bool  # it stops at its score

    @property
    def is_apart(self) -> bool:
        """Some of the people are at other devices."""
        return len(self.here) < len(self.people)

    @property
    def waits_for_others(self) -> bool:
        """The people here have gone on from a pause, or a computer is playing for them."""
        return bool(self.pause and self.awaited) and set(self.awaited).isdisjoint(self.here)

    def voice(self, preferences: Preferences) -> Voice:
        return preferred_voice(self.view.rules, preferences, self.view.seat, self.people, self.here)


def preferred_voice(
    rules: Rules, preferences: Preferences, you: Seat, people: dict[Seat, str], here: Side = ()
) -> Voice:
    courts = preferences["names"] == "courts"
    return voice_for(rules, preferences["style"], you, people, here, courts=courts)


def may_claim(scene: Scene) -> bool:
    """In a competitive game a refusal would tell something, so only a sure claim is offered."""
    return scene.kind != "lesson" and (not scene.competitive or sure_of_the_rest(scene.view))

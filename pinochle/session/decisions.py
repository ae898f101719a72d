"""Finding people's past decisions, to go back to one."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from pinochle.engine.actions import Action
from pinochle.engine.forms.hand import Actor
from pinochle.engine.history import History
from pinochle.engine.seating import Seat


class Moment(NamedTuple):
    hand_number: int
    step: int  # how many of its actions came before


class Decision(NamedTuple):
    moment: Moment
    seat: Seat
    move: Action


def decisions(
    history: History, seats: Collection[Seat], was_asked: Callable[[Actor, Action], bool]
) -> Iterator[Decision]:
    """The latest first. A move that was made for its seat was none."""
    for number in range(len(history.hands), 0, -1):
        hand = history.hands[number - 1]
        for step in reversed(range(len(hand.actors))):
            actor = hand.actors[step]
            if actor.seat in seats and was_asked(actor, hand.actions[step]):
                yield Decision(Moment(number, step), actor.seat, hand.actions[step])

"""Going over a hand afterwards. Each decision is judged on what its player could know then."""

from collections.abc import Callable, Iterator
from time import monotonic
from typing import NamedTuple

from pinochle.ai import Player
from pinochle.engine.actions import Action
from pinochle.engine.forms.hand import Hand
from pinochle.engine.results import Result
from pinochle.engine.seating import Seat
from pinochle.engine.view import View
from pinochle.words.voice import Voice

from .hints import JUDGE, Objection, second_look

STAGES = {
    "bid": "bidding",
    "trump": "bidding",
    "decide": "bidding",
    "pass": "passing",
    "discard": "passing",
}


class Slip(NamedTuple):
    step: int  # how many actions came before it
    stage: str
    trick: int  # 0, unless it was a card played
    action: Action
    objection: Objection


class Review:
    """It is done in small pieces, so that a table can stay responsive."""

    def __init__(
        self, hand: Hand, seat: Seat, voice: Voice, others: Callable[[View], Player]
    ) -> None:
        self.hand, self.seat, self.voice, self.others = hand, seat, voice, others
        self.slips: list[Slip] = []
        self.coachs_result: Result | None = None  # with the coach in the seat, on the same deal
        self._pieces = self._work() if seat in hand.seats else iter(())

    def work_for(self, seconds: float) -> float:
        """Gives the share that is done. The findings do not depend on how the work is sliced."""
        done, until = 0.0, monotonic() + seconds
        while done < 1 and monotonic() < until:
            done = next(self._pieces, 1)
        return done

    def costs(self) -> dict[str, float]:
        """Of all the slips in each stage of the hand."""
        costs = dict.fromkeys(("bidding", "passing", "play"), 0.0)
        for slip in self.slips:  # to call out wrongly costs more than any figure
            costs[slip.stage] += min(slip.objection.size, self.hand.rules.hand_points)
        return costs

    def _work(self) -> Iterator[float]:
        coach, hand, steps = Player(JUDGE), self.hand.rewound(0), len(self.hand.actions)
        for step, action in enumerate(self.hand.actions):
            if hand.to_act == self.seat:
                if found := second_look(coach, hand.view(self.seat), action, self.voice):
                    trick = len(hand.tricks) + 1 if action.kind == "play" else 0
                    stage = STAGES.get(hand.phase, "play")
                    self.slips.append(Slip(step, stage, trick, action, found))
                yield step / steps / 2
            hand.follow(self.hand)
        hand = self.hand.rewound(0)
        while not hand.is_over:
            view = hand.view(hand.to_act)
            hand.apply((coach if view.seat == self.seat else self.others(view)).choose(view))
            yield 0.5 + min(len(hand.actions) / max(steps, self.hand.rules.deck), 0.98) / 2
        self.coachs_result = hand.result

"""A decision with its grounds, and how candidates tried on the same deals are compared."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import fsum, sqrt
from operator import attrgetter
from random import Random
from typing import NamedTuple

from pinochle.engine.actions import Action
from pinochle.engine.view import View

from .levels import Level
from .tuning import FEW_DEALS


class Thinking(NamedTuple):
    """Everything that a decision may depend on."""

    view: View
    level: Level
    luck: Random
    aggressiveness: int = 0
    passing: str = "best"
    leadback: bool = True
    also: Action | None = None  # a move to weigh beside the player's own candidates


class Fate(NamedTuple):
    """How one deal ended for a seat. Its worth decides, and is made from the other figures."""

    worth: int  # a whole number, so that every Python adds them alike
    score: float  # for the hand, in points or chips
    margin: float  # the score, less the opponents'
    wins: float = 0  # the chance of winning the game, for a player who thinks of it
    made: float = False  # whether the contract was


NO_CHANGE = Fate(0, 0, 0)


@dataclass(frozen=True)
class Trial:
    """How one candidate fared. Its figures are means over the deals."""

    fates: Sequence[Fate]
    tricks: float = 0  # the side's trick points
    reckoned: bool = False  # no deals were tried, and each figure is a margin over the other player
    learnt: bool = False  # no deals were tried, and its one fate is what a network expects
    correction: Fate = NO_CHANGE  # of the means, by a network

    @property
    def is_rough(self) -> bool:
        """Whether too few deals were tried for a figure to be quoted."""
        return not self.learnt and len(self.fates) < FEW_DEALS

    @property
    def figures(self) -> tuple[float, ...]:
        """In the order of a fate's."""
        return self.mean, self.score, self.margin, self.wins, self.made

    @cached_property
    def worth(self) -> list[int]:
        return list(map(attrgetter("worth"), self.fates))

    def _mean_of(self, figure: str) -> float:
        of = attrgetter(figure)
        return float(fsum(map(of, self.fates)) / len(self.fates) + of(self.correction))

    @property
    def mean(self) -> float:
        return sum(self.worth) / len(self.worth) + self.correction.worth

    @property
    def score(self) -> float:
        return self._mean_of("score")

    @property
    def margin(self) -> float:
        return self._mean_of("margin")

    @property
    def their_score(self) -> float:
        return self.score - self.margin

    @property
    def wins(self) -> float:
        return self._mean_of("wins")

    @property
    def made(self) -> float:
        return min(max(self._mean_of("made"), 0.0), 1.0)

    def lead_over(self, other: "Trial") -> tuple[float, float]:
        """The mean difference in worth, and its standard error."""
        gaps = list(map(int.__sub__, self.worth, other.worth))
        deals, total = len(gaps), sum(gaps)
        scatter = deals * sum(map(int.__mul__, gaps, gaps)) - total * total
        return self.mean - other.mean, sqrt(scatter / max(deals - 1, 1)) / deals


@dataclass(frozen=True)
class Choice:
    action: Action
    why: str  # the name of the rule or argument that decided
    trials: Mapping[Action, Trial] = field(default_factory=dict)
    suit: str = ""  # the trump that the player has in mind
    rival: Action | None = None  # what it was weighed against, where the trials decided


def runner_up(best: Action, trials: Mapping[Action, Trial]) -> Action | None:
    others = (action for action in trials if action != best)
    return max(others, key=lambda action: trials[action].mean, default=None)


def challenger(usual: Action, trials: Mapping[Action, Trial], noise: float, least: float) -> Action:
    """The conventional move stands unless another beats it by more than the search's own noise."""
    best, best_lead = usual, least
    for action, trial in trials.items():
        lead, error = trial.lead_over(trials[usual])
        if lead - noise * error > best_lead:
            best, best_lead = action, lead - noise * error
    return best

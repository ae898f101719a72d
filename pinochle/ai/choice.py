"""A decision with its grounds, and how candidates tried on the same deals are compared."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from typing import NamedTuple

from ..actions import Action
from ..view import View
from .levels import Level


class Thinking(NamedTuple):
    """Everything that a decision may depend on."""

    view: View
    level: Level
    luck: Random
    aggressiveness: int = 0
    passing: str = "best"
    also: Action | None = None  # a move to weigh beside the player's own candidates


class Trial(NamedTuple):
    """How one candidate fared."""

    worth: list[int]  # in each deal; whole numbers, so that every Python adds them alike
    margin: float = 0  # the side's mean score for the hand, less its opponents'
    made: float = 0  # how often the contract was made
    tricks: float = 0  # the side's mean trick points

    @property
    def mean(self) -> float:
        return sum(self.worth) / len(self.worth)

    def lead_over(self, other: "Trial") -> tuple[float, float]:
        """The mean difference in worth, and its standard error."""
        gaps = list(map(int.__sub__, self.worth, other.worth))
        deals, total = len(gaps), sum(gaps)
        scatter = deals * sum(map(int.__mul__, gaps, gaps)) - total * total
        return total / deals, sqrt(scatter / max(deals - 1, 1)) / deals


@dataclass(frozen=True)
class Choice:
    action: Action
    why: str  # the name of the rule or argument that decided
    trials: Mapping[Action, Trial] = field(default_factory=dict)
    suit: str = ""  # the trump that the player has in mind


def challenger(usual: Action, trials: Mapping[Action, Trial], noise: float, least: float) -> Action:
    """The conventional move stands unless another beats it by more than the search's own noise."""
    best, best_lead = usual, least
    for action, trial in trials.items():
        lead, error = trial.lead_over(trials[usual])
        if lead - noise * error > best_lead:
            best, best_lead = action, lead - noise * error
    return best

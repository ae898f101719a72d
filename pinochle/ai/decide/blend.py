"""Search and a network know different things, so a move's figures are taken from both.

Search knows the contract, the score and the house rules, but plays out by simple rules. The
network knows how good players go on, and says only how much it likes each move.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from pinochle.ai import tuning
from pinochle.ai.choice import Fate, Trial
from pinochle.ai.learned.network import ONE
from pinochle.engine.scoring import Contract, Facts

from .stakes import Stakes

Candidate = TypeVar("Candidate")


def blended(
    stakes: Stakes,
    contract: Contract,
    outcomes: Mapping[Candidate, Sequence[Facts]],
    liking: Mapping[Candidate, int],
    trust: tuning.Trust,
    decided: bool = False,
) -> dict[Candidate, Trial]:
    """The first move keeps the figures that search gives it. The others' gaps from it are shrunk,
    and then moved by the trick points that the network thinks they lose or gain."""
    trials = {move: stakes.trial(contract, facts, decided) for move, facts in outcomes.items()}
    favourite = next(iter(trials))
    anchor = trials[favourite]
    per_point = _worth_of_a_point(stakes, contract, outcomes[favourite], decided)

    def corrected(trial: Trial, points: float) -> Trial:
        gaps = map(float.__sub__, trial.figures, anchor.figures)
        changes = (
            (trust.search - 1) * gap + points * rate
            for gap, rate in zip(gaps, per_point, strict=True)
        )
        worth, *others = changes
        tricks = anchor.tricks + trust.search * (trial.tricks - anchor.tricks) + points
        return replace(trial, correction=Fate(round(worth), *others), tricks=max(tricks, 0))

    def points_lost(move: Candidate) -> float:
        gap = (liking[move] - liking[favourite]) / ONE
        return trust.instinct * min(max(gap, -tuning.MOST_DISLIKE), tuning.MOST_DISLIKE)

    return {move: corrected(trial, points_lost(move)) for move, trial in trials.items()}


def _worth_of_a_point(
    stakes: Stakes, contract: Contract, deals: Sequence[Facts], decided: bool
) -> list[float]:
    """How each figure moves with a trick point that this side takes from the others."""
    step = tuning.TRICK_STEP

    def figures_with(points: int) -> Sequence[float]:
        moved = {facts: stakes.with_more(facts, points) for facts in set(deals)}
        return stakes.trial(contract, list(map(moved.__getitem__, deals)), decided).figures

    richer, poorer = figures_with(step), figures_with(-step)
    return [(more - less) / (2 * step) for more, less in zip(richer, poorer, strict=True)]

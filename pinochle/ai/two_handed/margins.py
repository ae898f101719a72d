"""Two-handed tries no deals: each move gets one figure, its margin over the other player."""

from pinochle.ai import tuning
from pinochle.ai.choice import Fate, Trial
from pinochle.engine.actions import Action


def as_trials(margins: dict[Action, float]) -> dict[Action, Trial]:
    return {
        action: Trial(
            [Fate(worth=round(tuning.WORTH_OF_A_POINT * margin), score=margin, margin=margin)],
            margin,
            reckoned=True,
        )
        for action, margin in margins.items()
    }

"""What the coach would do and why, and whether another move is really any worse."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import inf
from typing import NamedTuple

from pinochle.ai import Player
from pinochle.ai.choice import Choice, Trial
from pinochle.ai.levels import LEVELS
from pinochle.ai.player import check_turn, think, thinking_of
from pinochle.ai.tuning import SWING
from pinochle.engine.actions import CLAIM, MISDEAL, OUT, PASS, Action
from pinochle.engine.view import View
from pinochle.phrases import reasons
from pinochle.words.voice import Voice, voice_for

from .figures import loss
from .reasons import reason_for

JUDGE = max(LEVELS)  # figures come from this level, since the others try too few deals
NOISE = 2  # standard errors by which a move must lose
# And what it must cost: points between the sides, or the player's chips. A reckoning is rougher.
LEAST_COST, LEAST_RECKONED = {"points": 8, "chips": 0.2}, 12
LEARNT_ERROR = SWING // 20  # about how far the network's worth of a call may be out
# Grounds for a close call, and what they are against a move that is plainly worse.
_BY_FIGURES = {"too_close": "too_high", "careful": "too_high", "bold": "worth_a_bid"}


@dataclass(frozen=True)
class Hint:
    """`estimates` gives each legal card the trick points that its side can expect from the hand.

    In two-handed they are what the card is expected to gain on the other player.
    """

    action: Action
    reason: str
    estimates: Mapping[str, float] = field(default_factory=dict)


def hint(view: View, level: int = 6) -> Hint:
    """
    >>> from pinochle import Game
    >>> game = Game(seed=7)
    >>> hint(game.view(game.to_act)).action in game.legal_actions()
    True
    """
    check_turn(view)
    return advise(Player(level), view, voice_for(view.rules, you=view.seat))


def advise(player: Player, view: View, voice: Voice) -> Hint:
    choice, plays = think(thinking_of(player, view)), view.legal_actions.of_kind("play")
    if choice.action == OUT:
        plays = []  # the game is won, whatever the cards are worth
    trials = choice.trials if player.level == JUDGE else {}
    if any(action not in trials for action in plays):
        trials = _judged(view, plays[0]).trials
    estimates = {str(action): round(trials[action].tricks, 1) for action in plays}
    return Hint(choice.action, reason_for(choice, view, voice), estimates)


def _judged(view: View, action: Action) -> Choice:
    return think(thinking_of(Player(JUDGE), view, also=action))


class Objection(NamedTuple):
    size: float  # by which objections are ranked
    cost: str  # to follow the word "cost"
    better: Hint


def second_look(player: Player, view: View, action: Action, voice: Voice) -> Objection | None:
    """What there is against a move, if the player's own is clearly better."""
    legal = view.legal_actions
    if action == CLAIM or (len(legal.simple) == 1 and not legal.selection):
        return None
    judged = _judged(view, action)
    choice = (
        judged
        if player.level == JUDGE and not legal.selection
        else think(thinking_of(player, view))
    )
    if choice.action == action:
        return None
    if OUT in (choice.action, action):
        cost = reasons.COST_THE_GAME if action == OUT else reasons.COST_A_WIN
        return Objection(inf, cost, Hint(choice.action, reason_for(choice, view, voice)))
    better, played = judged.trials.get(choice.action), judged.trials.get(action)
    if not (better and played and (size := _clear_loss(view, better, played))):
        return None
    reason = reason_for(_weighed_against(action, choice, judged), view, voice)
    return Objection(size, loss(better, played, view, voice), Hint(choice.action, reason))


def explain(player: Player, view: View, taken: Action, voice: Voice) -> Hint:
    """The player's choice. If another move was made, any comparison is with that one."""
    choice = think(thinking_of(player, view))
    if choice.action != taken and choice.rival not in (None, taken):
        choice = _weighed_against(taken, choice, think(thinking_of(player, view, also=taken)))
    return Hint(choice.action, reason_for(choice, view, voice))


def _weighed_against(action: Action, choice: Choice, judged: Choice) -> Choice:
    """The same choice, with this move for its rival, where `judged` has tried them both."""
    chosen, other = judged.trials.get(choice.action), judged.trials.get(action)
    if not (choice.rival and chosen and other) or action == MISDEAL:
        return choice
    if chosen.mean > other.mean:
        why = _BY_FIGURES.get(choice.why, choice.why)
        return replace(choice, why=why, trials=judged.trials, rival=action)
    return choice if choice.action == PASS else replace(choice, trials=judged.trials, rival=action)


def _clear_loss(view: View, better: Trial, played: Trial) -> float:
    scoring, (lead, error) = view.form.scoring, better.lead_over(played)
    size = better.score - played.score if scoring.zero_sum else better.margin - played.margin
    least = LEAST_RECKONED if better.reckoned else LEAST_COST[scoring.unit]
    if better.learnt:
        error = LEARNT_ERROR
    return size if lead > NOISE * error and size >= least else 0

"""What the coach would do and why, and whether another move is really any worse."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..actions import CLAIM, OUT, Action
from ..ai import Player
from ..ai.choice import Choice
from ..ai.levels import LEVELS
from ..ai.player import check_turn, decide, thinking_of
from ..forms import form_of
from ..view import View
from ..voice import Voice, voice_for
from .reasons import reason_for

JUDGE = max(LEVELS)  # figures come from this level, since the others try too few deals
NOISE = 2  # standard errors by which a move must lose
# And what it must cost, in the margin between the sides. Two-handed figures are rougher.
LEAST_POINTS, LEAST_TWO_HANDED, LEAST_CHIPS = 8, 12, 0.3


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
    choice, plays = decide(thinking_of(player, view)), view.legal_actions.of_kind("play")
    if choice.action == OUT:
        plays = []  # the game is won, whatever the cards are worth
    trials = choice.trials if player.level == JUDGE else {}
    if any(action not in trials for action in plays):
        trials = _judged(view, plays[0]).trials
    estimates = {str(action): round(trials[action].tricks, 1) for action in plays}
    return Hint(choice.action, reason_for(choice, view, voice), estimates)


def _judged(view: View, action: Action) -> Choice:
    return decide(thinking_of(Player(JUDGE), view, also=action))


def second_look(
    player: Player, view: View, action: Action, voice: Voice
) -> tuple[float, Hint] | None:
    """If the player's move is clearly better than this one: by how much, and the hint for it."""
    legal = view.legal_actions
    if action == CLAIM or (len(legal.simple) == 1 and not legal.selection):
        return None
    judged = _judged(view, action)
    choice = (
        judged
        if player.level == JUDGE and not legal.selection
        else decide(thinking_of(player, view))
    )
    if choice.action == action:
        return None
    cost = _cost(view, choice.action, action, judged)
    return (cost, Hint(choice.action, reason_for(choice, view, voice))) if cost else None


def _cost(view: View, better: Action, action: Action, judged: Choice) -> float:
    if OUT in (better, action):
        return view.standing.target  # the game is at stake
    if not {better, action} <= judged.trials.keys():
        return 0
    theirs, mine = judged.trials[better], judged.trials[action]
    (lead, error), cost = theirs.lead_over(mine), theirs.margin - mine.margin
    form = form_of(view.rules)
    least = LEAST_CHIPS if form.IN_CHIPS else LEAST_POINTS if form.BIDS else LEAST_TWO_HANDED
    return cost if lead > NOISE * error and cost >= least else 0

"""A computer player: a level, a temperament, and the right way of thinking for each phase."""

from random import Random

from pinochle.bad_input import quoted, suggestion, whole_number
from pinochle.engine.actions import Action
from pinochle.engine.dealing import draw, read_seed
from pinochle.engine.view import View
from pinochle.errors import PinochleError

from . import decide, two_handed
from .choice import Choice, Thinking
from .lanes.passing import STYLES
from .levels import LEVELS

_BY_PLAY = {"contract": decide.choose, "stock": two_handed.choose}


class Player:
    """Levels run from 1 to 6, and aggressiveness in bidding from -2 to 2.

    A choice depends only on the view, these settings and the seed.
    """

    def __init__(
        self,
        level: int = 3,
        seed: int | str = 0,
        aggressiveness: int = 0,
        passing: str = "best",
        leadback: bool = True,
    ) -> None:
        self.level = whole_number(level, "The level", 1, len(LEVELS))
        self.seed = read_seed(seed)
        self.aggressiveness = whole_number(aggressiveness, "Aggressiveness", -2, 2)
        if not isinstance(passing, str) or passing not in STYLES:
            text = passing if isinstance(passing, str) else ""
            end = suggestion(text, STYLES, or_list_them=True)
            raise PinochleError(f"{quoted(passing)} is not a passing style{end}")
        if not isinstance(leadback, bool):
            raise PinochleError(f"Leadback must be True or False, not {quoted(leadback)}.")
        self.passing, self.leadback = passing, leadback

    def choose(self, view: View) -> Action:
        """One of the view's legal actions."""
        check_turn(view)
        legal = view.legal_actions
        if len(legal.simple) == 1 and not legal.selection:
            return legal.simple[0]
        return think(thinking_of(self, view)).action

    def __repr__(self) -> str:
        return f"Player(level={self.level})"


def check_turn(view: object) -> None:
    if not isinstance(view, View):
        raise PinochleError(f"Expected a view, from game.view(seat), not {quoted(view)}.")
    if not view.legal_actions:
        raise PinochleError(f"There is nothing for {view.seat} to decide: it is not their turn.")


def thinking_of(player: Player, view: View, also: Action | None = None) -> Thinking:
    # Through an auction the luck stays the same, so that a hand does not look better every turn.
    luck = Random(draw(player.seed, view.seat, view.phase, " ".join(view.hand), len(view.tricks)))
    habits = player.aggressiveness, player.passing, player.leadback
    return Thinking(view, LEVELS[player.level], luck, *habits, also)


def think(thinking: Thinking) -> Choice:
    return _BY_PLAY[thinking.view.form.play](thinking)

"""The two-handed player: prospects of meld while the stock lasts, and then a search of the ending."""

from pinochle.ai.choice import Choice, Thinking
from pinochle.engine.actions import OUT

from .ending import play_ending
from .stock_play import choose_meld, play_with_stock


def choose(thinking: Thinking) -> Choice:
    view = thinking.view
    if view.phase == "meld":
        return choose_meld(thinking)
    if OUT in view.legal_actions and view.count >= view.standing.target:
        return Choice(OUT, "call_out")
    return play_with_stock(thinking) if view.stock else play_ending(thinking)

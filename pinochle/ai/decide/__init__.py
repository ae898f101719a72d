"""Each decision of a hand that is played to a bid."""

from collections.abc import Callable

from pinochle.ai.choice import Choice, Thinking

from .bidder import choose_bid
from .card_play import choose_card
from .exchange import choose_discard, choose_pass
from .playing_on import choose_to_play
from .trump import choose_trump

_BY_PHASE: dict[str, Callable[[Thinking], Choice]] = {
    "bid": choose_bid,
    "discard": choose_discard,
    "trump": choose_trump,
    "pass": choose_pass,
    "decide": choose_to_play,
    "play": choose_card,
}


def choose(thinking: Thinking) -> Choice:
    return _BY_PHASE[thinking.view.phase](thinking)

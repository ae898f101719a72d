"""A copy of a finished hand, for one person to try again from any move."""

from pinochle.bad_input import whole_number
from pinochle.engine.dealing import read_seed
from pinochle.engine.forms.hand import Hand
from pinochle.engine.history import History
from pinochle.engine.seating import Seat
from pinochle.phrases import bad_text

from .decisions import Moment
from .host import Host, Setup


def practice_copy(hands: list[Hand], step: int, seat: Seat, name: str) -> Host:
    """From just before this action of the last of the hands."""
    whole_number(step, bad_text.STEP_NUMBER, 0, len(hands[-1].actions) - 1)
    # With a new seed and no later deals, so that it shows nothing of the game's own future.
    deals, start = [hand.deal for hand in hands], hands[0].ledger.standing.scores
    history = History(hands[-1].rules, read_seed(None), deals, starting_score=start)
    for hand in hands:
        for at, action in enumerate(hand.actions):
            history.apply(action, hand.verdicts.get(at))
    copy = Host(history, Setup({seat: name}, kind="copy", practice=True))
    copy.go_back(Moment(len(hands), step))
    return copy

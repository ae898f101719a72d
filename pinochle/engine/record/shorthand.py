"""Actions as people note them down. What some of them mean depends on the turn."""

from pinochle.engine.actions import Action, LegalActions, bid, guess_at, read_action
from pinochle.rules.bids import LEAST_BID

TO_MODERN = 10  # classic points in a modern one
LIKELY_JUMP = 4  # times the least bid that is open


class Guess(Action):
    """Its kind was not spelt out, so its cards may be for anything."""

    __slots__ = ()


def read_shorthand(text: object) -> Action:
    text = str(text) if type(text) is int and abs(text) < 10**6 else text
    guess = guess_at(text)
    return Guess(guess) if guess else read_action(text)


def meant_by(action: Action, legal: LegalActions, phase: str, is_modern: bool) -> Action:
    """`is_modern` says that an earlier bid of the hand was in modern points."""
    if isinstance(action, Guess) and action.cards:
        kind = legal.selection.kind if legal.selection else "meld" if phase == "meld" else "play"
        return read_action(" ".join([kind, *action.cards]))
    action = Action(action)
    if action.kind != "bid" or action in legal or bid(TO_MODERN * action.amount) not in legal:
        return action
    # A classic bid that is merely too low, such as 250 over 250, must not pass for 2500.
    is_near = TO_MODERN * action.amount <= LIKELY_JUMP * legal.of_kind("bid")[0].amount
    is_meant = action.amount < LEAST_BID or is_near or is_modern
    return bid(TO_MODERN * action.amount) if is_meant else action

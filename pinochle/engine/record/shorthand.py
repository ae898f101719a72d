"""Actions as people note them down. What some of them mean depends on the turn."""

from pinochle.engine.actions import Action, bid, guess_at, read_action
from pinochle.engine.forms.hand import Hand
from pinochle.rules.bids import LEAST_BID, TO_MODERN

LIKELY_JUMP = 4  # times the least bid that is open


class Guess(Action):
    """Its kind was not spelt out, so its cards may be for anything."""

    __slots__ = ()


def read_shorthand(text: object) -> Action:
    text = str(text) if type(text) is int and abs(text) < 10**6 else text
    if isinstance(text, str) and text.count(".") == 1:
        text = text.strip().removesuffix(".")
    guess = guess_at(text)
    return Guess(guess) if guess else read_action(text)


class Shorthand:
    """Reads the actions of one hand, in turn. Its first bid shows which points it is written in."""

    def __init__(self) -> None:
        self._style = ""

    def meant_by(self, action: Action, hand: Hand) -> Action:
        if isinstance(action, Guess) and action.cards:
            selection = hand.legal_actions().selection
            kind = selection.kind if selection else "meld" if hand.phase == "meld" else "play"
            return read_action(" ".join([kind, *action.cards]))
        if action.kind != "bid":
            return Action(action)
        is_modern = self._is_modern(action, hand)
        self._style = "modern" if is_modern and self._style != "classic" else "classic"
        return bid(TO_MODERN * action.amount if is_modern else action.amount)

    def _is_modern(self, action: Action, hand: Hand) -> bool:
        """A classic bid that is merely too low, such as 250 over 250, must not pass for 2500."""
        legal, amount = hand.legal_actions(), action.amount
        if action in legal or bid(TO_MODERN * amount) not in legal:
            return False
        is_near = TO_MODERN * amount <= LIKELY_JUMP * legal.of_kind("bid")[0].amount
        likely = {"": is_near, "modern": is_near or amount < hand.rules.min_bid, "classic": False}
        return amount < LEAST_BID or likely[self._style]

"""A question for the adviser, said back to whoever asked it."""

from pinochle.engine.real_hand import RealHand
from pinochle.engine.view import View
from pinochle.phrases import adviser, listed

from .voice import Voice


def given_in_words(question: RealHand, view: View, voice: Voice) -> str:
    """What the advice took for granted, beyond the cards."""
    calls = [
        voice.say(adviser.BID if amount else adviser.PASSED, who=voice.who(seat), amount=amount)
        for seat, amount in view.calls
    ]
    scores = listed((voice.score(view.scores[seat]) for seat, *_ in question.sides), adviser.TO)
    is_past = view.phase == "bid" and question.auction()[-1].amount is not None
    said = [
        voice.say(adviser.SO_FAR, calls=listed(calls)) if calls else "",
        voice.say(adviser.SCORE, scores=scores) if any(view.scores.values()) else "",
        adviser.LAST_TURN if is_past else "",
    ]
    return " ".join(filter(None, said))

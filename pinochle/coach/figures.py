"""The figures behind a choice, in the player's own units. None is quoted unless it favours the move."""

from pinochle.ai.choice import Trial
from pinochle.engine.view import View
from pinochle.phrases import names, reasons
from pinochle.words.voice import Voice

LEAST_CHANCE = 0.001  # of winning the game: any less is no reason
DECIMALS = {"points": 0, "chips": 1}


def amount(value: float, voice: Voice) -> str:
    """
    >>> amount(4.04, Voice("classic", unit="chips")), amount(10.2, Voice("modern"))
    ('4 chips', '1 point')
    """
    return voice.say(names.AMOUNTS[voice.unit], number=_number(value, voice))


def _rounded(value: float, voice: Voice) -> float:
    return round(value, DECIMALS[voice.unit]) + 0.0  # which is never -0


def _number(value: float, voice: Voice) -> str:
    return f"{_rounded(value, voice):g}" if DECIMALS[voice.unit] else voice.score(round(value))


def _signed(value: float, voice: Voice) -> str:
    return "+" * (_rounded(value, voice) > 0) + _number(value, voice)


def _you(view: View) -> str:
    return reasons.YOUR_SIDE if view.form.seating.partners_of(view.seat) else reasons.YOU


def versus(chosen: Trial, other: Trial, rival: str, view: View, voice: Voice) -> str:
    """A sentence on how the chosen move compares with another, which is called `rival`."""
    is_better = chosen.mean > other.mean
    if chosen.is_rough:
        return voice.say(reasons.FEW_BETTER if is_better else reasons.FEW_NO_BETTER, rival=rival)
    level = reasons.CLOSE if is_better else reasons.NO_WORSE
    return gain(chosen, other, rival, view, voice) or voice.say(level, rival=rival)


def gain(
    chosen: Trial, other: Trial, rival: str, view: View, voice: Voice, subject: str = reasons.IT
) -> str:
    """The figure that favours the chosen move, or nothing if none is large enough to quote."""

    def say(phrase: str, **facts: object) -> str:
        return voice.say(phrase, rival=rival, you=_you(view), **facts)

    if chosen.mean <= other.mean:
        return ""
    if _rounded(chosen.score, voice) > _rounded(other.score, voice):
        own, others = _signed(chosen.score, voice), _signed(other.score, voice)
        return say(reasons.AVERAGES, subject=subject, own=own, other=others)
    price, denied = other.score - chosen.score, other.their_score - chosen.their_score
    if not view.form.scoring.zero_sum and round(denied) > max(round(price), 0):
        phrase = reasons.DENIES_AT_A_PRICE if round(price) > 0 else reasons.DENIES
        return say(phrase, denied=amount(denied, voice), price=_number(price, voice))
    if (more := chosen.wins - other.wins) > LEAST_CHANCE:
        times = round(100 * more)
        return say(reasons.WINS_MORE if times else reasons.WINS_A_LITTLE_MORE, times=times)
    return ""


def loss(better: Trial, played: Trial, view: View, voice: Voice) -> str:
    """What a move gave up, to follow the word "cost"."""
    own, theirs = better.score - played.score, played.their_score - better.their_score
    rest = round(own + theirs) - round(own)  # theirs, so rounded that the figures shown add up
    if better.reckoned:
        phrase = reasons.COST_OF_MARGIN
    elif view.form.scoring.zero_sum or rest <= 0:
        phrase = reasons.COST
    elif round(own) <= 0:
        phrase, own = reasons.COST_TO_OTHERS, theirs + own
    else:
        return voice.say(
            reasons.COST_BOTH_WAYS,
            you=_you(view),
            both=amount(own + theirs, voice),
            own=_number(own, voice),
            theirs=_number(rest, voice),
        )
    return voice.say(phrase, you=_you(view), amount=amount(own, voice))

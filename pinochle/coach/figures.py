"""The figures behind a choice, in the player's own units. None is quoted unless it favours the move."""

from pinochle.ai.choice import Trial
from pinochle.engine.forms import form_of
from pinochle.engine.seating import Side
from pinochle.engine.view import View
from pinochle.words.voice import Voice

FEW_DEALS = 100  # too few to quote a figure from
LEAST_CHANCE = 0.001  # of winning the game: any less is no reason


def amount(value: float, voice: Voice) -> str:
    """
    >>> amount(4.04, Voice("classic", chips=True)), amount(10.2, Voice("modern"))
    ('4 chips', '1 point')
    """
    number = _number(value, voice)
    return f"{number} {'chip' if voice.chips else 'point'}{'s' * (number.lstrip('-') != '1')}"


def _rounded(value: float, voice: Voice) -> float:
    return round(value, 1) + 0.0 if voice.chips else round(value)


def _number(value: float, voice: Voice) -> str:
    return f"{_rounded(value, voice):g}" if voice.chips else voice.points(round(value))


def _signed(value: float, voice: Voice) -> str:
    return "+" * (_rounded(value, voice) > 0) + _number(value, voice)


def own_team(view: View) -> Side:
    return next(team for team in form_of(view.rules).teams(view.rules) if view.seat in team)


def _you(view: View) -> str:
    return "your side" if len(own_team(view)) > 1 else "you"


def versus(
    chosen: Trial, other: Trial, name: str, view: View, voice: Voice, subject: str = "It"
) -> str:
    """A sentence on how the chosen move compares with another, which is called `name`."""
    if len(chosen.fates) < FEW_DEALS:
        verdict = "better than" if chosen.mean > other.mean else "no better than"
        return f"In the few deals tried, it did {verdict} {name}."
    if chosen.mean <= other.mean:
        return f"In the deals tried, {name} did no worse."
    if _rounded(chosen.score, voice) > _rounded(other.score, voice):
        unit = "chips" if voice.chips else "points"
        return (
            f"{subject} averages {_signed(chosen.score, voice)} {unit} for {_you(view)}, "
            f"against {_signed(other.score, voice)} for {name}."
        )
    price, denied = other.score - chosen.score, other.their_score - chosen.their_score
    if not voice.chips and round(denied) > round(price):
        cost = f", and only {_number(price, voice)} from {_you(view)}" * (round(price) > 0)
        return (
            f"Compared with {name}, it takes about {amount(denied, voice)} from the others{cost}."
        )
    if (gain := chosen.wins - other.wins) > LEAST_CHANCE:
        times = round(100 * gain)
        figure = f": about {times} more time{'s' * (times > 1)} in 100" * (times > 0)
        return f"At this score it wins the game {'a little ' * (not times)}more often than {name}{figure}."
    return f"It is close: {name} does about as well."


def loss(better: Trial, played: Trial, view: View, voice: Voice) -> str:
    """What a move gave up, to follow the word "cost"."""
    own, theirs = better.score - played.score, played.their_score - better.their_score
    if not form_of(view.rules).BIDS:
        return f"you about {amount(own, voice)}, counting what your opponent gains"
    if voice.chips or round(theirs) <= 0:
        return f"{_you(view)} about {amount(own, voice)}"
    if round(own) <= 0:
        return f"about {amount(theirs + own, voice)}, in what the others gain"
    return f"{_you(view)} about {amount(own, voice)}, with {_number(theirs, voice)} more for the others"

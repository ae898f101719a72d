"""The one error that bad input raises."""

from .phrases import fill


class PinochleError(ValueError):
    """Input was refused. The message says why, and nothing has changed."""


def refusal(phrase: str, /, **facts: object) -> PinochleError:
    return PinochleError(fill(phrase, **facts))

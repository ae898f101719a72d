"""The one error that bad input raises."""

from collections.abc import Mapping

from .phrases import fill


class PinochleError(ValueError):
    """Input was refused. The message says why, and nothing has changed."""


class _KeyedError(PinochleError):
    """Its message has the keys of rules text, which a programmer needs and a player never sees."""

    in_words: str


def refusal(phrase: str, /, **facts: object) -> PinochleError:
    return PinochleError(fill(phrase, **facts))


def keyed_refusal(phrase: str, in_words: Mapping[str, str], /, **facts: object) -> PinochleError:
    """`in_words` has what a player is told instead of some of the facts."""
    error = _KeyedError(fill(phrase, **facts))
    error.in_words = fill(phrase, **{**facts, **in_words})
    return error


def for_players(error: PinochleError) -> str:
    return error.in_words if isinstance(error, _KeyedError) else str(error)

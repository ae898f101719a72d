"""The one error that bad input raises."""

from collections.abc import Mapping

from .phrases import fill


class PinochleError(ValueError):
    """Input was refused. The message says why, and nothing has changed."""

    _in_words = ""


def refusal(phrase: str, /, **facts: object) -> PinochleError:
    return PinochleError(fill(phrase, **facts))


def keyed_refusal(phrase: str, in_words: Mapping[str, str], /, **facts: object) -> PinochleError:
    """For facts that are keys of rules text. `in_words` has what a player is told instead."""
    error = refusal(phrase, **facts)
    error._in_words = fill(phrase, **{**facts, **in_words})
    return error


def for_players(error: PinochleError) -> str:
    return error._in_words or str(error)

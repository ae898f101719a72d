"""How an error repeats bad input, and guesses at what was meant."""

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches

from .errors import refusal
from .phrases import bad_text, fill, listed


def quoted(value: object) -> str:
    """Short, and safe to print."""
    if isinstance(value, str):
        return repr(value if len(value) <= 40 else value[:40] + "...")
    if isinstance(value, int) and abs(value) > 10**30:
        return bad_text.HUGE_NUMBER
    if value is None or isinstance(value, int | float):
        return repr(value)
    return fill(bad_text.OF_TYPE, type=type(value).__name__)


def nearest(word: str, known: Iterable[str]) -> str:
    return get_close_matches(word[:60], list(known), n=1, cutoff=0)[0]


def alike(word: str, known: Iterable[str]) -> str:
    """The known word that this one may be a slip for, if any."""
    return "".join(get_close_matches(word[:60], list(known), n=1, cutoff=0.5))


def named(words: str) -> str:
    return fill(bad_text.NAMED, words=words)


def suggestion(
    word: str, known: Iterable[str], or_list_them: bool = False, shown: Callable[[str], str] = str
) -> str:
    """The end of an error's sentence. A guess is made only at a word that is like a known one.

    >>> suggestion("colour", ["color"]), suggestion("size", ["color"])
    ('; did you mean color?', '.')
    """
    known = list(known)
    if like := alike(word, known):
        return fill(bad_text.DID_YOU_MEAN, like=shown(like))
    return fill(bad_text.THOSE_ARE, known=listed(map(shown, known))) if or_list_them else "."


def whole_number(value: object, what: str, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise refusal(bad_text.NOT_WHOLE, what=what, low=low, high=high, value=quoted(value))
    return value


def read_points(text: str, style: str) -> int:
    """The reverse of `show_points`.

    >>> read_points("12.5", "modern"), read_points("-120", "classic")
    (125, -120)
    """
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)  # as in 1,200
    tenths = r"(?:[.,]([0-9]?))?" if style == "modern" else "()"
    if not (
        found := re.fullmatch(rf"([+-]?[0-9]{{1,6}}){tenths}", text.strip().replace("\u2212", "-"))
    ):
        raise refusal(bad_text.NOT_A_FIGURE, text=quoted(text))
    return int(found[1] + (found[2] or "0" * (style == "modern")))


def read_figures(text: str) -> list[int]:
    """Several, in classic points.

    >>> read_figures("250,260 0"), read_figures("1,200_-90")
    ([250, 260, 0], [1200, -90])
    """
    text = re.sub(r"\b([1-9]),(?=\d{3}(?!\d))", r"\1", text)
    return [read_points(each, "classic") for each in re.split(r"[\s_,]+", text) if each]

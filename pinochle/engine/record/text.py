"""A file's bytes as JSON, whichever way a person or an editor saved it. Keys are put in lower case."""

import json
import re
from contextlib import suppress
from typing import Any

from pinochle.bad_input import quoted
from pinochle.errors import PinochleError, refusal
from pinochle.phrases import bad_text

from . import FORMAT, is_ours

LARGEST = 2 * 1024 * 1024
DEEPEST = 16
_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_COMMENT = r"//[^\n]*+|/\*.*?(?:\*/|\Z)"
_FENCED = re.compile(r"(`{3,}+|~{3,}+)[^\n{]*+(.*?)(?:\1|\Z)", re.DOTALL)


def read_json(source: object, what: str = bad_text.RECORD) -> object:
    text = _decode(source, what)
    with suppress(PinochleError):
        return _parse(text, what)
    with suppress(PinochleError):  # a word processor curls quotes, but a name may have its own
        return _parse(_mended(re.sub("[“”]", '"', text)), what)
    return _parse(_mended(text), what)


def check_version(given: object, newest: int, what: str) -> None:
    digits = isinstance(given, str | float) and re.fullmatch(
        r"([0-9]{1,9})(\.0)?", str(given).strip()
    )
    version = int(digits[1]) if digits else given
    if type(version) is not int or version < 1:
        raise refusal(bad_text.BAD_VERSION, what=what, version=newest, value=quoted(given))
    if version > newest:
        raise refusal(bad_text.NEWER_VERSION, what=what, version=newest, value=quoted(version))


def _blank(text: str) -> str:
    """So that an error still gives the line and column that the person sees."""
    return re.sub(r"[^\n]", " ", text)


def _mended(text: str) -> str:
    """Without a Markdown fence and the words around it, comments and last commas."""
    fenced = (block for block in _FENCED.finditer(text) if block[2].lstrip().startswith("{"))
    if not text.startswith("{") and (block := next(fenced, None)):
        text = _blank(text[: block.start(2)]) + block[2]
    for stray in (f"{_COMMENT}|[\u00a0\u200b`]", r",(?=\s*+[]}])"):
        marks = re.compile(f"({_STRING})|{stray}", re.DOTALL)
        text = marks.sub(lambda found: found[1] or _blank(found[0]), text)
    return text.rstrip()


def _parse(text: str, what: str) -> object:
    depth = 0
    if "\x00" in text:  # as in a photo, whose bytes may hold any number of brackets
        raise refusal(bad_text.OTHER_KIND, what=what)
    for mark in re.finditer(_STRING + r"|[][{}]", text):
        depth += (mark[0] in "[{") - (mark[0] in "]}")
        if depth > DEEPEST:
            raise refusal(bad_text.RECORD_TOO_DEEP, what=what)
    try:
        return json.loads(text, object_pairs_hook=_once_each, strict=False)
    except json.JSONDecodeError as error:
        raise _unreadable(text, error, what, unclosed=depth > 0) from None
    except PinochleError:
        raise
    except ValueError:
        raise refusal(bad_text.NUMBER_TOO_LONG, what=what) from None


def _decode(source: object, what: str) -> str:
    if not isinstance(source, str | bytes | bytearray):
        raise refusal(bad_text.RECORD_NOT_TEXT, what=what, value=quoted(source))
    if len(source) > LARGEST and not is_ours(source):
        raise refusal(bad_text.RECORD_TOO_LARGE, what=what)
    if not isinstance(source, str):
        data = bytes(source)
        try:
            source = data.decode(json.detect_encoding(data))
        except UnicodeDecodeError:
            source = data.decode("cp1252", "replace")
    return source.strip("\ufeff\x1a \t\r\n")


def _unreadable(text: str, error: json.JSONDecodeError, what: str, unclosed: bool) -> PinochleError:
    """A line and a column help only someone who has been editing a record."""
    if not text:
        return refusal(bad_text.RECORD_EMPTY, what=what)
    if not text.lstrip().startswith("{") and FORMAT not in text:
        return refusal(bad_text.OTHER_KIND, what=what)
    if unclosed and (error.msg.startswith("Unterminated") or "\n" not in text[error.pos :]):
        return refusal(bad_text.CUT_SHORT, what=what)
    return refusal(
        bad_text.BROKEN_JSON, what=what, line=error.lineno, column=error.colno, why=error.msg
    )


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key.strip().lower() in fields:
            raise refusal(bad_text.KEY_TWICE, key=quoted(key))
        fields[key.strip().lower()] = value
    return fields

"""A file's bytes as JSON, whichever way an editor saved it. Keys are put in lower case."""

import json
import re
from typing import Any

from pinochle.bad_input import quoted
from pinochle.errors import PinochleError, refusal
from pinochle.phrases import bad_text

from . import FORMAT, is_ours

LARGEST = 2 * 1024 * 1024
DEEPEST = 16


def read_json(source: object) -> object:
    text, depth = _decode(source), 0
    if "\x00" in text:  # as in a photo, whose bytes may hold any number of brackets
        raise refusal(bad_text.OTHER_KIND)
    for mark in re.finditer(r'"(?:[^"\\]++|\\.)*+"?|[][{}]', text):
        depth += (mark[0] in "[{") - (mark[0] in "]}")
        if depth > DEEPEST:
            raise refusal(bad_text.RECORD_TOO_DEEP)
    try:
        return json.loads(text, object_pairs_hook=_once_each)
    except json.JSONDecodeError as error:
        raise _unreadable(text, error, unclosed=depth > 0) from None
    except PinochleError:
        raise
    except ValueError:
        raise refusal(bad_text.NUMBER_TOO_LONG) from None


def _decode(source: object) -> str:
    if not isinstance(source, str | bytes | bytearray):
        raise refusal(bad_text.RECORD_NOT_TEXT, value=quoted(source))
    if len(source) > LARGEST and not is_ours(source):
        raise refusal(bad_text.RECORD_TOO_LARGE)
    if not isinstance(source, str):
        data = bytes(source)
        try:
            source = data.decode(json.detect_encoding(data))
        except UnicodeDecodeError:
            source = data.decode("cp1252", "replace")
    return source.strip("\ufeff\x1a \t\r\n")


def _unreadable(text: str, error: json.JSONDecodeError, unclosed: bool) -> PinochleError:
    """A line and a column help only someone who has been editing a record."""
    if not text:
        return refusal(bad_text.RECORD_EMPTY)
    if not text.startswith("{") and FORMAT not in text:
        return refusal(bad_text.OTHER_KIND)
    if unclosed and (error.msg.startswith("Unterminated") or "\n" not in text[error.pos :]):
        return refusal(bad_text.CUT_SHORT)
    return refusal(bad_text.BROKEN_JSON, line=error.lineno, column=error.colno, why=error.msg)


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key.strip().lower() in fields:
            raise refusal(bad_text.KEY_TWICE, key=quoted(key))
        fields[key.strip().lower()] = value
    return fields

"""The fields of a request, checked before anything is done with them."""

from collections.abc import Callable
from typing import Any

from pinochle.engine.cards import SUITS
from pinochle.errors import PinochleError, quoted
from pinochle.rules import Rules

from . import Json


def _is(kind: type) -> Callable[[object], bool]:
    return lambda value: type(value) is kind


def _list_of(kind: type) -> Callable[[object], bool]:
    return lambda value: isinstance(value, list) and all(map(_is(kind), value))


def _is_suit_order(value: object) -> bool:
    return isinstance(value, str) and (value == "trump" or sorted(value) == sorted(SUITS))


# A field has the same type in every request. Any other is text.
_TYPES: dict[str, Callable[[Any], bool]] = {
    "save": _is(dict),
    "earlier": _is(dict),
    "tallies": _list_of(dict),
    "cards": _list_of(str),
    "number": _is(int),
    "step": _is(int),
    "typed": lambda value: value is None or _is(str)(value) or _list_of(str)(value),
}
# The computer players check their own settings, and the rest are only compared.
_SETTINGS: dict[str, Callable[[Any], bool]] = {
    "style": lambda value: value in ("", *Rules.scoring_style.values),
    "suitOrder": _is_suit_order,
}


def check_fields(name: str, declared: str, given: Json) -> None:
    """`declared` lists the fields' names, with a question mark after those that may be left out."""
    known = {field.rstrip("?"): field.endswith("?") for field in declared.split()}
    for field, optional in known.items():
        if field not in given and not optional:
            raise PinochleError(f"The request {name} needs {field}.")
    for field, value in given.items():
        if field not in known:
            raise PinochleError(f"The request {name} has no field {quoted(field)}.")
        if not _TYPES.get(field, _is(str))(value):
            raise PinochleError(f"In the request {name}, {field} cannot be {quoted(value)}.")


def read_settings(settings: object) -> Json:
    if not isinstance(settings, dict):
        raise PinochleError(f"The settings cannot be {quoted(settings)}.")
    for key, value in settings.items():
        if not isinstance(value, str | int) or (key in _SETTINGS and not _SETTINGS[key](value)):
            raise PinochleError(f"The setting {quoted(key)} cannot be {quoted(value)}.")
    return settings

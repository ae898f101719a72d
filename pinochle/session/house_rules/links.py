"""Links: rules text with a name, a seed, a level and a speed. What is sound in a damaged one is kept."""

import re
from typing import NamedTuple
from urllib.parse import quote

from pinochle.ai.levels import LEVELS
from pinochle.engine.dealing import read_seed
from pinochle.errors import PinochleError, listed, quoted
from pinochle.rules import Rules
from pinochle.rules.ruleset import from_fields
from pinochle.rules.text import LONGEST, split_fields

LONGEST_NAME = 80
_CHOICES = {"level": [*map(str, LEVELS)], "speed": ["slow", "normal", "fast", "instant"]}


class Link(NamedTuple):
    rules: Rules
    fields: dict[str, str]  # name, seed, level and speed, where given
    problems: list[str]


def read_name(text: str) -> str:
    name = re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text).strip()
    if len(name) > LONGEST_NAME:
        raise PinochleError(f"A name has at most {LONGEST_NAME} characters; this has {len(name)}.")
    return name


def _read_field(key: str, text: str) -> str:
    if key == "name":
        return read_name(text)
    if key == "seed":
        return read_seed(text)
    if text.lower() not in _CHOICES[key]:
        raise PinochleError(f"{key} cannot be {quoted(text)}: it is {listed(_CHOICES[key], 'or')}.")
    return text.lower()


def read_link(text: str, attributes: dict[str, str] | None = None) -> Link:
    """`attributes` are fields that were given beside the text, and need no decoding."""
    errors: list[PinochleError] = []
    try:
        parts = split_fields(text)
    except PinochleError as error:
        parts, errors = [], [error]
    fields, options = {}, []
    for key, value in [*(attributes or {}).items(), *parts]:
        if key not in ("name", "seed", *_CHOICES):
            options.append((key, value))
        elif value:
            try:
                fields[key] = _read_field(key, value)
            except PinochleError as error:
                errors.append(error)
    rules = from_fields(options, errors.append)
    return Link(rules, fields, list(dict.fromkeys(map(str, errors))))


def write_link(rules: Rules, name: str = "", seed: str = "", level: str = "") -> str:
    """The part after the #. A full stop is encoded too: at the end, it would be taken for a sentence's."""
    given = {"level": level, "seed": seed, "name": name}
    fields = {key: _read_field(key, value) for key, value in given.items() if value}
    text = str(rules) + "".join(
        f"&{key}={quote(value, safe='').replace('.', '%2E')}"
        for key, value in fields.items()
        if value
    )
    if len(text) > LONGEST:
        raise PinochleError(f"This link would be over {LONGEST} characters. Shorten its name.")
    return text

"""Links: rules text with a few more fields. What is sound in a damaged one is kept."""

import re
from typing import NamedTuple
from urllib.parse import quote

from pinochle.ai.levels import LEVELS
from pinochle.bad_input import named, quoted
from pinochle.engine.dealing import read_seed
from pinochle.engine.forms import form_of
from pinochle.errors import PinochleError, for_players, refusal
from pinochle.phrases import bad_text, fill, listed, names
from pinochle.rules import Rules
from pinochle.rules.ruleset import from_fields
from pinochle.rules.text import LONGEST, split_fields
from pinochle.session.pace import PACES
from pinochle.session.people import read_name, read_people

LONGEST_TITLE = 80
_SETTINGS: dict[str, list[str]] = {
    "level": [*map(str, LEVELS)],
    "speed": [*PACES],
    "competitive": ["true", "false"],
}
_FIELDS = ("name", "seed", "people", *_SETTINGS)


class Link(NamedTuple):
    rules: Rules
    fields: dict[str, str]  # those that were given
    problems: list[str]


def _read_field(key: str, text: str, rules: Rules) -> str:
    if key == "name":
        return read_name(text, LONGEST_TITLE)
    if key == "seed":
        return read_seed(text)
    if key == "people":
        seats = re.findall(r"[^\s,+]+", text)
        return ",".join(
            read_people(({"seat": s, "name": ""} for s in seats), form_of(rules).seating)
        )
    if text.lower() not in _SETTINGS[key]:
        why = fill(bad_text.ONE_OF, known=listed(_SETTINGS[key], names.OR), end=".")
        raise refusal(
            bad_text.CANNOT_BE, key=named(bad_text.SETTINGS[key]), value=quoted(text), why=why
        )
    return text.lower()


def read_link(text: str, attributes: dict[str, str] | None = None) -> Link:
    """`attributes` are fields that were given beside the text, and need no decoding."""
    errors: list[PinochleError] = []
    try:
        parts = [*(attributes or {}).items(), *split_fields(text)]
    except PinochleError as error:
        parts, errors = [*(attributes or {}).items()], [error]
    rules = from_fields((part for part in parts if part[0] not in _FIELDS), errors.append)
    fields = {}
    for key, value in parts:
        if key in _FIELDS and value:
            try:
                fields[key] = _read_field(key, value, rules)
            except PinochleError as error:
                errors.append(error)
    return Link(rules, fields, list(dict.fromkeys(map(for_players, errors))))


def write_link(rules: Rules, name: str = "", seed: str = "", level: str = "") -> str:
    """The part after the #. A full stop is encoded too: at the end, it would be taken for a sentence's."""
    given = {"level": level, "seed": seed, "name": name}
    fields = {key: _read_field(key, value, rules) for key, value in given.items() if value}
    text = str(rules) + "".join(
        f"&{key}={quote(value, safe='').replace('.', '%2E')}"
        for key, value in fields.items()
        if value
    )
    if len(text) > LONGEST:
        raise refusal(bad_text.LINK_TOO_LONG, longest=LONGEST)
    return text

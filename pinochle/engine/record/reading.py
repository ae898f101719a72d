"""Checks a record's shape and deals. Whether its actions are legal shows when it is followed."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from pinochle.bad_input import nearest, quoted
from pinochle.engine.actions import Action
from pinochle.engine.dealing import Deal, read_seed
from pinochle.engine.forms import form_of
from pinochle.engine.seating import Seat
from pinochle.errors import PinochleError, refusal
from pinochle.phrases import bad_text, listed, names
from pinochle.rules import Rules

from . import FORMAT, STARTING_SCORE, VERSION
from .position import completed, read_deal, read_starting_score
from .shorthand import read_shorthand
from .text import check_version, read_json

UNSEEDED = "position"
_STARTING_SCORE = re.compile(r"start(ing)?[\s_-]*scores?")


class RecordedHand(NamedTuple):
    deal: Deal
    actions: list[Action]


class Record(NamedTuple):
    rules: Rules
    seed: str
    starting_score: dict[Seat, int]
    hands: list[RecordedHand]
    fields: dict[str, Any]  # all of them, with any that are no part of the format


@contextmanager
def blaming(hand: int, action: int | None = None) -> Iterator[None]:
    """Put the hand and action at fault, counted from 1, before any error."""
    try:
        yield
    except PinochleError as error:
        if action is None:
            raise refusal(bad_text.IN_HAND, hand=hand + 1, why=error) from None
        raise refusal(bad_text.IN_ACTION, hand=hand + 1, action=action + 1, why=error) from None


def read_record(source: object) -> Record:
    fields = _fields(read_json(source), bad_text.A_RECORD)
    if str(fields.get("format")).strip().lower() != FORMAT:
        raise refusal(bad_text.NO_FORMAT, what=bad_text.RECORD, format=FORMAT)
    check_version(fields.get("version"), VERSION, bad_text.RECORD)
    _check_keys(fields, bad_text.THE_RECORD, ["format", "version", "rules", "hands"], ["seed"])
    rules, seed = Rules.parse(fields["rules"]), read_seed(fields.get("seed"))
    # With no seed, a position must still be the same each time that it is opened.
    filled_by = UNSEEDED if fields.get("seed") is None else seed
    hands = _list(fields["hands"], "hands")
    return Record(
        rules,
        seed,
        _starting_score(fields, rules),
        [_read_hand(hand, number, rules, filled_by) for number, hand in enumerate(hands)],
        fields,
    )


def _starting_score(fields: dict[str, Any], rules: Rules) -> dict[Seat, int]:
    """Not a plain "score", under which an older record may have a note of how the game ended."""
    keys = [key for key in fields if _STARTING_SCORE.fullmatch(key) and fields[key]]
    if len(keys) > 1:
        raise refusal(bad_text.KEY_TWICE, key=quoted(STARTING_SCORE))
    given = _fields(fields[keys[0]], f'"{STARTING_SCORE}"') if keys else {}
    return read_starting_score(given, form_of(rules).seating)


def _fields(value: object, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise refusal(bad_text.NOT_AN_OBJECT, what=what, value=quoted(value))
    return value


def _list(value: object, key: str) -> list[Any]:
    if not isinstance(value, list):
        raise refusal(bad_text.NOT_A_LIST, key=key, value=quoted(value))
    return value


def _check_keys(fields: dict[str, Any], what: str, needed: list[str], optional: list[str]) -> None:
    """Notes of one's own may stand in a record, but a misspelt key would lose its content."""
    absent = [key for key in needed + optional if key not in fields]
    for key in fields:
        if absent and key not in needed + optional:
            meant = nearest(key, absent)
            if len(set(key).symmetric_difference(meant)) <= 1:
                raise refusal(bad_text.MISSPELT_KEY, what=what, key=quoted(key), meant=meant)
    if missing := [f'"{key}"' for key in needed if key not in fields]:
        raise refusal(bad_text.MISSING_KEYS, what=what, keys=listed(missing, names.OR))


def _read_hand(value: object, number: int, rules: Rules, seed: str) -> RecordedHand:
    with blaming(number):
        fields = _fields(value, bad_text.THE_HAND)
        _check_keys(fields, bad_text.THE_HAND, ["dealer", "deal"], ["actions"])
        if number == 0 and any(map(_STARTING_SCORE.fullmatch, fields)):
            raise refusal(bad_text.SCORE_IN_A_HAND, key=STARTING_SCORE)
        given = read_deal(fields["dealer"], _fields(fields["deal"], '"deal"'), rules)
        deal = completed(given, rules, seed, number)
        texts = _list(fields.get("actions", []), "actions")
    actions = []
    for turn, text in enumerate(texts):
        with blaming(number, turn):
            actions.append(read_shorthand(text))
    return RecordedHand(deal, actions)

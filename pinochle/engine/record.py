"""The record of a game, as JSON: its rules, its seed, and each hand's deal and actions."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from pinochle.errors import PinochleError, listed, nearest, quoted
from pinochle.rules import Rules

from .actions import Action, read_action
from .cards import check_in_deck, read_cards
from .dealing import Deal, make_deal, read_seed
from .forms import form_of
from .seating import read_seat

FORMAT = "pinochle-record"
VERSION = 1
LARGEST = 2 * 1024 * 1024
DEEPEST = 16
_OTHER_KIND = "This is not a record of a game, but some other kind of file."
_OPENING = json.dumps({"format": FORMAT})[:-1]


class RecordedHand(NamedTuple):
    deal: Deal
    actions: list[Action]


class Record(NamedTuple):
    rules: Rules
    seed: str
    hands: list[RecordedHand]


def write_hand(deal: Deal, actions: Iterable[Action]) -> str:
    piles = {name: " ".join(cards) for name, cards in deal.piles.items()}
    return (
        f'  {{"dealer": "{deal.dealer}",\n'
        f'   "deal": {json.dumps(piles)},\n'
        f'   "actions": {json.dumps(list(actions))}}}'
    )


def write_record(rules: Rules, seed: str, hands: Iterable[str]) -> str:
    head = json.dumps({"format": FORMAT, "version": VERSION, "rules": str(rules), "seed": seed})
    return head[:-1] + ',\n "hands": [\n' + ",\n".join(hands) + "]}\n"


@contextmanager
def blaming(hand: int, action: int | None = None) -> Iterator[None]:
    """Put the hand and action at fault, counted from 1, before any error."""
    try:
        yield
    except PinochleError as error:
        where = f"Hand {hand + 1}" + ("" if action is None else f", action {action + 1}")
        raise PinochleError(f"{where}: {error}") from None


def read_record(source: object) -> Record:
    """Check a record's shape and deals. Whether its actions are legal shows when it is played."""
    fields = _fields(_load(_decode(source)), "A record")
    if str(fields.get("format")).strip().lower() != FORMAT:
        raise PinochleError(f'This is not a Pinochle record: it lacks "format": "{FORMAT}".')
    version = fields.get("version")
    if type(version) is not int or version < 1:
        raise PinochleError(f'The record\'s "version" must be {VERSION}, not {quoted(version)}.')
    if version > VERSION:
        raise PinochleError(
            f"This record is version {quoted(version)}, from a newer release. "
            f"This one reads version {VERSION}."
        )
    _check_keys(fields, "The record", ["format", "version", "rules", "hands"], ["seed"])
    rules = Rules.parse(fields["rules"])
    hands = _list(fields["hands"], "hands")
    return Record(
        rules,
        read_seed(fields.get("seed")),
        [_read_hand(hand, number, rules) for number, hand in enumerate(hands)],
    )


def is_ours(start: str | bytes | bytearray) -> bool:
    """Whether it begins as `write_record` does. Those may be any size: a game has no limit."""
    return start[: len(_OPENING)] == (_OPENING if isinstance(start, str) else _OPENING.encode())


def note_in(source: bytes, key: str) -> object:
    """What a record holds under a key that is no part of its format."""
    fields = _load(_decode(source))
    return fields.get(key) if isinstance(fields, dict) else None


def _decode(source: object) -> str:
    """Text, whichever way an editor saved it."""
    if not isinstance(source, str | bytes | bytearray):
        raise PinochleError(f"A record is JSON text, not {quoted(source)}.")
    if len(source) > LARGEST and not is_ours(source):
        raise PinochleError("This is too large for a record: the limit is 2 MB.")
    if not isinstance(source, str):
        data = bytes(source)
        try:
            source = data.decode(json.detect_encoding(data))
        except UnicodeDecodeError:
            source = data.decode("cp1252", "replace")
    return source.strip("\ufeff\x1a \t\r\n")


def _load(text: str) -> object:
    depth = 0
    if "\x00" in text:  # as in a photo, whose bytes may hold any number of brackets
        raise PinochleError(_OTHER_KIND)
    for mark in re.finditer(r'"(?:[^"\\]++|\\.)*+"?|[][{}]', text):
        depth += (mark[0] in "[{") - (mark[0] in "]}")
        if depth > DEEPEST:
            raise PinochleError("This is nested too deeply to be a record.")
    try:
        return json.loads(text, object_pairs_hook=_once_each)
    except json.JSONDecodeError as error:
        raise PinochleError(_why_unreadable(text, error, unclosed=depth > 0)) from None
    except PinochleError:
        raise
    except ValueError:
        raise PinochleError("This is not a record: a number in it is far too long.") from None


def _why_unreadable(text: str, error: json.JSONDecodeError, unclosed: bool) -> str:
    """A line and a column help only someone who has been editing a record."""
    if not text:
        return "This is not a record of a game: it is empty."
    if not text.startswith("{") and FORMAT not in text:
        return _OTHER_KIND
    if unclosed and (error.msg.startswith("Unterminated") or "\n" not in text[error.pos :]):
        return "This record is cut short: its end is missing. Get a whole copy, and try again."
    return (
        f"This is not a record: its JSON breaks at line {error.lineno}, "
        f"column {error.colno} ({error.msg})."
    )


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key.strip().lower() in fields:
            raise PinochleError(f"The record gives {quoted(key)} twice in one place.")
        fields[key.strip().lower()] = value
    return fields


def _fields(value: object, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise PinochleError(f"{what} must be a JSON object, not {quoted(value)}.")
    return value


def _list(value: object, key: str) -> list[Any]:
    if not isinstance(value, list):
        raise PinochleError(f'"{key}" must be a list, not {quoted(value)}.')
    return value


def _check_keys(fields: dict[str, Any], what: str, needed: list[str], optional: list[str]) -> None:
    """Notes of one's own may stand in a record, but a misspelt key would lose its content."""
    absent = [key for key in needed + optional if key not in fields]
    for key in fields:
        if absent and key not in needed + optional:
            meant = nearest(key, absent)
            if len(set(key) ^ set(meant)) <= 1:
                raise PinochleError(f'{what} has {quoted(key)}; did you mean "{meant}"?')
    if missing := [f'"{key}"' for key in needed if key not in fields]:
        raise PinochleError(f"{what} has no {listed(missing, 'or')}.")


def _read_hand(value: object, number: int, rules: Rules) -> RecordedHand:
    with blaming(number):
        fields = _fields(value, "It")
        _check_keys(fields, "It", ["dealer", "deal"], ["actions"])
        deal = _read_deal(fields["dealer"], _fields(fields["deal"], '"deal"'), rules)
        texts = _list(fields.get("actions", []), "actions")
    actions = []
    for turn, text in enumerate(texts):
        with blaming(number, turn):
            actions.append(read_action(text))
    return RecordedHand(deal, actions)


def _read_deal(seat: object, given: dict[str, Any], rules: Rules) -> Deal:
    form = form_of(rules)
    dealer = read_seat(seat, form.table(rules))
    sizes = form.pile_sizes(rules, dealer)
    piles = {name: read_cards(given.get(name.lower(), "")) for name in sizes}
    for name, size in sizes.items():
        if len(piles[name]) != size:
            raise PinochleError(f"The deal gives {name} {len(piles[name])} cards, not {size}.")
    for name, cards in given.items():
        if cards and name not in map(str.lower, sizes):
            raise PinochleError(
                f"The deal has {quoted(name)}, but these rules deal to {listed(sizes)}."
            )
    check_in_deck((card for cards in piles.values() for card in cards), rules.deck)
    return make_deal(dealer, piles)

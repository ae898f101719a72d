"""Checks a record's shape and deals. Whether its actions are legal shows when it is followed."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from pinochle.bad_input import nearest, quoted
from pinochle.engine.actions import Action, read_action
from pinochle.engine.card_text import read_cards
from pinochle.engine.dealing import Deal, make_deal, read_seed
from pinochle.engine.deck import check_in_deck
from pinochle.engine.forms import form_of
from pinochle.engine.seating import read_seat
from pinochle.errors import PinochleError, refusal
from pinochle.phrases import bad_text, listed, names
from pinochle.rules import Rules

from . import FORMAT, VERSION
from .text import read_json


class RecordedHand(NamedTuple):
    deal: Deal
    actions: list[Action]


class Record(NamedTuple):
    rules: Rules
    seed: str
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
        raise refusal(bad_text.NO_FORMAT, format=FORMAT)
    version = fields.get("version")
    if type(version) is not int or version < 1:
        raise refusal(bad_text.BAD_VERSION, version=VERSION, value=quoted(version))
    if version > VERSION:
        raise refusal(bad_text.NEWER_VERSION, version=VERSION, value=quoted(version))
    _check_keys(fields, bad_text.THE_RECORD, ["format", "version", "rules", "hands"], ["seed"])
    rules = Rules.parse(fields["rules"])
    hands = _list(fields["hands"], "hands")
    return Record(
        rules,
        read_seed(fields.get("seed")),
        [_read_hand(hand, number, rules) for number, hand in enumerate(hands)],
        fields,
    )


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


def _read_hand(value: object, number: int, rules: Rules) -> RecordedHand:
    with blaming(number):
        fields = _fields(value, bad_text.THE_HAND)
        _check_keys(fields, bad_text.THE_HAND, ["dealer", "deal"], ["actions"])
        deal = read_deal(fields["dealer"], _fields(fields["deal"], '"deal"'), rules)
        texts = _list(fields.get("actions", []), "actions")
    actions = []
    for turn, text in enumerate(texts):
        with blaming(number, turn):
            actions.append(read_action(text))
    return RecordedHand(deal, actions)


def read_deal(seat: object, given: dict[str, Any], rules: Rules) -> Deal:
    form = form_of(rules)
    dealer = read_seat(seat, form.seating.seats)
    sizes = form.pile_sizes(rules, dealer)
    piles = {name: read_cards(given.get(name.lower(), "")) for name in sizes}
    for name, size in sizes.items():
        if len(piles[name]) != size:
            raise refusal(bad_text.WRONG_SIZE, pile=name, count=len(piles[name]), size=size)
    for name, cards in given.items():
        if cards and name not in map(str.lower, sizes):
            raise refusal(bad_text.UNKNOWN_PILE, pile=quoted(name), piles=listed(sizes))
    check_in_deck((card for cards in piles.values() for card in cards), rules.pack)
    return make_deal(dealer, piles)

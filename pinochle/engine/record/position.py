"""What a record sets up by hand: the cards of a deal, and the score that the game starts from."""

import re
from itertools import chain
from typing import Any

from pinochle.bad_input import quoted, whole_number
from pinochle.engine.card_text import read_cards
from pinochle.engine.cards import Card
from pinochle.engine.dealing import KITTY, STOCK, Deal, deal_around
from pinochle.engine.deck import check_in_deck
from pinochle.engine.forms import form_of
from pinochle.engine.hand_text import is_mostly_cards
from pinochle.engine.seating import Seat, Seating, Side, read_seat, seat_name
from pinochle.errors import refusal
from pinochle.phrases import bad_text, fill, listed, names
from pinochle.rules import Rules

HIGHEST_SCORE = 100_000
_PILES = {
    **{word.lower(): seat for seat in names.SEATS for word in (seat, seat_name(seat))},
    **{terms["kitty"]: KITTY for terms in names.TERMS.values()},
    STOCK: STOCK,
}


def read_deal(seat: object, given: dict[str, Any], rules: Rules, seed: str, number: int) -> Deal:
    """Piles that are not given are dealt from the rest of the deck, by the seed."""
    form = form_of(rules)
    dealer = read_seat(seat, form.seating.seats)
    sizes = form.pile_sizes(rules, dealer)
    piles = _read_piles(given, sizes)
    check_in_deck(chain(*piles.values()), rules.pack)
    return deal_around(piles, seed, number, rules.pack, dealer, sizes)


def _read_piles(given: dict[str, Any], sizes: dict[str, int]) -> dict[str, list[Card]]:
    known, piles = _PILES | {name.lower(): name for name in sizes}, dict[str, list[Card]]()
    for key, value in given.items():
        name = known.get(key, "")
        if not value or not (name or _looks_like_a_pile(key, value)):
            continue
        if name not in sizes:
            raise refusal(bad_text.UNKNOWN_PILE, pile=quoted(key), piles=listed(sizes))
        if name in piles:
            raise refusal(bad_text.KEY_TWICE, key=quoted(name))
        piles[name] = read_cards(value)
        if len(piles[name]) != sizes[name]:
            raise refusal(bad_text.WRONG_SIZE, pile=name, count=len(piles[name]), size=sizes[name])
    return piles


def _looks_like_a_pile(key: str, value: object) -> bool:
    """Anything else is a note. To take a mistyped hand for one would deal its seat other cards."""
    if key.strip("_#/ ").startswith(names.NOTE_KEYS):
        return False
    if isinstance(value, dict):
        return any(_looks_like_a_pile(*each) for each in value.items())
    if isinstance(value, list):
        value = " ".join(each for each in value if isinstance(each, str))
    return isinstance(value, str) and is_mostly_cards(value)


def read_starting_score(given: dict[str, Any], seating: Seating) -> dict[Seat, int]:
    """By seat, or by team as in "NS" or "North-South"."""
    scores: dict[Side, int] = {}
    for key, value in given.items():
        what = fill(bad_text.SCORE_OF, who=quoted(key))
        is_digits = isinstance(value, str) and re.fullmatch(r"\s*[+-]?[0-9]{1,9}\s*", value)
        score = whole_number(
            int(value) if is_digits else value, what, -HIGHEST_SCORE, HIGHEST_SCORE
        )
        team, *others = {seating.team_of(seat) for seat in _seats_in(key, seating.seats)}
        if others:
            raise refusal(
                bad_text.NOT_A_SEAT, text=quoted(key), seats=listed(seating.seats, names.OR)
            )
        if scores.setdefault(team, score) != score:
            raise refusal(bad_text.TWO_SCORES, team=listed(team))
    return {seat: scores.get(seating.team_of(seat), 0) for seat in seating.seats}


def _seats_in(key: str, seats: tuple[Seat, ...]) -> list[Seat]:
    is_letters = set(key.upper()) <= set(seats) and key != names.WE.lower()  # which is not W and E
    words = list(key) if is_letters else re.split(r"[\s/&,-]+", key)
    return [read_seat(word, seats) for word in words or [key]]

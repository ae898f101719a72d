"""What a record sets up by hand: the cards of a deal, and the score that the game starts from."""

import re
from itertools import chain
from typing import Any

from pinochle.bad_input import quoted, read_points, whole_number
from pinochle.engine.card_text import read_cards, read_suit
from pinochle.engine.cards import Card
from pinochle.engine.dealing import KITTY, STOCK, Deal, deal_around, make_deal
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


def read_deal(seat: object, given: dict[str, Any], rules: Rules) -> Deal:
    """It has only the piles that are given."""
    form = form_of(rules)
    dealer = read_seat(seat, form.seating.seats)
    piles = _read_piles(given, form.pile_sizes(rules, dealer))
    check_in_deck(chain(*piles.values()), rules.pack)
    return make_deal(dealer, piles)


def is_whole(deal: Deal, rules: Rules) -> bool:
    return deal.piles.keys() == form_of(rules).pile_sizes(rules, deal.dealer).keys()


def completed(deal: Deal, rules: Rules, seed: str, number: int) -> Deal:
    """The piles that it lacks are dealt from the rest of the deck, by the seed."""
    if is_whole(deal, rules):
        return deal
    sizes = form_of(rules).pile_sizes(rules, deal.dealer)
    return deal_around(deal.piles, seed, number, rules.pack, deal.dealer, sizes)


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
        piles[name] = read_cards(_by_suit(value) if isinstance(value, dict) else value)
        if len(piles[name]) != sizes[name]:
            raise refusal(bad_text.WRONG_SIZE, pile=name, count=len(piles[name]), size=sizes[name])
    return {name: piles[name] for name in sizes if name in piles}


def _by_suit(holdings: dict[str, Any]) -> list[str]:
    """As in {"spades": "AKQ", "hearts": ["A", 10]}."""
    ranks = (each if isinstance(each, list) else [each] for each in holdings.values())
    return [
        " ".join(map(str, [read_suit(suit), *held]))
        for suit, held in zip(holdings, ranks, strict=True)
        if any(each not in ("", "-", None) for each in held)
    ]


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
        score = read_points(value, "classic") if isinstance(value, str) else value
        score = whole_number(score, what, -HIGHEST_SCORE, HIGHEST_SCORE)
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

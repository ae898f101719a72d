"""Deals from a seed. A seed gives the same deals on every Python, for ever."""

import os
from collections.abc import Mapping, Sequence
from hashlib import sha256, sha512
from itertools import chain, islice
from math import factorial
from typing import NamedTuple

from pinochle.bad_input import quoted
from pinochle.errors import refusal
from pinochle.phrases import bad_text
from pinochle.rules.decks import Deck

from .cards import Card, in_order, without
from .deck import cards_of
from .seating import Seat

LONGEST_SEED = 200
KITTY, STOCK = "kitty", "stock"  # the piles that belong to no seat
DRAWN_BITS = 512
SPARE_BITS = 100  # beyond one for each order of the cards, so that no order is likelier


class Deal(NamedTuple):
    dealer: Seat
    piles: dict[str, tuple[Card, ...]]  # by seat, and the kitty or stock


def read_seed(seed: object) -> str:
    """A seed is text, so 7 and "7" are the same. None takes a new one, too wide to guess."""
    if seed is None:
        return os.urandom(16).hex()
    if isinstance(seed, int) and not isinstance(seed, bool) and abs(seed) < 10**150:
        return str(seed)
    if isinstance(seed, str) and 0 < len(seed) <= LONGEST_SEED and seed.isprintable():
        return seed
    raise refusal(bad_text.NOT_A_SEED, longest=LONGEST_SEED, value=quoted(seed))


def draw(*words: object) -> int:
    """Random bits that depend only on the words."""
    return int.from_bytes(sha512("\n".join(map(str, words)).encode()).digest(), "big")


def first_dealer(seed: str, seats: tuple[Seat, ...]) -> Seat:
    return seats[draw(seed, "dealer") % len(seats)]


def make_deal(dealer: Seat, piles: Mapping[str, list[Card]]) -> Deal:
    """Only the stock has an order that matters."""
    return Deal(
        dealer,
        {name: tuple(cards) if name == STOCK else in_order(cards) for name, cards in piles.items()},
    )


def shuffled(cards: tuple[Card, ...], seed: str, number: int) -> list[Card]:
    """One draw is enough for 80 cards. More cards take more."""
    luck, needed = draw(seed, "deal", number), factorial(len(cards)).bit_length() + SPARE_BITS
    for more in range(needed // DRAWN_BITS):
        luck = luck * 2**DRAWN_BITS + draw(seed, "deal", number, more)
    left, order = list(cards), []
    while left:
        luck, place = divmod(luck, len(left))
        order.append(left.pop(place))
    return order


def deal_from_seed(
    seed: str, number: int, deck: Deck, dealer: Seat, sizes: Mapping[str, int]
) -> Deal:
    return deal_around({}, seed, number, deck, dealer, sizes)


def deal_around(
    given: Mapping[str, Sequence[Card]],
    seed: str,
    number: int,
    deck: Deck,
    dealer: Seat,
    sizes: Mapping[str, int],
) -> Deal:
    """The piles begin with the given cards, and are filled from the rest of the deck."""
    piles = {name: given.get(name, []) for name in sizes}
    rest = iter(shuffled(tuple(without(cards_of(deck), chain(*piles.values()))), seed, number))
    return make_deal(dealer, {n: [*p, *islice(rest, sizes[n] - len(p))] for n, p in piles.items()})


def fingerprint(seed: str) -> str:
    """Commits to a seed without giving it away: the start of its SHA-256, which anyone can check."""
    digits = sha256(seed.encode()).hexdigest()[:20]
    return "-".join(digits[at : at + 4] for at in range(0, len(digits), 4))

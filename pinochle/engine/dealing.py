"""Deals from a seed. A seed gives the same deals on every Python, for ever."""

import os
from collections.abc import Mapping
from hashlib import sha256, sha512
from itertools import islice
from typing import NamedTuple

from pinochle.errors import PinochleError, quoted

from .cards import Card, full_deck, in_order
from .seating import Seat

LONGEST_SEED = 200


class Deal(NamedTuple):
    dealer: Seat
    piles: dict[str, tuple[Card, ...]]  # by seat, and the "kitty" or "stock"


def read_seed(seed: object) -> str:
    """A seed is text, so 7 and "7" are the same. None takes a new one, too wide to guess."""
    if seed is None:
        return os.urandom(16).hex()
    if isinstance(seed, int) and not isinstance(seed, bool) and abs(seed) < 10**150:
        return str(seed)
    if isinstance(seed, str) and 0 < len(seed) <= LONGEST_SEED and seed.isprintable():
        return seed
    raise PinochleError(
        f"A seed is a whole number or a line of 1 to {LONGEST_SEED} characters, not {quoted(seed)}."
    )


def draw(*words: object) -> int:
    """512 random bits that depend only on the words: enough for every order of 80 cards."""
    return int.from_bytes(sha512("\n".join(map(str, words)).encode()).digest(), "big")


def first_dealer(seed: str, seats: tuple[Seat, ...]) -> Seat:
    return seats[draw(seed, "dealer") % len(seats)]


def make_deal(dealer: Seat, piles: Mapping[str, list[Card]]) -> Deal:
    """Only the stock has an order that matters."""
    return Deal(
        dealer,
        {
            name: tuple(cards) if name == "stock" else in_order(cards)
            for name, cards in piles.items()
        },
    )


def deal_from_seed(
    seed: str, number: int, deck: int, dealer: Seat, sizes: Mapping[str, int]
) -> Deal:
    left, luck, shuffled = list(full_deck(deck)), draw(seed, "deal", number), []
    while left:
        luck, place = divmod(luck, len(left))
        shuffled.append(left.pop(place))
    cards = iter(shuffled)
    return make_deal(dealer, {name: list(islice(cards, size)) for name, size in sizes.items()})


def fingerprint(seed: str) -> str:
    """Commits to a seed without giving it away: the start of its SHA-256, which anyone can check."""
    digits = sha256(seed.encode()).hexdigest()[:20]
    return "-".join(digits[at : at + 4] for at in range(0, len(digits), 4))

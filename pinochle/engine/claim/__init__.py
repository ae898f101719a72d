"""Checks a claim: can the player on lead win every trick for the side, however the others play?

Trying every card is too slow with a large hand, so quicker searches go first. Those that give the
others fewer cards can only refute a claim, and the one that gives them more can only prove it.
"""

from enum import Enum, auto

from pinochle.engine.cards import Cards, Suit
from pinochle.engine.tricks import first_leads
from pinochle.rules import Rules

from .hands import cashes_out, known
from .searches import Claim, LikeliestCards, Search, WorstPartner

MOST_TRIES = 200_000  # cards tried before the search gives up, so that no claim stalls the table


class Verdict(Enum):
    HOLDS = auto()
    FAILS = auto()  # a trick can be lost
    UNPROVED = auto()  # the search gave up
    REFUSED = auto()  # a record says so, and not why


def judge_claim(
    cards: tuple[Cards, ...], allies: tuple[bool, ...], trump: Suit, rules: Rules, first: bool
) -> Verdict:
    """`cards` start with the claimant's and go clockwise, each hand in order from the ace down.

    `allies` marks the claimant's side, and `first` says that no trick has been played.
    """
    hands = tuple(map(known, cards))
    if cashes_out(hands, trump):
        return Verdict.HOLDS
    claim = Claim(hands, allies, trump, rules)
    leads = tuple(first_leads(cards[0], trump, rules)) if first else cards[0]
    tries = MOST_TRIES
    for search, share, sure_of in (
        (LikeliestCards(claim), 0.4, {False}),
        (claim.blur, 0.2, {True}),
        (WorstPartner(claim), 0.2, {False}),
        (Search(claim), 1, {True, False}),
    ):
        allowed = min(tries, int(share * MOST_TRIES))
        if (holds := search.holds(leads, allowed)) in sure_of:
            return Verdict.HOLDS if holds else Verdict.FAILS
        tries -= allowed - claim.tries_left
    return Verdict.UNPROVED

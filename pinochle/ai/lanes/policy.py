"""How to play a card, as an ordered list of named rules. The first to offer a legal card decides.

Over many lanes this is every play-out. Over one it is level 3, and the rule's name is the reason.
`bench/plain_loop.py` says the same one card at a time, and a test holds the two together.
"""

from collections.abc import Callable, Iterator
from functools import cache

from pinochle.ai import tuning

from .bits import (
    Lanes,
    each_or,
    union,
    unless,
)
from .hand import ACE, CARDS_IN, EACH_SUIT, KINDS, NUMBER, PER_SUIT, SUIT_OF
from .trick import TRUMP
from .turn import Turn

Offers = Iterator[tuple[int, Lanes]]  # cards in order of preference, each with where it is wanted
Rule = Callable[[Turn], Offers]


@cache
def trumps(ranks: str) -> tuple[int, ...]:
    return tuple(NUMBER[rank + "S"] for rank in ranks)


@cache
def sides(ranks: str) -> tuple[int, ...]:
    """These ranks in the side suits."""
    return tuple(card + PER_SUIT * suit for card in trumps(ranks) for suit in EACH_SUIT[1:])


def offer(cards: tuple[int, ...], where: Lanes) -> Offers:
    if where:
        for card in cards:
            yield card, where


def offer_by_suit(ranks: str, where: list[Lanes]) -> Offers:
    if union(where):
        for card in sides(ranks):
            yield card, where[SUIT_OF[card]]


# Leading


def cash_bare_ace(turn: Turn) -> Offers:
    for ace in sides("A"):
        guarded = union(turn.hand.bits[CARDS_IN[SUIT_OF[ace]]][:ACE])
        yield ace, unless(turn.everywhere, guarded | turn.opponent_trumps[SUIT_OF[ace]])


def cash_bare_trump_ace(turn: Turn) -> Offers:
    """Before its twin draws it."""
    guarded = union(turn.hand.bits[CARDS_IN[TRUMP]][:ACE])
    yield ACE, unless(turn.unseen[ACE] & turn.opponent_follows[TRUMP], guarded)


def draw_trump(turn: Turn) -> Offers:
    if turn.trump_can_be_drawn and (drawing := turn.declarer & turn.opponent_follows[TRUMP]):
        for card in trumps("ATKQJ"):
            yield card, drawing & turn.top[card]


def force_out_trump(turn: Turn) -> Offers:
    if turn.trump_can_be_drawn:
        long = turn.has_at_least(tuning.LONG_TRUMP, TRUMP)
        yield from offer(trumps("QJ9K"), turn.declarer & turn.opponent_follows[TRUMP] & long)


def cash_winner(turn: Turn) -> Offers:
    for card in sides("ATKQJ9"):
        if turn.legal[card]:
            yield card, unless(turn.top[card], turn.opponent_trumps[SUIT_OF[card]])


def lead_back(turn: Turn) -> Offers:
    if union(turn.asked_for):
        yield from offer_by_suit("KTQJ9", list(map(unless, turn.asked_for, turn.opponent_trumps)))


def lead_spare_trump(turn: Turn) -> Offers:
    if not turn.trump_can_be_drawn:
        spare = turn.declarer & turn.has_at_least(tuning.TRUMPS_KEPT_BACK + 1, TRUMP)
        yield from offer(trumps("QJK"), spare & turn.opponent_follows[TRUMP])


def lead_to_partner(turn: Turn) -> Offers:
    takes = each_or(turn.partner_ace, turn.partner_trumps)
    yield from offer_by_suit("KTQJ9", list(map(unless, takes, turn.opponent_trumps)))


def force_opponent(turn: Turn) -> Offers:
    yield from offer_by_suit("9JQ", turn.opponent_trumps)


def lead_trump_through(turn: Turn) -> Offers:
    if not turn.trump_can_be_drawn:
        yield from offer(trumps("QJ"), unless(turn.opponent_follows[TRUMP], turn.declaring))


def lead_long_suit(turn: Turn) -> Offers:
    for cards in tuning.LONG_SUITS:
        yield from offer_by_suit("QJ9", [turn.has_at_least(cards, suit) for suit in EACH_SUIT])


def lead_low(turn: Turn) -> Offers:
    yield from offer(sides("QJ9KTA"), turn.everywhere)


def lead_trump(turn: Turn) -> Offers:
    for card in trumps("ATKQJ"):
        yield card, turn.top[card]
    yield from offer(trumps("QJ9KTA"), turn.everywhere)


# Following


def _spare_counters(turn: Turn, where: Lanes) -> Offers:
    """King before ten, and never an ace or a top trump."""
    if where:
        yield from offer(sides("KT"), where)
        for card in trumps("KT"):
            yield card, unless(where & turn.trick.led[TRUMP], turn.top[card])


def give_counter(turn: Turn) -> Offers:
    yield from _spare_counters(turn, turn.partner_sure)


def give_marked_counter(turn: Turn) -> Offers:
    yield from _spare_counters(turn, turn.partner_marked)


def leave_it_to_partner(turn: Turn) -> Offers:
    yield from offer(sides("9JQKTA"), turn.partner_sure | turn.partner_marked)


def win_cheaply(turn: Turn) -> Offers:
    if turn.last:
        for card in sides("KTQJ9A"):
            yield card, turn.last & turn.trick.beats[card]


def win_with_top_card(turn: Turn) -> Offers:
    if where := unless(turn.follows, turn.partner_sure | turn.last):
        for card in sides("KTA"):
            if wins := where & turn.legal[card] & turn.trick.beats[card]:
                yield card, unless(wins & turn.top[card], turn.opponent_trumps[SUIT_OF[card]])


def win_with_top_trump(turn: Turn) -> Offers:
    """Where trump cannot be drawn, a top trump that is held back usually falls under its twin."""
    if not turn.trump_can_be_drawn and (
        where := unless(turn.trick.led[TRUMP], turn.partner_sure | turn.last)
    ):
        for card in trumps("KTA"):
            yield card, where & turn.trick.beats[card] & turn.top[card]


def trump_with_counter(turn: Turn) -> Offers:
    overtrumped = turn.in_led_suit(turn.opponent_trumps)
    safe = unless(turn.everywhere, turn.follows | overtrumped) | turn.last
    king, ten = trumps("KT")
    yield king, unless(safe & turn.trick.beats[king], turn.top[king])
    yield ten, unless(safe & turn.trick.beats[ten], turn.top[ten] | turn.declarer)  # who keeps it


def take_with_low_card(turn: Turn) -> Offers:
    wanted = unless(turn.everywhere, turn.partner_sure)
    for card in sides("9JQ") + trumps("9JQ"):
        yield card, wanted & turn.trick.beats[card]
    if taking := unless(wanted, turn.follows) | (wanted & turn.last):
        for card in trumps("KTA"):
            yield card, taking & turn.trick.beats[card]


def play_low(turn: Turn) -> Offers:
    yield from offer(sides("9JQ") + trumps("9JQ") + sides("KTA") + trumps("KTA"), turn.everywhere)


LEADS: list[Rule] = [
    cash_bare_ace,
    cash_bare_trump_ace,
    draw_trump,
    force_out_trump,
    cash_winner,
    lead_back,
    lead_spare_trump,
    lead_to_partner,
    force_opponent,
    lead_long_suit,
    lead_trump_through,
    lead_low,
    lead_trump,
]
FOLLOWS: list[Rule] = [
    give_counter,
    give_marked_counter,
    leave_it_to_partner,
    win_cheaply,
    win_with_top_card,
    win_with_top_trump,
    trump_with_counter,
    take_with_low_card,
    play_low,
]
LAST_RESORTS = (lead_low, lead_trump, play_low, leave_it_to_partner)  # they offer almost any card


def choose(turn: Turn) -> tuple[list[Lanes], Rule]:
    """The lanes in which each card is played, and the last rule that was needed."""
    played, legal, undecided = [0] * KINDS, turn.legal, turn.everywhere
    for rule in LEADS if turn.leading else FOLLOWS:
        for card, wanted in rule(turn):
            if take := wanted & legal[card] & undecided:
                played[card] |= take
                undecided ^= take
                if not undecided:
                    return played, rule
    raise AssertionError("the last rule offers every card")

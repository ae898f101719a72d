"""Carries imagined deals through the rest of a contract: kitty, trump, pass, meld and play."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from pinochle.ai.infer.auction import promised_meld
from pinochle.ai.infer.beliefs import BURIED
from pinochle.engine.cards import SUITS, Card, Suit
from pinochle.engine.forms import form_of
from pinochle.engine.scoring import Facts
from pinochle.engine.seating import Seat
from pinochle.engine.view import View
from pinochle.rules import Rules

from .bits import Lanes, union
from .deals import Deals
from .hand import NUMBER, LaneHand
from .meld import Trump, married, meld_in_lanes
from .passing import losers, to_declarer
from .playout import Playout
from .strength import best_suit
from .tally import Tally, as_flags, by_lane

ANY_TRUMP: Trump = ()  # each lane names the suit that looks best in it


class Stage(IntEnum):
    """The first thing that is still to happen."""

    KITTY = auto()
    DISCARD = auto()
    PASS = auto()
    PASS_BACK = auto()
    MELD = auto()


class Plan(NamedTuple):
    """A trump to try, and the cards that the seat parts with first."""

    trump: Suit
    cards: tuple[Card, ...] = ()


def prepare(rules: Rules, deals: Deals, declarer: Seat, trump: Trump, stage: Stage) -> Trump:
    """Change the deals as the kitty and the pass would."""
    hands = deals.hands
    if stage <= Stage.KITTY and rules.kitty:
        hands[declarer].add_all(hands.pop(BURIED))
    trump = trump or best_suit(hands[declarer], rules, deals.everywhere)[0]
    if stage <= Stage.DISCARD and rules.kitty:
        hands[BURIED] = losers(hands[declarer], rules.kitty, trump, rules, to_partner=False)
    if stage <= Stage.PASS_BACK and rules.pass_cards:
        partner = hands[form_of(rules).seating.partner_of(declarer)]
        if stage <= Stage.PASS:
            hands[declarer].add_all(to_declarer(partner, trump, rules))
        partner.add_all(losers(hands[declarer], rules.pass_cards, trump, rules, to_partner=True))
    return trump


def forecast(
    rules: Rules,
    deals: Deals,
    seats: tuple[Seat, ...],
    declarer: Seat,
    trump: Trump = ANY_TRUMP,
    stage: Stage = Stage.KITTY,
    discarded: Iterable[Card] = (),
    promised: Mapping[Seat, int] | None = None,
) -> list[Facts]:
    """How each deal comes out if this seat declares. A seat melds at least what it has promised."""
    deals, form = deals.copy(), form_of(rules)
    trump = prepare(rules, deals, declarer, trump, stage)
    hands, everywhere, width = deals.hands, deals.everywhere, deals.width
    sides = form.sides_against(declarer)
    melds = [Tally() for _ in sides]
    for side, tally in zip(form.melding(sides), melds, strict=False):
        for seat in side:
            meld, least = meld_in_lanes(hands[seat], trump, rules, everywhere), Tally()
            least.add(everywhere, promised.get(seat, 0) if promised else 0)
            tally.add_tally(meld.blend(least, least.exceeds(meld)))
    table = Playout(rules, everywhere, hands, trump, seats, sides, declarer, leader=declarer)
    table.finish()
    table.credit_discards(hands.get(BURIED), discarded)
    each_melds, each_tricks = by_lane(melds, width), by_lane(table.points, width)
    each_swept = as_flags(table.swept, width)
    each_married = as_flags(married(hands[declarer], trump), width)
    return list(map(Facts, each_melds, each_tricks, each_swept, each_married))


def forecast_plans(
    view: View, deals: Deals, plans: Sequence[Plan], stage: Stage
) -> list[list[Facts]]:
    """For each plan, on the same deals, so that luck cancels between them."""
    wide = deals.side_by_side(len(plans))
    if view.phase == "discard" and stage > Stage.DISCARD:
        wide.hands[BURIED] = LaneHand.empty(view.rules.pack.copies)
    for number, plan in enumerate(plans):
        for card in plan.cards:
            to = BURIED if view.phase == "discard" else view.form.seating.partner_of(view.seat)
            wide.hands[view.seat].remove(NUMBER[card], deals.block(number))
            wide.hands[to].add(NUMBER[card], deals.block(number))
    trump = _trump_by_block(deals, [plan.trump for plan in plans])
    declarer, promised = view.declarer or view.seat, promised_meld(view)
    facts = forecast(view.rules, wide, view.seats, declarer, trump, stage, view.discarded, promised)
    return deals.blocks(facts)


def forecast_bid(
    view: View, deals: Deals, declarer: Seat, suits: Sequence[Suit] = ()
) -> list[list[Facts]]:
    """From the auction, for each of these trumps; or once, with the declarer choosing in each deal."""
    wide = deals.side_by_side(len(suits)) if suits else deals
    trump = tuple(_trump_by_block(deals, suits) if suits else ANY_TRUMP)
    hands = tuple((holder, tuple(hand.bits)) for holder, hand in wide.hands.items())
    promised = tuple(promised_meld(view).items())
    return deals.blocks(
        _remembered(view.rules, wide.width, hands, view.seats, declarer, trump, promised)
    )


@lru_cache(maxsize=12)
def _remembered(
    rules: Rules,
    width: int,
    hands: tuple[tuple[str, tuple[Lanes, ...]], ...],
    seats: tuple[Seat, ...],
    declarer: Seat,
    trump: tuple[Lanes, ...],
    promised: tuple[tuple[Seat, int], ...],
) -> list[Facts]:
    """A player who learns nothing from the auction imagines the same deals at every turn."""
    deals = Deals(width, {holder: LaneHand(list(bits)) for holder, bits in hands})
    return forecast(rules, deals, seats, declarer, trump, promised=dict(promised))


def _trump_by_block(deals: Deals, suits: Sequence[Suit]) -> Trump:
    return [
        union(deals.block(at) for at, each in enumerate(suits) if each == suit) for suit in SUITS
    ]

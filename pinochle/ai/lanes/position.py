"""Plays on from the middle of a real hand, with imagined deals for the hidden cards."""

from collections.abc import Sequence

from pinochle.ai.conventions import sensible_cards, suits_asked_for
from pinochle.ai.infer.beliefs import BURIED, SHOWN, Beliefs, voids_shown
from pinochle.engine.cards import Card
from pinochle.engine.scoring import Facts
from pinochle.engine.seating import Seat
from pinochle.engine.tricks import first_leader
from pinochle.engine.view import View

from . import policy
from .deals import Deals
from .hand import EACH_SUIT, KINDS, LaneHand
from .meld import trump_in
from .playout import Playout, one_card, suit_place, to_card, to_number
from .tally import as_flags, by_lane
from .turn import Turn


def _leader(view: View) -> Seat:
    if view.phase == "decide":
        return first_leader(view.rules, view.seats, view.seat)
    return view.trick[0].seat if view.trick else view.seat


def _resume(view: View, deals: Deals, beliefs: Beliefs) -> Playout:
    everywhere, trump = deals.everywhere, view.trump
    table = Playout(
        view.rules,
        everywhere,
        deals.hands,
        trump_in(trump, everywhere),
        view.seats,
        view.sides,
        declarer=view.declarer or view.seat,
        leader=_leader(view),
    )
    table.opening = not view.tricks
    winners = {trick.winner for trick in view.tricks}
    table.took = [0 if winners.isdisjoint(side) else everywhere for side in view.sides]
    for side, points in zip(view.sides, table.points, strict=True):
        points.add(everywhere, sum(view.taken[seat] for seat in side))
    for seat in view.seats:
        known = [*beliefs.has.get(seat, ()), *beliefs.traced_to(seat)]
        aces = [suit_place(card[1], trump) for card in known if card[0] == "A"]
        table.mark(seat, [suit_place(suit, trump) for suit in voids_shown(view, seat)], aces)
    for _, card in view.trick:
        table.lay(one_card(card, trump, everywhere))
    return table


def _own_turn(view: View, leadback: bool) -> Turn:
    """Over one lane, in which the unseen cards are just elsewhere."""
    beliefs, copies = Beliefs(view, SHOWN), view.rules.pack.copies
    hands = {
        view.seat: LaneHand.of(view.hand, 1, copies),
        BURIED: LaneHand.of(beliefs.unseen, 1, copies),
    }
    table = _resume(view, Deals(1, hands), beliefs)
    asked = [suit_place(suit, view.trump) for suit in suits_asked_for(view) if leadback]
    if asked:
        table.mark(view.form.seating.partner_of(view.seat), (), asked)
    turn, sensible = table.turn(), sensible_cards(view, leadback)
    turn.asked_for = [int(suit in asked) for suit in EACH_SUIT]
    turn.legal = [int(to_card(number, view.trump) in sensible) for number in range(KINDS)]
    return turn


def usual_card(view: View, leadback: bool = False) -> tuple[Card, str]:
    """The policy's card and its rule."""
    played, rule = policy.choose(_own_turn(view, leadback))
    return to_card(played.index(1), view.trump), rule.__name__


def rule_for(view: View, card: Card, leadback: bool) -> str:
    """The first rule that would offer this card for a reason of its own, if there is one."""
    turn, offer = _own_turn(view, leadback), (to_number(card, view.trump), 1)
    rules = policy.LEADS if turn.leading else policy.FOLLOWS
    found = (rule for rule in rules if rule not in policy.LAST_RESORTS and offer in rule(turn))
    return next((rule.__name__ for rule in found), "")


def play_out(view: View, deals: Deals, cards: Sequence[Card] = ()) -> list[list[Facts]]:
    """How the deals come out after each of these cards, or simply from here."""
    wide = deals.side_by_side(max(len(cards), 1))
    table = _resume(view, wide, Beliefs(view, SHOWN))
    table.credit_discards(wide.hands.get(BURIED))  # those that this seat saw are in its points
    if cards:
        played = [0] * KINDS
        for number, card in enumerate(cards):
            played[to_number(card, view.trump)] = deals.block(number)
        table.play(table.turn(), played)
    table.finish()
    melds = tuple(map(view.meld_shown, view.sides))
    tricks, swept = by_lane(table.points, wide.width), as_flags(table.swept, wide.width)
    ends = list(zip(tricks, swept, table.who_took(wide.width), strict=True))
    facts = {end: Facts(melds, end[0], end[1], took=end[2]) for end in set(ends)}
    return deals.blocks(list(map(facts.__getitem__, ends)))

"""Card counting: what is gone, what is still out, and what is certain about each seat."""

from typing import NamedTuple

from pinochle.ai.infer.beliefs import Beliefs
from pinochle.ai.two_handed.prospects import known_to_hold, unseen_by
from pinochle.engine.cards import SUITS, Card, Suit, in_order, without
from pinochle.engine.forms import form_of
from pinochle.engine.seating import Seat
from pinochle.engine.view import View


class Deduction(NamedTuple):
    holds: tuple[Card, ...]
    may_hold: tuple[Card, ...]

    @property
    def voids(self) -> list[Suit]:
        return [suit for suit in SUITS if all(card[1] != suit for card in self.may_hold)]


def deductions(view: View) -> dict[Seat, Deduction]:
    """About each of the other seats."""
    others = without(view.seats, [view.seat])
    if not form_of(view.rules).BIDS:
        possible = in_order([*known_to_hold(view), *unseen_by(view)])
        return {
            others[0]: Deduction(
                in_order(known_to_hold(view)) if view.stock else possible, possible
            )
        }
    beliefs, found = Beliefs(view), {}
    for seat in others:
        traced = [card for card, where in beliefs.traced if where == (seat,)]
        holds = [*traced, *without(beliefs.has[seat].elements(), traced)]
        found[seat] = Deduction(in_order(holds), in_order(beliefs.may_hold(seat)))
    return found


def still_out(view: View) -> list[Card]:
    """The cards that are neither played nor this seat's own."""
    if form_of(view.rules).BIDS:
        return Beliefs(view).unseen
    return [*known_to_hold(view), *unseen_by(view), *[view.turned] * bool(view.turned)]

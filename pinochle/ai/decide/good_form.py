"""The cards that would not make a partner wince. The conventional one is always among them."""

from pinochle.ai import tuning
from pinochle.ai.infer.beliefs import voids_shown
from pinochle.ai.levels import Level
from pinochle.engine.cards import Card, Suit
from pinochle.engine.seating import starting_at
from pinochle.engine.tricks import card_values, winning_place
from pinochle.engine.view import View


def in_good_form(view: View, cards: list[Card], usual: Card, level: Level) -> list[Card]:
    winces = _winces_at_follow if view.trick else _winces_at_lead
    return [usual, *(c for c in cards if c != usual and not winces(view, c, usual, level))]


def is_trumped(view: View, suit: Suit) -> bool:
    """Whether an opponent has shown out of it, and not out of trump."""
    opponents = (seat for seat in view.seats if seat not in view.side_of(view.seat))
    voids = (voids_shown(view, seat) for seat in opponents)
    return any(suit in each and view.trump not in each for each in voids)


def draws_for_them(view: View, card: Card) -> bool:
    defending, early = view.seat not in view.sides[0], len(view.hand) > tuning.LATE_TRUMP_LEAD
    return card[1] == view.trump and defending and early and tuning.trump_can_be_drawn(view.rules)


def _winces_at_lead(view: View, card: Card, usual: Card, level: Level) -> bool:
    return level.casual and (card[0] in "KT" or draws_for_them(view, card))


def _winces_at_follow(view: View, card: Card, usual: Card, level: Level) -> bool:
    trick, values = [each.card for each in view.trick], card_values(view.rules.card_points)
    if winning_place([*trick, card], view.trump) == len(trick):
        return level.casual and card[0] == "T" and values[card] > values[usual]
    winner = view.trick[winning_place(trick, view.trump)].seat
    later = starting_at(view.seat, view.seats)[1 : len(view.seats) - len(trick)]
    lost = {winner, *later}.isdisjoint(view.side_of(view.seat))
    feeds = values[card] > values[usual] + tuning.FEEDING and (level.casual or lost)
    ten_before_king = card[0] == "T" and "K" + card[1] in view.hand
    live_ace = card[0] == "A" and not (level.knows_cards and is_trumped(view, card[1]))
    return feeds or live_ace or ten_before_king

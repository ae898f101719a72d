"""The trick before the last draw. Only one card is face down, so each that it could be is tried."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pinochle.ai.infer.stock import known_to_hold, unseen_by
from pinochle.engine import tabling
from pinochle.engine.cards import HEIGHT, SUITS, Card, Cards, in_order, without
from pinochle.engine.tricks import beats
from pinochle.engine.view import View

from .ending import FAR, Ending


class Holding(NamedTuple):
    hand: Cards
    table: tabling.Table

    def after(self, card: Card) -> "Holding":
        return Holding(tuple(without(self.hand, [card])), tabling.after_playing(self.table, card))


class LastDraw:
    def __init__(self, view: View) -> None:
        self.view, self.ending, self.dix = view, Ending(view), "9" + view.trump
        self._melded: dict[Holding, tuple[int, Cards, Card]] = {}

    def margins(self, cards: Sequence[Card]) -> dict[Card, float]:
        """This seat's points from here on, less the other's, with the ending played by rule."""
        view, known, unseen = self.view, known_to_hold(self.view), unseen_by(self.view)
        (other,) = without(view.seats, [view.seat])
        mine, totals = Holding(view.hand, view.tabled[view.seat]), dict.fromkeys(cards, 0)
        for last, copies in Counter(unseen).items():
            theirs = Holding(in_order([*known, *without(unseen, [last])]), view.tabled[other])
            for card in cards:
                if view.trick:
                    margin = -self._margin(view.trick[0].card, card, theirs, mine.after(card), last)
                else:
                    margin = min(
                        self._margin(card, reply, mine.after(card), theirs.after(reply), last)
                        for reply in self._likely_replies(theirs.hand, card)
                    )
                totals[card] += copies * margin
        return {card: total / len(unseen) for card, total in totals.items()}

    def _likely_replies(self, hand: Cards, lead: Card) -> list[Card]:
        """The cheapest way to take the trick, and the cheapest to lose it."""
        trump = self.view.trump
        cards = sorted(
            hand, key=lambda card: (card[1] == trump, HEIGHT[card], SUITS.index(card[1]))
        )
        return list({beats(card, lead, trump): card for card in reversed(cards)}.values())

    def _margin(self, lead: Card, reply: Card, leader: Holding, other: Holding, last: Card) -> int:
        """The leader's."""
        holds = not beats(reply, lead, self.view.trump)
        winner, loser = (leader, other) if holds else (other, leader)
        meld, hand, turned = self._meld(winner)
        hands = in_order([*hand, last]), in_order([*loser.hand, turned])
        points = self.ending.values[lead] + self.ending.values[reply] + meld
        margin = points + self.ending.margin(*hands, 0, -FAR, FAR)
        return margin if holds else -margin

    def _meld(self, winner: Holding) -> tuple[int, Cards, Card]:
        """What the winner scores, and the hand and the turned card once any dix is swapped."""
        if winner not in self._melded:
            view, (hand, table) = self.view, winner
            points, turned = 0, view.turned
            if self.dix in tabling.hidden(hand, table):
                hand = (*without(hand, [self.dix]), turned)
                points, turned = view.rules.dix[0], self.dix
            offers = tabling.on_offer(hand, table, view.trump, view.rules)
            self._melded[winner] = points + (offers[0][0].points if offers else 0), hand, turned
        return self._melded[winner]

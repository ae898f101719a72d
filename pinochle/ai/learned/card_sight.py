"""What the card network sees: only what the seat may know."""

from collections import Counter

from pinochle.ai.conventions import sensible_cards
from pinochle.ai.infer.beliefs import Beliefs
from pinochle.ai.infer.manners import NO_CARD, manners_in
from pinochle.engine.cards import HEIGHT, RANKS, SUITS, Card, Suit, length, without
from pinochle.engine.leadback import leadback_applies
from pinochle.engine.scoring.points import trick_minimum
from pinochle.engine.seating import Seat
from pinochle.engine.tricks import beats, points_in, winning_place
from pinochle.engine.view import View

from .facts import EMPTY_CHAIR, Truths, marks, of_rules, other_chairs, trump_first

QUEEN, KING, TEN, ACE = map(RANKS.index, "QKTA")
FACTS_OF_A_SEAT = 19


class CardSight:
    def __init__(self, view: View, leadback: bool) -> None:
        self.view, self.leadback = view, leadback and leadback_applies(view.rules)
        self.sensible, self.others = sensible_cards(view, leadback), other_chairs(view)
        self.suits = trump_first(view.trump)
        self.manners, beliefs = manners_in(view), Beliefs(view)
        self.unseen, self.played = beliefs.unseen, beliefs.played
        self.from_kitty = {card for card, holders in beliefs.traced if len(holders) > 1}
        self.holds: dict[Seat, list[Card]] = {EMPTY_CHAIR: []}
        for seat in filter(None, self.others):
            self.holds[seat] = [*(beliefs.has[seat] | Counter(beliefs.traced_to(seat))).elements()]
        unplaced = set(without(self.unseen, (c for cards in self.holds.values() for c in cards)))
        self.may_hold = {
            seat: {*cards, *(unplaced - beliefs.lacks[seat] if seat else ())}
            for seat, cards in self.holds.items()
        }
        trick = [play.card for play in view.trick]
        self.best = view.trick[winning_place(trick, view.trump)] if trick else None

    def of_suit(self, suit: Suit) -> Truths:
        view, cards = self.view, [rank + suit for rank in RANKS]
        yield from (card in self.sensible for card in cards)
        for card in cards:
            yield from self._of_card(card)
        for seat in self.others:
            yield from self._of_seat(seat, suit) if seat else [False] * FACTS_OF_A_SEAT
        yield from marks(length(view.hand, suit), 1, 2, 3, 4, 5, 6, 7, 8, 10)
        yield from marks(length(self.unseen, suit), 1, 2, 3, 4, 5, 6, 8, 10, 12)
        yield from marks(length(view.received, suit), 1, 2, 3)
        yield from marks(length(view.given + view.discarded, suit), 1, 2)
        yield view.trick and view.trick[0].card[1] == suit
        yield self.manners[view.seat, suit].led
        yield self.manners[view.seat, suit].signalled
        yield "A" + suit in self.played[view.seat]

    def _of_card(self, card: Card) -> Truths:
        view, unseen = self.view, self.unseen.count(card)
        yield from marks(view.hand.count(card), 1, 2, 3)
        yield from marks(unseen, 1, 2, 3)
        yield self.best and beats(card, self.best.card, view.trump)
        yield card in self.from_kitty
        for seat in self.others:
            yield card in self.holds[seat]
            yield seat and unseen and card not in self.may_hold[seat]
            yield (seat, card) in view.trick

    def _of_seat(self, seat: Seat, suit: Suit) -> Truths:
        manner, ace = self.manners[seat, suit], "A" + suit
        yield from marks(length(self.played[seat], suit), 1, 2, 3, 4, 5, 7)
        yield from marks(self.played[seat].count(ace), 1, 2)
        yield self.holds[seat].count(ace) >= 2
        yield not length(self.may_hold[seat], suit)
        yield from marks(manner.thrown, QUEEN, KING, TEN, ACE)
        yield NO_CARD < manner.given < KING
        yield from (manner.given >= TEN, manner.won_with >= TEN, manner.led, manner.signalled)

    def of_table(self) -> Truths:
        yield from self._of_trick()
        yield from self._of_players()
        yield from of_rules(self.view.rules)
        yield self.leadback
        yield from self._of_stakes()

    def _of_trick(self) -> Truths:
        view, winner = self.view, self.best and self.best.seat
        yield from (len(view.trick) == place for place in range(4))
        yield len(view.trick) == len(view.seats) - 1
        yield from (seat == winner for seat in self.others)
        yield winner in view.side_of(view.seat)
        yield self.best and self.best.card[1] != view.trick[0].card[1]
        yield from marks(points_in((play.card for play in view.trick), view.rules), 5, 10, 20, 30)
        yield from marks(len(view.hand), 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 19, 22)

    def _of_players(self) -> Truths:
        view, manners = self.view, self.manners
        yield EMPTY_CHAIR in self.others
        yield view.seat == view.declarer
        yield any(manners[view.seat, suit].led_low for suit in SUITS)
        for seat in self.others:
            yield seat == view.declarer
            yield seat in view.side_of(view.seat)
            yield any(manners[seat, suit].led for suit in SUITS)
            yield any(manners[seat, suit].led_low for suit in SUITS)
            yield length(self.may_hold[seat], view.trump)
        yield from marks(length(view.hand, view.trump), 1, 2, 3, 5, 7)
        yield from marks(length(self.unseen, view.trump), 1, 3, 5, 8)
        plain = [card for card in view.received if card[1] != view.trump]
        yield from (plain, any(HEIGHT[card] != ACE for card in plain))

    def _of_stakes(self) -> Truths:
        view, left, to_make = self.view, self.view.tricks_left, self.view.tricks_needed

        def percent(points: int) -> int:
            return 1 + 100 * points // (left + 1) if points > 0 else 0

        yield from marks(percent(to_make), 1, 15, 30, 40, 50, 60, 70, 80, 90, 101)
        yield from marks(to_make, 11, 21, 31, 51)
        yield from marks(left - to_make, 10, 20, 30, 50)
        declaring = view.seat in view.sides[0]
        defenders = view.sides[1:] if declaring else [view.side_of(view.seat)]
        taken = min(sum(view.taken[seat] for seat in side) for side in defenders)
        to_save = trick_minimum(view.rules, declaring=False) - taken
        yield from marks(percent(to_save), 1, 15, 25, 35, 45, 55, 70, 101)
        yield from marks(max(map(view.meld_shown, defenders)) * (to_save > 0), 40, 100, 200, 300)

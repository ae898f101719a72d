"""Plays out the tricks of many deals at once, everyone following the policy."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from pinochle.engine.cards import SUITS, Card, Suit, copies
from pinochle.engine.seating import Seat, Side, starting_at
from pinochle.engine.tricks import card_values, last_trick_points
from pinochle.rules import Rules

from . import policy
from .bits import ACE, CARDS, KINDS, NUMBER, Hand, Lanes, Tally, rotate, union, unless
from .meld import Trump
from .turn import TRUMP, Chair, Trick, Turn

Policy = Callable[[Turn], list[Lanes]]


def by_the_rules(turn: Turn) -> list[Lanes]:
    return policy.choose(turn)[0]


def suit_place(suit: Suit, trump: Suit) -> int:
    """A play-out has trump in the first place, which it gets by changing with spades."""
    return 0 if suit == trump else SUITS.index(trump if suit == SUITS[0] else suit)


def to_number(card: Card, trump: Suit) -> int:
    return NUMBER[card] % 6 + 6 * suit_place(card[1], trump)


def to_card(number: int, trump: Suit) -> Card:
    return CARDS[to_number(CARDS[number], trump)]


def one_card(card: Card, trump: Suit, lanes: Lanes) -> list[Lanes]:
    number = to_number(card, trump)
    return [lanes if each == number else 0 for each in range(KINDS)]


class Playout:
    """A table in every lane. The chairs are turned after each trick so that the leader is first.

    `hands` has one for each seat, and may have others: cards that are out of play but unseen.
    """

    def __init__(
        self,
        rules: Rules,
        everywhere: Lanes,
        hands: Mapping[str, Hand],
        trump: Trump,
        seats: tuple[Seat, ...],
        sides: Sequence[Side],
        declarer: Seat,
        leader: Seat,
    ) -> None:
        self.rules, self.everywhere = rules, everywhere
        self.order = starting_at(leader, seats)
        turned = {holder: _trump_first(hand, trump) for holder, hand in hands.items()}
        self.chairs = [
            Chair(
                turned.pop(seat, Hand.of((), 0, copies(rules.deck))),
                [0] * 8
                + [everywhere * (seat == declarer)]
                + [everywhere * (seat in side) for side in sides],
            )
            for seat in self.order
        ]
        self.buried = [union(hand.bits[card] for hand in turned.values()) for card in range(KINDS)]
        self.trick, self.pot = Trick(everywhere), Tally()
        self.points = [Tally() for _ in sides]
        self.swept = everywhere  # where the declarers have every trick so far
        self.opening = True
        values = card_values(rules.card_points)
        self._counters = [(values[CARDS[rank]], rank) for rank in range(6) if values[CARDS[rank]]]

    def mark(self, seat: Seat, voids: Iterable[int], aces: Iterable[int]) -> None:
        """Before the first trick is turned: note what is known about a seat."""
        chair = self.chairs[self.order.index(seat)]
        for suit in voids:
            chair.void[suit] = self.everywhere
        for suit in aces:
            chair.ace[suit] = self.everywhere

    def turn(self) -> Turn:
        place, unseen = len(self.trick.winner), self.buried
        for at, chair in enumerate(self.chairs):
            if at != place:
                unseen = list(map(int.__or__, unseen, chair.hand.bits))
        turn = Turn(self.rules, self.everywhere, self.chairs, self.trick, unseen)
        if turn.leading and self.opening and self.rules.initial_lead == "trump":
            turn.legal[6:] = [unless(lanes, turn.has_suit[TRUMP]) for lanes in turn.legal[6:]]
        return turn

    def lay(self, played: Sequence[Lanes]) -> None:
        """Put a card on the trick that has already left its hand."""
        self.trick.add(played)
        for value, rank in self._counters:
            self.pot.add(union(played[rank::6]), value)

    def play(self, turn: Turn, played: Sequence[Lanes]) -> None:
        chair = self.chairs[len(self.trick.winner)]
        for card, lanes in enumerate(played):
            if lanes:
                chair.hand.remove(card, lanes)
        chair.ace = list(map(unless, chair.ace, played[ACE::6]))
        if not turn.leading and (void := self.everywhere ^ turn.follows):
            chair.void = [
                a | (led & void) for a, led in zip(chair.void, self.trick.led, strict=True)
            ]
            if self.rules.must_trump:
                chair.void[TRUMP] |= unless(void, turn.has_suit[TRUMP])
        self.lay(played)
        if len(self.trick.winner) == len(self.chairs):
            self._gather()

    def finish(self, choose: Policy = by_the_rules) -> None:
        while any(self.chairs[len(self.trick.winner)].hand.bits):
            turn = self.turn()
            self.play(turn, choose(turn))
        for side, points in enumerate(self.points):
            points.add(self.chairs[0].side[side], last_trick_points(self.rules))

    def _gather(self) -> None:
        bits = [chair.hand.bits for chair in self.chairs]
        marks = [chair.marks for chair in self.chairs]
        for steps in (1, 2):
            if lanes := union(won for at, won in enumerate(self.trick.winner) if at & steps):
                bits, marks = rotate(bits, steps, lanes), rotate(marks, steps, lanes)
        self.chairs = [Chair(Hand(a), b) for a, b in zip(bits, marks, strict=True)]
        winner = self.chairs[0]
        for lanes, points in zip(winner.side, self.points, strict=True):
            points.add_tally(self.pot, lanes)
        self.swept &= winner.side[0]
        self.trick, self.pot, self.opening = Trick(self.everywhere), Tally(), False


def _trump_first(hand: Hand, trump: Trump) -> Hand:
    hand = hand.copy()
    for suit in range(1, 4):
        if trump[suit]:
            hand.swap_suits(TRUMP, suit, trump[suit])
    return hand

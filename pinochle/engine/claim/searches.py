"""The searches of a claim. They differ only in which cards the other players are given."""

from collections import defaultdict
from functools import cache

from pinochle.engine.cards import HEIGHT, SUITS, Card, Cards, Suit
from pinochle.engine.tricks import beats, duties, winning_place
from pinochle.rules import Rules

from .hands import (
    EMPTY,
    HandBySuit,
    Hands,
    Move,
    blurred,
    cashes_out,
    may_lose_a_trump,
    moves,
    outranks,
    simplified,
)

Position = tuple[Hands, int]  # and who leads


class OutOfTriesError(Exception):
    pass


class Claim:
    """What the searches of one claim share."""

    def __init__(self, hands: Hands, allies: tuple[bool, ...], trump: Suit, rules: Rules) -> None:
        self.hands, self.allies, self.trump, self.rules = hands, allies, trump, rules
        self.tries_left = 0
        self.lost: set[Position] = set()
        self.winning_place = cache(lambda trick: winning_place(trick, trump))
        self.duties = cache(lambda trick: duties(trick, trump, rules) if trick else [])
        opponents = [hand for hand, ally in zip(hands, allies, strict=True) if not ally]
        self.weak_suits = {
            suit
            for at, suit in enumerate(SUITS)
            if not all(outranks(hands[0][at], hand[at]) for hand in opponents)
        }
        self.next_trick, self.blur = _NextTrick(self), _Blur(self)

    def as_played(self, card: Card, trick: Cards) -> Card:
        """A card that nobody will have to top is written as a nine, so that tricks look alike."""
        if not trick or beats(card, trick[self.winning_place(trick)], self.trump):
            return card
        led = trick[0][1]
        highest = max(HEIGHT[each] for each in trick if each[1] == led)
        if self.rules.beat_after_ruff and card[1] == led and HEIGHT[card] > highest:
            return card
        return "9" + led


class Search:
    """The claimant needs one card that works, against every card that the others are given.

    Here they are given every legal card, so the answer is sure either way.
    """

    def __init__(self, claim: Claim) -> None:
        self.claim = claim
        self.won: set[Position] = set()
        self.lost = claim.lost
        self.moves = cache(self._moves)

    def holds(self, leads: Cards, tries: int) -> bool | None:
        """None if that many tried cards do not settle it."""
        self.claim.tries_left = tries
        hands = self.claim.hands
        first_moves = [move for move in self.moves(0, hands[0], ()) if move[0] in leads]
        try:
            return any(self.plays_on(hands, 0, (card,), (rest,)) for card, rest in first_moves)
        except OutOfTriesError:
            return None

    def wins_all(self, hands: Hands, leader: int) -> bool:
        position = simplified(hands), leader
        if position in self.won:
            return True
        if position in self.lost:
            return False
        wins = self._settles(*position)
        (self.won if wins else self.lost).add(position)
        return wins

    def _settles(self, hands: Hands, leader: int) -> bool:
        claim = self.claim
        if leader == 0 and cashes_out(hands, claim.trump):
            return True
        at = SUITS.index(claim.trump)
        if may_lose_a_trump(tuple(hand[at] for hand in hands), claim.allies):
            return False
        if leader and not claim.next_trick.plays_on(hands, leader):
            return False
        return self.plays_on(hands, leader)

    def plays_on(self, hands: Hands, leader: int, trick: Cards = (), left: Hands = ()) -> bool:
        """`left` is what remains to those who have played to the trick."""
        claim, seats = self.claim, len(hands)
        claim.tries_left -= 1
        if claim.tries_left < 0:
            raise OutOfTriesError
        if len(trick) == seats:
            winner = (leader + claim.winning_place(trick)) % seats
            if not claim.allies[winner]:
                return False
            return left[0] == EMPTY or self.wins_all(left[-leader:] + left[:-leader], winner)
        seat = (leader + len(trick)) % seats
        wanted = seat == 0
        choices = self.moves(seat, hands[seat], trick)
        for card, rest in tuple(choices):
            if self.plays_on(hands, leader, (*trick, card), (*left, rest)) == wanted:
                choices.remove((card, rest))
                choices.insert(0, (card, rest))  # what worked once is tried first next time
                return wanted
        return not wanted

    def _moves(self, seat: int, hand: HandBySuit, trick: Cards) -> list[Move]:
        legal = moves(hand, self.claim.duties(trick))
        in_turn = sorted(legal, key=lambda move: self._order(seat, move[0], trick))
        return [(self.claim.as_played(card, trick), rest) for card, rest in in_turn]

    def _order(self, seat: int, card: Card, trick: Cards) -> tuple[int, ...]:
        """Lowest for the card that is most likely to settle the matter."""
        claim = self.claim
        is_trump = card[1] == claim.trump
        if not seat:
            return -HEIGHT[card], not is_trump
        if not trick:
            return is_trump, HEIGHT[card]
        # An opponent keeps what could win later. The worst partner wastes just that, and takes
        # only a trick that was the side's already.
        place = claim.winning_place(trick)
        takes = not claim.allies[seat] or claim.allies[seat - len(trick) + place]
        worth = is_trump, card[1] in claim.weak_suits, HEIGHT[card]
        sign = -1 if claim.allies[seat] else 1
        return beats(card, trick[place], claim.trump) != takes, *(sign * each for each in worth)


class LikeliestCards(Search):
    """The others play only their likeliest card. So False is sure, and True is not."""

    def _moves(self, seat: int, hand: HandBySuit, trick: Cards) -> list[Move]:
        return super()._moves(seat, hand, trick)[: 1 if seat else None]


class WorstPartner(Search):
    """Only the opponents keep to their likeliest card. Again False is sure, and True is not."""

    def _moves(self, seat: int, hand: HandBySuit, trick: Cards) -> list[Move]:
        return super()._moves(seat, hand, trick)[: None if self.claim.allies[seat] else 1]


class _NextTrick(Search):
    """Whether the side wins one trick, whatever is led. Partner on lead seldom passes this."""

    def wins_all(self, hands: Hands, leader: int) -> bool:
        return True

    def _moves(self, seat: int, hand: HandBySuit, trick: Cards) -> list[Move]:
        return super()._moves(seat, hand, trick)[: 1 if seat and trick else None]


class _Blur(Search):
    """An opponent who throws a card need not say which: its hand is blurred over all of them.

    So discards make no new positions. That only helps the opponents: True is sure, False is not.
    """

    def __init__(self, claim: Claim) -> None:
        super().__init__(claim)
        self.lost = set()

    def _moves(self, seat: int, hand: HandBySuit, trick: Cards) -> list[Move]:
        choices = super()._moves(seat, hand, trick)
        if self.claim.allies[seat]:
            return choices
        left = defaultdict(list)
        for card, rest in choices:
            left[card].append(rest)
        return [(card, blurred(hands)) for card, hands in left.items()]

    def _order(self, seat: int, card: Card, trick: Cards) -> tuple[int, ...]:
        if not seat and not trick:  # trumps are better kept for getting back in
            return card[1] == self.claim.trump, -HEIGHT[card]
        return super()._order(seat, card, trick)

"""The playing policy one deal and one card at a time, with no lanes.

It is the yardstick for the lanes' speed, and the tests hold the lanes to it card for card.
Cards are numbered as in a play-out: six to a suit from the nine up, and trump is suit 0.
"""

from collections.abc import Sequence

from pinochle import Rules
from pinochle.ai.lanes.hand import ACE, CARDS, JACK, KING, NINE, QUEEN, TEN
from pinochle.ai.lanes.policy import sides, trumps
from pinochle.ai.tuning import trump_can_be_drawn
from pinochle.engine.tricks import card_values, must_open_with_trump

Cards = Sequence[int]
LOW = sides("9JQ") + trumps("9JQ")
LOWEST_FIRST = LOW + sides("KTA") + trumps("KTA")


def first(order: Cards, allowed: Cards) -> int | None:
    for card in order:
        if card in allowed:
            return card
    return None


class PlainTable:
    """`hands` and `side_of` go clockwise from the declarer."""

    def __init__(self, rules: Rules, hands: Sequence[Cards], side_of: Cards, buried: Cards) -> None:
        self.rules, self.side_of = rules, side_of
        self.hands = [list(hand) for hand in hands]
        self.left = [0] * 24  # copies not yet played
        for card in (*buried, *(card for hand in hands for card in hand)):
            self.left[card] += 1
        self.void = [[False] * 4 for _ in hands]
        self.history: list[int] = []

    def play_out(self) -> list[int]:
        """Each side's trick points."""
        seats, leader = len(self.hands), 0
        values = [card_values(self.rules.card_points)[card] for card in CARDS]
        points = [0] * (max(self.side_of) + 1)
        while self.hands[0]:
            order = [(leader + step) % seats for step in range(seats)]
            trick: list[int] = []
            best = 0
            for place, seat in enumerate(order):
                self.seat, self.later, self.hand = seat, order[place + 1 :], self.hands[seat]
                card = self.follow(trick, trick[best], order[best]) if trick else self.lead()
                if trick and self.beats(card, trick[best]):
                    best = place
                self.hand.remove(card)
                self.left[card] -= 1
                trick.append(card)
            self.history += trick
            leader = order[best]
            points[self.side_of[leader]] += sum(values[card] for card in trick)
        points[self.side_of[leader]] += self.rules.pack.last_trick
        return points

    @staticmethod
    def beats(card: int, winning: int) -> bool:
        return card > winning if card // 6 == winning // 6 else card < 6

    def out(self, low: int, high: int) -> bool:
        """Whether anyone else may hold a card in this range."""
        return sum(self.left[low:high]) > sum(low <= card < high for card in self.hand)

    def top(self, card: int) -> bool:
        return not self.out(card + 1, card - card % 6 + 6)

    def after(self, partners: bool) -> list[int]:
        mine = self.side_of[self.seat]
        return [seat for seat in self.later if (self.side_of[seat] == mine) == partners]

    def may_follow(self, seat: int, suit: int) -> bool:
        return not self.void[seat][suit] and self.out(6 * suit, 6 * suit + 6)

    def will_trump(self, seats: Cards, suit: int) -> bool:
        return suit != 0 and any(
            not self.may_follow(seat, suit) and self.may_follow(seat, 0) for seat in seats
        )

    def lead(self) -> int:
        hand, double, declarer = self.hand, not trump_can_be_drawn(self.rules), self.seat == 0
        opponents, partners = self.after(False), self.after(True)
        held = [card for card in hand if card < 6]
        legal = held if held and not self.history and must_open_with_trump(self.rules) else hand
        trumped = [self.will_trump(opponents, suit) for suit in range(4)]
        trump_out = any(self.may_follow(seat, 0) for seat in opponents)
        for ace in sides("A"):
            bare = ace in legal and not any(ace - 5 <= card < ace for card in hand)
            if bare and not trumped[ace // 6]:
                return ace
        if set(held) == {ACE} and trump_out and self.out(ACE, ACE + 1):
            return ACE
        if declarer and trump_out and not double:
            if held and max(held) > NINE and self.top(max(held)):
                return max(held)
            if len(held) > 2 and (card := first(trumps("QJ9K"), held)) is not None:
                return card
        for card in sides("ATKQJ9"):
            if card in legal and not trumped[card // 6] and self.top(card):
                return card
        return self.exit(legal, held, trumped, partners, double and trump_out)

    def exit(
        self, legal: Cards, held: Cards, trumped: list[bool], partners: Cards, pull: bool
    ) -> int:
        declarer = self.seat == 0
        if pull and declarer and len(held) > 5 and (card := first(trumps("QJK"), held)) is not None:
            return card
        takes = [not trumped[suit] and self.will_trump(partners, suit) for suit in range(4)]
        for ranks, wanted in (("KTQJ9", takes), ("9JQ", trumped)):
            if (card := first(sides(ranks), [c for c in legal if wanted[c // 6]])) is not None:
                return card
        lengths = [sum(card // 6 == suit for card in self.hand) for suit in range(4)]
        for least in (5, 4, 3, 2):
            long = [card for card in legal if lengths[card // 6] >= least]
            if (card := first(sides("QJ9"), long)) is not None:
                return card
        if pull and self.side_of[self.seat] and (card := first((QUEEN, JACK), held)) is not None:
            return card
        if (card := first(sides("QJ9KTA"), legal)) is not None:
            return card
        if max(held) > NINE and self.top(max(held)):
            return max(held)
        return min(held, key=trumps("QJ9KTA").index)

    def legal(self, trick: Cards, winning: int) -> Cards:
        rules, led = self.rules, trick[0] // 6
        pool = [card for card in self.hand if card // 6 == led]
        if not pool:
            self.void[self.seat][led] = True
            if not rules.must_trump:
                return self.hand
            if not (pool := [card for card in self.hand if card < 6]):
                self.void[self.seat][0] = True
                return self.hand
        elif rules.must_beat == "always" and rules.beat_after_ruff:
            winning = max(card for card in trick if card // 6 == led)
        bound = rules.must_beat == "always" or (
            winning < 6
            if rules.must_beat == "trump-played"
            else rules.must_beat != "never" and not led
        )
        return (bound and [card for card in pool if self.beats(card, winning)]) or pool

    def follow(self, trick: Cards, winning: int, winner: int) -> int:
        led, legal = trick[0] // 6, self.legal(trick, winning)
        if min(legal) == max(legal):
            return legal[0]
        opponents = self.after(False)
        trumped = self.will_trump(opponents, led)
        sure = self.side_of[winner] == self.side_of[self.seat] and not (
            (
                winning // 6 == led
                and not self.top(winning)
                and any(self.may_follow(seat, led) for seat in opponents)
            )
            or (trumped and (winning >= 6 or not self.top(winning)))
        )
        if sure or (winning >= 6 and not trumped and self.will_trump(self.after(True), led)):
            spare = tuple(card for card in (KING, TEN) if not led and not self.top(card))
            if (card := first(sides("KT") + spare + sides("9JQKTA"), legal)) is not None:
                return card
        winners = [card for card in legal if self.beats(card, winning)]
        follows, last = not self.void[self.seat][led], not opponents
        order: tuple[int, ...] = ()
        if winners:
            if last:
                order = sides("KTQJ9A")
            elif follows and not sure and not trumped:
                tops = sides("KTA") + trumps("KTA") * (not trump_can_be_drawn(self.rules))
                order = tuple(c for c in tops if c in winners and self.top(c))
            if last or not (follows or trumped):
                order += tuple(
                    c for c in ((KING, TEN) if self.seat else (KING,)) if not self.top(c)
                )
            if not sure:
                order += LOW + ((KING, TEN, ACE) if last or not follows else ())
        card = first(order, winners)
        return min(legal, key=LOWEST_FIRST.index) if card is None else card

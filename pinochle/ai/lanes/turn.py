"""What a player can see when it is their turn, in every lane. Here trump is always suit 0."""

from collections.abc import Sequence
from functools import cached_property

from pinochle.rules import Rules

from .bits import KINDS, Hand, Lanes, count_up, union, unless

TRUMP = 0
SUIT_OF = [card // 6 for card in range(KINDS)]


class Chair:
    """A place at the table: its cards, and what everyone knows about it."""

    def __init__(self, hand: Hand, marks: list[Lanes]) -> None:
        self.hand = hand
        self.void = marks[0:4]  # has shown out of each suit
        self.ace = marks[4:8]  # is known to hold the ace of each suit
        self.declarer = marks[8]
        self.side = marks[9:]  # is on each side, the declarers' first

    @property
    def marks(self) -> list[Lanes]:
        return [*self.void, *self.ace, self.declarer, *self.side]

    def allied_with(self, other: "Chair") -> Lanes:
        return union(a & b for a, b in zip(self.side, other.side, strict=True))


class Trick:
    """A trick in progress."""

    def __init__(self, everywhere: Lanes) -> None:
        self.led = [0] * 4
        self.beats = [everywhere] * KINDS  # where each card would be winning, if played now
        self.tops = [everywhere] * KINDS  # where it is above every played card of its own suit
        self.trumped = 0  # where a trump is winning
        self.winner: list[Lanes] = []  # for each player so far, where theirs is the winning card

    def add(self, played: Sequence[Lanes]) -> None:
        beats, tops = self.beats, self.tops
        ahead = [0] * 4
        for card, lanes in enumerate(played):
            if lanes:
                ahead[SUIT_OF[card]] |= lanes & beats[card]
        if not self.winner:
            self.led = ahead
        self.trumped |= ahead[TRUMP]
        for suit in range(4):
            as_high = 0
            alive = unless(self.led[suit], self.trumped)
            for card in range(6 * suit + 5, 6 * suit - 1, -1):
                as_high |= played[card]
                tops[card] ^= tops[card] & as_high
                beats[card] = tops[card] & alive if suit else tops[card]
        taken = union(ahead)
        self.winner = [*(unless(lanes, taken) for lanes in self.winner), taken]


class Turn:
    """One player's decision. It offers their own cards and public facts, and nothing else."""

    def __init__(
        self,
        rules: Rules,
        everywhere: Lanes,
        chairs: list[Chair],
        trick: Trick,
        unseen: list[Lanes],
    ) -> None:
        place = len(trick.winner)
        self.rules, self.everywhere, self.trick = rules, everywhere, trick
        self.unseen = unseen  # where someone else may still hold each card
        self.leading = place == 0
        me = chairs[place]
        self.hand, self.declarer, self.declaring = me.hand, me.declarer, me.side[0]
        allied = [me.allied_with(chair) for chair in chairs]
        self._later = [(chairs[at], allied[at]) for at in range(place + 1, len(chairs))]
        self.partner_winning = union(map(int.__and__, trick.winner, allied))
        self.has_suit = [union(me.hand.bits[at : at + 6]) for at in range(0, KINDS, 6)]
        self.follows = union(map(int.__and__, trick.led, self.has_suit))
        self.legal = me.hand.bits[:KINDS] if self.leading else self._legal_follows()

    def _legal_follows(self) -> list[Lanes]:
        rules, trick = self.rules, self.trick
        void = self.everywhere ^ self.follows
        free = unless(void, self.has_suit[TRUMP]) if rules.must_trump else void
        allowed = [led | (free if suit else void) for suit, led in enumerate(trick.led)]
        legal = [
            lanes & allowed[suit] for lanes, suit in zip(self.hand.bits, SUIT_OF, strict=False)
        ]
        bound = {
            "always": self.everywhere,
            "trump-played": trick.trumped,
            "trump-led": trick.led[TRUMP],
            "never": 0,
        }[rules.must_beat]
        literal = rules.must_beat == "always" and rules.beat_after_ruff
        high = list(map(int.__and__, legal, trick.tops if literal else trick.beats))
        must = unless(union(high) & bound, free)
        return [a ^ ((a ^ b) & must) for a, b in zip(legal, high, strict=True)]

    def length(self, suit: int) -> list[Lanes]:
        """Item k is where the hand has more than k cards of the suit."""
        return self._lengths[suit]

    @cached_property
    def _lengths(self) -> list[list[Lanes]]:
        return [count_up(self.hand.suit(suit), 6) for suit in range(4)]

    @cached_property
    def top(self) -> list[Lanes]:
        """Where no higher card of its suit is still out, for each card."""
        top = [0] * KINDS
        for suit in range(4):
            lanes = self.everywhere
            for card in range(6 * suit + 5, 6 * suit - 1, -1):
                top[card] = lanes
                lanes ^= lanes & self.unseen[card]
        return top

    @cached_property
    def suit_out(self) -> list[Lanes]:
        return [union(self.unseen[at : at + 6]) for at in range(0, KINDS, 6)]

    def _may_follow(self, chair: Chair, suit: int) -> Lanes:
        return unless(self.suit_out[suit], chair.void[suit])

    def _will_trump(self, suit: int, partner: bool) -> Lanes:
        found = 0
        for chair, allied in self._later if suit != TRUMP else ():
            lanes = unless(self._may_follow(chair, TRUMP), self._may_follow(chair, suit))
            found |= lanes & allied if partner else unless(lanes, allied)
        return found

    @cached_property
    def opponent_trumps(self) -> list[Lanes]:
        """Where an opponent still to play is out of each suit, and may have a trump."""
        return [self._will_trump(suit, partner=False) for suit in range(4)]

    @cached_property
    def partner_trumps(self) -> list[Lanes]:
        return [self._will_trump(suit, partner=True) for suit in range(4)]

    @cached_property
    def opponent_follows(self) -> list[Lanes]:
        """Where an opponent still to play may have each suit."""
        return [
            union(unless(self._may_follow(chair, suit), allied) for chair, allied in self._later)
            for suit in range(4)
        ]

    @cached_property
    def partner_ace(self) -> list[Lanes]:
        """Where partner is still to play, and is known to hold the ace of each suit."""
        return [
            union(chair.ace[suit] & allied for chair, allied in self._later) for suit in range(4)
        ]

    @cached_property
    def last(self) -> Lanes:
        """Where no opponent is still to play."""
        return unless(self.everywhere, union(self.everywhere ^ allied for _, allied in self._later))

    def in_led_suit(self, by_suit: Sequence[Lanes]) -> Lanes:
        return union(map(int.__and__, self.trick.led, by_suit))

    @cached_property
    def partner_sure(self) -> Lanes:
        """Where partner's card is winning, and no opponent is likely to beat it."""
        if not self.partner_winning:
            return 0
        threats = list(map(int.__and__, self.trick.beats, self.unseen))
        by_suit = [union(threats[at : at + 6]) for at in range(0, KINDS, 6)]
        beaten = self.in_led_suit(list(map(int.__and__, by_suit, self.opponent_follows)))
        trumped = self.in_led_suit(self.opponent_trumps) & by_suit[TRUMP]
        return unless(self.partner_winning, beaten | trumped)

    @cached_property
    def partner_marked(self) -> Lanes:
        """Where partner, still to play, is expected to take the trick."""
        aces = [self.partner_ace[suit] & self.trick.beats[6 * suit + 5] for suit in range(4)]
        trumps = unless(self.in_led_suit(self.partner_trumps), self.trick.trumped)
        return unless(self.in_led_suit(aces) | trumps, self.in_led_suit(self.opponent_trumps))

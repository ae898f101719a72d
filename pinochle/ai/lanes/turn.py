"""What a player can see when it is their turn. Each answer is the lanes in which it is so."""

from collections.abc import Sequence
from functools import cached_property

from pinochle.ai import tuning
from pinochle.rules import Rules

from .bits import Lanes, any_pair, blend, count_up, each_and, union, unless
from .hand import EACH_SUIT, FROM_THE_ACE, KINDS, SUIT_OF, by_suit
from .trick import TRUMP, Chair, LaneTrick

LONGEST_ASKED = tuning.TRUMPS_KEPT_BACK + 1  # no rule tells longer suits apart


class Turn:
    """One player's decision. It offers their own cards and public facts, and nothing else."""

    def __init__(
        self,
        rules: Rules,
        everywhere: Lanes,
        chairs: list[Chair],
        trick: LaneTrick,
        unseen: list[Lanes],
    ) -> None:
        place = len(trick.winner)
        me = chairs[place]
        self.rules, self.everywhere, self.trick = rules, everywhere, trick
        self.trump_can_be_drawn = tuning.trump_can_be_drawn(rules)
        self.unseen = unseen  # where someone else may still hold each card
        self.leading = place == 0
        self.asked_for = [0] * len(EACH_SUIT)  # by partner's signal, which no play-out gives
        self.hand, self.declarer, self.declaring = me.hand, me.declarer, me.side[0]
        allied = [me.allied_with(chair) for chair in chairs]
        self._later = [(chairs[at], allied[at]) for at in range(place + 1, len(chairs))]
        self.partner_winning = any_pair(trick.winner, allied)
        self.has_suit = by_suit(me.hand.bits)
        self.follows = any_pair(trick.led, self.has_suit)
        self.legal = me.hand.bits[:KINDS] if self.leading else self._legal_follows()

    def _legal_follows(self) -> list[Lanes]:
        """`engine.tricks.duties`, in lanes."""
        rules, trick = self.rules, self.trick
        void = unless(self.everywhere, self.follows)
        free = unless(void, self.has_suit[TRUMP]) if rules.must_trump else void
        suits = [led | (void if suit == TRUMP else free) for suit, led in enumerate(trick.led)]
        allowed = each_and(self.hand.bits, map(suits.__getitem__, SUIT_OF))
        bound_to_beat = {
            "always": self.everywhere,
            "trump-played": trick.trumped,
            "trump-led": trick.led[TRUMP],
            "never": 0,
        }[rules.must_beat]
        even_if_trumped = rules.must_beat == "always" and rules.beat_after_ruff
        high = each_and(allowed, trick.tops if even_if_trumped else trick.beats)
        must_go_high = unless(union(high) & bound_to_beat, free)
        return blend(allowed, high, must_go_high)

    def has_at_least(self, cards: int, suit: int) -> Lanes:
        return self._lengths[suit][cards - 1]

    @cached_property
    def _lengths(self) -> list[list[Lanes]]:
        return [count_up(self.hand.suit(suit), LONGEST_ASKED) for suit in EACH_SUIT]

    @cached_property
    def top(self) -> list[Lanes]:
        """For each card, where no higher one of its suit is still out."""
        top = [0] * KINDS
        for suit in EACH_SUIT:
            none_higher = self.everywhere
            for card in FROM_THE_ACE[suit]:
                top[card] = none_higher
                none_higher = unless(none_higher, self.unseen[card])
        return top

    @cached_property
    def _suit_out(self) -> list[Lanes]:
        return by_suit(self.unseen)

    def _may_follow(self, chair: Chair, suit: int) -> Lanes:
        return unless(self._suit_out[suit], chair.void[suit])

    def _will_trump(self, suit: int, partner: bool) -> Lanes:
        found = 0
        for chair, allied in self._later if suit != TRUMP else ():
            lanes = unless(self._may_follow(chair, TRUMP), self._may_follow(chair, suit))
            found |= lanes & allied if partner else unless(lanes, allied)
        return found

    @cached_property
    def opponent_trumps(self) -> list[Lanes]:
        """For each suit, where an opponent still to play is out of it, and may have a trump."""
        return [self._will_trump(suit, partner=False) for suit in EACH_SUIT]

    @cached_property
    def partner_trumps(self) -> list[Lanes]:
        return [self._will_trump(suit, partner=True) for suit in EACH_SUIT]

    @cached_property
    def opponent_follows(self) -> list[Lanes]:
        """For each suit, where an opponent still to play may have it."""
        return [
            union(unless(self._may_follow(chair, suit), allied) for chair, allied in self._later)
            for suit in EACH_SUIT
        ]

    @cached_property
    def partner_ace(self) -> list[Lanes]:
        """For each suit, where partner is still to play, and is known to hold its ace."""
        return [
            union(chair.ace[suit] & allied for chair, allied in self._later) for suit in EACH_SUIT
        ]

    @cached_property
    def last(self) -> Lanes:
        """Where no opponent is still to play."""
        only_partners = self.everywhere
        for _, allied in self._later:
            only_partners &= allied
        return only_partners

    def in_led_suit(self, for_each_suit: Sequence[Lanes]) -> Lanes:
        return any_pair(self.trick.led, for_each_suit)

    @cached_property
    def partner_sure(self) -> Lanes:
        """Where partner's card is winning, and no opponent is likely to beat it."""
        if not self.partner_winning:
            return 0
        higher_out = by_suit(each_and(self.trick.beats, self.unseen))
        beaten = self.in_led_suit(each_and(higher_out, self.opponent_follows))
        trumped = self.in_led_suit(self.opponent_trumps) & higher_out[TRUMP]
        return unless(self.partner_winning, beaten | trumped)

    @cached_property
    def partner_marked(self) -> Lanes:
        """Where partner, still to play, is expected to take the trick."""
        ace_wins = [self.trick.beats[FROM_THE_ACE[suit][0]] for suit in EACH_SUIT]
        with_ace = self.in_led_suit(each_and(self.partner_ace, ace_wins))
        with_trump = unless(self.in_led_suit(self.partner_trumps), self.trick.trumped)
        return unless(with_ace | with_trump, self.in_led_suit(self.opponent_trumps))

"""The chairs and the trick of a play-out. Here trump is always the first suit."""

from collections.abc import Sequence
from typing import NamedTuple

from .bits import Lanes, any_pair, blend, union, unless
from .hand import EACH_SUIT, FROM_THE_ACE, KINDS, SUIT_OF, LaneHand

TRUMP = 0


class Chair(NamedTuple):
    """A place at the table: its cards, and what everyone knows about it."""

    hand: LaneHand
    void: list[Lanes]  # for each suit, where it has shown out
    ace: list[Lanes]  # for each suit, where it is known to hold the ace
    side: list[Lanes]  # for each side, the declarers' first, where it is on it
    declarer: Lanes

    def allied_with(self, other: "Chair") -> Lanes:
        return any_pair(self.side, other.side)

    def taken_by(self, other: "Chair", lanes: Lanes) -> "Chair":
        """With the other's player sitting in it, in these lanes."""
        return Chair(
            LaneHand(blend(self.hand.bits, other.hand.bits, lanes)),
            blend(self.void, other.void, lanes),
            blend(self.ace, other.ace, lanes),
            blend(self.side, other.side, lanes),
            unless(self.declarer, lanes) | (other.declarer & lanes),
        )


class LaneTrick:
    """A trick in progress."""

    def __init__(self, everywhere: Lanes) -> None:
        self.led = [0 for _ in EACH_SUIT]
        self.beats = [everywhere] * KINDS  # where each card would be winning, if played now
        self.tops = [everywhere] * KINDS  # where it is above every played card of its own suit
        self.trumped = 0  # where a trump is winning
        self.winner: list[Lanes] = []  # for each player so far, where theirs is the winning card

    def add(self, played: Sequence[Lanes]) -> None:
        beats, tops = self.beats, self.tops
        takes_over = [0 for _ in EACH_SUIT]  # by the suit of the card
        for card, lanes in enumerate(played):
            if lanes:
                takes_over[SUIT_OF[card]] |= lanes & beats[card]
        if not self.winner:
            self.led = takes_over
        self.trumped |= takes_over[TRUMP]
        for suit in EACH_SUIT:
            can_win = unless(self.led[suit], self.trumped)
            as_high = 0  # where the played card is at least this one
            for card in FROM_THE_ACE[suit]:
                as_high |= played[card]
                if as_high:
                    tops[card] = unless(tops[card], as_high)
                beats[card] = tops[card] if suit == TRUMP else tops[card] & can_win
        taken = union(takes_over)
        self.winner = [*(unless(lanes, taken) for lanes in self.winner), taken]

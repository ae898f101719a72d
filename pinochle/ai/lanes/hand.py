"""Cards in lanes. Here a card is a number: six to a suit, from the nine up."""

from collections.abc import Callable, Iterable, Sequence

from pinochle.engine.cards import RANKS, SUITS, Card

from .bits import Lanes, each_and, rotate, union, unless

CARDS: list[Card] = [rank + suit for suit in SUITS for rank in RANKS]
NUMBER = {card: number for number, card in enumerate(CARDS)}
KINDS, PER_SUIT = len(CARDS), len(RANKS)
NINE, JACK, QUEEN, KING, TEN, ACE = range(PER_SUIT)

EACH_SUIT = range(len(SUITS))
SUIT_OF = [card // PER_SUIT for card in range(KINDS)]
CARDS_IN = [slice(PER_SUIT * suit, PER_SUIT * (suit + 1)) for suit in EACH_SUIT]
FROM_THE_ACE = [list(range(KINDS)[cards][::-1]) for cards in CARDS_IN]


def by_suit(for_each_card: Sequence[Lanes]) -> list[Lanes]:
    """Where it holds of any card of each suit."""
    return [union(for_each_card[cards]) for cards in CARDS_IN]


class LaneHand:
    """One holder's cards in every deal. `bits[k * KINDS + card]`: it has more than k of the card.

    So `bits[card]` is simply where it has the card.
    """

    def __init__(self, bits: list[Lanes]) -> None:
        self.bits = bits

    @classmethod
    def empty(cls, copies: int) -> "LaneHand":
        return cls([0] * (KINDS * copies))

    @classmethod
    def of(cls, cards: Iterable[Card], lanes: Lanes, copies: int) -> "LaneHand":
        hand = cls.empty(copies)
        for card in cards:
            hand.add(NUMBER[card], lanes)
        return hand

    @property
    def copies(self) -> int:
        return len(self.bits) // KINDS

    def copy(self) -> "LaneHand":
        return LaneHand(self.bits[:])

    def each(self, change: Callable[[Lanes], Lanes]) -> "LaneHand":
        return LaneHand([change(lanes) if lanes else 0 for lanes in self.bits])

    def add(self, card: int, lanes: Lanes) -> None:
        """Where it has a copy already, the card carries to the next."""
        bits = self.bits
        for at in range(card, len(bits), KINDS):
            if not lanes:
                return
            bits[at], lanes = bits[at] | lanes, bits[at] & lanes

    def add_all(self, other: "LaneHand") -> None:
        for at, lanes in enumerate(other.bits):
            self.add(at % KINDS, lanes)

    def remove(self, card: int, lanes: Lanes) -> None:
        """The last copy goes, which in each lane is the one with none above it."""
        bits = self.bits
        lanes &= bits[card]
        for above in range(card + KINDS, len(bits), KINDS):
            more = bits[above] & lanes
            bits[card] ^= lanes ^ more
            if not more:
                return
            card, lanes = above, more
        bits[card] ^= lanes

    def note(self, card: int, more_than: Iterable[Lanes]) -> None:
        """That it has one copy of the card in the first lanes, two in the second, and so on."""
        for at, lanes in zip(range(card, len(self.bits), KINDS), more_than, strict=False):
            self.bits[at] |= lanes

    def more_than(self, other: "LaneHand", card: int) -> Lanes:
        """Where it has more copies of the card than the other has."""
        return union(map(unless, self.bits[card::KINDS], other.bits[card::KINDS]))

    def holds(self, cards: Iterable[Card]) -> list[Lanes]:
        """Item k is where the hand has more than k sets of these cards."""
        first, *rest = (self.bits[NUMBER[card] :: KINDS] for card in cards)
        for copies in rest:
            first = each_and(first, copies)
        return first

    def suit(self, suit: int, ranks: Iterable[int] = range(PER_SUIT)) -> list[Lanes]:
        """Every copy of these ranks in a suit, ready to be counted."""
        first = PER_SUIT * suit
        return [lanes for rank in ranks for lanes in self.bits[first + rank :: KINDS] if lanes]

    def swap_suits(self, one: int, other: int, lanes: Lanes) -> None:
        bits = self.bits
        for layer in range(0, len(bits), KINDS):
            a, b = (slice(layer + PER_SUIT * s, layer + PER_SUIT * (s + 1)) for s in (one, other))
            bits[a], bits[b] = rotate([bits[a], bits[b]], 1, lanes)

    def cards(self, lane: int = 0) -> list[Card]:
        return [CARDS[at % KINDS] for at, lanes in enumerate(self.bits) if lanes >> lane & 1]

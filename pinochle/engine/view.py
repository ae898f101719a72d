"""All that one seat may know. Players, hints and the table get nothing else."""

from dataclasses import dataclass, field

from pinochle.rules import Rules

from .actions import LegalActions
from .bidding import Bidding, Call
from .cards import Card, Suit
from .claim import Verdict
from .events import Event
from .forms import Form, form_of
from .meld import Combination, Meld, has_marriage
from .results import Standing
from .scoring.points import need
from .seating import Seat, Side
from .tabling import Table
from .tricks import Play, Trick, points_in


@dataclass(frozen=True, kw_only=True)
class View:
    """A seat's picture of the hand. It holds no path to the other cards, nor the seed."""

    rules: Rules
    seat: Seat
    seats: tuple[Seat, ...]  # those dealt in, from the dealer's left
    sides: tuple[Side, ...]  # who plays together; the declarers first, once there are any
    dealer: Seat
    standing: Standing  # before this hand
    phase: str
    to_act: Seat | None
    legal_actions: LegalActions  # empty unless this seat is to act
    hand: tuple[Card, ...]
    hand_sizes: dict[Seat, int]
    trump: Suit  # "" until it is named
    tricks: tuple[Trick, ...]
    trick: tuple[Play, ...]
    taken: dict[Seat, int]  # trick points so far; discards count only for one who has seen them
    melds: dict[Seat, Meld] = field(default_factory=dict)  # those that were shown
    events: tuple[Event, ...] = ()  # the hand so far, with only the cards that this seat saw
    new: tuple[Card, ...] = ()  # in hand, and lately taken, received or drawn

    calls: tuple[Call, ...] = ()
    declarer: Seat | None = None
    bid: int = 0
    kitty: tuple[Card, ...] = ()  # once this seat has seen it
    discarded: tuple[Card, ...] = ()
    discards_score: int = 0  # the part of `taken` that is discards
    buried_trumps: int | None = None  # once their number is announced
    aces: dict[Seat, Combination] = field(default_factory=dict)  # declared, and worth nothing
    given: tuple[Card, ...] = ()
    received: tuple[Card, ...] = ()
    moon: bool = False
    refusal: Verdict | None = None  # of the claim that was just made

    tabled: dict[Seat, Table] = field(default_factory=dict)  # face up, and still part of a hand
    seen: dict[Seat, tuple[Card, ...]] = field(default_factory=dict)  # in hand, but seen taken
    last_draw: dict[Seat, Card] = field(default_factory=dict)  # both cards are shown
    stock: int = 0  # its face-down cards
    turned: Card = ""  # the trump under it

    @property
    def form(self) -> Form:
        return form_of(self.rules)

    @property
    def scores(self) -> dict[Seat, int]:
        return self.standing.scores

    @property
    def bidding(self) -> Bidding:
        return Bidding(self.rules, self.seats, self.calls)

    @property
    def plays(self) -> list[Play]:
        """Every card played in this hand, in order."""
        return [*(play for trick in self.tricks for play in trick.plays), *self.trick]

    @property
    def tricks_needed(self) -> int:
        """The points that the declarers must still take."""
        declarers = self.sides[0]
        taken = sum(self.taken[seat] for seat in declarers)
        return need(self.rules, self.bid, self.meld_shown(declarers)) - taken

    @property
    def needs_a_trick(self) -> bool:
        """Whether the declarers have points enough, but not yet the trick that saves them."""
        has_one = any(trick.winner in self.sides[0] for trick in self.tricks)
        return self.rules.save_meld == "trick" and self.tricks_needed <= 0 and not has_one

    @property
    def tricks_left(self) -> int:
        lost = 0 if self.rules.kitty_counts else points_in(self.discarded, self.rules)
        return self.rules.hand_points - lost - sum(self.taken.values())

    @property
    def kitty_is_down(self) -> bool:
        """Whether it still lies on the table."""
        waits = self.phase == "trump" and self.rules.trump_first
        return bool(self.rules.kitty) and (not self.declarer or waits)

    @property
    def pass_is_waiting(self) -> bool:
        """Whether partner's cards lie face down until the declarer has chosen too."""
        together = self.rules.pass_order == "together"
        return together and self.phase == "pass" and self.to_act == self.declarer

    @property
    def count(self) -> int:
        """In two-handed, what this seat would stand at if it called out."""
        return self.scores[self.seat] + self.meld_shown((self.seat,)) + self.taken[self.seat]

    def side_of(self, seat: Seat) -> Side:
        return next(side for side in self.sides if seat in side)

    @property
    def cannot_marry(self) -> bool:
        """Trump needs a marriage, this seat has none, and no card can come to make one."""
        rules = self.rules
        may_get_one = rules.kitty or rules.pass_cards
        return rules.require_marriage and not may_get_one and not has_marriage(self.hand)

    def meld_shown(self, side: Side) -> int:
        return sum(self.melds[seat].total for seat in side if seat in self.melds)

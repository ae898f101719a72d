"""What the bidding network sees: its hand, what each seat has said, and the state of the game."""

from dataclasses import dataclass
from math import floor

from pinochle.ai.customs import Customs
from pinochle.ai.race import Race
from pinochle.engine.bidding import Bidding
from pinochle.engine.cards import RANKS, SUITS, Suit, holds, length
from pinochle.engine.meld import cards_of_run, marriage_in, meld_of
from pinochle.engine.meld_bids import LEAST_JUMP, convention, counted_from, signal_of, signals
from pinochle.engine.seating import Seat, Side
from pinochle.engine.view import View
from pinochle.rules import Rules
from pinochle.rules.bids import bids_from

from .facts import Truths, marks, other_chairs, trump_first
from .taught import TAUGHT, taught_as

FACTS_OF_A_SPEAKER = 33
FAR = 999  # beyond any mark
# The hope of a run from so many of its cards, for each card to come from partner or the kitty.
BY_PASS, BY_KITTY = (0, 0, 2, 9, 17, 0), (0, 0, 0, 1, 7, 0)


@dataclass
class Said:
    bids: int = 0  # to play, as are the next two
    highest: int = 0
    jump: int = 0
    passed_at: int = 0
    meld: int = 0
    aces: bool = False
    deferred: bool = False  # passed while partner had the bid
    withheld: bool = False  # could have made a meld bid


def _said_by(seat: Seat, bidding: Bidding, team: Side) -> Said:
    said = Said()
    for turn, (speaker, amount) in enumerate(bidding.calls):
        if speaker != seat:
            continue
        before = bidding.before(turn)
        signal, high = signal_of(before, seat, amount), before.high
        least = bids_from(bidding.rules, high.amount + 1 if high else 0)[0]
        could_show = signal_of(before, seat, counted_from(before) + LEAST_JUMP)
        said.withheld |= bool(could_show and not signal)
        if signal and signal.shows == "aces":
            said.aces = True
        elif signal:
            said.meld = signal.meld
        elif amount:
            said.bids += 1
            said.highest, said.jump = amount, max(said.jump, amount - least)
        else:
            said.passed_at, said.deferred = least, bool(high and high.seat in team)
    return said


class BidSight:
    def __init__(self, view: View, customs: Customs) -> None:
        self.view, self.rules, self.customs = view, view.rules, customs
        self.preset = taught_as(view.rules)
        self.usual_min_bid = Rules.preset(self.preset).min_bid
        self.chairs = (view.seat, *other_chairs(view))
        self.said = {
            seat: _said_by(seat, view.bidding, view.form.seating.team_of(seat))
            for seat in view.seats
        }
        self.melds = {suit: meld_of(view.hand, suit, view.rules).total for suit in ("", *SUITS)}
        self.looks = {suit: self._look_of(suit) for suit in SUITS}
        self.best = max(SUITS, key=self.looks.__getitem__)
        self.suits = trump_first(self.best)

    def _look_of(self, suit: Suit) -> int:
        hand, rules = self.view.hand, self.rules
        of_run = cards_of_run(hand, suit)
        hope = BY_PASS[of_run] * rules.pass_cards + BY_KITTY[of_run] * rules.kitty
        tricks = 20 * length(hand, suit) + 10 * hand.count("A" + suit) + 5 * hand.count("T" + suit)
        barred = rules.require_marriage and not holds(hand, marriage_in(suit))
        return self.melds[suit] + hope + tricks - 300 * barred

    def of_suit(self, suit: Suit) -> Truths:
        hand = self.view.hand
        for rank in RANKS:
            yield from marks(hand.count(rank + suit), 1, 2, 3)
        yield from marks(length(hand, suit), *range(1, 11), 12)
        yield from marks(cards_of_run(hand, suit), 2, 3, 4, 5)
        yield holds(hand, marriage_in(suit))
        yield from marks(self.melds[suit] - self.melds[""], 10, 20, 30, 40, 100, 150, 200)
        yield from marks(self.looks[suit] - self.looks[self.best], -90, -60, -40, -20, -10)
        yield from (suit == "S", suit == "D")

    def of_table(self) -> Truths:
        for seat in self.chairs:
            yield from self._of_speaker(seat) if seat else [False] * FACTS_OF_A_SPEAKER
        for part in (self._of_strength, self._of_terms, self._of_score):
            yield from part()

    def _of_speaker(self, seat: Seat) -> Truths:
        view, said, high = self.view, self.said[seat], self.view.bidding.high
        yield from (any(call.seat == seat for call in view.calls), said.passed_at)
        yield from (said.deferred, said.withheld, said.aces)
        yield from (high and high.seat == seat, seat == view.seats[-1])
        yield from marks(said.bids, 1, 2, 3)
        yield from marks(said.jump, 20, 50)
        yield from marks(said.meld, 200, 300, 400, 500, 700)
        for amount in (said.highest, said.passed_at):
            yield from marks(amount - self.usual_min_bid, 10, 30, 50, 70, 100, 130, 160, 200)

    def _of_strength(self) -> Truths:
        least, promised = (
            self.customs.least,
            sum(self.said[seat].meld for seat in self.customs.partners),
        )
        aces = sum(card[0] == "A" for card in self.view.hand)
        short = least - self.melds[self.best] - promised
        to_spare = self.looks[self.best] + 20 * aces + promised - least
        raised = least - self.usual_min_bid
        yield from marks(aces, *range(1, 8), 9)
        yield from marks(self.melds[""], *range(20, 161, 20), 200, 240, 300, 400, 500, 700)
        yield from marks(short, 50, 100, *range(140, 261, 30), *range(300, 501, 40))
        yield from marks(to_spare, -300, -250, -200, -170, *range(-140, 81, 20))
        yield from marks(to_spare, 110, 140, 180, 240, 300)
        yield from marks(raised, -20, *range(0, 161, 10), 180, 200, 220, 250, 300, 350, 400, 500)
        yield from marks(self.customs.true_signal - least, 10, 20, 30, 40, 60)
        yield from marks(least % 50, 10, 20, 30, 40)

    def _of_terms(self) -> Truths:
        view, rules, high = self.view, self.rules, self.view.bidding.high
        yield from (preset == self.preset for preset in TAUGHT)
        yield from (rules.all_pass == "stuck", rules.bid_steps != "ones", convention(rules))
        yield from (rules.surrender != "never", rules.board_set)
        yield rules.winner == "declarers" and rules.game_over != "hands"
        yield high and signals(view.bidding)[view.calls.index(high)]

    def _of_score(self) -> Truths:
        view, rules, race = self.view, self.rules, Race(self.view)
        yield race.is_for_stakes
        if race.is_for_stakes:
            return
        mine, after, _, before = (view.scores.get(seat, 0) for seat in self.chairs)
        spread, by_hands = race.spread(view.scores, played=0), rules.game_over == "hands"
        lead = floor(100 * (mine - max(after, before)) / spread)
        yield from marks(
            lead, -300, -200, -150, -100, -70, -40, -15, 15, 40, 70, 100, 150, 200, 300
        )
        gap = -FAR if self.chairs[2] else floor(100 * (after - before) / spread)
        yield from marks(gap, -100, -30, 30, 100)
        yield from marks(view.standing.hands - rules.hands if by_hands else -FAR, -3, -2, -1)
        for score in (mine, max(after, before)):
            to_go = FAR if by_hands else 10 * max(rules.target - score, 0) // rules.hand_points
            yield from marks(-to_go, -30, -22, -18, -15, -12, -10, -8, -6, -4, -2)

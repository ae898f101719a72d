"""What every form has: a hand in progress, with who acts, the legal actions, apply and view."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from pinochle.engine.actions import CLAIM, Action, LegalActions
from pinochle.engine.cards import Card, Suit, card_name, in_order, without
from pinochle.engine.claim import Verdict, judge_claim
from pinochle.engine.dealing import Deal
from pinochle.engine.results import Result, Standing
from pinochle.engine.seating import SEAT_NAMES, Seat, Side, left_of, starting_at
from pinochle.engine.tricks import Play, Trick, points_in, why_not, winning_place
from pinochle.engine.view import View
from pinochle.errors import PinochleError
from pinochle.rules import Rules

_TASKS = {
    "bid": "bid or pass",
    "discard": "discard",
    "trump": "name trump",
    "pass": "give cards",
    "decide": "decide whether to play on",
    "play": "play a card",
    "meld": "meld or draw",
}


class Turn(NamedTuple):
    seat: Seat
    had_choice: bool  # of an action, or in play of a card


class Hand(ABC):
    """One deal, from the first action to the score. A form fills in the abstract methods."""

    TABLE: ClassVar[tuple[Seat, ...]]  # clockwise
    IN_CHIPS: ClassVar[bool] = False  # hands are settled between the players, not scored in points
    MULTIPLE_MELDS: ClassVar[bool] = True  # a meld held twice is counted as one double meld
    BIDS: ClassVar[bool] = True
    KITTY, DISCARD, SURRENDER = "kitty", "discard", "surrender"  # its players' words for these

    @classmethod
    def table(cls, rules: Rules) -> tuple[Seat, ...]:
        return cls.TABLE

    @classmethod
    def teams(cls, rules: Rules) -> tuple[Side, ...]:
        """Who wins or loses the game together."""
        return tuple((seat,) for seat in cls.table(rules))

    @classmethod
    @abstractmethod
    def pile_sizes(cls, rules: Rules, dealer: Seat) -> dict[str, int]:
        """How many cards go to each seat, and to the kitty or stock."""

    @classmethod
    @abstractmethod
    def conclude(cls, rules: Rules, before: Standing, result: Result) -> tuple[Standing, Side]:
        """How the game stands after a hand, and its winners if it is over."""

    @classmethod
    def settlement_note(cls, rules: Rules, result: Result) -> str | None:
        """How a hand was settled, in a form that does not score by `scoring`."""
        return None

    def __init__(self, rules: Rules, deal: Deal, standing: Standing) -> None:
        self.rules, self.deal, self.standing = rules, deal, standing
        table = self.table(rules)
        self.next_dealer = left_of(deal.dealer, table)
        self.seats = tuple(s for s in starting_at(self.next_dealer, table) if s in deal.piles)
        self.held = {seat: deal.piles.get(seat, ()) for seat in table}
        self.sides = self.teams(rules)
        self.actions: list[Action] = []
        self.turns: list[Turn] = []  # one for each action
        self.verdicts: dict[int, Verdict] = {}  # on each claim, by its place among the actions
        self.phase = "play"
        self.to_act = self.seats[0]
        self.trump: Suit = ""
        self.tricks: list[Trick] = []
        self.trick: tuple[Play, ...] = ()
        self.taken = dict.fromkeys(table, 0)
        self.result: Result | None = None  # stays None if the hand is thrown in
        self._legal: LegalActions | None = None

    @property
    def is_over(self) -> bool:
        return self.phase == "over"

    def legal_actions(self) -> LegalActions:
        """A copy each time, so that nobody who holds one can change what is legal."""
        if self._legal is None:
            self._legal = LegalActions() if self.is_over else self._offer()
        return LegalActions(self._legal.simple, self._legal.selection)

    @property
    def verdict(self) -> Verdict | None:
        """On the last action, if it was a claim."""
        return self.verdicts.get(len(self.actions) - 1)

    def apply(self, action: Action, verdict: Verdict | None = None) -> None:
        """A claim whose verdict is given is not searched again."""
        if action not in (legal := self.legal_actions()):
            who = SEAT_NAMES[self.to_act]
            raise PinochleError(f"'{action}' is not legal for {who}. {self.why_not(action)}")
        if action == CLAIM:
            self.verdicts[len(self.actions)] = verdict or self.judge_claim()
        options = legal.of_kind("play") if action.kind == "play" else legal.simple
        self.turns.append(Turn(self.to_act, bool(legal.selection) or len(options) > 1))
        self._take(action)
        self._legal = None
        self.actions.append(action)

    def follow(self, original: "Hand") -> None:
        """Take the next action of the hand that this is a copy of, with the same result."""
        step = len(self.actions)
        self.apply(original.actions[step], original.verdicts.get(step))

    def judge_claim(self) -> Verdict:
        """What would come of a claim by the player on lead."""
        order = starting_at(self.to_act, self.seats)
        side = next(side for side in self.sides if self.to_act in side)
        hands = tuple(self.held[seat] for seat in order)
        allies = tuple(seat in side for seat in order)
        return judge_claim(hands, allies, self.trump, self.rules, first=not self.tricks)

    def view(self, seat: Seat) -> View:
        to_act = None if self.is_over else self.to_act
        return View(
            rules=self.rules,
            seat=seat,
            seats=self.seats,
            sides=self.sides,
            dealer=self.deal.dealer,
            standing=self.standing.copy(),
            phase=self.phase,
            to_act=to_act,
            legal_actions=self.legal_actions() if seat == to_act else LegalActions(),
            hand=self.held[seat],
            hand_sizes={each: len(self.held[each]) for each in self.seats},
            trump=self.trump,
            tricks=tuple(self.tricks),
            trick=self.trick,
            taken=dict(self.taken),
        )

    def why_not(self, action: Action) -> str:
        """Why an action is not legal, said to the player whose turn it is."""
        legal = self.legal_actions()
        if missing := without(action.cards, self.held[self.to_act]):
            other = "another" if missing[0] in self.held[self.to_act] else "the"
            return f"You do not hold {other} {card_name(missing[0])}."
        if legal.selection and action.kind == legal.selection.kind:
            return f"You must choose exactly {legal.selection.size}."
        if action.kind == self.phase == "play":
            cards = [each.cards[0] for each in legal.of_kind("play")]
            return why_not(action.cards[0], cards, self._trick_cards())
        return f"It is time to {_TASKS[self.phase]}."

    @abstractmethod
    def _offer(self) -> LegalActions: ...

    @abstractmethod
    def _take(self, action: Action) -> None:
        """Carry out an action that is known to be legal."""

    def _add(self, seat: Seat, cards: Iterable[Card]) -> None:
        self.held[seat] = in_order((*self.held[seat], *cards))

    def _remove(self, seat: Seat, cards: Iterable[Card]) -> None:
        self.held[seat] = tuple(without(self.held[seat], cards))

    def _trick_cards(self) -> list[Card]:
        return [play.card for play in self.trick]

    def _play(self, card: Card) -> None:
        """Add a card to the trick. A full trick goes to its winner, who is then to act."""
        self._remove(self.to_act, [card])
        self.trick += (Play(self.to_act, card),)
        if len(self.trick) < len(self.seats):
            self.to_act = left_of(self.to_act, self.seats)
            return
        cards = self._trick_cards()
        self.to_act = self.trick[winning_place(cards, self.trump)].seat
        self.taken[self.to_act] += points_in(cards, self.rules)
        self.tricks.append(Trick(self.trick, self.to_act))
        self.trick = ()

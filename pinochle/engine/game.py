"""A game is its rules, its deals and its actions."""

from pinochle.errors import PinochleError
from pinochle.rules import Rules
from pinochle.rules.ruleset import as_rules

from .actions import CLAIM, Action, LegalActions, read_action
from .claim import Verdict
from .dealing import Deal, deal_from_seed, first_dealer, read_seed
from .forms import form_of
from .forms.hand import Hand
from .record import RecordedHand, blaming, read_record, write_hand, write_record
from .results import Result, Standing
from .seating import Seat, Side, left_of, read_seat
from .view import View


class Game:
    """A game of any form. When a hand ends, the next is dealt at once.

    >>> game = Game("single-deck", seed=7)
    >>> game.phase, "bid 250" in game.legal_actions()
    ('bid', True)
    >>> game.apply("bid 250")
    >>> game.view("S").bid
    250
    """

    _winners: Side

    def __init__(self, rules: Rules | str | None = None, seed: int | str | None = None) -> None:
        self._rules, self._seed = as_rules(rules), read_seed(seed)
        self._form = form_of(self._rules)
        self._set_deals: dict[int, Deal] = {}  # those that a record gave and the seed would not
        self._start(first_dealer(self._seed, self.seats))

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def seed(self) -> str:
        return self._seed

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._form.table(self._rules)

    @property
    def phase(self) -> str:
        return self._hands[-1].phase

    @property
    def to_act(self) -> Seat | None:
        return None if self.is_over else self._hands[-1].to_act

    @property
    def is_over(self) -> bool:
        return bool(self._winners)

    @property
    def winners(self) -> Side:
        """The winning seats; none until the game is over."""
        return self._winners

    @property
    def scores(self) -> dict[Seat, int]:
        return dict(self._standing.scores)

    @property
    def results(self) -> list[Result]:
        """One for each scored hand."""
        return [hand.result for hand in self._hands if hand.result]

    def view(self, seat: Seat | None) -> View:
        """What a seat may know."""
        return self._hands[-1].view(read_seat(seat, self.seats))

    def legal_actions(self) -> LegalActions:
        return self._hands[-1].legal_actions()

    def apply(self, action: str) -> None:
        """Take a legal action, or its text, for the seat to act."""
        self._apply(read_action(action))

    def _apply(self, action: Action, verdict: Verdict | None = None) -> None:
        hand = self._hands[-1]
        if self.is_over:
            raise PinochleError(f"'{action}' is not legal: the game is over.")
        hand.apply(action, verdict)
        if hand.result:
            self._standing, self._winners = hand.conclude(self._rules, hand.standing, hand.result)
        if hand.is_over and not self.is_over:
            self._written.append(write_hand(hand.deal, hand.actions))
            self._deal(hand.next_dealer)

    def undo(self) -> None:
        """Take back one action, even across the end of a hand."""
        if not self._hands[-1].actions:
            if len(self._hands) == 1:
                raise PinochleError("There is nothing to undo.")
            self._hands.pop()
            self._written.pop()
        hand = self._hands[-1]
        self._hands[-1] = replay(hand, len(hand.actions) - 1)
        self._standing, self._winners = hand.standing, ()

    def to_json(self) -> str:
        """The game's record."""
        hand = self._hands[-1]
        hands = [*self._written, write_hand(hand.deal, hand.actions)]
        dealer = hand.deal.dealer
        for number in range(len(hands), max(self._set_deals, default=0) + 1):
            dealer = left_of(dealer, self.seats)
            hands.append(write_hand(self._deal_number(number, dealer), []))
        return write_record(self._rules, self._seed, hands)

    @classmethod
    def from_json(cls, text: str | bytes) -> "Game":
        """Open a record, checking every action."""
        rules, seed, hands = read_record(text)
        game = cls(rules, seed)
        for number, (deal, _) in enumerate(hands):
            if deal != game._deal_number(number, deal.dealer):
                game._set_deals[number] = deal
        if hands:
            game._start(hands[0].deal.dealer)
        for number, hand in enumerate(hands):
            game._check_dealer(number, hand, hands[number - 1].deal.dealer)
            goes_on = number + 1 < len(hands) and bool(hands[number + 1].actions)
            game._follow(number, hand.actions, goes_on)
        return game

    def __repr__(self) -> str:
        return f"<Game {self._rules}, hand {len(self._hands)}, {self.phase}>"

    def _check_dealer(self, number: int, recorded: RecordedHand, previous_dealer: Seat) -> None:
        with blaming(number):
            if number < len(self._hands):
                dealers = [self._hands[number].deal.dealer]
            elif recorded.actions:
                raise PinochleError(
                    "It has actions, but "
                    + ("the game is over." if self.is_over else "the hand before is not finished.")
                )
            else:  # a deal that waits its turn; a misdeal may yet keep the dealer
                dealers = [left_of(previous_dealer, self.seats)]
                dealers += [previous_dealer] * (self._rules.misdeal != "off")
            if recorded.deal.dealer not in dealers:
                raise PinochleError(f"It is {dealers[0]}'s deal, not {recorded.deal.dealer}'s.")

    def _follow(self, number: int, actions: list[Action], goes_on: bool) -> None:
        """Play a recorded hand. `goes_on` says that the next one has been begun."""
        for turn, action in enumerate(actions):
            with blaming(number, turn):
                if len(self._hands) > number + 1:
                    raise PinochleError(f"'{action}' comes after the hand has ended.")
                verdict = None
                if action == CLAIM and CLAIM in self.legal_actions():
                    verdict = self._recorded_verdict(turn + 1 < len(actions), goes_on)
                self._apply(action, verdict)

    def _recorded_verdict(self, played_on: bool, next_hand_begun: bool) -> Verdict:
        """A record must mean the same however far a release's search can see."""
        if played_on:
            return Verdict.REFUSED
        verdict = self._hands[-1].judge_claim()
        return Verdict.HOLDS if verdict is Verdict.UNPROVED and next_hand_begun else verdict

    def _start(self, dealer: Seat) -> None:
        zeros = dict.fromkeys(self.seats, 0)
        self._standing = Standing(zeros, zeros, self._rules.target)
        self._winners = ()
        self._hands: list[Hand] = []
        self._written: list[str] = []  # finished hands as record text, so that saving stays quick
        self._deal(dealer)

    def _deal(self, dealer: Seat) -> None:
        deal = self._deal_number(len(self._hands), dealer)
        self._hands.append(self._form(self._rules, deal, self._standing))

    def _deal_number(self, number: int, dealer: Seat) -> Deal:
        if number in self._set_deals:
            return self._set_deals[number]._replace(dealer=dealer)
        sizes = self._form.pile_sizes(self._rules, dealer)
        return deal_from_seed(self._seed, number, self._rules.deck, dealer, sizes)


def hands_of(game: Game) -> list[Hand]:
    """Every hand dealt so far, hidden cards and all. Never for a player or a hint."""
    return game._hands


def deals_fit_seed(game: Game) -> bool:
    dealer = first_dealer(game.seed, game.seats)
    return not game._set_deals and game._hands[0].deal.dealer == dealer


def replay(hand: Hand, actions: int) -> Hand:
    """A copy of a hand as it stood after this many actions."""
    copy = type(hand)(hand.rules, hand.deal, hand.standing)
    for _ in hand.actions[:actions]:
        copy.follow(hand)
    return copy

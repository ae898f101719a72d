"""A real hand, and what is known of its table."""

from collections.abc import Mapping
from typing import NamedTuple

from pinochle.errors import PinochleError, refusal
from pinochle.phrases import adviser, fill, listed, names, show_points
from pinochle.rules import Rules

from .actions import PASS, Action, bid
from .bidding import Bidding
from .cards import SUITS, Card, Suit
from .dealing import KITTY
from .deck import check_in_deck
from .forms import Form, form_of
from .meld import marriage_in
from .record.position import read_starting_score
from .seating import Seat, Side, starting_at

ASKER: Seat = "S"
_ANY_HAND = marriage_in(SUITS[0])  # that may bid, and need not


class Speech(NamedTuple):
    """One turn of the auction. A pass is 0, and the asker's next call is None."""

    seat: Seat
    amount: int | None
    open: list[int]


class RealHand(NamedTuple):
    """Any cards beyond a dealt hand are the last: those of the kitty, or from partner."""

    rules: Rules
    cards: tuple[Card, ...]
    dealer: Seat = ""  # by default, the asker speaks first
    calls: tuple[int, ...] = ()  # any that are missing before the asker's turn were passes
    scores: Mapping[Seat, int] | None = None
    trump: Suit = ""  # where it has been named already
    style: str = "classic"  # of the points that its errors quote

    @property
    def form(self) -> Form:
        return form_of(self.rules)

    @property
    def dealers(self) -> list[Seat]:
        """Who may have dealt, the usual one first."""
        seating = self.form.seating
        backwards = starting_at(ASKER, seating.seats)[::-1]
        return [seat for seat in backwards if ASKER in seating.dealt_in(seat)]

    @property
    def dealt_by(self) -> Seat:
        return self.dealer if self.dealer in self.dealers else self.dealers[0]

    @property
    def size(self) -> int:
        return self.form.pile_sizes(self.rules, self.dealt_by)[ASKER]

    @property
    def pick_ups(self) -> dict[int, str]:
        """By how many cards a declarer's hand may have grown, and from where."""
        passed = self.rules.pass_cards if self.rules.pass_order == "in-turn" else 0
        sources = {passed: "partner", self.rules.kitty: KITTY}
        return {count: source for count, source in sources.items() if count}

    @property
    def picked_up(self) -> str:
        return self.pick_ups.get(len(self.cards) - self.size, "")

    @property
    def sides(self) -> list[Side]:
        """The asker's first, and then to the left."""
        seating = self.form.seating
        return list(dict.fromkeys(map(seating.team_of, starting_at(ASKER, seating.seats))))

    def at_scores(self, scores: list[int]) -> "RealHand":
        """One for each of `sides`."""
        if len(scores) != len(self.sides):
            raise refusal(adviser.NOT_A_SCORE, count=len(self.sides))
        given = {side[0]: score for side, score in zip(self.sides, scores, strict=True)}
        return self._replace(scores=read_starting_score(given, self.form.seating))

    def after(self, calls: list[int]) -> "RealHand":
        """With the dealer who would leave the asker to speak next, or to pick cards up."""
        errors = list[PinochleError]()
        for dealer in self.dealers:
            question = self._replace(dealer=dealer, calls=tuple(calls))
            try:
                said = [each.amount for each in question.auction()]
                if said == [*calls, None] or (
                    self.picked_up and calls and said[: len(calls)] == calls and None not in said
                ):
                    return question
            except PinochleError as error:
                errors.append(error)
        wrong_call = (each for each in errors if str(each) != adviser.ALREADY_PASSED)
        raise next(wrong_call, refusal(adviser.NOT_YOUR_TURN))

    def check(self) -> None:
        if not self.form.has_bidding:
            raise refusal(adviser.NO_BIDDING)
        check_in_deck(self.cards, self.rules.pack)
        if len(self.cards) != self.size and not self.picked_up:
            kitty, size = names.TERMS[self.form.terms]["kitty"], self.size
            larger = (
                fill(adviser.WITH[s], size=size + n, kitty=kitty) for n, s in self.pick_ups.items()
            )
            phrase = adviser.TOO_MANY if len(self.cards) > size else adviser.TOO_FEW
            sizes = listed([str(size), *larger], adviser.OR)
            raise refusal(phrase, count=len(self.cards), sizes=sizes)
        self.auction()

    def auction(self) -> list[Speech]:
        """As far as the asker's next turn, or its end."""
        order = self.form.seating.dealt_in(self.dealt_by)
        bidding, calls, said = Bidding(self.rules, order), list(self.calls), list[Speech]()
        while seat := bidding.speaker:
            legal = bidding.legal(self.cards[: self.size] if seat == ASKER else _ANY_HAND)
            amounts = [0] if PASS in legal and seat != ASKER else []
            amounts += [each.amount for each in legal if each.kind == "bid"]
            if seat == ASKER and not calls:
                return [*said, Speech(seat, None, amounts)]
            amount = calls.pop(0) if calls else amounts[0]
            if amount not in amounts:
                raise _not_a_call(len(said) + 1, seat, amount, amounts, self.style)
            said.append(Speech(seat, amount, amounts))
            bidding = bidding.after(seat, amount)
        if calls or all(each.seat != ASKER for each in said):
            raise refusal(adviser.AUCTION_IS_OVER)
        return said

    def calls_before_turn(self) -> list[Action]:
        """Up to the asker's latest turn to speak."""
        said = self.auction()
        turn = max(at for at, each in enumerate(said) if each.seat == ASKER)
        return [bid(each.amount) if each.amount else PASS for each in said[:turn]]


def _not_a_call(
    turn: int, seat: Seat, amount: int, amounts: list[int], style: str
) -> PinochleError:
    bids = [each for each in amounts if each]
    if not amount and seat == ASKER:
        return refusal(adviser.ALREADY_PASSED)
    nearest = next((each for each in bids if each >= amount), bids[-1] if bids else 0)
    said, meant = (
        f"bid {show_points(each, style)}" if each else PASS for each in (amount, nearest)
    )
    return refusal(adviser.NOT_A_CALL, turn=turn, said=said, meant=meant)

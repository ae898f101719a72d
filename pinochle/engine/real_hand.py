"""A real hand, and what is known of its table, set up as a position in which to ask the coach."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pinochle.errors import PinochleError, refusal
from pinochle.phrases import adviser, fill, listed, names
from pinochle.rules import Rules

from .actions import PASS, Action, bid, name_trump
from .bidding import Bidding
from .cards import SUITS, Card, Suit, length
from .dealing import KITTY, deal_around
from .deck import check_in_deck
from .forms import Form, form_of
from .history import History
from .meld import marriage_in, meld_of
from .record.position import read_starting_score
from .seating import Seat, Side, starting_at
from .view import View

ASKER: Seat = "S"
DEALS_TRIED = 200  # for one on which the others could have called as they did
TRUMP_CARD = 30  # about what one is worth beside meld, in guessing which suit was named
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
        seen_first = self.rules.pass_order == "in-turn"
        sources = {self.rules.pass_cards * seen_first: "partner", self.rules.kitty: KITTY}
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
        """With the dealer who would leave the asker to speak next."""
        errors = []
        for dealer in self.dealers:
            question = self._replace(dealer=dealer, calls=tuple(calls))
            try:
                if [each.amount for each in question.auction()] == [*calls, None]:
                    return question
            except PinochleError as error:
                errors.append(error)
        raise errors[-1] if errors else refusal(adviser.NOT_YOUR_TURN)

    def check(self) -> None:
        if self.form.hand_size:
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

    def auction(self) -> list[Speech]:
        """As far as the asker's next turn, or its end."""
        order = self.form.seating.dealt_in(self.dealt_by)
        bidding, calls, said = Bidding(self.rules, order), list(self.calls), list[Speech]()
        while seat := bidding.speaker:
            legal = bidding.legal(self.cards[: self.size] if seat == ASKER else _ANY_HAND)
            amounts = [0] * (PASS in legal and seat != ASKER)
            amounts += [each.amount for each in legal if each.kind == "bid"]
            if seat == ASKER and not calls:
                return [*said, Speech(seat, None, amounts)]
            amount = calls.pop(0) if calls else amounts[0]
            if amount not in amounts:
                raise _not_a_call(len(said) + 1, seat, amount, amounts)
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

    def dealt(self, seed: str, others: Mapping[Seat, list[Card]] | None = None) -> History:
        """At the asker's latest turn. It is refused if a call is not legal on these cards."""
        own, extra = list(self.cards[: self.size]), list(self.cards[self.size :])
        source = self.form.seating.partner_of(ASKER) if self.picked_up == "partner" else KITTY
        piles = {**(others or {}), ASKER: own} | ({source: extra} if extra else {})
        sizes = self.form.pile_sizes(self.rules, self.dealt_by)
        deal = deal_around(piles, seed, 0, self.rules.pack, self.dealt_by, sizes)
        history = History(self.rules, seed, [deal], starting_score=dict(self.scores or {}))
        for call in self.calls_before_turn():
            history.apply(call)
        return history

    def positions(self, seed: str) -> Iterator[History]:
        """On one deal after another of the other cards."""
        self.check()
        self.auction()
        for attempt in range(DEALS_TRIED):
            try:
                yield self.dealt(f"{seed}{attempt or ''}")
            except PinochleError:
                continue

    def position(self, seed: str) -> History:
        """Where the asker has to decide: what to bid, or what to part with."""
        for history in self.positions(seed):
            if not self.picked_up or self._takes_it(history, ASKER, self.named_trump):
                return history
        raise refusal(adviser.NO_SUCH_AUCTION)

    def view(self) -> View:
        """It is the same whatever the other cards are."""
        return self.position("asked").hands[-1].view(ASKER)

    def view_for_passing(self, trump: Suit) -> View | None:
        """If partner took the bid and named this suit. Nothing, where that cannot be."""
        if not self.rules.pass_cards or self.picked_up:
            return None
        partner = self.form.seating.partner_of(ASKER)
        before = self.auction()[: len(self.calls_before_turn())]
        if any(each.seat == partner and not each.amount for each in before):
            return None
        taken = (each for each in self.positions("asked") if self._takes_it(each, partner, trump))
        return history.hands[-1].view(ASKER) if (history := next(taken, None)) else None

    @property
    def named_trump(self) -> Suit:
        def worth(suit: Suit) -> int:
            return meld_of(self.cards, suit, self.rules).total + TRUMP_CARD * length(
                self.cards, suit
            )

        return self.trump or max(SUITS, key=worth)

    def _takes_it(self, history: History, winner: Seat, trump: Suit) -> bool:
        """Lets this seat win the bid, and goes on until the asker has cards to choose."""
        hand = history.hands[-1]
        own = [each.amount for each in self.auction() if each.seat == ASKER][-1]
        if own and winner == ASKER:
            history.apply(bid(own))
        while hand.phase == "bid":
            legal = hand.legal_actions()
            calls = [*legal.of_kind("bid")[:1], *legal.of_kind(PASS)]
            history.apply(calls[0 if hand.to_act == winner else -1])
        if hand.view(ASKER).declarer != winner:
            return False
        while (
            hand.phase != ("discard" if self.picked_up == KITTY else "pass") or hand.to_act != ASKER
        ):
            if hand.phase == "trump":
                history.apply(name_trump(trump))
            elif hand.phase == "discard":
                history.apply(Action.of("discard", hand.deal.piles[KITTY]))
            else:
                history.apply(Action.of("give", self.cards[self.size :]))
        return True


def _not_a_call(turn: int, seat: Seat, amount: int, amounts: list[int]) -> PinochleError:
    bids = [each for each in amounts if each]
    if not amount and seat == ASKER:
        return refusal(adviser.ALREADY_PASSED)
    nearest = next((each for each in bids if each >= amount), bids[-1] if bids else 0)
    said, meant = (bid(each) if each else PASS for each in (amount, nearest))
    return refusal(adviser.NOT_A_CALL, turn=turn, said=said, meant=meant)

"""The hands of a game so far, hidden cards and all. When one ends, the next is dealt at once."""

from collections.abc import Callable

from pinochle.errors import refusal
from pinochle.phrases import bad_moves
from pinochle.rules import Rules

from .actions import Action
from .claim import Verdict
from .dealing import Deal, deal_from_seed, first_dealer
from .forms.contract import ContractHand
from .forms.hand import Hand
from .forms.stock import StockHand
from .ledger import Ledger
from .past import Past, PlayedHands
from .record import write_hand, write_record
from .seating import Seat, left_of

_KINDS_OF_HAND: dict[str, Callable[[Ledger, Deal], Hand]] = {
    "contract": ContractHand,
    "stock": StockHand,
}


class History:
    def __init__(
        self,
        rules: Rules,
        seed: str,
        given: list[Deal] | None = None,
        past: Past | None = None,
        starting_score: dict[Seat, int] | None = None,
    ) -> None:
        """`given` are the first deals after any `past`, where a record has them."""
        self.rules, self.seed = rules, seed
        self.starting_score = (
            starting_score if starting_score and any(starting_score.values()) else {}
        )
        start = Ledger(rules).standing
        start = start._replace(scores=start.scores | self.starting_score)
        self.ledger = Ledger(rules, past.standing if past else start)
        self.seats = self.ledger.form.seating.seats
        self.hands = PlayedHands(past)
        # Finished hands as record text, so that saving stays quick.
        self._written = list(past.written) if past else []
        self._set_deals = {  # those that the seed would not give
            number: deal
            for number, deal in enumerate(given or [], len(self.hands))
            if deal != self._from_seed(number, deal.dealer)
        }
        dealer = given[0].dealer if given else first_dealer(seed, self.seats)
        self.deals_fit_seed = not self._set_deals and bool(
            past or dealer == first_dealer(seed, self.seats)
        )
        self._deal(dealer)

    @property
    def is_over(self) -> bool:
        return bool(self.ledger.standing.end)

    def apply(self, action: Action, verdict: Verdict | None = None) -> None:
        hand = self.hands[-1]
        if self.is_over:
            raise refusal(bad_moves.GAME_OVER, action=action)
        hand.apply(action, verdict)
        if hand.result:
            self.ledger = hand.ledger.after(hand.result)
        if hand.is_over and not self.is_over:
            self._written.append(write_hand(hand.deal, hand.actions))
            self._deal(hand.next_dealer)

    def undo(self) -> None:
        number = len(self.hands) - (not self.hands[-1].actions)
        if not number:
            raise refusal(bad_moves.NOTHING_TO_UNDO)
        self.go_back(number, len(self.hands[number - 1].actions) - 1)

    def go_back(self, number: int, actions: int) -> None:
        """To when the hand of this number, counted from 1, had had so many actions."""
        hand = self.hands[number - 1].rewound(actions)
        self.hands.end_with(number, hand)
        del self._written[number - 1 :]
        self.ledger = hand.ledger

    def to_json(self) -> str:
        hand = self.hands[-1]
        hands = [*self._written, write_hand(hand.deal, hand.actions)]
        dealer = hand.deal.dealer
        for number in range(len(hands), max(self._set_deals, default=0) + 1):
            dealer = left_of(dealer, self.seats)
            hands.append(write_hand(self._deal_number(number, dealer), []))
        return write_record(self.rules, self.seed, self.starting_score, hands)

    def length_of(self, hands: int) -> int:
        """How much of the record it takes to get through so many finished hands."""
        so_far = [*self._written[:hands], ""]
        record = write_record(self.rules, self.seed, self.starting_score, so_far)
        return len(record.rpartition(",")[0])

    def _deal(self, dealer: Seat) -> None:
        deal = self._deal_number(len(self.hands), dealer)
        self.hands.append(_KINDS_OF_HAND[self.ledger.form.play](self.ledger, deal))

    def _deal_number(self, number: int, dealer: Seat) -> Deal:
        if number in self._set_deals:
            return self._set_deals[number]._replace(dealer=dealer)
        return self._from_seed(number, dealer)

    def _from_seed(self, number: int, dealer: Seat) -> Deal:
        sizes = self.ledger.form.pile_sizes(self.rules, dealer)
        return deal_from_seed(self.seed, number, self.rules.pack, dealer, sizes)

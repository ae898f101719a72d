"""What the network sees that picks the cards to discard, to pass or to pass back, one by one."""

from pinochle.ai.tuning import trump_can_be_drawn
from pinochle.engine.cards import RANKS, Cards, Suit, length, without
from pinochle.engine.meld import meld_of, other_half_of_pinochle
from pinochle.engine.tricks import card_values, must_open_with_trump
from pinochle.engine.view import View

from .facts import EMPTY_CHAIR, Truths, marks, of_rules, other_chairs, trump_first


class ShedSight:
    def __init__(self, view: View, trump: Suit, gone: Cards) -> None:
        self.view, self.trump, self.gone, self.suits = view, trump, gone, trump_first(trump)
        self.held, self.passing = without(view.hand, gone), view.phase == "pass"
        self.to_go = (view.rules.pass_cards if self.passing else view.rules.kitty) - len(gone)
        self.meld = meld_of(self.held, trump, view.rules)

    def of_suit(self, suit: Suit) -> Truths:
        view, held, cards = self.view, self.held, [rank + suit for rank in RANKS]
        yield from (card in held for card in cards)
        melded = self.meld.cards
        for card in cards:
            yield from marks(held.count(card), 2, 3)
            yield from (card in self.gone, card in view.received)
            needed = card in melded and held.count(card) == melded.count(card)
            after = meld_of(without(held, [card]), self.trump, view.rules) if needed else self.meld
            yield from marks(self.meld.total - after.total, 10, 20, 40, 60, 100, 150)
        yield from marks(length(held, suit), 1, 2, 3, 4, 5, 6, 7, 9)
        yield from marks(length(held, suit) - held.count("A" + suit) - self.to_go, 0, 1, 2, 3)
        yield from (suit == "S", suit == "D")

    def of_table(self) -> Truths:
        view, rules = self.view, self.view.rules
        values, discarding = card_values(rules.card_points), not self.passing
        sending = view.seat != view.declarer
        aces = {card for card in (*self.held, *self.gone * self.passing) if card[0] == "A"}
        yield sending
        yield from marks(len(aces), 2, 3, 4)
        yield from marks(self.to_go, 2, 3, 4, 5)
        yield from marks(length(self.held, self.trump), *range(1, 10), 11)
        yield from (EMPTY_CHAIR in other_chairs(view), not trump_can_be_drawn(rules))
        yield from (view.form.defenders_unite, discarding and not rules.kitty_counts)
        yield from (rules.require_marriage, rules.first_lead == "declarer")
        yield from (must_open_with_trump(rules), not other_half_of_pinochle(self.trump))
        yield from (discarding and rules.kitty_shown, rules.min_meld, values["KS"] == values["TS"])
        # With a kitty and a pass, it is told only of the one at hand.
        yield from list(of_rules(rules))[:-2]
        yield from (discarding, self.passing)

"""Leads that go against a convention. They are tried like any other, but need a clear reason."""

from collections.abc import Iterator, Mapping

from pinochle.ai import tuning
from pinochle.ai.choice import Trial
from pinochle.ai.conventions import suits_asked_for
from pinochle.ai.infer.beliefs import SHOWN, Beliefs
from pinochle.engine.actions import Action
from pinochle.engine.cards import SUITS, Card, length
from pinochle.engine.tricks import beats
from pinochle.engine.view import View

from .good_form import draws_for_them, is_trumped


def odd_leads(view: View, leadback: bool) -> set[Card]:
    return set() if view.trick else set(_Leader(view).odd_leads(leadback))


class _Leader:
    def __init__(self, view: View) -> None:
        self.view, self.unseen = view, Beliefs(view, SHOWN).unseen
        self.trump_can_be_drawn = tuning.trump_can_be_drawn(view.rules)
        self.beatable = [card for card in view.hand if self._is_beatable(card)]

    def odd_leads(self, leadback: bool) -> Iterator[Card]:
        view, beatable = self.view, self.beatable
        yield from (card for card in view.hand if draws_for_them(view, card))
        yield from (card for card in beatable if card[0] == "T")
        yield from filter(self._is_a_lesser_winner, view.hand)
        tops = [card for card in view.hand if card[1] == view.trump and card not in beatable]
        if any(map(self._may_be_caught, view.hand)) or self._should_draw_trump(tops):
            yield from beatable
        if tops and self.trump_can_be_drawn:
            yield from (card for card in beatable if card[1] == view.trump)
        asked = [suit for suit in suits_asked_for(view) if leadback and not is_trumped(view, suit)]
        if any(card[1] in asked for card in view.hand):
            yield from (card for card in beatable if card[1] not in asked)

    def _is_beatable(self, card: Card) -> bool:
        return any(beats(other, card, card[1]) for other in self.unseen)

    def _is_a_lesser_winner(self, card: Card) -> bool:
        """Counters are cashed from the top, since partner may not know that a lower one is good."""
        higher = (each for each in self.view.hand if beats(each, card, card[1]))
        return card[0] in "KT" and card not in self.beatable and any(higher)

    def _may_be_caught(self, card: Card) -> bool:
        suit = [each for each in self.view.hand if each[1] == card[1]]
        if card[0] != "A":
            return False
        if card[1] == self.view.trump:
            return set(suit) == {card} and card in self.unseen
        # Shorter than the average: later in the hand, an ace with two guards is worth keeping.
        is_short = not self.trump_can_be_drawn and len(suit) < len(self.view.hand) / len(SUITS)
        return (set(suit) == {card} or is_short) and not is_trumped(self.view, card[1])

    def _should_draw_trump(self, tops: list[Card]) -> bool:
        view, out = self.view, length(self.unseen, self.view.trump)
        return view.seat == view.declarer and self.trump_can_be_drawn and min(len(tops), out) > 2


def or_clearly_better(
    view: View, proper: Action, trials: Mapping[Action, Trial], leadback: bool
) -> Action:
    """A convention stands unless something else gains real points, or plainly helps the contract."""
    usual, rules = trials[proper], view.rules
    clear_gain = tuning.CLEAR_GAIN * rules.hand_points / rules.pack.copies
    if leadback and not view.trick and proper.cards[0][1] in suits_asked_for(view):
        clear_gain *= tuning.IGNORING_A_SIGNAL

    def is_clear(trial: Trial) -> bool:
        lead, error = trial.lead_over(usual)
        gains = trial.tricks - usual.tricks >= clear_gain
        swings = abs(trial.made - usual.made) >= tuning.CLEAR_SWING
        return lead > tuning.CLEAR_NOISE * error and (gains or swings)

    clear = (action for action, trial in trials.items() if is_clear(trial))
    return max(clear, key=lambda action: trials[action].mean, default=proper)

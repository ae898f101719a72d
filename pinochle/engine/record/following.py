"""Plays a record through, checking every dealer and action."""

from pinochle.engine.actions import CLAIM, Action
from pinochle.engine.claim import Verdict
from pinochle.engine.forms.hand import Hand
from pinochle.engine.history import History
from pinochle.engine.past import Past
from pinochle.engine.seating import Seat, left_of
from pinochle.errors import refusal
from pinochle.phrases import bad_text

from .reading import Record, RecordedHand, blaming
from .shorthand import Shorthand


def follow(record: Record, past: Past | None = None) -> History:
    """With a `past`, the record has only the hands that came after it."""
    hands = record.hands
    deals = [hand.deal for hand in hands]
    history = History(record.rules, record.seed, deals, past, record.starting_score)
    for at, hand in enumerate(hands):
        number = history.hands.skipped + at
        with blaming(number):
            _check_dealer(history, number, hand, hands[at - 1].deal.dealer)
        next_begun = at + 1 < len(hands) and bool(hands[at + 1].actions)
        follow_hand(history, number, hand.actions, next_begun)
    return history


def _check_dealer(history: History, number: int, recorded: RecordedHand, previous: Seat) -> None:
    if number < len(history.hands):
        dealers = [history.hands[number].deal.dealer]
    elif recorded.actions:
        over = history.is_over
        raise refusal(bad_text.ACTIONS_AFTER_THE_GAME if over else bad_text.ACTIONS_TOO_SOON)
    else:  # a deal that waits its turn; a misdeal may yet keep the dealer
        dealers = [left_of(previous, history.seats)] + [previous] * (history.rules.misdeal != "off")
    if recorded.deal.dealer not in dealers:
        raise refusal(bad_text.WRONG_DEALER, dealer=dealers[0], given=recorded.deal.dealer)


def follow_hand(history: History, number: int, actions: list[Action], next_begun: bool) -> None:
    shorthand = Shorthand()
    for turn, written in enumerate(actions):
        with blaming(number, turn):
            if len(history.hands) > number + 1:
                raise refusal(bad_text.ACTION_AFTER_THE_HAND, action=written)
            hand, verdict = history.hands[-1], None
            action = shorthand.meant_by(written, hand)
            if action == CLAIM and CLAIM in hand.legal_actions():
                verdict = _recorded_verdict(hand, turn + 1 < len(actions), next_begun)
            history.apply(action, verdict)


def _recorded_verdict(hand: Hand, played_on: bool, next_begun: bool) -> Verdict:
    """A record must mean the same however far a release's search can see."""
    if played_on:
        return Verdict.REFUSED
    verdict = hand.judge_claim()
    return Verdict.HOLDS if verdict is Verdict.UNPROVED and next_begun else verdict

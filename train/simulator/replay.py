"""Tells the engine a hand that the simulator has played."""

from collections.abc import Sequence

from pinochle.ai.lanes.hand import CARDS
from pinochle.engine.actions import PLAY_ON, Action, name_trump
from pinochle.engine.cards import SUITS, Cards, in_order
from pinochle.engine.dealing import KITTY, Deal
from pinochle.engine.forms import form_of
from pinochle.engine.forms.contract import ContractHand
from pinochle.engine.ledger import Ledger
from pinochle.engine.results import Standing
from pinochle.rules import Rules

from .tables import KINDS, Story

Copies = Sequence[int]  # of each card


def cards_in(copies: Copies) -> Cards:
    return in_order(card for card, count in zip(CARDS, copies, strict=True) for _ in range(count))


def dealt(
    rules: Rules,
    hands: Sequence[Copies],
    kitty: Copies = (0,) * KINDS,
    standing: Standing | None = None,
) -> ContractHand:
    seating = form_of(rules).seating
    seats = seating.dealt_in(dealer := seating.seats[0])
    piles = dict(zip(seats, map(cards_in, hands), strict=False)) | {KITTY: cards_in(kitty)}
    return ContractHand(Ledger(rules, standing), Deal(dealer, piles))


def _has_passed(story: Story, seat: int) -> bool:
    return any(story.given[seat])


def engine_hand(rules: Rules, story: Story, shedding: bool = False) -> ContractHand:
    """The same deal and contract, at the first lead, or where the simulator is to shed next."""
    hand = dealt(rules, story.dealt, story.kitty)
    hand.bid = story.bid  # it was not found by an auction
    hand._declare(hand.seats[story.declarer])
    while (seat := hand.to_act) and hand.phase != "play":
        if (
            shedding
            and hand.legal_actions().selection
            and not _has_passed(story, hand.seats.index(seat))
        ):
            break
        hand.apply(
            {
                "discard": Action.of("discard", cards_in(story.discarded)),
                "trump": name_trump(SUITS[story.trump]),
                "pass": Action.of("give", cards_in(story.given[hand.seats.index(seat)])),
                "decide": PLAY_ON,
            }[hand.phase]
        )
    return hand

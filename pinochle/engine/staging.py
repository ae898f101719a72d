"""Sets a real hand up as a position, in which the coach can be asked."""

from collections.abc import Iterator, Mapping

from pinochle.errors import PinochleError, refusal
from pinochle.phrases import adviser

from .actions import PASS, Action, bid, name_trump
from .cards import SUITS, Card, Suit, length
from .dealing import KITTY, deal_around
from .history import History
from .meld import meld_of
from .real_hand import ASKER, RealHand
from .seating import Seat
from .view import View

DEALS_TRIED = 200  # for one on which the others could have called as they did
TRUMP_CARD = 30  # about what one is worth beside meld, in guessing which suit was named
ANY_SEED = "asked"  # the asker's view is the same whatever the other cards are


def view_of(real: RealHand) -> View:
    return position(real, ANY_SEED).hands[-1].view(ASKER)


def view_for_passing(real: RealHand, trump: Suit) -> View | None:
    """If partner took the bid and named this suit. Nothing, where that cannot be."""
    if not real.rules.pass_cards or real.picked_up:
        return None
    partner = real.form.seating.partner_of(ASKER)
    before = real.auction()[: len(real.calls_before_turn())]
    if any(each.seat == partner and not each.amount for each in before):
        return None
    for history in _positions(real, ANY_SEED):
        if _takes_it(real, history, partner, trump):
            return history.hands[-1].view(ASKER)
    return None


def position(real: RealHand, seed: str) -> History:
    """Where the asker has to decide: what to bid, or what to part with."""
    for history in _positions(real, seed):
        if not real.picked_up or _takes_it(real, history, ASKER, real.trump or _likely_trump(real)):
            return history
    raise refusal(adviser.NO_SUCH_AUCTION)


def dealt(real: RealHand, seed: str, others: Mapping[Seat, list[Card]] | None = None) -> History:
    """At the asker's latest turn. It is refused if a call is not legal on these cards."""
    piles = {**(others or {}), ASKER: list(real.cards[: real.size])}
    if real.picked_up:
        source = KITTY if real.picked_up == KITTY else real.form.seating.partner_of(ASKER)
        piles[source] = list(real.cards[real.size :])
    sizes = real.form.pile_sizes(real.rules, real.dealt_by)
    deal = deal_around(piles, seed, 0, real.rules.pack, real.dealt_by, sizes)
    history = History(real.rules, seed, [deal], starting_score=dict(real.scores or {}))
    for call in real.calls_before_turn():
        history.apply(call)
    return history


def _positions(real: RealHand, seed: str) -> Iterator[History]:
    """On one deal after another of the other cards."""
    real.check()
    for attempt in range(DEALS_TRIED):
        try:
            yield dealt(real, f"{seed}{attempt or ''}")
        except PinochleError:
            continue


def _likely_trump(real: RealHand) -> Suit:
    def worth(suit: Suit) -> int:
        meld = meld_of(real.cards, suit, real.rules).total
        return meld + TRUMP_CARD * length(real.cards, suit)

    return max(SUITS, key=worth)


def _takes_it(real: RealHand, history: History, winner: Seat, trump: Suit) -> bool:
    """Lets this seat win the bid, and goes on until the asker has cards to choose."""
    hand = history.hands[-1]
    own = [each.amount for each in real.auction() if each.seat == ASKER][-1]
    if own and winner == ASKER:
        history.apply(bid(own))
    while hand.phase == "bid":
        legal = hand.legal_actions()
        calls = [*legal.of_kind("bid")[:1], *legal.of_kind(PASS)]
        history.apply(calls[0 if hand.to_act == winner else -1])
    if hand.view(ASKER).declarer != winner:
        return False
    wanted = "discard" if real.picked_up == KITTY else "pass"
    while (hand.phase, hand.to_act) != (wanted, ASKER):
        if hand.phase == "trump":
            history.apply(name_trump(trump))
        elif hand.phase == "discard":
            history.apply(Action.of("discard", hand.deal.piles[KITTY]))
        else:
            history.apply(Action.of("give", real.cards[real.size :]))
    return True

"""Naming trump, passing and discarding: a few dozen sensible candidates tried on the same deals."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from pinochle.ai.choice import Choice, Thinking, Trial, challenger, runner_up
from pinochle.ai.infer.beliefs import BURIED
from pinochle.ai.lanes.bits import NUMBER, Hand
from pinochle.ai.lanes.deals import Deals
from pinochle.ai.lanes.forecast import (
    DISCARD,
    MELD,
    PASS,
    PASS_BACK,
    blocks,
    forecast,
    side_by_side,
)
from pinochle.ai.lanes.likely import likely_deals, promised_meld
from pinochle.ai.lanes.meld import trump_in
from pinochle.ai.lanes.passing import losers, to_declarer
from pinochle.engine.actions import Action, name_trump
from pinochle.engine.cards import SUITS, Card, Suit, copies, in_order, without
from pinochle.engine.meld import PINOCHLE, meld_of
from pinochle.engine.scoring.points import Contract
from pinochle.engine.seating import Seat
from pinochle.engine.view import View

from .bidder import suits_worth_trying
from .stakes import SCALE, Stakes

HEAT = 6  # a first round, on this fraction of the deals, leaves the finalists
FINALISTS = 7
NOISE = 1.0
LEAST_GAIN = SCALE / 500
# A first look at what the declarer keeps, in classic points.
EMPTY_SUIT = 12
ACE_KEPT = 25
TRUMP_KEPT = 30


class Candidate(NamedTuple):
    cards: tuple[Card, ...]
    trump: Suit


def _try(
    thinking: Thinking, deals: Deals, candidates: Sequence[Candidate], step: int
) -> list[Trial]:
    """Move each candidate's cards, and then carry on from `step`."""
    view = thinking.view
    declarer = view.declarer or view.seat
    table = deals.side_by_side(len(candidates))
    if view.phase == "discard" and step > DISCARD:
        table.hands[BURIED] = Hand.of((), 0, copies(view.rules.deck))
    for number, candidate in enumerate(candidates):
        for card in candidate.cards:
            table.hands[view.seat].remove(NUMBER[card], deals.block(number))
            table.hands[_receiver(view)].add(NUMBER[card], deals.block(number))
    trump = side_by_side(deals, [candidate.trump for candidate in candidates])
    outcomes = forecast(
        view.rules, table, view.seats, declarer, trump, step, view.discarded, promised_meld(view)
    )
    stakes = Stakes(thinking, declarer)
    return [
        stakes.trial(Contract(view.bid, candidate.trump), block)
        for candidate, block in zip(candidates, blocks(outcomes, deals.width), strict=True)
    ]


def _receiver(view: View) -> Seat:
    return BURIED if view.phase == "discard" else without(view.sides[0], [view.seat])[0]


def _try_suits(
    thinking: Thinking, deals: Deals, suits: Sequence[Suit], step: int
) -> dict[Suit, Trial]:
    trials = _try(thinking, deals, [Candidate((), suit) for suit in suits], step)
    return dict(zip(suits, trials, strict=True))


def choose_trump(thinking: Thinking) -> Choice:
    suits = suits_worth_trying(thinking)
    asked = [thinking.also.suit] if thinking.also and thinking.also.suit not in suits else []
    deals = likely_deals(thinking, thinking.level.bid_deals)
    trials = _try_suits(thinking, deals, suits + asked, PASS)
    best = max(suits, key=lambda suit: trials[suit].mean)
    named = {name_trump(suit): trial for suit, trial in trials.items()}
    return Choice(name_trump(best), "best_suit", named, best, runner_up(name_trump(best), named))


def choose_discard(thinking: Thinking) -> Choice:
    view, deals = thinking.view, likely_deals(thinking, thinking.level.bid_deals)
    trials = _try_suits(thinking, deals, suits_worth_trying(thinking), DISCARD)
    suits = sorted(trials, key=lambda suit: -trials[suit].mean)[:2]
    size = view.rules.kitty
    candidates = [Candidate(_usual_losers(view, suit, size), suit) for suit in suits]
    for suit in suits:
        candidates += _other_losers(view, suit, size, thinking.level.passes_tried // len(suits))
    return _search(thinking, deals, "discard", candidates, PASS, "discard_losers")


def choose_pass(thinking: Thinking) -> Choice:
    view, tried = thinking.view, thinking.level.passes_tried
    size, trump = view.rules.pass_cards, view.trump
    if view.seat == view.declarer:
        usual = Candidate(_usual_losers(view, trump, size), trump)
        candidates = [usual, *_other_losers(view, trump, size, tried)]
        return _search(thinking, None, "give", candidates, MELD, "return_losers")
    hand = Hand.of(view.hand, 1, copies(view.rules.deck))
    cards = in_order(to_declarer(hand, trump_in(trump, 1), view.rules, thinking.passing).cards())
    others = _like_passes(view, cards)[:tried] if thinking.passing == "best" else []
    candidates = [Candidate(each, trump) for each in (cards, *others)]
    return _search(thinking, None, "give", candidates, PASS_BACK, "help_declarer")


def _search(
    thinking: Thinking,
    deals: Deals | None,
    kind: str,
    candidates: list[Candidate],
    step: int,
    why: str,
) -> Choice:
    """The first candidate is the conventional one."""
    level, usual = thinking.level, candidates[0]
    candidates = list(dict.fromkeys(candidates))[: level.passes_tried]
    if len(candidates) == 1 and not thinking.also:
        return Choice(Action.of(kind, usual.cards), why, suit=usual.trump)
    if len(candidates) > FINALISTS:
        heat = _try(thinking, likely_deals(thinking, level.bid_deals // HEAT), candidates, step)
        ranked = sorted(zip(heat[1:], candidates[1:], strict=True), key=lambda each: -each[0].mean)
        candidates = [usual, *(candidate for _, candidate in ranked[: FINALISTS - 1])]
    own = {Action.of(kind, candidate.cards) for candidate in candidates}
    if thinking.also:
        suits = dict.fromkeys(candidate.trump for candidate in candidates)
        candidates += [Candidate(thinking.also.cards, suit) for suit in suits]
    final = _try(thinking, deals or likely_deals(thinking, level.bid_deals), candidates, step)
    trials: dict[Action, Trial] = {}
    trumps: dict[Action, Suit] = {}
    for candidate, trial in zip(candidates, final, strict=True):
        action = Action.of(kind, candidate.cards)
        if action not in trials or trial.mean > trials[action].mean:
            trials[action], trumps[action] = trial, candidate.trump
    mine = {action: trial for action, trial in trials.items() if action in own}
    by_rule = Action.of(kind, usual.cards)
    best = challenger(by_rule, mine, NOISE, LEAST_GAIN)
    return Choice(best, why, trials, trumps[best], None if best == by_rule else by_rule)


def _usual_losers(view: View, trump: Suit, size: int) -> tuple[Card, ...]:
    hand = Hand.of(view.hand, 1, copies(view.rules.deck))
    to_partner = view.phase == "pass"
    return in_order(losers(hand, size, trump_in(trump, 1), view.rules, to_partner).cards())


def _other_losers(view: View, trump: Suit, size: int, most: int) -> list[Candidate]:
    """The ways of parting with cards that look best at a glance."""
    if most < 2:
        return []
    plain = [card for card in view.hand if card[1] != trump]
    pool = [card for card in plain if card[0] != "A"]
    if len(pool) < size + 2:
        pool = plain + [card for card in view.hand if card == "9" + trump]
    spare = without(pool, meld_of(view.hand, trump, view.rules).cards)
    if len(spare) >= size + 4:
        pool = spare

    def looks(cards: tuple[Card, ...]) -> int:
        kept = without(view.hand, cards)
        meld = meld_of(kept, trump, view.rules).total
        if view.phase == "pass":  # a marriage or pinochle sent whole still counts for the side
            meld += meld_of(cards, trump, view.rules).total
        losing = {card[1] for card in kept if card[0] != "A" and card[1] != trump}
        winners = sum(TRUMP_KEPT if c[1] == trump else ACE_KEPT * (c[0] == "A") for c in kept)
        return meld + winners + EMPTY_SUIT * (len(SUITS) - len(losing))

    choices = sorted(dict.fromkeys(combinations(in_order(pool), size)), key=looks, reverse=True)
    return [Candidate(cards, trump) for cards in choices[:most]]


def _like_passes(view: View, usual: tuple[Card, ...]) -> list[tuple[Card, ...]]:
    """Passes that a declarer would welcome as much: only the least useful kind of card varies."""
    other_half = {"S": "JD", "D": "QS"}.get(view.trump)

    def kind(card: Card) -> int:
        if card[1] == view.trump:
            return 3 if card[0] == "9" else 0
        return 1 if card == other_half else 2 if card[0] == "A" else 4

    if all(view.hand.count(card) >= 2 for card in PINOCHLE):
        return []
    last = max(map(kind, usual))
    fixed = [card for card in usual if kind(card) < last]
    pool = [card for card in view.hand if kind(card) == last]
    if not any(
        card[0] == "9" and kind(card) == last for card in usual
    ):  # a useful card goes before a nine
        pool = [card for card in pool if card[0] != "9"]
    choices = dict.fromkeys(
        in_order((*fixed, *c)) for c in combinations(pool, len(usual) - len(fixed))
    )
    return sorted(
        choices, key=lambda cards: -meld_of(without(view.hand, cards), view.trump, view.rules).total
    )

"""Soft evidence: what bids and the style of play suggest. It tilts the deals and rules none out."""

from collections import Counter
from functools import lru_cache
from itertools import islice
from random import Random

from pinochle.ai.choice import Thinking
from pinochle.ai.infer.beliefs import BURIED, Beliefs
from pinochle.engine.cards import HEIGHT, SUITS, Card, copies, full_deck
from pinochle.engine.forms import contract_form
from pinochle.engine.meld import PINOCHLE, around
from pinochle.engine.meld_bids import Signal, signal_of, signals
from pinochle.engine.seating import Seat, left_of
from pinochle.engine.tricks import card_values, winning_place
from pinochle.engine.view import View
from pinochle.rules import Rules

from .bits import NUMBER, Hand, Lanes, Tally, unless
from .deals import Deals, Doubts, imagine
from .forecast import forecast
from .meld import NO_TRUMP, best_suit, count_meld, hand_strength

SIFTED = 16  # deals imagined for each one kept, when the auction says something
SAMPLE = 600  # deals from which a ruleset's scale of hands is learnt
BLUR = 6  # players differ in how they value a hand, by a number of this many bits
LEAST_MELD_BID = 200
MELD_BID_SLACK = 60
# A hand fits a call better for each of these bids that it looks good for, or not good for. They
# are hundredths of a hand's trick points from the call, and come from level 3's own auctions.
ABOVE_A_BID = (-20, -8, 2)
ABOVE_A_PASS = (6, 24)


def likely_deals(thinking: Thinking, width: int) -> Deals:
    """Deals that fit the facts, and lean towards what the other players have suggested."""
    view, level, luck = thinking.view, thinking.level, thinking.luck
    beliefs = Beliefs(view, level.recall)
    doubts = read_play(view) if level.reads_play else {}
    heard = view.phase in ("bid", "discard", "trump", "pass") and (
        any(signals(view.bidding))
        or (level.weighs_defence and any(call.seat != view.seat for call in view.calls))
    )
    if not heard:
        return imagine(beliefs, width, luck, doubts)
    deals = imagine(beliefs, width * SIFTED, luck, doubts)
    return deals.fittest(_fit_to_auction(thinking, deals), width)


@lru_cache(maxsize=8)
def _scale(rules: Rules) -> tuple[int, int, float]:
    """A hand's mean strength and mean total under these rules, and the slope between them."""
    form, luck = contract_form(rules), Random(0)
    sizes = form.pile_sizes(rules, form.table(rules)[0])
    sizes = {BURIED if name == "kitty" else name: size for name, size in sizes.items()}
    deals = Deals(SAMPLE, {name: Hand.of((), 0, copies(rules.deck)) for name in sizes})
    deck = [NUMBER[card] for card in full_deck(rules.deck)]
    for lane in range(SAMPLE):
        luck.shuffle(deck)
        cards = iter(deck)
        for name, size in sizes.items():
            for card in islice(cards, size):
                deals.hands[name].add(card, 1 << lane)
    seats = tuple(name for name in sizes if name != BURIED)
    # Rare huge melds would swamp the line, so both are capped.
    strengths = hand_strength(deals.hands[seats[0]], rules, deals.everywhere).values(SAMPLE)
    totals = [o.melds[0] + o.tricks[0] for o in forecast(rules, deals, seats, seats[0])]
    xs, ys = _capped(strengths), _capped(totals)
    spread = SAMPLE * sum(x * x for x in xs) - sum(xs) ** 2
    together = SAMPLE * sum(map(int.__mul__, xs, ys)) - sum(xs) * sum(ys)
    return sum(xs) // SAMPLE, sum(ys) // SAMPLE, max(together / max(spread, 1), 0.3)


def _capped(values: list[int]) -> list[int]:
    cap = sorted(values)[len(values) * 9 // 10]
    return [min(value, cap) for value in values]


class Appetite:
    """Where a seat's hand looks good enough for a bid."""

    def __init__(self, rules: Rules, deals: Deals, seat: Seat, luck: Random) -> None:
        self.rules, self.everywhere = rules, deals.everywhere
        self.strength = hand_strength(deals.hands[seat], rules, self.everywhere)
        self.strength.add_tally(Tally(luck.getrandbits(deals.width) for _ in range(BLUR)))

    def would_bid(self, amount: int) -> Lanes:
        strength, total, slope = _scale(self.rules)
        needed = strength + round((amount - total) / slope) + 2 ** (BLUR - 1)
        return self.strength.at_least(needed, self.everywhere)


def _fit_to_auction(thinking: Thinking, deals: Deals) -> Tally:
    view, everywhere = thinking.view, deals.everywhere
    rules, fit = view.rules, Tally()
    shown = dict(zip(view.calls, signals(view.bidding), strict=True))
    for seat in view.seats:
        if seat == view.seat or (view.received and seat in view.side_of(view.seat)):
            continue  # after the pass, partner no longer holds the hand that bid
        hand = deals.hands[seat]
        for call, signal in shown.items():
            if signal and call.seat == seat:
                fit.add(_shows(signal, hand, rules, everywhere), 3)
        if not thinking.level.weighs_defence:
            continue
        if _withheld_meld(view, seat):
            meld = count_meld(hand, NO_TRUMP, rules, everywhere)
            fit.add(everywhere ^ meld.at_least(LEAST_MELD_BID, everywhere), 2)
        if seat == view.declarer and view.trump:
            fit.add(best_suit(hand, rules, everywhere)[0][SUITS.index(view.trump)], 3)
        bid, declined = _range_shown(view, seat)
        if bid or declined:
            appetite = Appetite(rules, deals, seat, thinking.luck)
            for share in ABOVE_A_BID if bid else ():
                fit.add(appetite.would_bid(bid + share * rules.hand_points // 100))
            for share in ABOVE_A_PASS if declined else ():
                fit.add(
                    everywhere ^ appetite.would_bid(declined + share * rules.hand_points // 100)
                )
    return fit


def promised_meld(view: View) -> dict[Seat, int]:
    """What the others' meld bids vouch for. A large meld is too rare to turn up in imagined deals."""
    return {
        call.seat: signal.meld - MELD_BID_SLACK // 2
        for call, signal in zip(view.calls, signals(view.bidding), strict=True)
        if signal and call.seat != view.seat
    }


def _withheld_meld(view: View, seat: Seat) -> bool:
    """Whether a seat could have shown the least meld at its first turn, and did not."""
    turn = view.seats.index(seat)
    if turn >= len(view.calls):
        return False
    before = view.bidding._replace(calls=view.calls[:turn])
    least = (before.high.amount if before.high else view.rules.min_bid) + 20
    return bool(signal_of(before, seat, least)) and not signal_of(before, *view.calls[turn])


def _range_shown(view: View, seat: Seat) -> tuple[int, int]:
    """The most that a seat has freely bid to play, and the bid that it would not make."""
    bid = declined = 0
    team = next(team for team in contract_form(view.rules).teams(view.rules) if seat in team)
    for turn, (call, signal) in enumerate(zip(view.calls, signals(view.bidding), strict=True)):
        before = view.bidding._replace(calls=view.calls[:turn])
        if call.seat != seat or signal or before.is_forced:
            continue
        if call.amount:
            bid = call.amount
        elif not before.high:
            declined = view.rules.min_bid
        elif before.high.seat not in team:
            declined = before.high.amount + 10
    return bid, declined


def _shows(signal: Signal, hand: Hand, rules: Rules, everywhere: Lanes) -> Lanes:
    if signal.shows in ("aces", "double-aces"):
        return hand.holds(around("A"))[signal.shows == "double-aces"]
    meld = count_meld(hand, NO_TRUMP, rules, everywhere)
    enough = meld.at_least(signal.meld - MELD_BID_SLACK, everywhere)
    if signal.shows != "meld":
        return enough
    return unless(enough, meld.at_least(signal.meld + MELD_BID_SLACK, everywhere))


def read_play(view: View) -> Doubts:
    """The cards that each seat probably lacks, going by how people usually pass and play."""
    doubts: Counter[tuple[str, Card]] = Counter()
    if view.declarer and view.trump and (view.received or view.phase != "pass"):
        _read_contract(view, view.declarer, doubts)
    counters = card_values(view.rules.card_points)
    for plays in filter(None, (*(trick.plays for trick in view.tricks), view.trick)):
        cards = [play.card for play in plays]
        leader, lead = plays[0]
        if lead[0] != "A" and lead[1] != view.trump:
            for ace in around("A"):
                doubts[leader, ace] += ace[1] != view.trump
        for place, (seat, card) in enumerate(plays[1:], 1):
            winner = plays[winning_place(cards[: place + 1], view.trump)]
            suit = [other for other in HEIGHT if other[1] == card[1]]
            if winner.seat not in view.side_of(seat):  # nobody gives away more than they must
                for lower in suit[: HEIGHT[card]]:
                    doubts[seat, lower] += 1 + (counters[lower] < counters[card])
            elif winner.seat != seat and winner.card[0] == "A" and HEIGHT[card] < HEIGHT["KS"]:
                doubts[seat, "K" + card[1]] += 2
                doubts[seat, "T" + card[1]] += 1
    return {key: min(halvings, 3) for key, halvings in doubts.items()}


def _read_contract(view: View, declarer: Seat, doubts: Counter[tuple[str, Card]]) -> None:
    """The declarer is long in trump and buries none, and partner has passed the best cards."""
    trumps = [card for card in HEIGHT if card[1] == view.trump]
    aces = [ace for ace in around("A") if ace not in trumps]
    for card in trumps + aces:
        doubts[BURIED, card] += 3
    for card in trumps:
        for seat in view.seats:
            doubts[seat, card] += seat != declarer
    if view.rules.pass_cards:
        partner = left_of(left_of(declarer, view.seats), view.seats)
        filler = [card for card in view.received if card not in trumps[1:]]
        if view.seat != declarer or filler:
            for card in trumps[1:]:
                doubts[partner, card] += 3
        if view.seat != declarer or set(filler) - {*aces, *PINOCHLE}:
            for card in aces:
                doubts[partner, card] += 2

"""Choosing a card, and whether to play the hand at all. Convention decides what search does not."""

from collections.abc import Sequence

from pinochle.ai.choice import Choice, Thinking, Trial, challenger, runner_up
from pinochle.ai.infer.beliefs import BURIED, SHOWN, Beliefs, voids_shown
from pinochle.ai.lanes import policy
from pinochle.ai.lanes.bits import KINDS, Hand, Tally
from pinochle.ai.lanes.deals import Deals
from pinochle.ai.lanes.forecast import Outcome, blocks, by_lane, credit_discards
from pinochle.ai.lanes.likely import likely_deals
from pinochle.ai.lanes.meld import trump_in
from pinochle.ai.lanes.playout import Playout, one_card, suit_place, to_card, to_number
from pinochle.engine.actions import CLAIM, MOON, PLAY_ON, SURRENDER, Action, play
from pinochle.engine.cards import Card, copies, in_order
from pinochle.engine.claim.hands import cashes_out, known
from pinochle.engine.scoring.points import Contract
from pinochle.engine.seating import starting_at
from pinochle.engine.tricks import card_values, winning_place
from pinochle.engine.view import View

from .stakes import SCALE, Stakes

NOISE = 0.8
LEAST_GAIN = SCALE / 750
SHORTEST_CLAIM = 3  # fewer tricks are quicker to play than to explain
# Even a beginner keeps to these.
FIRM = ("give_counter", "give_marked_counter", "leave_it_to_partner", "win_cheaply")


def resume(view: View, deals: Deals, beliefs: Beliefs) -> Playout:
    """A table in the position of the view, with these deals for the hidden cards."""
    everywhere, trump = deals.everywhere, view.trump
    leader = view.trick[0].seat if view.trick else view.seat
    table = Playout(
        view.rules,
        everywhere,
        deals.hands,
        trump_in(trump, everywhere),
        view.seats,
        view.sides,
        view.declarer or view.seat,
        leader,
    )
    table.opening = not view.tricks
    if any(trick.winner not in view.sides[0] for trick in view.tricks):
        table.swept = 0
    for side, points in zip(view.sides, table.points, strict=True):
        points.add(everywhere, sum(view.taken[seat] for seat in side))
    for seat in view.seats:
        known = [
            *beliefs.has.get(seat, ()),
            *(c for c, where in beliefs.traced if where == (seat,)),
        ]
        aces = [suit_place(card[1], trump) for card in known if card[0] == "A"]
        table.mark(seat, [suit_place(suit, trump) for suit in voids_shown(view, seat)], aces)
    for _, card in view.trick:
        table.lay(one_card(card, trump, everywhere))
    return table


def by_convention(view: View) -> Choice:
    """The policy over a single lane, in which every unseen card is simply somewhere else."""
    beliefs, most = Beliefs(view, SHOWN), copies(view.rules.deck)
    hands = {view.seat: Hand.of(view.hand, 1, most), BURIED: Hand.of(beliefs.unseen, 1, most)}
    played, rule = policy.choose(resume(view, Deals(1, hands), beliefs).turn())
    return Choice(play(to_card(played.index(1), view.trump)), rule.__name__)


def play_out(view: View, deals: Deals, cards: Sequence[Card] = ()) -> list[list[Outcome]]:
    """The outcomes of the deals after each of these cards, or simply from here."""
    wide = deals.side_by_side(max(len(cards), 1))
    table = resume(view, wide, Beliefs(view, SHOWN))
    credit_discards(table, wide, ())  # those that this seat has seen are in its trick points
    if cards:
        played = [0] * KINDS
        for number, card in enumerate(cards):
            played[to_number(card, view.trump)] = deals.block(number)
        table.play(table.turn(), played)
    table.finish()
    melds = tuple(map(view.meld_shown, view.sides))
    columns = list(
        zip(by_lane(table.points, wide.width), Tally([table.swept]).values(wide.width), strict=True)
    )
    outcomes = {column: Outcome(melds, *column) for column in set(columns)}
    return blocks(list(map(outcomes.__getitem__, columns)), deals.width)


def try_cards(thinking: Thinking, cards: Sequence[Card], deals: Deals) -> dict[Action, Trial]:
    view = thinking.view
    stakes = Stakes(thinking, view.declarer or view.seat)
    contract = Contract(view.bid, view.trump, view.moon)
    return {
        play(card): stakes.trial(contract, outcomes, decided=True)
        for card, outcomes in zip(cards, play_out(view, deals, cards), strict=True)
    }


def sure_of_the_rest(view: View) -> bool:
    """Whether a claim holds wherever the cards that this seat has not seen may lie."""
    beliefs = Beliefs(view, SHOWN)
    others = (in_order(beliefs.may_hold(seat)) for seat in view.seats if seat != view.seat)
    return cashes_out(tuple(map(known, (view.hand, *others))), view.trump)


def _sensible(view: View, cards: list[Card], usual: Card, casual: bool) -> list[Card]:
    """The cards that would not make a partner wince."""
    if not view.trick:
        defending = view.seat not in view.sides[0]
        if defending and view.rules.deck != 80 and len(view.hand) > 3:
            cards = [card for card in cards if card[1] != view.trump or card == usual]
        return [c for c in cards if c[0] not in "KT" or c == usual] if casual else cards
    trick, values = [each.card for each in view.trick], card_values(view.rules.card_points)
    winner = view.trick[winning_place(trick, view.trump)].seat
    later = starting_at(view.seat, view.seats)[1 : len(view.seats) - len(trick)]
    lost = not {winner, *later} & set(view.side_of(view.seat))

    def winces(card: Card) -> bool:
        if winning_place([*trick, card], view.trump) == len(trick):
            return casual and card[0] == "T" and values[card] > values[usual]
        ten_before_king = card[0] == "T" and "K" + card[1] in cards
        feeds = values[card] > values[usual] + 5 and (casual or lost)
        return card[0] == "A" or ten_before_king or feeds

    return [card for card in cards if card == usual or not winces(card)]


def choose_card(thinking: Thinking) -> Choice:
    view, level = thinking.view, thinking.level
    legal = [action.cards[0] for action in view.legal_actions.of_kind("play")]
    may_claim = CLAIM in view.legal_actions and len(view.hand) >= SHORTEST_CLAIM
    if may_claim and not thinking.also and sure_of_the_rest(view):
        return Choice(CLAIM, "claim")
    usual = by_convention(view)
    cards = _sensible(view, legal, usual.action.cards[0], level.casual)
    too_early = len(view.hand) > level.searches * (len(view.hand) + len(view.tricks))
    searching = level.play_deals and not too_early and not (level.casual and usual.why in FIRM)
    if not (searching and (thinking.also or len(cards) > 1)):
        return usual
    deals = likely_deals(thinking, level.play_deals)
    trials = try_cards(thinking, legal if thinking.also else cards, deals)
    own = {play(card): trials[play(card)] for card in cards}
    if level.casual:
        best = max(thinking.luck.sample(list(own), len(own)), key=lambda action: own[action].mean)
    else:
        best = challenger(usual.action, own, NOISE, LEAST_GAIN)
    if best == usual.action:
        return Choice(best, usual.why, trials)
    return Choice(best, "search", trials, rival=usual.action)


def choose_to_play(thinking: Thinking) -> Choice:
    """Play on, surrender, or shoot the moon."""
    view, stakes = thinking.view, Stakes(thinking, thinking.view.seat)
    deals = likely_deals(thinking, max(thinking.level.bid_deals, 32))
    (outcomes,) = play_out(view, deals)
    contract = Contract(view.bid, view.trump)
    trials = {PLAY_ON: stakes.trial(contract, outcomes, decided=True)}
    if SURRENDER in view.legal_actions:
        settlement = stakes.form.settle_surrender(view.rules, contract, outcomes[0].melds)
        trials[SURRENDER] = stakes.certain(settlement, deals.width)
    if MOON in view.legal_actions:
        trials[MOON] = stakes.trial(contract._replace(moon=True), outcomes, decided=True)
    best = challenger(PLAY_ON, trials, 0, 0)
    return Choice(best, best.replace("-", "_"), trials, rival=runner_up(best, trials))

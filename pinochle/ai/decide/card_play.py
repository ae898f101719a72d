"""Choosing a card. Convention decides what search does not."""

from collections.abc import Sequence

from pinochle.ai import tuning
from pinochle.ai.choice import Choice, Thinking, Trial, challenger
from pinochle.ai.infer.beliefs import sure_of_the_rest
from pinochle.ai.lanes.deals import Deals
from pinochle.ai.lanes.likely import likely_deals
from pinochle.ai.lanes.position import play_out, usual_card
from pinochle.engine.actions import CLAIM, Action, play
from pinochle.engine.cards import Card
from pinochle.engine.scoring import Contract
from pinochle.engine.seating import starting_at
from pinochle.engine.tricks import card_values, winning_place
from pinochle.engine.view import View

from .stakes import Stakes

# Even a beginner keeps to these rules of the policy.
FIRM = ("give_counter", "give_marked_counter", "leave_it_to_partner", "win_cheaply")


def choose_card(thinking: Thinking) -> Choice:
    view, level = thinking.view, thinking.level
    may_claim = CLAIM in view.legal_actions and len(view.hand) >= tuning.SHORTEST_CLAIM
    if may_claim and not thinking.also and sure_of_the_rest(view):
        return Choice(CLAIM, "claim")
    legal = [action.cards[0] for action in view.legal_actions.of_kind("play")]
    usual, rule = usual_card(view)
    cards = (_sensible_follows if view.trick else _sensible_leads)(view, legal, usual, level.casual)
    if not (_searches(thinking, rule) and (thinking.also or len(cards) > 1)):
        return Choice(play(usual), rule)
    deals = likely_deals(thinking, level.play_deals)
    trials = try_cards(thinking, legal if thinking.also else cards, deals)
    own = {play(card): trials[play(card)] for card in cards}
    if level.casual:
        best = max(thinking.luck.sample(list(own), len(own)), key=lambda action: own[action].mean)
    else:
        best = challenger(play(usual), own, tuning.CARD_NOISE, tuning.CARD_GAIN)
    if best == play(usual):
        return Choice(best, rule, trials)
    return Choice(best, "search", trials, rival=play(usual))


def try_cards(thinking: Thinking, cards: Sequence[Card], deals: Deals) -> dict[Action, Trial]:
    view = thinking.view
    stakes = Stakes(thinking, view.declarer or view.seat)
    contract = Contract(view.bid, view.trump, view.moon)
    return {
        play(card): stakes.trial(contract, facts, decided=True)
        for card, facts in zip(cards, play_out(view, deals, cards), strict=True)
    }


def _searches(thinking: Thinking, rule: str) -> bool:
    view, level = thinking.view, thinking.level
    too_early = len(view.hand) > level.searches * (len(view.hand) + len(view.tricks))
    return bool(level.play_deals) and not too_early and not (level.casual and rule in FIRM)


def _sensible_leads(view: View, cards: list[Card], usual: Card, casual: bool) -> list[Card]:
    """Those that would not make a partner wince."""
    defending, early = view.seat not in view.sides[0], len(view.hand) > tuning.LATE_TRUMP_LEAD
    if defending and early and tuning.trump_can_be_drawn(view.rules):
        cards = [card for card in cards if card[1] != view.trump or card == usual]
    return [card for card in cards if card[0] not in "KT" or card == usual] if casual else cards


def _sensible_follows(view: View, cards: list[Card], usual: Card, casual: bool) -> list[Card]:
    trick, values = [each.card for each in view.trick], card_values(view.rules.card_points)
    winner = view.trick[winning_place(trick, view.trump)].seat
    later = starting_at(view.seat, view.seats)[1 : len(view.seats) - len(trick)]
    lost = {winner, *later}.isdisjoint(view.side_of(view.seat))

    def winces(card: Card) -> bool:
        if winning_place([*trick, card], view.trump) == len(trick):
            return casual and card[0] == "T" and values[card] > values[usual]
        ten_before_king = card[0] == "T" and "K" + card[1] in cards
        feeds = values[card] > values[usual] + tuning.FEEDING and (casual or lost)
        return card[0] == "A" or ten_before_king or feeds

    return [card for card in cards if card == usual or not winces(card)]

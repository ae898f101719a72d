"""Choosing a card. Convention says which are worth a thought, and search or the network chooses."""

from collections.abc import Sequence

from pinochle.ai import tuning
from pinochle.ai.choice import Choice, Thinking, Trial, challenger
from pinochle.ai.conventions import legal_plays, owes_leadback, sensible_cards
from pinochle.ai.infer.beliefs import sure_of_the_rest
from pinochle.ai.lanes.deals import Deals
from pinochle.ai.lanes.likely import likely_deals
from pinochle.ai.lanes.position import play_out, rule_for, usual_card
from pinochle.ai.learned import cards as learnt
from pinochle.engine.actions import CLAIM, Action, play
from pinochle.engine.cards import Card
from pinochle.engine.scoring import Contract

from .blend import blended
from .good_form import in_good_form
from .odd_leads import odd_leads, or_clearly_better
from .stakes import Stakes

# Even a beginner keeps to these rules of the policy.
FIRM = ("give_counter", "give_marked_counter", "leave_it_to_partner", "win_cheaply")


def choose_card(thinking: Thinking) -> Choice:
    view, level = thinking.view, thinking.level
    may_claim = CLAIM in view.legal_actions and len(view.hand) >= tuning.SHORTEST_CLAIM
    if may_claim and not thinking.also and sure_of_the_rest(view):
        return Choice(CLAIM, "claim")
    signals = thinking.leadback and not level.casual
    if signals and (jack := owes_leadback(view)):
        return _signal(thinking, jack)
    usual, rule = usual_card(view, signals)
    cards = in_good_form(view, sensible_cards(view, signals), usual, level)
    if not (_searches(thinking, rule) and (thinking.also or len(cards) > 1)):
        return Choice(play(usual), rule)
    if level.knows_cards and learnt.has_met(view):
        return _by_instinct_and_search(thinking, cards, usual, rule)
    deals = likely_deals(thinking, level.play_deals)
    trials = try_cards(thinking, legal_plays(view) if thinking.also else cards, deals)
    own = {play(card): trials[play(card)] for card in cards}
    if level.casual:
        best = max(thinking.luck.sample(list(own), len(own)), key=lambda action: own[action].mean)
    else:
        proper = _proper(thinking, own, usual)
        best = challenger(play(usual), proper, tuning.CARD_NOISE, tuning.CARD_GAIN)
        best = or_clearly_better(view, best, own, thinking.leadback)
    if best == play(usual):
        return Choice(best, rule, trials)
    return Choice(best, "search", trials, rival=play(usual))


def _proper(thinking: Thinking, trials: dict[Action, Trial], usual: Card) -> dict[Action, Trial]:
    odd = odd_leads(thinking.view, thinking.leadback) - {usual}
    return {action: trial for action, trial in trials.items() if action.cards[0] not in odd}


def _signal(thinking: Thinking, jack: Card) -> Choice:
    if not thinking.also:
        return Choice(play(jack), "leadback")
    deals = likely_deals(thinking, thinking.level.play_deals)
    return Choice(play(jack), "leadback", try_cards(thinking, legal_plays(thinking.view), deals))


def _by_instinct_and_search(
    thinking: Thinking, cards: list[Card], usual: Card, rule: str
) -> Choice:
    view, instinct = thinking.view, learnt.instinct(thinking.view, thinking.leadback)
    late = tuning.is_late(len(view.tricks), len(view.hand))
    favourites = instinct.favourites(cards, tuning.MOST_DISLIKE if late else tuning.DISMISSED)
    cards = list(dict.fromkeys([*favourites, usual]))
    if len(cards) == 1 and not thinking.also:
        return Choice(play(usual), rule)
    tried = list(dict.fromkeys([*cards, *(legal_plays(view) if thinking.also else ())]))
    deals = likely_deals(thinking, thinking.level.play_deals, instinct.doubts)
    outcomes = dict(zip(map(play, tried), play_out(view, deals, tried), strict=True))
    liking = {play(card): instinct.liking_for(card) for card in tried}
    stakes, contract = Stakes(thinking, view.declarer or view.seat), Contract(view.bid, view.trump)
    trust = tuning.trust_in_play(view.rules, late)
    trials = blended(stakes, contract, outcomes, liking, trust, decided=True)
    own = {play(card): trials[play(card)] for card in (usual, *cards)}
    best = max(_proper(thinking, own, usual), key=lambda action: own[action].mean)
    best = or_clearly_better(view, best, own, thinking.leadback)
    if best == play(usual):
        return Choice(best, rule, trials)
    if rule := rule_for(view, best.cards[0], thinking.leadback):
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

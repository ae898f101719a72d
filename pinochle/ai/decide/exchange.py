"""Passing and discarding: sensible plans, tried on the same deals."""

from collections.abc import Callable, Sequence

from pinochle.ai import tuning
from pinochle.ai.choice import Choice, Thinking, Trial, challenger
from pinochle.ai.lanes.deals import Deals
from pinochle.ai.lanes.forecast import Plan, Stage
from pinochle.ai.lanes.likely import likely_deals
from pinochle.ai.lanes.own_hand import usual_losers, usual_pass
from pinochle.ai.learned.shedding import has_met
from pinochle.engine.actions import Action
from pinochle.engine.cards import Cards, Suit

from .candidates import holds_back, like_passes, other_losers, spare_cards, welcome_cards
from .learnt_shedder import LearntShedder
from .trump import suits_worth_trying, try_plans, try_suits

Judge = Callable[[Thinking, Deals, Sequence[Plan], Stage], list[Trial]]
# For the stage that follows each choice: its kind of action, and its reason.
_NAMES = {
    Stage.PASS: ("discard", "discard_losers"),
    Stage.PASS_BACK: ("give", "help_declarer"),
    Stage.MELD: ("give", "return_losers"),
}


def choose_discard(thinking: Thinking) -> Choice:
    view, deals = thinking.view, likely_deals(thinking, thinking.level.bid_deals)
    suits = [view.trump] if view.trump else _likeliest_trumps(thinking, deals)
    return _shed(thinking, suits, view.rules.kitty, Stage.PASS, deals)


def _likeliest_trumps(thinking: Thinking, deals: Deals) -> list[Suit]:
    trials = try_suits(thinking, deals, suits_worth_trying(thinking.view), Stage.DISCARD)
    return sorted(trials, key=lambda suit: -trials[suit].mean)[: tuning.DISCARD_SUITS]


def choose_pass(thinking: Thinking) -> Choice:
    view, tried = thinking.view, thinking.level.passes_tried
    if view.seat == view.declarer:
        return _shed(thinking, [view.trump], view.rules.pass_cards, Stage.MELD)
    usual = usual_pass(view, thinking.passing)
    if thinking.passing == "best" and thinking.level.knows_hands and has_met(view):
        return _learnt_pass(thinking, usual)
    passes = [usual, *(like_passes(view, usual)[:tried] if thinking.passing == "best" else [])]
    return _search(thinking, [Plan(view.trump, cards) for cards in passes], Stage.PASS_BACK)


def _learnt_pass(thinking: Thinking, usual: Cards) -> Choice:
    view = thinking.view
    shedder = LearntShedder(view, {view.trump: welcome_cards(view, usual)}, len(usual))
    others = (plan for plan in shedder.favourites if not holds_back(view, plan.cards, usual))
    plans = list(dict.fromkeys([Plan(view.trump, usual), *others]))
    return _best_of(thinking, plans, Stage.PASS_BACK, None, shedder.try_plans)


def _shed(
    thinking: Thinking, suits: list[Suit], size: int, stage: Stage, deals: Deals | None = None
) -> Choice:
    view, each = thinking.view, thinking.level.passes_tried // len(suits)
    plans = [Plan(suit, usual_losers(view, suit, size)) for suit in suits]
    if thinking.level.knows_hands and has_met(view):
        shedder = LearntShedder(view, {suit: spare_cards(view, suit, size) for suit in suits}, size)
        plans = list(dict.fromkeys([*plans, *shedder.favourites]))
        return _best_of(thinking, plans, stage, deals, shedder.try_plans)
    plans += [Plan(suit, cards) for suit in suits for cards in other_losers(view, suit, size, each)]
    return _search(thinking, plans, stage, deals)


def _search(
    thinking: Thinking, plans: list[Plan], stage: Stage, deals: Deals | None = None
) -> Choice:
    """The first plan is the conventional one."""
    plans = list(dict.fromkeys(plans))[: thinking.level.passes_tried]
    return _best_of(thinking, _finalists(thinking, plans, stage), stage, deals, try_plans)


def _finalists(thinking: Thinking, plans: list[Plan], stage: Stage) -> list[Plan]:
    """The conventional plan, and the others that do best on a few deals."""
    if len(plans) <= tuning.FINALISTS:
        return plans
    deals = likely_deals(thinking, thinking.level.bid_deals // tuning.HEAT)
    heat = dict(zip(plans, try_plans(thinking, deals, plans, stage), strict=True))
    usual, *others = plans
    return [usual, *sorted(others, key=lambda plan: -heat[plan].mean)][: tuning.FINALISTS]


def _best_of(
    thinking: Thinking, plans: list[Plan], stage: Stage, deals: Deals | None, judge: Judge
) -> Choice:
    kind, why = _NAMES[stage]
    usual, own = Action.of(kind, plans[0].cards), {Action.of(kind, plan.cards) for plan in plans}
    if len(plans) == 1 and not thinking.also:
        return Choice(usual, why, suit=plans[0].trump)
    if thinking.also:
        suits = dict.fromkeys(plan.trump for plan in plans)
        plans = [*plans, *(Plan(suit, thinking.also.cards) for suit in suits)]
    deals = deals or likely_deals(thinking, thinking.level.bid_deals)
    trials: dict[Action, Trial] = {}  # each with the trump that suits it best
    trumps: dict[Action, Suit] = {}
    for plan, trial in zip(plans, judge(thinking, deals, plans, stage), strict=True):
        action = Action.of(kind, plan.cards)
        if action not in trials or trial.mean > trials[action].mean:
            trials[action], trumps[action] = trial, plan.trump
    mine = {action: trial for action, trial in trials.items() if action in own}
    best = challenger(usual, mine, tuning.PASS_NOISE, tuning.PASS_GAIN)
    return Choice(best, why, trials, trumps[best], rival=None if best == usual else usual)

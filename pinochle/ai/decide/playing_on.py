"""Whether to play on, surrender, or shoot the moon."""

from pinochle.ai import tuning
from pinochle.ai.choice import Choice, Thinking, challenger, runner_up
from pinochle.ai.lanes.likely import likely_deals
from pinochle.ai.lanes.position import play_out
from pinochle.engine.actions import MOON, PLAY_ON, SURRENDER
from pinochle.engine.scoring import Contract, Facts

from .stakes import Stakes


def _against_good_defence(stakes: Stakes, deals: list[Facts]) -> list[Facts]:
    """None falls below the worst, so that a sure contract stays sure."""
    worst = min(facts.tricks[0] for facts in deals)
    return [
        stakes.with_more(facts, -min(tuning.GOOD_DEFENCE, facts.tricks[0] - worst))
        for facts in deals
    ]


def choose_to_play(thinking: Thinking) -> Choice:
    view, stakes = thinking.view, Stakes(thinking, thinking.view.seat)
    deals = likely_deals(thinking, max(thinking.level.bid_deals, tuning.LEAST_DEALS_TO_SURRENDER))
    (facts,) = play_out(view, deals)
    if thinking.level.knows_hands and len(view.sides[0]) == 1:
        facts = _against_good_defence(stakes, facts)
    contract = Contract(view.bid, view.trump)
    trials = {PLAY_ON: stakes.trial(contract, facts, decided=True)}
    if SURRENDER in view.legal_actions:
        trials[SURRENDER] = stakes.surrendering(contract, facts)
    if MOON in view.legal_actions:
        trials[MOON] = stakes.trial(contract._replace(moon=True), facts, decided=True)
    best = challenger(PLAY_ON, trials, noise=0, least=0)
    return Choice(best, best.replace("-", "_"), trials, rival=runner_up(best, trials))

"""How often the search of a claim gives up, and what refused claims add to opening a record."""

import json
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random

from pinochle import Game, Rules
from pinochle.ai import Player
from pinochle.engine.claim import Verdict, hands
from pinochle.engine.game import history_of
from pinochle.rules.presets import PRESETS
from tests.support.tables import random_rules
from tools.common import ROOT

from .stats import seconds, with_interval, with_range

ROUNDS, OPENINGS = 15, 50
MOST_DEALS = 5  # some rulesets are nearly always thrown in


def verdicts(rules: Rules, seed: str) -> Counter[Verdict]:
    """Of a claim at every lead of one hand, which level 3 plays to its last card."""
    game, player, found = Game(rules, seed), Player(3), Counter[Verdict]()
    while not game.results and len(history_of(game).hands) <= MOST_DEALS:
        view = game.view(game.to_act)
        if "claim" in view.legal_actions:
            found[history_of(game).hands[-1].judge_claim()] += 1
        action = player.choose(view)
        game.apply(view.legal_actions[0] if action == "claim" else action)
    return found


def per_thousand(found: list[Counter[Verdict]]) -> str:
    counts = [(each[Verdict.UNPROVED], each.total()) for each in found]

    def rate(sample: list[tuple[int, int]]) -> float:
        return 1000 * sum(given_up for given_up, _ in sample) / sum(leads for _, leads in sample)

    return with_interval(rate, counts)


def giving_up(deals: int) -> None:
    luck = Random("claims")
    presets = [Rules.preset(name) for name in PRESETS if name != "two-handed"]
    mixed = (
        rules for rules in iter(lambda: random_rules(luck), None) if rules.form != "two-handed"
    )
    for name, rulesets in {
        "presets": [presets[n % len(presets)] for n in range(deals)],
        "random rules": [next(mixed) for _ in range(deals)],
    }.items():
        seeds = [f"claims/{name}/{number}" for number in range(deals)]
        with ProcessPoolExecutor() as pool:
            found = list(pool.map(verdicts, rulesets, seeds, chunksize=20))
        leads = sum(each.total() for each in found)
        print(f"{name}: of {leads:,} leads, the search gives up on {per_thousand(found)} in 1,000")


def opening() -> None:
    record = json.loads((ROOT / "tests/records/three-refused-claims.json").read_bytes())
    claimed = json.dumps(record)
    for hand in record["hands"]:
        hand["actions"] = [action for action in hand["actions"] if action != "claim"]

    def once(text: str) -> float:
        for helper in vars(hands).values():  # a person opens a record once, with nothing cached
            if hasattr(helper, "cache_clear"):
                helper.cache_clear()
        return seconds(lambda: Game.from_json(text))

    def time(text: str) -> float:
        return sum(once(text) for _ in range(OPENINGS))

    ratios = [time(claimed) / time(json.dumps(record)) for _ in range(ROUNDS)]
    print(f"three-refused-claims opens in {with_range(ratios, 2)} of its time without claims")


if __name__ == "__main__":
    opening()
    giving_up(int(sys.argv[1]) if sys.argv[1:] else 4800)

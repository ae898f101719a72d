"""Level 6 against level 6 of the first release. Rewrites its table in docs/players.md.

Arguments choose rows by their words: `python3 -m bench.progress double stranger`.
"""

from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from random import Random

from bench import kept, pages, release
from bench.stranger import Stranger
from pinochle import Game, Rules
from pinochle.ai import Player
from pinochle.arena.estimates import estimate, share
from pinochle.engine.forms import form_of
from pinochle.engine.seating import Side

TWIN, STRANGER, NONE = "its twin", "a stranger", "none"
# Each deal is played from every side, so a round is two games or three.
ROUNDS = {
    ("single-deck", TWIN): 260,
    ("single-deck-kitty", TWIN): 260,
    ("double-deck", TWIN): 230,
    ("double-deck", STRANGER): 260,
    ("two-handed", NONE): 250,
    ("cutthroat", NONE): 100,
    ("auction", NONE): 100,
}


def _game(rules: str, seed: str, team: Side, strangers: list[str], old: Executor) -> list[float]:
    """Whether today's player won, and its margin over the mean of the others."""
    game, actions = Game(rules, seed), list[str]()
    while seat := game.to_act:
        if seat in strangers or seat in team:
            action = (Stranger() if seat in strangers else Player(6)).choose(game.view(seat))
        else:
            action = old.submit(release.released_choice, rules, seed, team, actions).result()
        game.apply(action)
        actions.append(str(action))
    others = [game.scores[each[0]] for each in form_of(game.rules).seating.teams if each != team]
    return [game.winners == team, game.scores[team[0]] - sum(others) / len(others)]


def play_round(rules: str, partner: str, seed: str) -> list[list[float]]:
    teams, luck = form_of(Rules.parse(rules)).seating.teams, Random(seed)
    strangers = [luck.choice(team) for team in teams if partner == STRANGER]
    with ProcessPoolExecutor(1) as old:
        return [_game(rules, seed, team, strangers, old) for team in teams]


def main() -> None:
    release.fetch()
    for (preset, partner), count in ROUNDS.items():
        if not pages.is_wanted(preset, partner):
            continue
        rounds = kept.results(f"{preset} {partner}", partial(play_round, preset, partner), count)
        sides = len(rounds[0])
        wins, margins = (
            [sum(game[at] for game in each) / sides for each in rounds] for at in (0, 1)
        )
        figures = [pages.share(share(wins)), f"{1 / sides:.0%}", pages.signed(estimate(margins))]
        pages.update_table(
            "players.md", "progress", [preset, partner, str(len(rounds) * sides), *figures]
        )


if __name__ == "__main__":
    main()

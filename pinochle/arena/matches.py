"""A match, round by round."""

import os
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pinochle.bad_input import whole_number
from pinochle.engine.dealing import read_seed
from pinochle.engine.forms import form_of
from pinochle.engine.game import Game, history_of
from pinochle.engine.seating import Side
from pinochle.errors import PinochleError
from pinochle.rules import Rules, as_rules

from .cores import on_cores
from .entrants import Entrant, maker_of, name_of
from .estimates import Estimate, estimate, share

MOST_DEALS = 400  # players who never bid would otherwise never finish


@dataclass(frozen=True)
class Match:
    """How the first player fared against the second. Points are classic."""

    names: tuple[str, str]
    rules: Rules
    games: int
    wins: Estimate  # the share of the games
    par: float  # the share that equal players win
    margin: Estimate  # at the end of a game, over the mean of the other sides
    contracts: tuple[int, int]  # freely bid, by each player
    made: tuple[int, int]

    def __str__(self) -> str:
        wins, margin = self.wins, self.margin
        lines = [
            f"{self.names[0]} against {self.names[1]}: {self.games} games of {self.rules}",
            f"Wins    {wins.mean:.1%} ({wins.low:.1%} to {wins.high:.1%}); par is {self.par:.0%}",
            f"Margin  {margin.mean:+.1f} a game ({margin.low:+.1f} to {margin.high:+.1f})",
        ]
        for name, made, bid in zip(self.names, self.made, self.contracts, strict=True):
            lines += [f"{name} made {made} of {bid} contracts ({made / bid:.0%})"] if bid else []
        return "\n".join(lines)


class _Outcome(NamedTuple):
    won: float
    margin: float
    contracts: list[tuple[bool, bool]]  # whether the first player bid it, and whether it was made


def match(
    a: Entrant,
    b: Entrant,
    rules: Rules | str | None = None,
    games: int = 100,
    seed: int | str = 0,
    *,
    cores: int | None = 1,
    progress: Callable[[int, int], None] | None = None,
) -> Match:
    """Play `a` against `b`. Each is a level, a class with `choose(view)`, or `"module:Class"`.

    `a` takes each side in turn and `b` the rest, so `games` is rounded up to whole rounds.
    `cores=None` uses them all, and the result is the same on any number.

    >>> match(1, 1, "single-deck&game_over=hands&hands=1", games=2).margin.mean
    0.0
    """
    rules, seed = as_rules(rules), read_seed(seed)
    names = name_of(a), name_of(b)
    teams = form_of(rules).seating.teams
    count = -(-whole_number(games, "The number of games", 1, 1_000_000) // len(teams))
    cores = (os.cpu_count() or 1) if cores is None else whole_number(cores, "Cores", 1, 1024)
    seeds = [f"{seed}/{number}" for number in range(count)]
    rounds = []
    for outcomes in on_cores(partial(_round, a, b, str(rules)), seeds, cores):
        rounds.append(outcomes)
        if progress:
            progress(len(rounds) * len(teams), count * len(teams))
    bid = [contract for outcomes in rounds for each in outcomes for contract in each.contracts]
    made = [contract for contract in bid if contract[1]]
    return Match(
        names,
        rules,
        count * len(teams),
        share([sum(each.won for each in outcomes) / len(teams) for outcomes in rounds]),
        1 / len(teams),
        estimate([sum(each.margin for each in outcomes) / len(teams) for outcomes in rounds]),
        (sum(first for first, _ in bid), sum(not first for first, _ in bid)),
        (sum(first for first, _ in made), sum(not first for first, _ in made)),
    )


def _round(a: Entrant, b: Entrant, text: str, seed: str) -> list[_Outcome]:
    rules, state = Rules.parse(text), random.getstate()
    try:
        return [_game(a, b, rules, seed, team) for team in form_of(rules).seating.teams]
    finally:
        random.setstate(state)


def _game(a: Entrant, b: Entrant, rules: Rules, seed: str, team: Side) -> _Outcome:
    game, players = Game(rules, seed), {}
    random.seed(f"players/{seed}")  # so that a bot which uses it plays alike on any core
    while game.to_act and len(history_of(game).hands) <= MOST_DEALS:
        seat = game.to_act
        entrant, fault = a if seat in team else b, "raised"
        try:
            if seat not in players:
                players[seat] = maker_of(entrant)()
            action, fault = players[seat].choose(game.view(seat)), "played illegally"
            game.apply(action)
        except (Exception, SystemExit) as error:
            cause = error if fault != "raised" else f"{type(error).__name__}: {error}"
            raise PinochleError(
                f"{name_of(entrant)} {fault} in seat {seat}, hand {len(history_of(game).hands)} "
                f"of the game with seed {seed}: {cause}"
            ) from error
    teams, scores = form_of(rules).seating.teams, game.scores
    others = [scores[other[0]] for other in teams if other != team]
    bid = [result for result in game.results if result.declarer and not result.forced]
    return _Outcome(
        float(team == game.winners) if game.is_over else 1 / len(teams),
        scores[team[0]] - sum(others) / len(others),
        [(result.declarer in team, not result.is_set) for result in bid],
    )

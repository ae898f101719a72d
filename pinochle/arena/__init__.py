"""Matches two players on duplicate deals: each deal is played once from every side of the table."""

import os
import random
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from math import sqrt
from typing import Any, NamedTuple

from pinochle.ai import Player
from pinochle.engine.dealing import read_seed
from pinochle.engine.forms import form_of
from pinochle.engine.game import Game, hands_of
from pinochle.engine.seating import Side
from pinochle.errors import PinochleError, quoted, whole_number
from pinochle.rules import Rules
from pinochle.rules.ruleset import as_rules

__all__ = ["Estimate", "Match", "match"]

Entrant = int | str | Callable[[], Any]
MOST_DEALS = 400  # players who never bid would otherwise never finish


class Estimate(NamedTuple):
    """A mean, and the ends of its 95% interval."""

    mean: float
    low: float
    high: float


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
    names = _name(a), _name(b)
    teams = form_of(rules).teams(rules)
    count = -(-whole_number(games, "The number of games", 1, 1_000_000) // len(teams))
    cores = (os.cpu_count() or 1) if cores is None else whole_number(cores, "Cores", 1, 1024)
    seeds = [f"{seed}/{number}" for number in range(count)]
    rounds = []
    for outcomes in _each(partial(_round, a, b, str(rules)), seeds, cores):
        rounds.append(outcomes)
        if progress:
            progress(len(rounds) * len(teams), count * len(teams))
    bid = [contract for outcomes in rounds for each in outcomes for contract in each.contracts]
    made = [contract for contract in bid if contract[1]]
    return Match(
        names,
        rules,
        count * len(teams),
        _share([sum(each.won for each in outcomes) / len(teams) for outcomes in rounds]),
        1 / len(teams),
        estimate([sum(each.margin for each in outcomes) / len(teams) for outcomes in rounds]),
        (sum(first for first, _ in bid), sum(not first for first, _ in bid)),
        (sum(first for first, _ in made), sum(not first for first, _ in made)),
    )


def estimate(samples: Sequence[float]) -> Estimate:
    """By Student's t. One sample shows no spread, so its interval is only itself."""
    count, mean = len(samples), sum(samples) / len(samples)
    if count < 2:
        return Estimate(mean, mean, mean)
    spread = sqrt(sum((each - mean) ** 2 for each in samples) / (count - 1) / count)
    t = (12.71, 4.30, 3.18)[count - 2] if count < 5 else 1.96 + 2.4 / (count - 2)
    return Estimate(mean, mean - t * spread, mean + t * spread)


def _share(samples: Sequence[float]) -> Estimate:
    mean, low, high = estimate(samples)
    if low == high:  # every round went the same way, which few rounds do by chance
        unseen = 1 - 0.05 ** (1 / len(samples))
        low, high = mean * (1 - unseen), mean + (1 - mean) * unseen
    return Estimate(mean, max(low, 0.0), min(high, 1.0))


def _each(
    work: Callable[[str], list[_Outcome]], seeds: list[str], cores: int
) -> Iterator[list[_Outcome]]:
    if cores == 1 or len(seeds) == 1 or sys.platform == "emscripten":
        yield from map(work, seeds)
        return
    # Imported here, so that the browser need not download them.
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children
    from pickle import PicklingError, dumps
    from signal import SIG_IGN, SIGINT, signal

    try:
        dumps(work)
    except (PicklingError, AttributeError, TypeError):  # a class that only this process knows
        yield from map(work, seeds)
        return
    # Ctrl-C is for this process, which then ends the workers: a player that hangs never would.
    pool = ProcessPoolExecutor(cores, initializer=signal, initargs=(SIGINT, SIG_IGN))
    others = set(active_children())
    try:
        futures = [pool.submit(work, seed) for seed in seeds]
        yield from (future.result() for future in futures)
    except BrokenProcessPool:
        raise PinochleError("A player ended the process that it was playing in.") from None
    except BaseException:
        for worker in set(active_children()) - others:
            worker.kill()
        raise
    finally:
        pool.shutdown()


def _name(entrant: Entrant) -> str:
    maker = _maker(entrant)
    if isinstance(maker, partial) and maker.func is Player:
        return f"level {maker().level}"
    return entrant if isinstance(entrant, str) else getattr(entrant, "__name__", repr(entrant))


def _maker(entrant: Entrant) -> Callable[[], Any]:
    if isinstance(entrant, str) and entrant.isdecimal() and len(entrant) < 9:
        entrant = int(entrant)
    if isinstance(entrant, int):
        return partial(Player, entrant)
    found: Any = entrant
    if isinstance(entrant, str) and ":" in entrant:
        module, _, name = entrant.partition(":")
        try:
            found = getattr(import_module(module), name)
        except (Exception, SystemExit) as error:
            cause = "it called sys.exit" if isinstance(error, SystemExit) else error
            raise PinochleError(f"{quoted(entrant)} could not be loaded: {cause}") from error
    if not callable(found):
        raise PinochleError(
            f"{quoted(entrant)} is not a player: give a level from 1 to 6, or module:Class."
        )
    maker: Callable[[], Any] = found
    return maker


def _round(a: Entrant, b: Entrant, text: str, seed: str) -> list[_Outcome]:
    rules, state = Rules.parse(text), random.getstate()
    try:
        return [_game(a, b, rules, seed, team) for team in form_of(rules).teams(rules)]
    finally:
        random.setstate(state)


def _game(a: Entrant, b: Entrant, rules: Rules, seed: str, team: Side) -> _Outcome:
    game, players = Game(rules, seed), {}
    random.seed(f"players/{seed}")  # so that a bot which uses it plays alike on any core
    while game.to_act and len(hands_of(game)) <= MOST_DEALS:
        seat = game.to_act
        entrant, fault = a if seat in team else b, "raised"
        try:
            if seat not in players:
                players[seat] = _maker(entrant)()
            action, fault = players[seat].choose(game.view(seat)), "played illegally"
            game.apply(action)
        except (Exception, SystemExit) as error:
            cause = error if fault != "raised" else f"{type(error).__name__}: {error}"
            raise PinochleError(
                f"{_name(entrant)} {fault} in seat {seat}, hand {len(hands_of(game))} "
                f"of the game with seed {seed}: {cause}"
            ) from error
    teams, scores = form_of(rules).teams(rules), game.scores
    others = [scores[other[0]] for other in teams if other != team]
    bid = [result for result in game.results if result.declarer and not result.forced]
    return _Outcome(
        float(team == game.winners) if game.is_over else 1 / len(teams),
        scores[team[0]] - sum(others) / len(others),
        [(result.declarer in team, not result.is_set) for result in bid],
    )

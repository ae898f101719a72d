"""When a game with contracts is over, and who has won it."""

from collections.abc import Sequence

from pinochle.engine.results import Result, Standing
from pinochle.engine.seating import Side
from pinochle.rules import Rules


def leader(sides: Sequence[Side], standing: Standing) -> Side:
    """The side with the highest score. A tie has no leader, and plays another hand."""
    best = max((standing.scores[side[0]] for side in sides), default=0)
    leaders = [side for side in sides if standing.scores[side[0]] == best]
    return leaders[0] if len(leaders) == 1 else ()


def winners(rules: Rules, teams: Sequence[Side], standing: Standing, last: Result) -> Side:
    """In this order: a missed moon that loses the game, the set limit, the points or hands."""
    survivors = [
        team
        for team in teams
        if team[0] not in standing.forfeited and not 0 < rules.set_limit <= standing.sets[team[0]]
    ]
    if len(survivors) < len(teams):
        return leader(survivors, standing)
    if rules.game_over == "hands":
        return leader(teams, standing) if standing.hands >= rules.hands else ()
    if min(standing.scores.values()) <= -standing.target:
        return leader(teams, standing)

    out = [team for team in teams if standing.scores[team[0]] >= standing.target]
    declarers = next((team for team in out if last.declarer in team), ())
    if rules.winner == "highest":
        return leader(out, standing)
    if rules.winner == "declarers":
        return declarers or leader(out, standing)
    if not last.is_set:
        return declarers
    defenders = [team for team in out if team != declarers]
    return leader(defenders, standing) if rules.winner == "must-bid-or-set" else ()

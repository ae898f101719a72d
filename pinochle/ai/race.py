"""How a seat stands in the game."""

from math import fsum, prod, sqrt

from pinochle.engine.seating import Seat, Side
from pinochle.engine.view import View

from . import tuning


class Race:
    def __init__(self, view: View) -> None:
        self.view, self.rules, form = view, view.rules, view.form
        self.teams, self.own = form.seating.teams, form.seating.team_of(view.seat)
        self.swing = form.scoring.swing(view.rules)
        early = view.rules.hands - view.standing.hands > tuning.LAST_HANDS
        self.is_for_stakes = form.scoring.zero_sum and early

    def _hands_left(self, scores: dict[Seat, int], played: int) -> float:
        rules = self.rules
        if rules.game_over == "hands":
            return max(rules.hands - self.view.standing.hands - played, 1.0)
        to_go = max(rules.target - max(scores.values()), 0)
        return to_go / rules.hand_points + tuning.HANDS_PAST_THE_TARGET

    @property
    def is_three_way_finish(self) -> bool:
        """Whether three players are near the end of a game for points."""
        is_near = self._hands_left(self.view.scores, played=0) <= tuning.FINISH
        return is_near and len(self.teams) > 2 and not self.view.form.scoring.zero_sum

    def spread(self, scores: dict[Seat, int], played: int) -> float:
        """About how far the rest of the game will move a lead, once so many more hands are played."""
        return self.swing * sqrt(self._hands_left(scores, played))

    def chance(self, scores: dict[Seat, int], played: int) -> float:
        """Of winning an unfinished game: a lead counts for more as the hands left run out."""
        spread, doubt = self.spread(scores, played), tuning.lead_doubt(self.rules)

        def ahead_of_all(team: Side) -> float:
            leads = ((scores[team[0]] - scores[t[0]]) / spread for t in self.teams if t != team)
            return prod(0.5 + 0.5 * lead / sqrt(lead * lead + doubt) for lead in leads)

        ahead = {team: ahead_of_all(team) for team in self.teams}
        return ahead[self.own] / fsum(ahead.values())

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

    def spread(self, scores: dict[Seat, int], played: int) -> float:
        """About how far the rest of the game will move a lead, once so many more hands are played."""
        rules = self.rules
        if rules.game_over == "hands":
            hands_left = max(rules.hands - self.view.standing.hands - played, 1.0)
        else:
            to_go = max(rules.target - max(scores.values()), 0)
            hands_left = to_go / rules.hand_points + tuning.HANDS_PAST_THE_TARGET
        return self.swing * sqrt(hands_left)

    def chance(self, scores: dict[Seat, int], played: int) -> float:
        """Of winning an unfinished game: a lead counts for more as the hands left run out."""
        spread, doubt = self.spread(scores, played), tuning.lead_doubt(self.rules)

        def ahead_of_all(team: Side) -> float:
            leads = ((scores[team[0]] - scores[t[0]]) / spread for t in self.teams if t != team)
            return prod(0.5 + 0.5 * lead / sqrt(lead * lead + doubt) for lead in leads)

        ahead = {team: ahead_of_all(team) for team in self.teams}
        return ahead[self.own] / fsum(ahead.values())

"""What an outcome is worth to a seat: the hand's score, or the chance of winning the game."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt

from pinochle.ai.choice import Fate, Thinking, Trial
from pinochle.ai.lanes.forecast import Outcome
from pinochle.engine.forms import contract_form
from pinochle.engine.results import SET_OUTCOMES, Result, SideResult
from pinochle.engine.scoring import points as scoring
from pinochle.engine.scoring.points import Contract, Settlement
from pinochle.engine.seating import Seat

GAME = 5  # a game is worth this many hands' swings
POINTS = 0.15  # and points keep this much of their worth, so that a decided game is played out well
SCALE = 3000  # one hand's swing, in units of worth
# An imagined declarer surrenders if it needs this share of the trick points; sooner where
# playing and losing costs double.
HOPELESS, HOPELESS_FOR_CHIPS = 0.9, 0.68
LAST_HANDS = 3  # until then, a game for chips is played for chips and not for first place


class Stakes:
    """Scores outcomes by the rules in force, with one seat as the declarer."""

    def __init__(self, thinking: Thinking, declarer: Seat, own_score_only: bool = False) -> None:
        self.view, self.declarer = thinking.view, declarer
        self.rules = rules = thinking.view.rules
        self.form = contract_form(rules)
        self.sides = self.form.sides_against(rules, declarer)
        self.mine = next(at for at, side in enumerate(self.sides) if self.view.seat in side)
        self.swing = self.form.swing(rules)
        self.hopeless = (HOPELESS_FOR_CHIPS if self.form.IN_CHIPS else HOPELESS) * rules.hand_points
        hands_left = rules.hands - self.view.standing.hands
        self.counts_chips = (
            thinking.level.plays_the_score and self.form.IN_CHIPS and hands_left > LAST_HANDS
        )
        self.plays_the_score = thinking.level.plays_the_score and not self.counts_chips
        self.own_score_only = own_score_only
        self.may_end_early = rules.game_over == "hands" or rules.set_limit or rules.moon != "off"
        self.rivals = [team[0] for team in self.form.teams(rules) if self.view.seat not in team]
        self._known: dict[Settlement, Fate] = {}

    def trial(
        self, contract: Contract, outcomes: Sequence[Outcome], decided: bool = False
    ) -> Trial:
        """`decided` says that the time to surrender has gone by."""
        fates, tricks = {}, 0
        for outcome, times in Counter(outcomes).items():
            fates[outcome] = self.fate(self.settle(contract, outcome, decided))
            tricks += times * outcome.tricks[self.mine]
        return Trial(list(map(fates.__getitem__, outcomes)), tricks / len(outcomes))

    def made(self, contract: Contract, outcomes: Sequence[Outcome]) -> float:
        """How often the contract is made, which is quicker to find than its worth."""
        settled = (self.settle(contract, outcome, False).outcome for outcome in outcomes)
        return sum(each not in SET_OUTCOMES for each in settled) / len(outcomes)

    def settle(self, contract: Contract, outcome: Outcome, decided: bool) -> Settlement:
        rules, (melds, tricks, swept, married) = self.rules, outcome
        if not decided:
            hopeless = scoring.need(rules, contract.bid, melds[0]) > self.hopeless
            if (rules.require_marriage and not married) or (
                hopeless and rules.surrender != "never"
            ):
                return self.form.settle_surrender(rules, contract, melds)
        return self.form.settle_play(rules, contract, melds, tricks, bool(swept))

    def certain(self, settlement: Settlement | None, deals: int) -> Trial:
        """A result that no deal changes. None is a hand thrown in."""
        if settlement is not None:
            return Trial([self.fate(settlement)] * deals)
        wins = self._chance(self.view.scores, played=0) if self.plays_the_score else 0
        return Trial([Fate(round(SCALE * (GAME * wins)), 0, 0, wins)] * deals)

    def fate(self, settlement: Settlement) -> Fate:
        if settlement not in self._known:
            self._known[settlement] = self._appraise(settlement)
        return self._known[settlement]

    def _appraise(self, settlement: Settlement) -> Fate:
        score, margin = settlement.scores[self.mine], self._margin(settlement)
        lost = settlement.outcome == "moon-missed" and self.rules.moon_failure == "lose-game"
        if self.plays_the_score:
            wins = self._chance_after(settlement, lost)
            worth = GAME * wins + POINTS * margin / self.swing
        else:
            wins = -(lost and self.mine == 0)
            worth = margin / self.swing + GAME * wins
        made = settlement.outcome not in SET_OUTCOMES
        return Fate(round(SCALE * worth), score, margin, wins, made)

    def _margin(self, settlement: Settlement) -> float:
        score = settlement.scores[self.mine]
        if self.own_score_only:
            return score
        if self.counts_chips:  # what one player gains, the others lose between them
            return score + score / len(self.rivals)
        return (score * len(self.sides) - sum(settlement.scores)) / (len(self.sides) - 1)

    def _chance_after(self, settlement: Settlement, lost: bool) -> float:
        rules, view = self.rules, self.view
        gains = list(zip(self.sides, settlement.scores, strict=True))
        scores = {seat: view.scores[seat] + gain for side, gain in gains for seat in side}
        if self.may_end_early or max(map(abs, scores.values())) >= rules.target:
            sides = tuple(SideResult(side, 0, 0, gain) for side, gain in gains)
            forfeit = self.sides[0] if lost else ()
            result = Result(
                view.dealer, "", settlement.outcome, sides, self.declarer, forfeit=forfeit
            )
            if winners := self.form.conclude(rules, view.standing, result)[1]:
                return view.seat in winners
        return self._chance(scores, played=1)

    def _chance(self, scores: dict[Seat, int], played: int) -> float:
        """Of winning an unfinished game: a lead counts for more as the hands left run out."""
        rules, view = self.rules, self.view
        if rules.game_over == "hands":
            left = max(rules.hands - view.standing.hands - played, 1.0)
        else:
            left = max(rules.target - max(scores.values()), 0) / rules.hand_points + 0.6
        chance = 1.0
        for rival in self.rivals:
            lead = (scores[view.seat] - scores[rival]) / (self.swing * sqrt(left))
            chance *= 0.5 + 0.5 * lead / sqrt(lead * lead + 1.5)
        return chance

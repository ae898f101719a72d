"""What an outcome is worth to a seat: the hand's score, or the chance of winning the game."""

from collections import Counter
from collections.abc import Sequence

from pinochle.ai import tuning
from pinochle.ai.choice import Fate, Thinking, Trial
from pinochle.ai.race import Race
from pinochle.engine.ledger import Ledger
from pinochle.engine.results import SET_OUTCOMES
from pinochle.engine.scoring import Contract, Facts, Settlement, points
from pinochle.engine.seating import Seat


class Stakes:
    """Has the ledger settle imagined hands, with one seat as the declarer, and appraises them."""

    def __init__(self, thinking: Thinking, declarer: Seat, own_score_only: bool = False) -> None:
        self.view = view = thinking.view
        self.rules, self.declarer, self.own_score_only = view.rules, declarer, own_score_only
        rules, form = view.rules, view.form
        self.ledger = Ledger(rules, view.standing)
        self.sides = form.sides_against(declarer)
        self.mine = next(at for at, side in enumerate(self.sides) if view.seat in side)
        self.race = Race(view)
        self.swing = self.race.swing
        self.hopeless = tuning.HOPELESS[form.scoring.unit] * rules.hand_points
        self.plays_to_win = thinking.level.plays_the_score and not self.race.is_for_stakes
        # Rival moves come to many of the same endings, and many endings to the same scores.
        self._met: dict[tuple[Contract, bool], dict[Facts, Fate]] = {}
        self._known: dict[Settlement, Fate] = {}

    def trial(self, contract: Contract, deals: Sequence[Facts], decided: bool = False) -> Trial:
        """`decided` says that the time to surrender has gone by."""
        fates, tricks = self._met.setdefault((contract, decided), {}), 0
        for facts, times in Counter(deals).items():
            if facts not in fates:
                fates[facts] = self._fate(self._settle(contract, facts, decided))
            tricks += times * facts.tricks[self.mine]
        return Trial(list(map(fates.__getitem__, deals)), tricks / len(deals))

    def made(self, contract: Contract, deals: Sequence[Facts]) -> float:
        """How often the contract is made, which is quicker to find than its worth."""
        outcomes = (self._settle(contract, facts, decided=False).outcome for facts in deals)
        return sum(each not in SET_OUTCOMES for each in outcomes) / len(deals)

    def surrendering(self, contract: Contract, deals: Sequence[Facts]) -> Trial:
        """Once the meld is down, and so the same in every deal."""
        settlement = self.ledger.settle(contract, deals[0], surrendered=True)
        return Trial([self._fate(settlement)] * len(deals))

    def with_more(self, facts: Facts, points: int) -> Facts:
        """If this seat's side took so many more trick points, from the declarers or the defenders."""
        tricks = list(facts.tricks)
        losers = [0] if self.mine else range(1, len(tricks))
        tricks[self.mine] += points
        for side in losers:
            tricks[side] -= points // len(losers)
        return facts._replace(tricks=tuple(max(each, 0) for each in tricks))

    def thrown_in(self, deals: int) -> Trial:
        wins = self.race.chance(self.view.scores, played=0) if self.plays_to_win else 0
        return Trial([Fate(round(tuning.SWING * (tuning.GAME * wins)), 0, 0, wins)] * deals)

    def _settle(self, contract: Contract, facts: Facts, decided: bool) -> Settlement:
        gives_up = (
            not decided
            and self.rules.surrender != "never"
            and points.need(self.rules, contract.bid, facts.melds[0]) > self.hopeless
        )
        return self.ledger.settle(contract, facts, gives_up)

    def _fate(self, settlement: Settlement) -> Fate:
        if settlement not in self._known:
            self._known[settlement] = self._appraise(settlement)
        return self._known[settlement]

    def _appraise(self, settlement: Settlement) -> Fate:
        score, margin = settlement.scores[self.mine], self._margin(settlement)
        if self.plays_to_win:
            wins = self._chance_after(settlement)
            swings = tuning.GAME * wins + tuning.POINTS_STILL_COUNT * margin / self.swing
        else:
            wins = -(settlement.forfeits and self.mine == 0)
            swings = margin / self.swing + tuning.GAME * wins
        made = settlement.outcome not in SET_OUTCOMES
        return Fate(round(tuning.SWING * swings), score, margin, wins, made)

    def _margin(self, settlement: Settlement) -> float:
        score = settlement.scores[self.mine]
        if self.own_score_only:
            return score - settlement.paid if self.mine == 0 else score
        if self.view.form.scoring.zero_sum:  # what one player gains, the others lose between them
            return score + score / (len(self.race.teams) - 1)
        return (score * len(self.sides) - sum(settlement.scores)) / (len(self.sides) - 1)

    def _chance_after(self, settlement: Settlement) -> float:
        scores, winners = self.ledger.forecast(self.sides, self.declarer, settlement)
        return self.view.seat in winners if winners else self.race.chance(scores, played=1)

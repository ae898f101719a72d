"""The one place where the facts of hands become scores and a winner. It needs no cards."""

from dataclasses import replace
from itertools import chain

from pinochle.rules import Rules

from .cards import Suit
from .forms import Form, form_of
from .results import Result, SideResult, Standing
from .scoring import Contract, Facts, Settlement
from .scoring.ending import may_be_over
from .scoring.points import is_board_set
from .seating import Seat, Side


class Ledger:
    """A game's account between two hands. It never changes: `after` gives the next.

    >>> ledger = Ledger(Rules.preset("single-deck"))
    >>> result = ledger.score("W", "N", Contract(300, "S"), Facts((120, 40), (170, 80)))
    >>> result.outcome, ledger.after(result).standing.scores
    ('set', {'N': -300, 'E': 120, 'S': -300, 'W': 120})
    """

    def __init__(
        self, rules: Rules, standing: Standing | None = None, form: Form | None = None
    ) -> None:
        """A score pad brings a `form` that seats its own teams."""
        self.rules, self.form = rules, form or form_of(rules)
        zeros = dict.fromkeys(self.form.seating.seats, 0)
        self.standing = standing or Standing(zeros, zeros, rules.target)

    def needs_no_play(self, contract: Contract, facts: Facts) -> bool:
        """Whether the meld has settled the contract."""
        made = self.form.meld_can_make_the_bid and facts.melds[0] >= contract.bid
        return made or bool(self._forced_surrender(facts))

    def _forced_surrender(self, facts: Facts) -> str:
        """Its outcome, if the declarers may not play."""
        if self.rules.require_marriage and not facts.married:
            return "no-marriage"
        return "board-set" if is_board_set(self.rules, facts.melds[0]) else ""

    def settle(self, contract: Contract, facts: Facts, surrendered: bool = False) -> Settlement:
        rules, scoring = self.rules, self.form.scoring
        if outcome := self._forced_surrender(facts):
            return scoring.surrendered(rules, contract, facts.melds)._replace(outcome=outcome)
        if surrendered:
            return scoring.surrendered(rules, contract, facts.melds)
        return scoring.played(rules, contract, facts)

    def score(
        self,
        dealer: Seat,
        declarer: Seat,
        contract: Contract,
        facts: Facts,
        *,
        surrendered: bool = False,
        forced: bool = False,
    ) -> Result:
        """A hand with a contract."""
        settlement = self.settle(contract, facts, surrendered)
        result = self._result(declarer, settlement, facts)
        return replace(result, dealer=dealer, trump=contract.trump, bid=contract.bid, forced=forced)

    def forecast(
        self, sides: tuple[Side, ...], declarer: Seat, settlement: Settlement
    ) -> tuple[dict[Seat, int], Side]:
        """The scores and any winners after an imagined hand. Players ask this very often."""
        before = self.standing
        gains = zip(sides, settlement.scores, strict=True)
        scores = {seat: before.scores[seat] + gain for side, gain in gains for seat in side}
        if not settlement.forfeits and not may_be_over(self.rules, before, scores):
            return scores, ()
        nothing = (0,) * len(sides)
        result = self._result(declarer, settlement, Facts(nothing, nothing))
        return scores, self._standing_after(result).winners

    def _result(self, declarer: Seat, settlement: Settlement, facts: Facts) -> Result:
        sides = self.form.sides_against(declarer)
        by_side = tuple(map(SideResult, sides, facts.melds, facts.tricks, settlement.scores))
        forfeit = sides[0] if settlement.forfeits else ()
        blank = (side for at, side in enumerate(sides) if not facts.took_a_trick(at))
        trickless = tuple(chain(*blank)) if any(facts.tricks) else ()
        return Result(
            "", "", settlement.outcome, by_side, declarer, forfeit=forfeit, trickless=trickless
        )

    def add_up(
        self, dealer: Seat, trump: Suit, seats: tuple[Seat, ...], facts: Facts, called_out: bool
    ) -> Result:
        """A hand with no contract. The first seat took the last trick, or called out."""
        sides = tuple(
            SideResult((seat,), meld, tricks, meld + tricks)
            for seat, meld, tricks in zip(seats, facts.melds, facts.tricks, strict=True)
        )
        if not called_out:
            return Result(dealer, trump, "played", sides)
        if self.standing.scores[seats[0]] + sides[0].score >= self.standing.target:
            return Result(dealer, trump, "called-out", sides, forfeit=seats[1:])
        return Result(dealer, trump, "called-wrongly", sides, forfeit=seats[:1])

    def after(self, result: Result) -> "Ledger":
        return Ledger(self.rules, self._standing_after(result), self.form)

    def _standing_after(self, result: Result) -> Standing:
        before, gains = self.standing, result.scores
        were_set = result.sides[0].seats if result.is_set else ()
        standing = before._replace(
            scores={seat: score + gains[seat] for seat, score in before.scores.items()},
            sets={seat: sets + (seat in were_set) for seat, sets in before.sets.items()},
            hands=before.hands + 1,
            forfeited=before.forfeited + result.forfeit,
        )
        return self.form.finish(self.rules, self.form.seating.teams, standing, result)

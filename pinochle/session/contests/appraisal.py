"""A finished hand's mark: how it came out against par, and what its mistakes cost."""

from pinochle.bad_input import whole_number
from pinochle.coach.review import Review
from pinochle.engine.forms import Form
from pinochle.engine.results import Result
from pinochle.engine.seating import Seat
from pinochle.errors import refusal
from pinochle.phrases import bad_text, contests
from pinochle.session.host import Host
from pinochle.session.protocol.contests import Appraised, Mark
from pinochle.session.statistics.tally import form_name
from pinochle.words.voice import voice_for

SLICE = 0.04  # seconds of work for each request, so that a move never waits long behind it


def margin_of(result: Result | None, seat: Seat, form: Form) -> int:
    """What the seat's side gained on the others, or in Auction simply its chips."""
    if not result:
        return 0
    own = result.scores[seat]
    others = [side.score for side in result.sides if seat not in side.seats]
    return own if form.scoring.zero_sum else own - round(sum(others) / len(others))


class Appraisal:
    def __init__(self, host: Host, deal: int) -> None:
        hands, self._seat = host.history.hands, host.own_people[0]
        self._hand = hands[whole_number(deal, bad_text.HAND_NUMBER, 1, len(hands)) - 1]
        if not self._hand.is_over or (host.setup.competitive and not host.is_finished):
            raise refusal(contests.NOT_FINISHED)
        self._review = Review(self._hand, self._seat, voice_for(self._hand.rules), host.player)
        self._counts = self._seat in self._hand.seats and bool(
            self._hand.result or host.setup.kind == "daily"
        )

    def go_on(self) -> Appraised:
        done, rules = self._review.work_for(SLICE) if self._counts else 1, self._hand.rules
        mark = self._mark() if done == 1 and self._counts else None
        return {"done": done, "form": form_name(rules), "rules": rules.preset_name, "mark": mark}

    def _mark(self) -> Mark:
        hand, seat, result = self._hand, self._seat, self._hand.result
        costs = self._review.costs()
        is_own = result and result.declarer == seat
        return {
            "hand": hand.ledger.standing.hands + 1,
            "own": margin_of(result, seat, hand.form),
            "par": margin_of(self._review.coachs_result, seat, hand.form),
            "contract": "" if not (result and is_own) else "set" if result.is_set else "made",
            "bidding": round(costs["bidding"], 1),
            "passing": round(costs["passing"], 1),
            "play": round(costs["play"], 1),
        }

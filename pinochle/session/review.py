"""Review at the table: a finished hand step by step, face up, for one of its people."""

from collections.abc import Iterator

from pinochle.bad_input import whole_number
from pinochle.coach.figures import amount
from pinochle.coach.hints import explain
from pinochle.coach.review import Review
from pinochle.engine.forms.hand import Hand
from pinochle.engine.results import Result
from pinochle.engine.seating import Seat, Side
from pinochle.errors import refusal
from pinochle.phrases import bad_text, listed, names, news, table
from pinochle.words.news import in_words, latest_news

from .contests.appraisal import margin_of
from .face_up import every_pile
from .host import Host
from .protocol.answers import Findings, ReviewStep
from .protocol.choices import Preferences
from .viewer import preferred_voice

SLIPS_SHOWN = 3
SLICE = 0.2  # seconds of work for each request


class Reviewing:
    def __init__(
        self, host: Host, number: int, seat: Seat, preferences: Preferences, here: Side
    ) -> None:
        if host.setup.competitive and not host.is_finished:
            raise refusal(table.REVIEW_LATER)
        if seat not in here:
            raise refusal(table.NOT_A_PERSON)
        deals = host.deal_of_hand(number)
        self.host, self.seat, self.hands = host, seat, host.history.hands[:deals]
        self.hand = self.hands[-1]
        self.voice = preferred_voice(self.hand.rules, preferences, seat, host.people, here)
        self.review = Review(self.hand, seat, self.voice, host.player)

    def steps(self) -> list[ReviewStep]:
        """The deal, and then the table after each action."""
        hand, voice = self.hand.rewound(0), self.voice
        steps = [self._step(hand, voice.say(news.DEALS, who=voice.who(hand.deal.dealer)), [])]
        for action in self.hand.actions:
            who = voice.who(hand.to_act)
            hand.follow(self.hand)
            told = latest_news(hand.view(self.seat), voice)
            if action.kind in ("give", "discard"):
                told = voice.say(table.SECRET_MOVE, who=who, move=in_words(action, voice))
            trick = hand.trick or (hand.tricks[-1].plays if action.kind == "play" else ())
            steps.append(self._step(hand, told, [play.card for play in trick]))
        return steps

    def _step(self, hand: Hand, told: str, trick: list[str]) -> ReviewStep:
        trump = hand.trump and self.voice.say(table.TRUMP_IS, suit=names.SUITS[hand.trump])
        return {"news": told, "trump": trump, "hands": every_pile(hand, self.voice), "trick": trick}

    def findings(self) -> Findings:
        """Does a little more of the work."""
        done = self.review.work_for(SLICE)
        slips = sorted(self.review.slips, key=lambda slip: -slip.objection.size)[:SLIPS_SHOWN]
        return {
            "done": done,
            "verdict": self._verdict() if done == 1 else "",
            "slips": [
                {
                    "step": slip.step,
                    "trick": slip.trick,
                    "move": in_words(slip.action, self.voice),
                    "cost": slip.objection.cost,
                    "better": slip.objection.better.reason,
                }
                for slip in slips
            ],
        }

    def _verdict(self) -> str:
        if self.seat not in self.hand.seats:
            return table.SAT_OUT
        coachs, own = self.review.coachs_result, self.hand.result
        if not coachs or not own:
            return table.COACH_THROWS_IN
        verdict = self.voice.say(table.VERDICT, yours=self._score(own), coachs=self._score(coachs))
        if not self.review.slips:
            return f"{verdict} {table.NO_SLIPS}"
        margins = [margin_of(each, self.seat, self.hand.form) for each in (own, coachs)]
        luck = [table.BEAT_THE_COACH] if margins[0] > margins[1] else []
        return " ".join([verdict, *luck, *self._slips_in_all()])

    def _slips_in_all(self) -> Iterator[str]:
        """The same figures as Progress has."""
        say, count = self.voice.say, len(self.review.slips)
        if count > 1:
            costs = (
                say(table.COST_IN[stage], amount=amount(cost, self.voice))
                for stage, cost in self.review.costs().items()
                if cost
            )
            yield say(table.SLIPS_IN_ALL, count=count, costs=listed(costs))
        if count > SLIPS_SHOWN:
            yield say(table.COSTLIEST, count=SLIPS_SHOWN)

    def _score(self, result: Result) -> str:
        voice, score = self.voice, result.scores[self.seat]
        own = "+" * (score > 0) + amount(score, voice)
        if self.hand.form.scoring.zero_sum:
            return own
        others = (voice.gain(side.score) for side in result.sides if self.seat not in side.seats)
        return voice.say(table.AGAINST, own=own, others=listed(others))

    def why(self, step: int) -> str:
        """The grounds for the action that led to this step, as its own player saw them."""
        step = whole_number(step, bad_text.STEP_NUMBER, 1, len(self.hand.actions)) - 1
        hand, action = self.hand.rewound(step), self.hand.actions[step]
        view = hand.view(hand.to_act)
        advice = explain(self.host.player(view), view, action, self.voice._replace(you=view.seat))
        if view.seat == self.seat:
            same, other = table.COACH_AGREES, table.COACH_DIFFERS
        elif view.seat in self.host.people:
            same, other = table.COACH_AGREES_WITH, table.COACH_DIFFERS_FROM
        else:
            same, other = table.THOUGHT, table.WOULD_THINK
        phrase = same if advice.action == action else other
        return self.voice.say(phrase, who=self.voice.who(view.seat), reason=advice.reason)

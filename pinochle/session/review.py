"""Review at the table: a finished hand step by step, with every card face up."""

from collections.abc import Iterable
from functools import cached_property
from time import monotonic

from pinochle.coach.figures import amount
from pinochle.coach.hints import explain
from pinochle.coach.review import Review
from pinochle.engine.actions import Action
from pinochle.engine.cards import SUIT_NAMES, in_order
from pinochle.engine.dealing import read_seed
from pinochle.engine.forms.hand import Hand
from pinochle.engine.forms.two_handed import TwoHandedHand
from pinochle.engine.game import Game, hands_of, replay
from pinochle.engine.record import write_hand, write_record
from pinochle.engine.results import Result
from pinochle.engine.tricks import Play
from pinochle.errors import PinochleError, listed, whole_number
from pinochle.words.news import in_words, news_of

from .aids import face_up
from .host import Sitting
from .protocol import YOU, Json

SLIPS_SHOWN = 3
SLICE = 0.2  # seconds of work for each request; the findings do not depend on it


class Reviewing:
    def __init__(self, sitting: Sitting, number: int) -> None:
        if sitting.details["competitive"] and not sitting.game.is_over:
            raise PinochleError("A competitive game can be reviewed once it is over.")
        finished = [hand for hand in hands_of(sitting.game) if hand.result]
        self.sitting, self.voice = sitting, sitting.voice
        self.hand = finished[whole_number(number, "The hand", 1, len(finished)) - 1]
        self.review = Review(self.hand, YOU, self.voice, sitting.player)
        self._work = self.review.work() if YOU in self.hand.seats else iter(())

    @cached_property
    def steps(self) -> list[Json]:
        """The deal, and then the table after each action."""
        hand, voice = replay(self.hand, 0), self.voice
        steps = [self._step(hand, f"{voice.does(hand.deal.dealer, 'deal')}.", ())]
        for action in self.hand.actions:
            seat, before = hand.to_act, hand.view(YOU)
            hand.follow(self.hand)
            news = news_of(action, before, hand.view(YOU), voice)
            if action.kind in ("give", "discard"):
                news = f"{voice.who(seat)}: {in_words(action, hand.rules, voice)}."
            trick = hand.trick or (hand.tricks[-1].plays if action.kind == "play" else ())
            steps.append(self._step(hand, news, trick))
        return steps

    def _step(self, hand: Hand, news: str, trick: Iterable[Play]) -> Json:
        view, voice = hand.view(YOU), self.voice
        piles = face_up(hand, voice)
        for seat, table in view.tabled.items():
            cards = in_order(each.card for each in table)
            piles += [{"name": f"Tabled by {voice.who(seat)}", "cards": cards}] * bool(cards)
        if isinstance(hand, TwoHandedHand) and hand.stock:
            piles.append({"name": "Turned up", "cards": [hand.turned]})
            piles.append({"name": "Stock, top first", "cards": list(hand.stock)})
        return {
            "news": news,
            "trump": f"Trump is {SUIT_NAMES[hand.trump]}." if hand.trump else "",
            "hands": piles,
            "trick": [play._asdict() for play in trick],
        }

    def findings(self) -> Json:
        """Does a little more of the work. Ask again until `done` is 1."""
        done, until = 0.0, monotonic() + SLICE
        while done < 1 and monotonic() < until:
            done = next(self._work, 1)
        voice, rules = self.voice, self.hand.rules
        slips = sorted(self.review.slips, key=lambda slip: -slip.objection.size)[:SLIPS_SHOWN]
        return {
            "done": done,
            "verdict": self._verdict() if done == 1 else "",
            "slips": [
                {
                    "step": slip.step,
                    "move": in_words(slip.action, rules, voice),
                    "cost": slip.objection.cost,
                    "better": slip.objection.better.reason,
                }
                for slip in slips
            ],
        }

    def _verdict(self) -> str:
        if YOU not in self.hand.seats:
            return "You dealt this hand and sat it out, so there is nothing of yours to judge."
        theirs, mine = self.review.coachs_result, self.hand.result
        if not theirs or not mine:
            return "With the coach in your seat, the hand would have been thrown in."
        verdict = f"You scored {self._score(mine)}. With the same cards the coach scores {self._score(theirs)}."
        return verdict + " On what you could know, no decision of yours cost much." * (
            not self.review.slips
        )

    def _score(self, result: Result) -> str:
        others = [self.voice.gain(side.score) for side in result.sides if YOU not in side.seats]
        own = "+" * (result.scores[YOU] > 0) + amount(result.scores[YOU], self.voice)
        return own if self.voice.chips else f"{own} against {listed(others)}"

    def why(self, step: int) -> str:
        """The grounds for the action that led to this step, as its own player saw them."""
        step = whole_number(step, "The step", 1, len(self.hand.actions)) - 1
        hand, action = replay(self.hand, step), self.hand.actions[step]
        view = hand.view(hand.to_act)
        advice = explain(
            self.sitting.player(view), view, action, self.voice._replace(you=view.seat)
        )
        return f"{self._speaker(view.seat, advice.action, action)}: “{advice.reason}”"

    def _speaker(self, seat: str, chosen: Action, taken: Action) -> str:
        if seat == YOU:
            return "The coach agrees" if chosen == taken else "The coach’s choice"
        name = self.voice.who(seat)
        return f"{name} thought" if chosen == taken else f"At today’s level {name} would think"

    def practice(self, step: int) -> Sitting:
        """A copy of the game from just before this action. The game itself stays as it is."""
        number = next(
            n for n, hand in enumerate(hands_of(self.sitting.game), 1) if hand is self.hand
        )
        # With a new seed and no later hands, so that it shows nothing of the game's own future.
        hands = (
            write_hand(hand.deal, hand.actions) for hand in hands_of(self.sitting.game)[:number]
        )
        record = write_record(self.hand.rules, read_seed(None), hands)
        copy = Sitting(Game.from_json(record), name="Practice", practice=True, copy=True)
        copy.go_back(number, whole_number(step, "The step", 0, len(self.hand.actions) - 1))
        return copy

"""Random contracts ready to be played, both in lanes and one by one."""

from random import Random

from bench.plain_loop import PlainTable
from pinochle import Game, Rules
from pinochle.ai.infer.beliefs import BURIED, Beliefs
from pinochle.ai.lanes.forecast import ANY_TRUMP, Stage, prepare
from pinochle.ai.lanes.playout import Playout, to_number
from pinochle.ai.lanes.shuffle import imagine
from pinochle.engine.cards import SUITS


class Contracts:
    def __init__(self, rules: Rules, width: int, seed: int = 0) -> None:
        game = Game(rules, seed)
        view = game.view(game.to_act)
        self.rules, self.seats = rules, view.seats
        self.sides = view.form.sides_against(self.seats[0])
        self.deals = imagine(Beliefs(view), width, Random(seed))
        self.trump = prepare(rules, self.deals, self.seats[0], ANY_TRUMP, Stage.KITTY)

    def in_lanes(self) -> Playout:
        deals, declarer = self.deals, self.seats[0]
        return Playout(
            self.rules,
            deals.everywhere,
            deals.hands,
            self.trump,
            self.seats,
            self.sides,
            declarer,
            declarer,
        )

    def trump_in(self, lane: int) -> str:
        return next(
            suit for suit, lanes in zip(SUITS, self.trump, strict=True) if lanes >> lane & 1
        )

    def plain(self, lane: int) -> PlainTable:
        trump = self.trump_in(lane)
        hands = {
            holder: [to_number(card, trump) for card in hand.cards(lane)]
            for holder, hand in self.deals.hands.items()
        }
        side_of = [next(n for n, side in enumerate(self.sides) if s in side) for s in self.seats]
        return PlainTable(
            self.rules, [hands[s] for s in self.seats], side_of, hands.get(BURIED, [])
        )

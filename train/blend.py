"""Fits how far search and a network are each to be trusted, for `pinochle/ai/tuning.py`.

In each position both rate a few moves. Then the simulator makes each move on the true deal, and
the network plays on. The gaps that come of it are fitted to the gaps that the two foretold.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple

import torch
from torch import Tensor

from pinochle.ai import Player, tuning
from pinochle.ai.decide.candidates import spare_cards
from pinochle.ai.decide.learnt_shedder import LearntShedder
from pinochle.ai.lanes import position
from pinochle.ai.lanes.forecast import Stage, forecast_plans
from pinochle.ai.lanes.hand import CARDS
from pinochle.ai.lanes.likely import likely_deals
from pinochle.ai.lanes.playout import to_number
from pinochle.ai.learned.cards import instinct, network_for
from pinochle.ai.learned.network import ONE
from pinochle.ai.player import thinking_of
from pinochle.engine.actions import play
from pinochle.engine.cards import SUITS
from pinochle.rules import Rules
from train.cards import play_out
from train.networks import Picker
from train.run import Run
from train.schooling import shared
from train.shedding import shed, worth_to_declarers
from train.simulator.replay import engine_hand
from train.simulator.shedding import AlikeTables
from train.simulator.tables import Tables, with_likely_bids

AT_ONCE, BATCHES = 512, 24
STRANGERS = 40  # tables in 100 that have some
PARTS = 4  # of a hand


class Gap(NamedTuple):
    """From the network's favourite to another move."""

    part: int
    searched: float
    liked: float
    came: float


def _gaps(part: int, moves: Sequence[tuple[float, int, float]]) -> Iterator[Gap]:
    """From each move's points by search, its liking and its true points. The favourite is first."""
    (searched, liked, came), *others = moves
    for each in others:
        dislike = max((each[1] - liked) / ONE, -tuning.MOST_DISLIKE)
        yield Gap(part, each[0] - searched, dislike, each[2] - came)


@torch.no_grad()
def in_mid_play(player: Picker, rules: Rules, seed: int) -> Tables:
    """Each table is stopped at a choice of the network's, any one as likely as another."""
    tables, stopped = (Tables(AT_ONCE, [with_likely_bids(rules)], seed, STRANGERS) for _ in "ab")
    choices = torch.zeros(AT_ONCE)
    tables.tally()
    while (waiting := ~shared(tables.over)).any():
        choices += waiting
        here = waiting & (torch.rand(AT_ONCE) * choices < 1)
        shared(stopped.states)[here] = shared(tables.states)[here]
        tables.look()
        shared(tables.cards).copy_(player(shared(tables.sights).float())[0].argmax(1))
        tables.play()
        tables.tally()
    shared(tables.states).copy_(shared(stopped.states))
    return tables


def card_gaps(player: Picker, rules: Rules, seed: int) -> Iterator[Gap]:
    tables, rows, cards, positions = in_mid_play(player, rules, seed), [], [], []
    for row in range(AT_ONCE):
        hand = engine_hand(rules, story := tables.story(row))
        for card in story.plays[: story.played]:
            hand.apply(play(CARDS[card]))
        if hand.is_over:  # the network had no choice
            continue
        view = hand.view(hand.to_act)
        thinking, felt = thinking_of(Player(6), view), instinct(view, leadback=True)
        tried = felt.favourites(felt.liking, tuning.DISMISSED)
        deals = likely_deals(thinking, thinking.level.play_deals, felt.doubts)
        rows += [row] * len(tried)
        cards += [to_number(card, view.trump) for card in tried]
        outcomes = dict(zip(tried, position.play_out(view, deals, tried), strict=True))
        positions.append((view, outcomes, felt.liking))
    branches = Tables(len(rows), [with_likely_bids(rules)], seed)
    shared(branches.states).copy_(shared(tables.states)[rows])
    shared(branches.cards).copy_(torch.tensor(cards))
    branches.play()
    play_out(player, branches)
    stories = map(branches.story, range(len(rows)))
    for view, outcomes, liking in positions:
        side = view.sides.index(view.side_of(view.seat))
        moves = [
            (fmean(each.tricks[side] for each in facts), liking[move], next(stories).tricks[side])
            for move, facts in outcomes.items()
        ]
        yield from _gaps(PARTS * len(view.tricks) // (len(view.hand) + len(view.tricks)), moves)


def shed_gaps(player: Picker, rules: Rules, seed: int, sending: bool = False) -> Iterator[Gap]:
    deals, ways, size = AT_ONCE // 8, tuning.SHEDS_TRIED, rules.kitty + rules.pass_cards
    tables, foretold, cards = AlikeTables(deals, [with_likely_bids(rules)], seed, ways), [], []
    tables.shed_by_rule(0 if sending else rules.pass_cards)
    stage = Stage.PASS_BACK if sending else Stage.PASS if rules.kitty else Stage.MELD
    for story in map(tables.story, range(0, tables.count, ways)):
        hand, trump = engine_hand(rules, story, shedding=True), SUITS[story.trump]
        thinking = thinking_of(Player(6), view := hand.view(hand.to_act))
        pool = view.hand if sending else spare_cards(view, trump, size)
        liking = LearntShedder(view, {trump: pool}, size).favourites
        plans, imagined = (list(liking) * ways)[:ways], likely_deals(thinking, 768)
        for plan, facts in zip(plans, forecast_plans(view, imagined, plans, stage), strict=True):
            foretold.append((fmean(each.melds[0] + each.tricks[0] for each in facts), liking[plan]))
            cards.append([to_number(card, trump) for card in plan.cards])
    for turn in zip(*cards, strict=True):
        shared(tables.cards).copy_(torch.tensor(turn))
        tables.shed()
    shed(Run().picker("shedding"), tables)
    came = worth_to_declarers(player, tables, tricks_again=0).tolist()
    moves = [(*each, points) for each, points in zip(foretold, came, strict=True)]
    for first in range(0, len(moves), ways):
        yield from _gaps(0, moves[first : first + ways])


def fitted(gaps: Sequence[Gap]) -> Tensor:
    columns = torch.tensor(gaps)
    trust: Tensor = torch.linalg.lstsq(columns[:, 1:3], columns[:, 3]).solution
    return trust


def main() -> None:
    torch.manual_seed(0)
    finders: dict[str, Callable[[Picker, Rules, int], Iterator[Gap]]] = {
        "cards": card_gaps,
        "shedding": shed_gaps,
        "sending": partial(shed_gaps, sending=True),
    }
    find = finders[sys.argv[1]]
    for rules in map(Rules.parse, sys.argv[2:]):
        player = Run().picker(network_for(rules))
        gaps = [gap for seed in range(BATCHES) for gap in find(player, rules, seed)]
        for part in sorted({gap.part for gap in gaps}):
            search, instinct = fitted([gap for gap in gaps if gap.part == part])
            print(f"{rules}, part {part + 1}: Trust({search:.2f}, {instinct:.2f})")


if __name__ == "__main__":
    main()

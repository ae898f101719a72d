"""Learning to play the cards, by proximal policy optimisation among strangers."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn

from pinochle.rules import Rules
from train.networks import Critic, Picker, card_player
from train.rulesets import PRESETS, rulesets
from train.schooling import School, padded, quickly, shared
from train.simulator.tables import EVERY_SEAT, Tables, with_likely_bids

TABLES, STEPS, BATCH = 1024, 32, 4096  # a round is so many choices at each table
RATE = 3.5e-3
STRANGERS = 70  # tables in 100 that have some
STAKES = 0.2  # of a contract's real weight: trick points teach with far less noise
CLIP = 0.2
# At the start of a run, and at its end:
MEMORY = 0.72, 0.55  # how far a choice is judged by what followed, and not by the critic
CURIOSITY = 0.03, 0.008  # the reward for keeping an open mind
GUESSING = 0.02  # the weight of guessing where the hidden cards are
TRIAL_DEALS = 8192


class Lesson(NamedTuple):
    sights: Tensor
    secrets: Tensor
    unplaced: Tensor
    cards: Tensor
    liking: Tensor  # for the card, when it was chosen
    margins: Tensor  # still to come, for each chair
    advantage: Tensor


class Pupil(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.player, self.critic = card_player(), Critic()

    def forward(self, sights: Tensor, secrets: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        with quickly():
            sights = sights.float()
            liking, odds = self.player(sights)
            return liking, odds, self.critic(sights, secrets.float())

    @torch.compile(dynamic=False)
    def choose(self, sights: Tensor, secrets: Tensor, whims: Tensor) -> tuple[Tensor, ...]:
        liking, _, margins = self(sights, secrets)
        cards = (liking - (-whims.log()).log()).argmax(1)
        return cards, liking.gather(1, cards[:, None])[:, 0], margins

    @torch.compile(dynamic=False)
    def loss(self, lesson: Lesson, curiosity: Tensor) -> Tensor:
        liking, odds, margins = self(lesson.sights, lesson.secrets)
        ratio = (liking.gather(1, lesson.cards[:, None])[:, 0] - lesson.liking).exp()
        clipped = ratio.clamp(1 - CLIP, 1 + CLIP)
        gain = torch.min(ratio * lesson.advantage, clipped * lesson.advantage).mean()
        doubt = -(liking.exp() * liking).sum(1).mean()
        unplaced, found = lesson.unplaced.float().unbind(1)
        surprise = (unplaced * nn.functional.softplus(odds) - found * odds).sum(1).mean()
        error = (margins - lesson.margins).square().mean()
        loss: Tensor = error - gain - curiosity * doubt + GUESSING * surprise
        return loss


@torch.no_grad()
def experience(pupil: Pupil, tables: Tables, memory: float) -> Lesson:
    """Margins are kept by seat here, and turned to each chooser's chairs at the end."""
    seen = [shared(tables.sights), shared(tables.secrets), shared(tables.unplaced)]
    seen.append(shared(tables.chairs))
    margins, over = shared(tables.margins), shared(tables.over)
    steps, outcomes = [], []
    for step in range(STEPS + 1):
        tables.deal_where_over()
        tables.look(teaching=True)
        sights, secrets, unplaced, chairs = (each.clone() for each in seen)
        cards, liking, by_chair = pupil.choose(sights, secrets, torch.rand(TABLES, 24) + 1e-20)
        expected = torch.empty_like(by_chair).scatter_(1, chairs, by_chair)
        if step == STEPS:
            break
        tables.tally(STAKES)
        before = margins.clone()
        shared(tables.cards).copy_(cards)
        tables.play()
        tables.tally(STAKES)
        steps.append((sights, secrets, unplaced, cards, liking))
        outcomes.append((chairs, expected, margins - before, ~over[:, None]))
    ahead, judged = expected, []
    for chairs, expected, gained, goes_on in reversed(outcomes):
        came = gained + ahead * goes_on
        ahead = memory * came + (1 - memory) * expected
        judged.append((came.gather(1, chairs), (came - expected).gather(1, chairs)[:, 0]))
    rows = (step + judgement for step, judgement in zip(steps, reversed(judged), strict=True))
    lesson = Lesson(*map(torch.cat, zip(*rows, strict=True)))
    return lesson._replace(advantage=lesson.advantage / lesson.advantage.std())


@torch.no_grad()
def play_out(player: Picker, tables: Tables) -> None:
    """To the end of the hand at every table, with the card that it likes best."""
    sights, cards, over = shared(tables.sights), shared(tables.cards), shared(tables.over)
    tables.tally()
    while not over.all():
        tables.look()
        waiting = (~over).nonzero()[:, 0]
        for rows in padded(waiting).split(512):
            with quickly():
                cards[rows] = player(sights.index_select(0, rows).float())[0].argmax(1)
        tables.play()
        tables.tally()


def gain_over_the_book(player: Picker, rules: Rules, seats: Sequence[int]) -> float:
    """The trick points a hand that it adds to its margin, in these seats, on the same deals."""
    margins: list[float] = []
    for others in (EVERY_SEAT, [seat for seat in EVERY_SEAT if seat not in seats]):
        tables = Tables(TRIAL_DEALS, [with_likely_bids(rules)], seed=1, sound_seats=others)
        play_out(player, tables)
        margins.append(float(shared(tables.margins)[:, 0].mean()))
    return (margins[1] - margins[0]) * rules.hand_points / 10


def teach(deck: str, checkpoint: Path, rounds: int) -> Picker:
    torch.manual_seed(0)
    pupil, terms = Pupil(), list(map(with_likely_bids, rulesets(deck)))
    school, preset = School(pupil, checkpoint, rounds, RATE), Rules.parse(next(iter(PRESETS[deck])))

    def report() -> str:
        pair, alone = (gain_over_the_book(pupil.player, preset, seats) for seats in ([0, 2], [0]))
        return f"as a pair {pair:+.1f}, beside a stranger {alone:+.1f}"

    for term in school.terms(report):
        tables = Tables(TABLES, terms, seed=1000 + term.start, strangers=STRANGERS)
        for _ in term:
            lesson = experience(pupil, tables, school.between(*MEMORY))
            curiosity = torch.tensor(school.between(*CURIOSITY))
            for rows in torch.randperm(TABLES * STEPS).split(BATCH):
                batch = Lesson(*(each.index_select(0, rows) for each in lesson))
                school.learn(pupil.loss(batch, curiosity))
            school.round += 1
    return pupil.player

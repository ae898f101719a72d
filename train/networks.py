"""The networks, as PyTorch has them. The three side suits share their weights, so that what is
learnt of one holds for all."""

import torch
from torch import Tensor, nn

from train.schooling import quickly
from train.simulator.auctions import BID_SUIT_FACTS, BID_TABLE_FACTS, ENDINGS, FIGURES, OPTIONS
from train.simulator.shedding import SHED_SUIT_FACTS, SHED_TABLE_FACTS
from train.simulator.tables import (
    KINDS,
    RANKS,
    SEATS,
    SUIT_ANSWERS,
    SUIT_FACTS,
    SUIT_SECRETS,
    SUITS,
    TABLE_FACTS,
    TABLE_SECRETS,
)

NEVER = -1e4  # as a logarithm


def relu(sums: Tensor) -> Tensor:
    """The usual one keeps its mask as booleans, which compiles to far slower code."""
    if not torch.compiler.is_compiling():
        return sums.relu()
    return sums * (sums.detach() * 1e30).clamp(0, 1)


def by_suit(facts: Tensor, size: int) -> tuple[Tensor, Tensor, Tensor]:
    """Trump's facts, the side suits', and the table's."""
    sides = facts[:, size : SUITS * size].reshape(-1, SUITS - 1, size)
    return facts[:, :size], sides, facts[:, SUITS * size :]


class Body(nn.Module):
    """Reads each suit beside the table, and then thinks of them together."""

    def __init__(self, suit_facts: int, table_facts: int, width: int, thought: int) -> None:
        super().__init__()
        self.trump = nn.Linear(suit_facts, width, bias=False)
        self.side = nn.Linear(suit_facts, width, bias=False)
        self.table = nn.Linear(table_facts, 2 * width)
        self.mix, self.think = nn.Linear(2 * width, thought), nn.Linear(thought, thought)

    def forward(self, trump: Tensor, sides: Tensor, table: Tensor) -> tuple[Tensor, ...]:
        for_trump, for_sides = self.table(table).chunk(2, 1)
        trump = relu(self.trump(trump) + for_trump)
        sides = relu(self.side(sides) + for_sides[:, None])
        mixed = relu(self.mix(torch.cat([trump, sides.sum(1)], 1)))
        return trump, sides, mixed + relu(self.think(mixed))


class Picker(nn.Module):
    """How much it likes each card. A suit's first facts say which cards may be picked."""

    def __init__(self, facts: tuple[int, int], widths: tuple[int, int, int], answers: int) -> None:
        super().__init__()
        self.suit_facts, (width, thought, last) = facts[0], widths
        self.body = Body(*facts, width, thought)
        self.advice = nn.Linear(thought, 2 * last)
        self.trump = nn.Linear(width, last, bias=False)
        self.side = nn.Linear(width, last, bias=False)
        self.trump_out, self.side_out = nn.Linear(last, answers), nn.Linear(last, answers)

    def forward(self, sights: Tensor) -> tuple[Tensor, Tensor]:
        """Its liking as logarithms of chances, and all of its answers for each suit."""
        trump, sides, thought = self.body(*by_suit(sights, self.suit_facts))
        for_trump, for_sides = self.advice(thought).chunk(2, 1)
        trump = self.trump_out(relu(self.trump(trump) + for_trump))
        sides = self.side_out(relu(self.side(sides) + for_sides[:, None]))
        out = torch.cat([trump[:, None], sides], 1).float()
        suits = sights[:, : SUITS * self.suit_facts].reshape(-1, SUITS, self.suit_facts)
        liking = out[:, :, :RANKS].masked_fill(suits[:, :, :RANKS] == 0, NEVER).reshape(-1, KINDS)
        return liking.log_softmax(1), out.flatten(1)


def card_player() -> Picker:
    """Its other answers are the odds of each card being in each hiding place."""
    return Picker((SUIT_FACTS, TABLE_FACTS), (128, 192, 96), SUIT_ANSWERS)


def shedder() -> Picker:
    return Picker((SHED_SUIT_FACTS, SHED_TABLE_FACTS), (64, 96, 48), RANKS)


class Bidder(nn.Module):
    """The figures that it expects from each call."""

    def __init__(self, width: int = 80, thought: int = 128) -> None:
        super().__init__()
        self.body = Body(BID_SUIT_FACTS, BID_TABLE_FACTS, width, thought)
        self.out = nn.Linear(thought, OPTIONS * FIGURES)

    def forward(self, sights: Tensor) -> tuple[Tensor, Tensor]:
        """The figures, and the thought that they come from."""
        with quickly():
            _, _, thought = self.body(*by_suit(sights.float(), BID_SUIT_FACTS))
        thought = thought.float()  # close calls need full precision
        return self.out(thought).view(-1, OPTIONS, FIGURES), thought


class BiddingPupil(nn.Module):
    """In training a bidder also learns what the auction would be worth if it ended at once. That
    teaches the worth of a hand with little noise, and is what a reckoner goes by."""

    def __init__(self) -> None:
        super().__init__()
        self.bidder = Bidder()
        self.endings_out = nn.Linear(self.bidder.out.in_features, ENDINGS)

    def forward(self, sights: Tensor) -> tuple[Tensor, Tensor]:
        figures, thought = self.bidder(sights)
        return figures, self.endings_out(thought)


class Critic(nn.Module):
    """The margin still to come, for each chair. It sees every hand, which takes most of the luck
    out of a lesson, and is used in training only."""

    def __init__(self, width: int = 128, thought: int = 192) -> None:
        super().__init__()
        self.body = Body(SUIT_SECRETS, TABLE_FACTS + TABLE_SECRETS, width, thought)
        self.out = nn.Linear(thought, SEATS)

    def forward(self, sights: Tensor, secrets: Tensor) -> Tensor:
        trump, sides, table = by_suit(secrets, SUIT_SECRETS)
        _, _, thought = self.body(trump, sides, torch.cat([sights[:, -TABLE_FACTS:], table], 1))
        with torch.autocast("cpu", enabled=False):
            margins: Tensor = 4 * self.out(thought.float())
        return margins

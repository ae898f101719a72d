"""What every lesson shares: the optimiser, its schedule, and checkpoints."""

import time
from collections.abc import Callable, Iterator
from ctypes import Array
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

CHECKPOINT_EVERY = 50  # rounds
REPORTS = 20  # in a run
HAS_HALF_PRECISION = torch.cpu._is_avx512_bf16_supported()


def quickly() -> torch.autocast:
    """Half precision is three times as fast where the processor has it, and slower elsewhere."""
    return torch.autocast("cpu", torch.bfloat16, enabled=HAS_HALF_PRECISION)


def shared(array: Array[Any]) -> Tensor:
    """The simulator's own memory."""
    return torch.from_numpy(np.ctypeslib.as_array(array))


def padded(rows: Tensor) -> Tensor:
    """With the first repeated, up to a round number: each new size of batch is slow at first."""
    return torch.cat([rows, rows[:1].expand(-len(rows) % 128)])


class School:
    """A run that is stopped goes on from its last checkpoint, and ends with the same weights."""

    def __init__(self, pupil: nn.Module, checkpoint: Path, rounds: int, rate: float) -> None:
        self.pupil, self.checkpoint, self.rounds, self.rate = pupil, checkpoint, rounds, rate
        named = list(pupil.named_parameters())
        inner = {name for name, each in named if each.dim() == 2 and "out" not in name}
        self.optimisers = [
            torch.optim.Muon(
                [each for name, each in named if name in inner],
                weight_decay=0.05,
                momentum=0.9,
                ns_steps=4,
                adjust_lr_fn="match_rms_adamw",
            ),
            torch.optim.Adam([each for name, each in named if name not in inner], fused=True),
        ]
        self.round = 0
        if checkpoint.exists():
            saved = torch.load(checkpoint)
            self.round = saved["round"]
            pupil.load_state_dict(saved["pupil"])
            for optimiser, state in zip(self.optimisers, saved["optimisers"], strict=True):
                optimiser.load_state_dict(state)

    @property
    def left(self) -> float:
        """The share of the run."""
        return 1 - self.round / self.rounds

    def between(self, first: float, last: float) -> float:
        return last + (first - last) * self.left

    def terms(self, report: Callable[[], str]) -> Iterator[range]:
        """The rounds from each checkpoint to the next. Each such term starts afresh from its seed."""
        began = time.process_time()
        while (first := self.round) < self.rounds:
            torch.manual_seed(first)
            yield range(first, min(first + CHECKPOINT_EVERY, self.rounds))
            self._save()
            if self.round * REPORTS // self.rounds > first * REPORTS // self.rounds:
                minutes = (time.process_time() - began) / 60
                print(
                    f"{self.checkpoint.stem}, {1 - self.left:.0%}, {minutes:.1f} min: {report()}",
                    flush=True,
                )

    def learn(self, loss: Tensor) -> None:
        self.pupil.zero_grad()
        torch.autograd.backward(loss)
        warmth = min((self.round + 1) / 10, 1)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = self.rate * warmth * (self.left + 0.005)
            optimiser.step()

    def _save(self) -> None:
        states = [optimiser.state_dict() for optimiser in self.optimisers]
        saved = {"round": self.round, "pupil": self.pupil.state_dict(), "optimisers": states}
        self.checkpoint.parent.mkdir(parents=True, exist_ok=True)
        torch.save(saved, partial := self.checkpoint.with_suffix(".partial"))
        partial.replace(self.checkpoint)

"""The stages of a run, and how long each is. A stage learns with the weights of those before it."""

from pathlib import Path
from typing import NamedTuple

from torch import nn

from pinochle.ai.learned.taught import TAUGHT
from train import bidding, cards, shedding
from train.export import exported, fill
from train.networks import Picker, card_player, shedder
from train.records import add_records, read_records

ROOT = Path(__file__).parents[1]
DECKS = ("double", "single")
ROUNDS = {"double": 5000, "single": 4000, "shedding": 1800, "bidding": 1800}
# Thousands of deals.
RECORDS = dict(zip(TAUGHT, (600, 600, 150, 150, 500, 200, 80, 250), strict=True))


class Run(NamedTuple):
    """Each step finishes at once if its checkpoint is complete."""

    checkpoints: Path = ROOT / ".cache/training"
    weights: Path = ROOT / "pinochle/ai/learned"
    share: float = 1

    def _size(self, whole: int) -> int:
        return max(round(whole * self.share), 1)

    def _schooling(self, name: str) -> tuple[Path, int]:
        return self.checkpoints / f"{name}.pt", self._size(ROUNDS[name])

    def _keep(self, name: str, network: nn.Module) -> None:
        self.weights.mkdir(parents=True, exist_ok=True)
        (self.weights / f"{name}.weights").write_bytes(exported(network))

    def picker(self, name: str) -> Picker:
        network = card_player() if name in DECKS else shedder()
        fill(network, (self.weights / f"{name}.weights").read_bytes())
        return network

    def teach_cards(self, deck: str) -> None:
        self._keep(deck, cards.teach(deck, *self._schooling(deck)))

    def teach_shedding(self) -> None:
        players = {deck: self.picker(deck) for deck in DECKS}
        self._keep("shedding", shedding.teach(players, *self._schooling("shedding")))

    def _records(self, preset: str) -> Path:
        return self.checkpoints / f"{preset}.records"

    def keep_records(self, preset: str) -> None:
        self.checkpoints.mkdir(parents=True, exist_ok=True)
        pickers = {name: self.picker(name) for name in (*DECKS, "shedding")}
        add_records(preset, pickers, self._records(preset), self._size(RECORDS[preset]))

    def teach_bidding(self) -> None:
        records = {preset: read_records(self._records(preset)) for preset in TAUGHT}
        self._keep("bidding", bidding.teach(records, *self._schooling("bidding")))

"""Deals for learning to bid on. Each is played out once for every seat that may declare."""

from collections.abc import Mapping
from ctypes import Array, sizeof
from pathlib import Path

from pinochle.ai.learned.cards import network_for
from pinochle.ai.learned.taught import TAUGHT
from pinochle.rules import Rules
from train.cards import play_out
from train.networks import Picker
from train.shedding import shed
from train.simulator.shedding import AlikeTables, Record
from train.simulator.tables import with_likely_bids

DEALS_AT_ONCE = 1024


def add_records(preset: str, networks: Mapping[str, Picker], file: Path, batches: int) -> None:
    """Until the file has enough."""
    rules = Rules.preset(preset)
    file.touch()
    with file.open("r+b") as kept:
        done = file.stat().st_size // (DEALS_AT_ONCE * sizeof(Record))
        kept.seek(done * DEALS_AT_ONCE * sizeof(Record))
        for batch in range(done, batches):
            seed = 10**6 * (1 + TAUGHT.index(preset)) + batch
            tables = AlikeTables(DEALS_AT_ONCE, [with_likely_bids(rules)], seed)
            shed(networks["shedding"], tables)
            play_out(networks[network_for(rules)], tables)
            kept.write(tables.records())


def read_records(file: Path) -> Array[Record]:
    data = file.read_bytes()
    return (Record * (len(data) // sizeof(Record))).from_buffer_copy(data)

"""Random play, backups, files, tabs and full storage, against a model of what must be kept.

MODEL_RUNS=20 tries more sequences.
"""

import json
import os
from random import Random

import pytest

from e2e.table import FILL_STORAGE, until
from pinochle import Game

RULES = "single-deck-no-pass&surrender=never&game_over=hands&hands=2"
STEPS = 26
CONTENTS = (
    "Object.entries(localStorage).map(([key, text]) => +key >= 0 ? key : key + text).sort().join()"
)
EMPTY_STORAGE = (
    "for (const key of Object.keys(localStorage)) if (/^\\d+$/.test(key)) delete localStorage[key]"
)


def line_of(record):
    fields = json.loads(record)
    return (fields["seed"], *(move for hand in fields["hands"] for move in hand["actions"]))


class Model:
    """A device keeps each line of play that no other continues, and counts each deal once."""

    def __init__(self):
        self.records = set()

    @property
    def kept(self):
        lines = set(map(line_of, self.records))
        return sorted(a for a in lines if not any(a != b and b[: len(a)] == a for b in lines))

    @property
    def counts(self):
        games = list(map(Game.from_json, self.records))
        hands = {(game.seed, deal) for game in games for deal in range(len(game.results))}
        return len({game.seed for game in games if game.is_over}), len(hands)


class Device:
    def __init__(self, visit, tabs):
        first = visit(rules=RULES, level="1")
        self.tabs = [
            first,
            *(visit(context=first.page.context, rules=RULES, level="1") for _ in range(tabs - 1)),
        ]
        self.model, self.is_full = Model(), False

    def settle(self):
        """A browser passes one tab's writes to another a moment later."""
        until(lambda: len({tab.page.evaluate(CONTENTS) for tab in self.tabs}) == 1)

    def make_room(self):
        self.tabs[0].page.evaluate(EMPTY_STORAGE)
        self.is_full = False
        for tab in self.tabs:  # any write is the occasion to save what was waiting
            self.settle()
            tab.leave().go("Settings")("#sound").evaluate("(box) => { box.click(); box.click() }")
            tab.go("Close")
        self.settle()

    def check(self):
        if self.is_full:
            self.make_room()
        items = json.loads(self.tabs[0].backup())["items"]
        saves = [
            json.loads(text)["data"]["save"] for key, text in items.items() if key[:4] == "game"
        ]
        assert sorted(line_of(save["record"]) for save in saves) == self.model.kept
        found = self.tabs[-1].statistics()
        games = sum(int(cell.split()[-1]) for cell in found.get("Games won", []))
        assert (games, sum(map(int, found.get("Hands played", [])))) == self.model.counts


def play(tab, luck, moves):
    for _ in range(moves):
        if (seen := tab.look())["finished"]:
            break
        choices = [each for each in seen["actions"] if each != "claim"]
        tab.act(luck.choice(choices) if luck.random() < 0.2 else choices[0])
    tab.look()


@pytest.mark.parametrize("run", range(int(os.environ.get("MODEL_RUNS", "1"))))
def test_nothing_is_lost_doubled_or_counted_twice(visit, run):
    luck, devices, backups, files = Random(run), [Device(visit, 2), Device(visit, 1)], [], []
    for step in range(STEPS):
        device = luck.choices(devices, [3, 1])[0]
        tab, model = luck.choice(device.tabs), device.model
        device.settle()
        deed = luck.choice(["play"] * 6 + ["new", "open", "backup", "restore", "file", "full"])
        at_table = tab(".table").count()
        if deed == "full":
            device.check() if device.is_full else tab.page.evaluate(FILL_STORAGE)
            device.is_full = "0" in tab.page.evaluate("Object.keys(localStorage)")
        elif deed == "backup" or (deed == "restore" and not backups):
            device.check()
            backups.append((tab.backup(), set(model.records)))
        elif deed == "restore":
            content, records = luck.choice(backups)
            tab.restore(content)
            model.records |= records
        elif deed == "file" and files:
            content, record = luck.choice(files)
            tab.leave().open_file(content).look()
            model.records |= {record, tab.record}
        else:
            if deed == "new" or not (at_table or tab.rows()):
                tab.leave().set(seed=f"game {step}").start()
            elif deed == "open" or not at_table:
                rows = tab.rows()
                tab.press("Saved games")(".rows li .primary").nth(
                    luck.randrange(rows or 1) if rows else 0
                ).click()
            play(tab, luck, luck.choice([2, 5, 16]))
            model.records.add(tab.record)
            if luck.random() < 0.3:
                files.append((tab.press("Menu").download("Save to a file"), tab.record))
                tab.press("Close")
    for device in devices:
        device.check()

"""The first release, from git. It is imported as `released`, so that it can stand beside today's."""

import sys
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Any

from tools.common import CACHE, run

COMMIT = "9cbbdf7"
FOLDER = CACHE / COMMIT


def fetch() -> None:
    for name in run("git", "ls-tree", "-r", "--name-only", f"{COMMIT}:pinochle").split():
        if not (file := FOLDER / "released" / name).exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(run("git", "show", f"{COMMIT}:pinochle/{name}"), "utf-8")


@cache
def released(module: str = "") -> Any:
    if str(FOLDER) not in sys.path:
        sys.path.append(str(FOLDER))
    return import_module("released" + module)


class Mirror:
    """The release's own copy of a game, since its player reads only its own kind of view."""

    def __init__(self, rules: str, seed: str) -> None:
        self.game, self.told = released().Game(rules, seed), 0

    def view_after(self, actions: Sequence[str]) -> Any:
        for action in actions[self.told :]:
            self.game.apply(action)
        self.told = len(actions)
        return self.game.view(self.game.to_act)


@cache
def _mirror(rules: str, seed: str, _game: object) -> Mirror:
    return Mirror(rules, seed)


def released_choice(rules: str, seed: str, game: object, actions: Sequence[str]) -> str:
    """Level 6's. `game` tells apart those that have the same seed."""
    view = _mirror(rules, seed, game).view_after(actions)
    return str(released(".ai").Player(6).choose(view))


if __name__ == "__main__":
    fetch()

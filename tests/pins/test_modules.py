from importlib import import_module
from pathlib import Path

import pinochle

RELEASED = (Path(__file__).parent / "modules.txt").read_text().split()


def test_a_released_module_is_an_attribute_of_the_package(monkeypatch):
    monkeypatch.delitem(vars(pinochle), "game", raising=False)
    assert pinochle.game.Game is pinochle.Game
    assert not hasattr(pinochle, "no_such_module")


def test_every_released_path_imports_and_no_module_runs_twice():
    for path in RELEASED:
        module = import_module(path)
        assert module is import_module(module.__name__)
    assert import_module("pinochle.game").Game is pinochle.Game
    assert import_module("pinochle.view").View is pinochle.View
    assert import_module("pinochle.meld").count_meld is pinochle.count_meld

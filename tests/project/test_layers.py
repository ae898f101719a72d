"""Imports run one way, in both languages."""

import graphlib
import sys

import pytest

from tests.support import source

# From the bottom up. A part may import from itself, and from the rows above its own.
PACKAGE_LAYERS = """
    phrases moved.py
    errors.py
    bad_input.py
    rules
    engine
    words ai __init__.py
    coach arena
    session cli.py
    __main__.py
"""
WEB_LAYERS = """
    built.js
    assets.js words browser
    line single offline
    relay
    parts
    shell playground
    storage
    setup table
    games
    family contests companion
    screens display.js
    app.js own-page.js
    element.js
"""
LANGUAGES = {
    "python": (source.module_imports, PACKAGE_LAYERS),
    "scripts": (source.script_imports, WEB_LAYERS),
}
WITH_EVERY_CARD = {"engine/game.py", "engine/history.py", "engine/forms/hand.py", "session/host.py"}


def part_of(path):
    return path.split("/")[0]


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_imports_against_the_layers(language):
    imports, layers = LANGUAGES[language]
    rank = {part: at for at, row in enumerate(layers.splitlines()) for part in row.split()}
    across = [
        (path, other)
        for path, others in imports().items()
        for other in others
        if part_of(other) != part_of(path)
    ]
    assert len(across) > 100
    assert [(a, b) for a, b in across if rank[part_of(b)] >= rank[part_of(a)]] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_imports_run_in_a_circle(language):
    graphlib.TopologicalSorter(LANGUAGES[language][0]()).prepare()  # raises, naming the circle


@pytest.mark.parametrize("language", LANGUAGES)
def test_few_files_lie_loose(language):
    assert len([path for path in LANGUAGES[language][0]() if "/" not in path]) <= 8


def test_the_package_needs_only_the_standard_library():
    used = {name[0] for module in source.modules() for name in source.names_imported_by(module)}
    assert used - sys.stdlib_module_names == {"pinochle"}


@pytest.mark.parametrize("folder", ["ai/", "coach/", "session/present/"])
def test_what_serves_one_seat_cannot_reach_the_other_cards(folder):
    reviewer = "coach/review.py"  # which rebuilds each seat's view from a finished hand
    inside = [path for path in source.modules() if path.startswith(folder) and path != reviewer]
    assert inside
    assert source.reached_from(inside, source.module_imports()) & WITH_EVERY_CARD == set()


def test_a_screen_reaches_another_only_through_the_index():
    for path, others in source.script_imports().items():
        if path.startswith("screens/") and path != "screens/index.js":
            assert not [other for other in others if other.startswith("screens/")], path


def test_a_game_on_the_screen_does_not_know_what_carries_its_line():
    imports = source.script_imports()
    reached = source.reached_from([path for path in imports if path.startswith("table/")], imports)
    assert "line/line.js" in reached
    assert "line/worker-line.js" not in reached

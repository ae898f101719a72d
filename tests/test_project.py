"""What keeps the project in shape."""

import ast
import re
import sys

import pytest

from pinochle.rules.presets import PRESETS
from tools import reference
from tools.common import ROOT

LAYERS = {"ai": 1, "coach": 2, "arena": 2, "session": 3, "cli": 3, "__main__": 4}  # engine: 0
STALE = "Run python3 -m tools.reference"


def imports_of(path):
    package = path.relative_to(ROOT).parts[:-1]
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else ()
            module = node.module.split(".") if node.module else []
            yield from ([*base, *module, alias.name] for alias in node.names)


def test_imports_run_one_way_and_stay_in_the_standard_library():
    wrong = []
    for path in ROOT.glob("pinochle/**/*.py"):
        own = LAYERS.get(path.relative_to(ROOT).parts[1].removesuffix(".py"), 0)
        for top, *rest in imports_of(path):
            outside = top != "pinochle" and top not in sys.stdlib_module_names
            if outside or (top == "pinochle" and LAYERS.get(rest[0], 0) > own):
                wrong.append((path.name, top, rest))
    assert wrong == []


def test_no_player_or_hint_can_reach_the_game():
    reviewers = ("review.py",)  # which rebuilds each seat's view from a finished hand
    for path in [*ROOT.glob("pinochle/ai/**/*.py"), *ROOT.glob("pinochle/coach/*.py")]:
        if path.name not in reviewers:
            assert ["pinochle", "engine", "game"] not in [name[:3] for name in imports_of(path)], (
                path
            )


def test_the_options_page_is_current():
    assert (ROOT / "docs/options.md").read_text("utf-8") == reference.options_page(), STALE


@pytest.mark.parametrize("preset", PRESETS)
def test_the_playthrough_is_current(preset):
    committed = (ROOT / f"docs/playthroughs/{preset}.txt").read_text("utf-8")
    assert committed == reference.playthrough(preset), STALE


def test_every_link_in_the_docs_leads_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page.name, target)

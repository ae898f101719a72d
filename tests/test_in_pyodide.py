"""The engine's and the players' tests again, inside Pyodide, on the bytecode that ships."""

from pathlib import Path

import pytest

from tests.ai.test_player import checksum
from tools.in_pyodide import run_module

# These need processes, Hypothesis or files beside the checkout.
HOST_ONLY = ("in_pyodide", "outside_cases", "any_rules", "package", "cli", "arena", "project")
SLOW_THERE = ("true_words", "pins")  # the players are shown to choose alike there, below
FILES = sorted(
    path.relative_to(Path(__file__).parents[1]).as_posix()
    for path in Path(__file__).parent.glob("**/test_*.py")
    if path.stem.removeprefix("test_") not in HOST_ONLY + SLOW_THERE
)


@pytest.mark.parametrize("share", range(4))
def test_the_tests_pass_in_pyodide(share):
    options = [
        "-q",
        "-p",
        "no:cacheprovider",
        "-p",
        "no:faulthandler",
        "--capture=sys",
        "-o",
        "addopts=",
    ]
    done = run_module("pytest", *options, *FILES[share::4])
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-3000:]
    assert " passed" in done.stdout


def test_a_seed_gives_the_same_games_there():
    assert run_module("tests.ai.test_player").stdout.strip() == str(checksum())

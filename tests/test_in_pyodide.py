"""The engine's and the players' tests again, inside Pyodide, on the bytecode that ships."""

from pathlib import Path

import pytest

from tests.ai.test_player import checksum
from tools.in_pyodide import run_module

# These need processes, Hypothesis, or files that do not ship.
HOST_ONLY = {"in_pyodide", "outside_cases", "any_rules", "other_sizes", "package", "cli", "arena"}
HOST_ONLY |= {"transcript", "hand_text", "typed_records"}
HOST_ONLY |= {"project", "pins", "relay"}  # whole folders
# These, and tests marked `bulk`, go over the same code many times. The last test here shows that it
# runs alike there.
BULK = {"true_words", "positions", "fair_play", "random_games", "secrets", "family"}
FILES = sorted(
    path.relative_to(Path(__file__).parents[1]).as_posix()
    for path in Path(__file__).parent.glob("**/test_*.py")
    if not {path.stem.removeprefix("test_"), path.parent.name} & (HOST_ONLY | BULK)
)


@pytest.mark.parametrize("share", range(2))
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
    done = run_module("pytest", *options, "-m", "not bulk", *FILES[share::2])
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-3000:]
    assert " passed" in done.stdout


def test_a_seed_gives_the_same_games_there():
    assert run_module("tests.ai.test_player").stdout.strip() == str(checksum())

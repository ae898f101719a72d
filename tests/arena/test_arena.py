import json
import os
import random
import signal
import subprocess
import sys
from threading import Event

import pytest

from pinochle import PinochleError
from pinochle.arena import estimate, match
from pinochle.cli import main
from tools.common import ROOT

SHORT = "single-deck-no-pass&game_over=hands&hands=1"


class Careless:
    def choose(self, view):
        return random.choice(view.legal_actions[:2])


class Cheat:
    def choose(self, view):
        return "bid 5"


class Broken:
    def choose(self, view):
        return 1 / 0


class Quitter:
    def choose(self, view):
        sys.exit(0)


class Hanger:
    def choose(self, view):
        print(os.getpid(), flush=True)
        Event().wait()


@pytest.mark.parametrize("rules", [SHORT, "auction&hands=1", "two-handed&target=500"])
def test_a_player_against_itself_scores_exactly_par(rules):
    result = match(1, 1, rules, games=2)
    assert (result.margin.mean, result.wins.mean) == pytest.approx((0, result.par))


def test_the_number_of_cores_changes_nothing():
    seen = []
    alone = match(Careless, 1, SHORT, games=8, progress=lambda *done: seen.append(done))
    assert alone == match(Careless, 1, SHORT, games=8, cores=2)
    assert seen == [(2, 8), (4, 8), (6, 8), (8, 8)]


@pytest.mark.parametrize(
    ("bot", "fault"), [("Cheat", "played illegally"), ("Broken", "raised.*ZeroDivisionError")]
)
def test_a_faulty_player_is_named(bot, fault):
    with pytest.raises(PinochleError, match=f"tests.arena.test_arena:{bot} {fault}"):
        match(1, f"tests.arena.test_arena:{bot}", SHORT, games=4, cores=2)


@pytest.mark.parametrize("cores", [1, 2])
def test_a_player_that_exits_is_named(cores):
    with pytest.raises(PinochleError, match=r"Quitter raised.*SystemExit"):
        match(1, "tests.arena.test_arena:Quitter", SHORT, games=4, cores=cores)


@pytest.mark.skipif(os.name == "nt", reason="it sends a POSIX signal")
@pytest.mark.parametrize("cores", ["1", "2"])
def test_ctrl_c_ends_a_match_with_a_player_that_hangs(cores):
    command = [sys.executable, "-m", "pinochle", "arena", "1", "tests.arena.test_arena:Hanger"]
    with subprocess.Popen(
        [*command, "--cores", cores],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a job may ignore it
    ) as arena:
        arena.stdout.readline()
        arena.send_signal(signal.SIGINT)
        errors = arena.communicate(timeout=120)[1]  # the pipes close when the workers have gone
    assert (arena.returncode, b"Traceback" in errors) == (130, False)


def test_the_interval_is_students():
    assert estimate([1, 2, 3, 4, 5]) == pytest.approx((3, 1.037, 4.963), abs=0.02)


def test_the_command(capsys):
    assert (
        main(
            [
                "arena",
                "1",
                "tests.arena.test_arena:Careless",
                "--rules",
                SHORT,
                "--games",
                "4",
                "--json",
            ]
        )
        == 0
    )
    result = json.loads(capsys.readouterr().out)
    assert (result["games"], result["names"][0]) == (4, "level 1")
    assert result["wins"]["low"] <= result["wins"]["mean"] <= result["wins"]["high"]

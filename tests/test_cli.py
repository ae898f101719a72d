import json
import subprocess
import sys
from pathlib import Path

import pytest

from pinochle import Game, __version__
from pinochle.cli import main
from pinochle.coach import analyze_bid, hint
from tests.support.tables import SUITED, finish_hand, game_at
from tools.common import ROOT


@pytest.fixture
def run(capsys):
    def command(*arguments):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        return (status, *capsys.readouterr())

    return command


def test_meld(run):
    assert (
        json.loads(run("meld", "a♠, 10s KS QS JS JD", "--trump", "s", "--json")[1])["total"] == 190
    )
    lines = run("meld", "QS", "JD", "--trump", "H", "--rules", "pinochle=50-1-1-1")[1].splitlines()
    assert lines[0].split() == ["Pinochle", "5", "QS", "JD"]


def test_replay_prints_the_score_sheet(run, tmp_path):
    game = game_at("single-deck-no-pass", "bid 250; pass; pass; pass; trump S; claim", **SUITED)
    (path := tmp_path / "game.json").write_text(game.to_json(), encoding="utf-16")
    sheet = run("replay", path)[1]
    assert "+181    181" in sheet
    assert "North and South win." in sheet
    assert "Not every deal came from the seed" in sheet
    assert json.loads(run("replay", path, "--json")[1])["scores"] == game.scores


def test_replay_confirms_deals_from_the_seed(run, tmp_path):
    finish_hand(game := Game(seed="abc"))
    (path := tmp_path / "game.json").write_text(game.to_json())
    # The SHA-256 of "abc" is a published test vector.
    assert "came from seed abc, fingerprint ba78-16bf-8f01-cfea-4141" in run("replay", path)[1]
    path.write_text(game.to_json().replace('"abc"', '"abd"'))
    assert json.loads(run("replay", path, "--json")[1])["deals_from_seed"] is False


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["meld", "8S", "--trump", "S"], "not a card"),
        (["meld", "AS", "--trump", "S", "--rules", "min_bid=25"], "did you mean 250"),
        (["meld", "AS"], "--trump"),
        (["replay", "no-such-file"], "cannot be read"),
        (["replay", __file__], "not a record"),
        (["arena", "7", "1"], "from 1 to 6"),
        (["arena", "nowhere:Bot", "1"], "'nowhere:Bot' could not be loaded"),
        (["arena", "1", "1", "--games", "0"], "number of games"),
    ],
)
def test_errors_go_to_standard_error(run, arguments, cause):
    status, out, err = run(*arguments)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
@pytest.mark.parametrize("arguments", [["meld", "AS", "--trump", "S"], ["--help"], ["--version"]])
def test_a_full_disk_is_reported(arguments):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "pinochle", *arguments]
        done = subprocess.run(command, cwd=ROOT, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (
        2,
        "pinochle: The output cannot be written: No space left on device.\n",
    )


@pytest.mark.parametrize("script", ["check.py", "build.py"])
def test_an_old_python_is_told_what_is_needed(script):
    old = "import sys, runpy; sys.version_info = (3, 9); sys.modules['tomllib'] = None"
    command = [sys.executable, "-c", f"{old}; runpy.run_path({script!r})"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.stderr == "Pinochle needs Python 3.11 or newer.\n"


def test_help_and_version(run):
    assert run("--version")[:2] == (0, f"pinochle {__version__}\n")
    assert "replay" in run("--help")[1]


def test_advise_gives_what_hint_and_analyze_do(capsys):
    cards = "AS AS TS KS QS JS AH KH QC JC AD JD"
    assert main(["advise", "♠AA10KQJ", "♥AK ♦AJ ♣QJ", "--bids", "25", "--json"]) == 0
    advice = json.loads(capsys.readouterr().out)
    view = game_at("single-deck", "bid 250", dealer="N", S=cards).view("S")
    found = analyze_bid(view, advice["bid"])
    assert (advice["trump"], advice["chance"]) == (found.trump, found.chance)
    assert advice["hint"] == hint(view).action
    assert advice["meld"] == {"S": 190, "H": 60, "C": 60, "D": 60}
    assert found.chance >= 2 / 3 > analyze_bid(view, advice["bid"] + 10).chance


@pytest.mark.parametrize(("bids", "meant"), [("25 23", "'bid 26'"), ("250,230", "'bid 260'")])
def test_advise_names_a_wrong_bid_in_the_points_it_was_typed_in(capsys, bids, meant):
    assert main(["advise", "S AATKQJ H AK D AJ C QJ", "--bids", bids]) == 2
    assert f"did you mean {meant}" in capsys.readouterr().err


def test_advise_says_what_it_took_for_granted(capsys):
    main(["advise", "S AATKQJ H AK D AJ C QJ", "--bids", "25 Pass", "--score", "1,200 900"])
    given = capsys.readouterr().out.splitlines()[0]
    assert all(each in given for each in ("artner bid 25", "120 to 90"))


def test_advise_has_no_bid_for_a_hand_that_should_pass(capsys):
    main(["advise", "TTJJQ.AAKKT.AATTK.AATTK", "--rules", "double-deck", "--json"])
    assert json.loads(capsys.readouterr().out)["bid"] is None
    main(["advise", "TTJJQ.AAKKT.AATTK.AATTK", "--rules", "double-deck"])
    assert "No bid is sound: you have no marriage." in capsys.readouterr().out


def test_advise_takes_a_won_auction_and_the_trump_that_was_named(capsys):
    won = ["--bids", "95 100 pass pass pass", "--trump", "H"]
    assert main(["advise", "S AATKQJ H AK D AJ C QJ; TH TH AC 9D", *won, "--json"]) == 0
    advice = json.loads(capsys.readouterr().out)
    assert (advice["trump"], advice["hint"]) == ("H", " ".join(["give", *advice["spare"]]))

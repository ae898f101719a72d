"""The package, installed outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import venv

import pytest

from tools.common import ROOT


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def from_a_wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def from_git(folder):
    shutil.copytree(ROOT / "pinochle", folder / "pinochle")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run(*git, *step, cwd=folder)
    return "git+" + folder.as_uri()


@pytest.mark.parametrize("source", [from_a_wheel, from_git])
def test_the_command_and_the_readme_run_from_an_install(tmp_path, source):
    venv.create(tmp_path / "env")
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    python = shutil.which("python", path=scripts)
    package = source(tmp_path / "source")
    run(sys.executable, "-m", "pip", "--python", python, "install", package, cwd=tmp_path)

    meld = run(scripts / "pinochle", "meld", "QS JD", "--trump", "H", "--json", cwd=tmp_path)
    assert json.loads(meld)["total"] == 40
    advice = run(scripts / "pinochle", "advise", "AATKQJ.AK.AJ.QJ", "--json", cwd=tmp_path)
    assert json.loads(advice)["trump"] == "S"
    shutil.copy(ROOT / "README.md", tmp_path)
    assert "Test passed" in run(python, "-m", "doctest", "-v", "README.md", cwd=tmp_path)
    assert list((tmp_path / "env").glob("**/site-packages/pinochle/py.typed"))

"""The docs, and the files that are written from the source."""

import re

import pytest

from pinochle.rules.presets import PRESETS
from tools import protocol, reference
from tools.common import ROOT

STALE = "Run python3 -m tools.reference"


def test_the_options_page_is_current():
    assert (ROOT / "docs/options.md").read_text("utf-8") == reference.options_page(), STALE


def test_the_types_of_the_messages_are_current():
    assert (ROOT / "web/line/protocol.d.ts").read_text("utf-8") == protocol.declarations(), STALE


@pytest.mark.parametrize("preset", PRESETS)
def test_the_playthrough_is_current(preset):
    committed = (ROOT / f"docs/playthroughs/{preset}.txt").read_text("utf-8")
    assert committed == reference.playthrough(preset), STALE


def test_every_file_that_the_docs_name_is_there():
    folders = ("", "pinochle", "web", "docs")
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for path in re.findall(r"`([\w-]+/[\w/.-]*(?:\.py|\.js|\.ts|/))`", page.read_text("utf-8")):
            built = path.startswith(("dist/", "licences/"))
            assert built or any((ROOT / at / path).exists() for at in folders), (page.name, path)


def test_every_link_in_the_docs_leads_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page.name, target)

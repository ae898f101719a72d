"""Meld totals and legal plays from other projects' tests, which are kept beside the checkout."""

import json
from pathlib import Path

import pytest

from pinochle import Rules, count_meld
from pinochle.engine.tricks import legal_cards

FILE = Path(__file__).resolve().parents[3] / "shared" / "data" / "outside-cases.json"
CASES = json.loads(FILE.read_text()) if FILE.exists() else [None]


@pytest.mark.skipif(not FILE.exists(), reason="the outside cases are not on this machine")
@pytest.mark.parametrize("case", CASES)
def test_outside_case(case):
    rules = Rules.parse(case["rules"])
    if "meld" in case:
        assert count_meld(case["cards"].split(), case["trump"], rules).total == case["meld"]
    else:
        legal = legal_cards(case["hand"].split(), case["trick"].split(), case["trump"], rules)
        assert set(legal) == set(case["legal"].split())

"""What keeps the source readable, and each thing in its one place."""

import ast
import re
from collections import Counter

from pinochle.engine.forms import FORMS
from tests.support.source import modules, scripts

BIT_WORK = (ast.LShift, ast.RShift, ast.BitAnd, ast.BitXor, ast.Invert)


def defined_in(tree):
    for node in tree.body:
        if isinstance(node, ast.ClassDef | ast.FunctionDef):
            yield node.name
        elif isinstance(node, ast.Assign):
            yield from (each.id for each in ast.walk(node.targets[0]) if isinstance(each, ast.Name))


def comparisons():
    for path, tree in modules().items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Compare):
                yield path, ast.unparse(node)


def test_a_type_has_a_name_of_its_own():
    outside_phrases = [tree for path, tree in modules().items() if not path.startswith("phrases/")]
    times = Counter(name for tree in outside_phrases for name in set(defined_in(tree)))
    types = [name for name in times if re.fullmatch(r"([A-Z][a-z]+)+", name)]
    assert len(types) > 100
    assert [name for name in [*types, "count_meld", "PASS"] if times[name] != 1] == []


def test_bit_work_stays_in_the_lanes():
    with_bits = {
        path.rpartition("/")[0]
        for path, tree in modules().items()
        if path != "engine/dealing.py"  # which cuts a hash into numbers
        and any(isinstance(node, BIT_WORK) for node in ast.walk(tree))
    }
    assert with_bits == {"ai/lanes"}


def test_nothing_asks_which_deck_or_form_it_is():
    names = "|".join(name for name, _ in FORMS)
    asks = re.compile(rf"\bdeck [=!<>]=? \d|\bdeck (not )?in \(|\b(form|name)\b.*'({names})'")
    assert [each for each in comparisons() if asks.search(each[1])] == []
    assert asks.search("rules.deck == 80")
    assert asks.search("rules.form != 'auction'")


def test_only_what_reads_old_storage_names_a_seat():
    old_storage = {"storage/upgrade.js", "storage/identity.js", "storage/settings.js"}
    with_seats = {path for path, text in scripts().items() if re.search(r'"[NESW]"', text)}
    assert with_seats - old_storage == {"parts/cards.js"}  # where "S" is spades

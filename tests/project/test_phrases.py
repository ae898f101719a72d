"""Each language has its English in one place, as data."""

import ast
import re

from tests.support.source import modules, scripts

ENGLISH = re.compile(r"[A-Za-z]{2,} [a-z]{2,} |^[A-Z][a-z]+[ .]")
DECLARED_WITH_THEIR_WORDS = ("rules/options/", "rules/presets.py")
FOR_PROGRAMMERS = ("cli.py", "moved.py", "arena/", "ai/", "coach/analysis.py", "rules/ruleset.py")
READS_OLD_STORAGE = ("session/saves.py", "storage/upgrade.js", "storage/settings.js")

COMMENT = re.compile(r"/\*.*?\*/|(?<![:\w\"])//[^\n]*", re.DOTALL)
QUOTED = r"""["`][A-Z][a-z]+(?:[ ,][^"`\n]*|[.…!?])?["`]"""
BETWEEN_TAGS = r"(?<!=)>\s*[A-Za-z]{2,}[^<>{}=;()]*(?=[<$])"
LABELS = r'(?:aria-label|title|placeholder)="[A-Za-z]'
NOT_SHOWN = {'"Apple"', '"Backspace"', '"Enter"', '"Escape"', '"Tab"'}  # the browser's own names


def is_phrases(path):
    return path.startswith("phrases/") and path != "phrases/__init__.py"


def texts_in(tree):
    docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(getattr(node, "value", None), str) and id(node) not in docstrings:
            yield node.value


def test_the_phrases_are_only_data():
    for path in filter(is_phrases, modules()):
        for statement in modules()[path].body:
            ast.literal_eval(statement.value)
    code = re.sub(r'"[^"\n]*"', "", COMMENT.sub("", scripts()["words/english.js"]))
    assert not re.search(r"[(`+]|import", code)


def test_no_other_module_has_a_sentence_for_players():
    allowed = ("phrases/", *DECLARED_WITH_THEIR_WORDS, *FOR_PROGRAMMERS, *READS_OLD_STORAGE)
    english = {path for path, tree in modules().items() if any(map(ENGLISH.search, texts_in(tree)))}
    assert "phrases/news.py" in english
    assert [path for path in english if not path.startswith(allowed)] == []


def test_no_other_script_has_a_word_for_players():
    words = re.compile(f"{QUOTED}|{BETWEEN_TAGS}|{LABELS}")
    found = {
        path: set(words.findall(COMMENT.sub("", text))) - NOT_SHOWN
        for path, text in scripts().items()
        if not path.startswith(("playground/", *READS_OLD_STORAGE))
    }
    assert found.pop("words/english.js")
    assert {path: english for path, english in found.items() if english} == {}


def test_every_phrase_is_used():
    python = " ".join(ast.unparse(tree) for path, tree in modules().items() if not is_phrases(path))
    used = set(re.findall(r"\b[A-Z0-9_]+\b", python)) | {
        "PASSING_STYLES",
        "LEVELS",
    }  # by the build
    for path in filter(is_phrases, modules()):
        assigned = [each for each in ast.walk(modules()[path]) if isinstance(each, ast.Name)]
        assert {each.id for each in assigned} - used == set(), path

    others = " ".join(text for path, text in scripts().items() if path != "words/english.js")
    keys = re.findall(r"^  (\w+):", scripts()["words/english.js"], re.MULTILINE)
    assert set(keys) - set(re.findall(r"\w+", others)) == set()

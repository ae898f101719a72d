"""Finds options by the words that players use for them."""

import re
from typing import Any

from pinochle.phrases import house_rules
from pinochle.rules import Rules
from pinochle.rules.kinds import OneOf, Option
from pinochle.rules.options import BY_GROUP
from pinochle.rules.ruleset import applies
from pinochle.words.voice import Voice

SHORTEST_STEM = 3


def find_options(query: str, rules: Rules, voice: Voice) -> list[str]:
    """The keys of those that have every word, the likeliest first. A word may be unfinished."""
    typed = _words(query)
    small = house_rules.SMALL_WORDS.split()
    wanted = [word for word in typed if word not in small and not word.isdecimal()] or typed
    found: dict[str, tuple[bool, bool]] = {}
    for option in (each for group in BY_GROUP.values() for each in group if applies(each, rules)):
        names, about = (_words(voice.say(text)) for text in _texts(option))
        if wanted and _has_all(names + about, wanted):
            as_typed = f" {' '.join(typed)}" in f" {' '.join(names)}"
            found[option.key] = not as_typed, not _has_all(names, wanted)
    return sorted(found, key=found.__getitem__)


def _texts(option: Option[Any]) -> tuple[str, str]:
    """What it is called, and what else is said of it."""
    values = list(option.values) if isinstance(option, OneOf) else []
    names = [option.label, option.words, option.key, *map(option.describe, values)]
    return " ".join(names), " ".join([option.group, option.help, *map(option.sentence, values)])


def _words(text: str) -> list[str]:
    text = re.sub(r"['’]", "", text.lower())
    for theirs, ours in house_rules.SYNONYMS.items():
        text = text.replace(theirs, ours)
    return re.findall(r"[^\W_]+", text)


def _has_all(words: list[str], wanted: list[str]) -> bool:
    return all(any(word.startswith(stem) for word in words) for stem in map(_stem, wanted))


def _stem(word: str) -> str:
    stems = (word.removesuffix(ending) for ending in house_rules.ENDINGS)
    return next((stem for stem in stems if stem != word and len(stem) >= SHORTEST_STEM), word)

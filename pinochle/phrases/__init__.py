"""The English of the game. The other modules here are only data, and this one fills them in.

| in a phrase       | stands for                                                      |
| `{who}`, `{Who}`  | a fact; with a capital, the fact with a capital                 |
| `[bid]`, `[250]`  | classic points, which are shown in the reader's scoring style   |
| `{n:card|cards}`  | the first if the fact is one, or is one other person            |

A fact is never read again, so a person's name stays as they typed it.
"""

import re
from collections.abc import Iterable

from . import names

_SLOT = re.compile(r"\{(\w+)(?::([^{}|]*)\|([^{}|]*))?\}|\[(-?\w+)\]")


class Subject(str):
    """Who a sentence is about. `is_one` says that a verb takes its form for he or she."""

    is_one = False


def fill(phrase: str, style: str = "classic", /, **facts: object) -> str:
    """
    >>> fill("{Who} bid [bid], with {n} {n:ace|aces}.", "modern", who="we", bid=250, n=2)
    'We bid 25, with 2 aces.'
    """

    def filled(slot: re.Match[str]) -> str:
        name, one, many, points = slot.groups()
        if points:
            return show_points(int(str(facts.get(points, points))), style)
        fact = facts[name[0].lower() + name[1:]]
        if one is not None:
            is_one = fact.is_one if isinstance(fact, Subject) else str(fact).lstrip("+-") == "1"
            return one if is_one else many
        return capitalised(str(fact)) if name[0].isupper() else str(fact)

    return _SLOT.sub(filled, phrase)


def show_points(points: int, style: str) -> str:
    """Points are whole and classic everywhere. The modern style only shows them divided by ten.

    >>> show_points(325, "modern"), show_points(325, "classic")
    ('32.5', '325')
    """
    if style == "classic":
        return str(points)
    tens, units = divmod(abs(points), 10)
    return ("-" if points < 0 else "") + str(tens) + (f".{units}" if units else "")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(words: Iterable[str], joined: str = names.AND) -> str:
    *most, last = words
    return fill(joined, most=", ".join(most), last=last) if most else last

"""What a player can do. An action is its own text, in one standard spelling."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import combinations
from typing import NamedTuple, overload

from pinochle.bad_input import alike, quoted
from pinochle.errors import PinochleError, refusal
from pinochle.phrases import bad_text, names

from .card_text import read_cards, read_suit
from .cards import Card, Suit, holds, in_order
from .hand_text import SUIT_WORDS, tidied

_BARE = ("pass", "misdeal", "surrender", "moon", "play-on", "claim", "dix", "draw", "out")
_WITH_CARDS = ("play", "discard", "give", "meld")
_KINDS = (*_BARE, *_WITH_CARDS, "bid", "trump")
_LONGEST = 200


class Action(str):
    """Such as `bid 250`, `trump H` or `give AS AS 9H TD`."""

    __slots__ = ()

    @classmethod
    def of(cls, kind: str, cards: Iterable[Card]) -> "Action":
        return cls(" ".join((kind, *in_order(cards))))

    @property
    def kind(self) -> str:
        return self.partition(" ")[0]

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(self.split()[1:]) if self.kind in _WITH_CARDS else ()

    @property
    def amount(self) -> int:
        return int(self.partition(" ")[2])

    @property
    def suit(self) -> Suit:
        return self[-1]


PASS, MISDEAL, SURRENDER, MOON, PLAY_ON, CLAIM, DIX, DRAW, OUT = map(Action, _BARE)
DIX_SWAP = Action("dix swap")


def bid(amount: int) -> Action:
    return Action(f"bid {amount}")


def play(card: Card) -> Action:
    return Action(f"play {card}")


def name_trump(suit: Suit) -> Action:
    return Action(f"trump {suit}")


def read_action(text: object) -> Action:
    """The standard spelling of an action, whatever its letter case and card order."""
    if isinstance(text, Action):
        return text
    if not isinstance(text, str) or not text.strip() or len(text) > _LONGEST:
        raise refusal(bad_text.NOT_AN_ACTION, text=quoted(text))
    kind, *words = text.lower().split()
    rest = " ".join(words)
    whole = " ".join((kind, *words)).replace("play on", PLAY_ON)
    if whole in _BARE or whole == DIX_SWAP:
        return Action(whole)
    if kind == "bid":
        if not re.fullmatch(r"[0-9]{1,6}", rest):
            raise refusal(bad_text.NEEDS_POINTS, text=quoted(text))
        return bid(int(rest))
    if kind == "trump":
        return name_trump(read_suit(rest))
    if kind in _WITH_CARDS:
        cards = read_cards(rest)
        if not cards or (kind == "play" and len(cards) > 1):
            phrase = bad_text.NEEDS_ONE_CARD if kind == "play" else bad_text.NEEDS_CARDS
            raise refusal(phrase, text=quoted(text))
        return Action.of(kind, cards)
    if meant := guess_at(text) or ("give" if kind == PASS else alike(kind, _KINDS)):
        raise refusal(bad_text.UNKNOWN_ACTION, text=quoted(text), meant=meant)
    raise refusal(bad_text.NOT_AN_ACTION, text=quoted(text))


def guess_at(text: object) -> Action | None:
    """What a bare number, suit or card stands for, or an action that goes by another word."""
    if not isinstance(text, str) or len(text) > _LONGEST:
        return None
    first, _, rest = " ".join(text.lower().split()).partition(" ")
    if first in _KINDS and not (first == PASS and rest):  # as nearly all are
        return None
    with suppress(PinochleError):
        if re.fullmatch(r"[0-9]{1,6}", text.strip()):
            return bid(int(first))
        if first in names.OTHER_WORDS:
            return read_action(f"{names.OTHER_WORDS[first]} {rest}")
        if tidied(text).upper() in SUIT_WORDS:
            return name_trump(read_suit(text))
        if cards := read_cards(text):
            return Action.of("play" if len(cards) == 1 else "give", cards)
    return None


class Selection(NamedTuple):
    """Any `size` of these cards may be given or discarded."""

    kind: str
    size: int
    cards: tuple[Card, ...]

    def allows(self, action: Action) -> bool:
        chosen = action.cards
        return action.kind == self.kind and len(chosen) == self.size and holds(self.cards, chosen)


class LegalActions(Sequence[Action]):
    """The actions on offer. A pass has thousands, so they are listed only when asked for."""

    def __init__(self, simple: Iterable[Action] = (), selection: Selection | None = None) -> None:
        self.simple = tuple(simple)
        self.selection = selection

    @cached_property
    def _all(self) -> tuple[Action, ...]:
        if self.selection is None:
            return self.simple
        kind, size, cards = self.selection
        chosen = dict.fromkeys(combinations(cards, size))
        return (*self.simple, *(Action.of(kind, some) for some in chosen))

    def __contains__(self, text: object) -> bool:
        try:
            action = read_action(text)
        except PinochleError:
            return False
        return action in self.simple or bool(self.selection and self.selection.allows(action))

    def of_kind(self, kind: str) -> list[Action]:
        return [action for action in self.simple if action.kind == kind]

    @overload
    def __getitem__(self, index: int) -> Action: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Action]: ...
    def __getitem__(self, index: int | slice) -> Action | Sequence[Action]:
        return self._all[index]

    def __iter__(self) -> Iterator[Action]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    def __bool__(self) -> bool:
        return bool(self.simple or self.selection)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, LegalActions):
            return NotImplemented
        return (self.simple, self.selection) == (other.simple, other.selection)

    def __hash__(self) -> int:
        return hash((self.simple, self.selection))

    def __repr__(self) -> str:
        return f"LegalActions({self.simple!r}, {self.selection!r})"

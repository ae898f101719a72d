"""The kinds of value that an option can have: how each is read, checked and written."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic, Self, TypeVar, overload

from pinochle.bad_input import named, quoted, suggestion
from pinochle.errors import PinochleError, keyed_refusal
from pinochle.phrases import bad_text, fill, house_rules, listed, names

from .traits import Trait

Values = Any  # the `Rules` that an option is part of
Idle = Callable[[Values], str | None]  # says why an option has no effect under them, if so

T = TypeVar("T")
_YES = ("true", "yes", "on", "1")
_NO = ("false", "no", "off", "0")


def when(test: Callable[[Values], bool], why: str) -> Idle:
    return lambda rules: why if test(rules) else None


@dataclass(eq=False)
class Option(ABC, Generic[T]):
    """One house rule. In its wording, points stand in brackets, to be shown in either style.

    `words` are what else players call it, for search. If it is `quiet`, its default goes without
    saying, and a sheet of rules leaves that out.
    """

    group: str
    label: str
    help: str
    _: KW_ONLY
    example: str
    double_deck_example: str = ""  # where the figures of `example` would look strange
    words: str = ""
    quiet: bool = False
    needs: Trait = Trait.EVERY_FORM
    idle: Idle = lambda rules: None
    tolerated: object = None  # a value that is ignored, not refused, where it does not apply
    key: str = field(init=False)

    def __set_name__(self, owner: type, key: str) -> None:
        self.key = key

    @overload
    def __get__(self, rules: None, owner: type) -> Self: ...
    @overload
    def __get__(self, rules: object, owner: type) -> T: ...
    def __get__(self, rules: object, owner: type) -> Any:
        # Only the class gets here: each Rules keeps its own values under the same names.
        return self

    @property
    @abstractmethod
    def default(self) -> T: ...

    @abstractmethod
    def read(self, value: object, rules: Values) -> T:
        """The value, given as itself or as text. `rules` has the options declared before it."""

    @abstractmethod
    def describe(self, value: T) -> str:
        """The value in a player's words, with points in brackets."""

    @abstractmethod
    def sentence(self, value: T) -> str:
        """The rule that the value makes, as one would tell it to a new player."""

    @abstractmethod
    def span(self, rules: Values) -> str:
        """The values that it may have, in a player's words."""

    def fit(self, value: T, rules: Values) -> T:
        """The nearest value that the other options allow."""
        return value

    def write(self, value: T) -> str:
        return str(value).lower()

    def is_written(self, value: T, given: object) -> bool:
        return isinstance(given, int | str) and self._text(given) == self.write(value)

    def _text(self, value: object) -> str:
        if isinstance(value, str):
            return re.sub(r"[\s_-]+", "-", value.strip().lower())
        if isinstance(value, int) and abs(value) < 10**9:
            return str(value).lower()
        raise self._refusal(value, bad_text.WRONG_KIND)

    def _refusal(self, value: object, why: str, **facts: object) -> PinochleError:
        return self._cannot_be(value, fill(why, **facts))

    def _cannot_be(self, value: object, why: str, why_in_words: str = "") -> PinochleError:
        in_words = {"key": named(self.label), "why": why_in_words or why}
        return keyed_refusal(
            bad_text.CANNOT_BE, in_words, key=self.key, value=quoted(value), why=why
        )


def _guess(text: str, known: Collection[str], shown: Callable[[str], str]) -> str:
    if text.isdecimal() and len(text) < 9 and all(map(str.isdecimal, known)):
        closest = min(known, key=lambda each: abs(int(each) - int(text)))
        return fill(bad_text.DID_YOU_MEAN, like=shown(closest))
    return suggestion(text, known, shown=shown)


@dataclass(eq=False)
class OneOf(Option[T]):
    """One of a few named values. The first is the default. Each has a name and a sentence."""

    values: Mapping[T, tuple[str, str]]
    only: Callable[[Values], Collection[T]] | None = None

    @property
    def default(self) -> T:
        return next(iter(self.values))

    def offered(self, rules: Values) -> list[T]:
        return [value for value in self.values if not self.only or value in self.only(rules)]

    def read(self, value: object, rules: Values) -> T:
        text = self._text(value)
        known = {self.write(each): each for each in self.offered(rules)}
        spellings = next((words for words in (_YES[:3], _NO[:3]) if text in words), (text,))
        for spelling in spellings:
            if spelling in known:
                return known[spelling]
        why = fill(bad_text.ONE_OF, known=listed(known, names.OR), end=_guess(text, known, str))
        guess = _guess(text, known, lambda key: named(fill(self.describe(known[key]))))
        raise self._cannot_be(value, why, fill(bad_text.NO_CHOICE, end=guess))

    def describe(self, value: T) -> str:
        return self.values[value][0]

    def sentence(self, value: T) -> str:
        return self.values[value][1]

    def span(self, rules: Values) -> str:
        return listed(map(self.describe, self.offered(rules)), names.OR)


@dataclass(eq=False)
class Switch(OneOf[bool]):
    def read(self, value: object, rules: Values) -> bool:
        text = self._text(value)
        return text in _YES if text in _YES + _NO else super().read(value, rules)


@dataclass(eq=False)
class Number(Option[int]):
    """`says` has `{value}` in it. `zero` is the name of 0, where that lies below the range."""

    says: str
    usual: int
    low: int
    high: int | Callable[[Values], int]
    step: int = 1
    points: bool = True
    zero: str = ""
    says_of_zero: str = ""

    @property
    def default(self) -> int:
        return self.usual

    def highest(self, rules: Values) -> int:
        return self.high(rules) if callable(self.high) else self.high

    def fit(self, value: int, rules: Values) -> int:
        return min(value, self.highest(rules))

    def read(self, value: object, rules: Values) -> int:
        low, high, text = self.low, self.highest(rules), self._text(value)
        span = bad_text.RUNS_BY_TENS if self.step == 10 else bad_text.RUNS_FROM
        if not re.fullmatch(r"-?[0-9]{1,9}(\.[0-9])?", text):
            raise self._refusal(value, span, low=low, high=high, end=".")
        number, tenfold = float(text), round(float(text) * 10)
        if (number % self.step == 0 and low <= number <= high) or (self.zero and not number):
            return int(number)
        if self.points and low <= tenfold <= high and (number < low or number % 1):
            why = fill(bad_text.POINTS_ARE_CLASSIC, meant=tenfold)
            raise self._cannot_be(value, why, fill(bad_text.POINTS_AS_WRITTEN, meant=tenfold))
        meant = min(max(round(number / self.step) * self.step, low), high)
        end = fill(bad_text.DID_YOU_MEAN, like=meant)
        raise self._refusal(value, span, low=low, high=high, end=end)

    def describe(self, value: int) -> str:
        if self.zero and not value:
            return self.zero
        return f"[{value}]" if self.points else str(value)

    def sentence(self, value: int) -> str:
        if self.says_of_zero and not value:
            return self.says_of_zero
        return self.says.replace("{value}", self.describe(value))

    def span(self, rules: Values) -> str:
        low, high, step = map(self.describe, (self.low, self.highest(rules), self.step))
        phrase = house_rules.SPAN_IN_STEPS if self.step > 1 else house_rules.SPAN
        span = fill(phrase, low=low, high=high, step=step)
        return fill(house_rules.OR_BLANK, span=span, blank=self.zero.lower()) if self.zero else span


@dataclass(eq=False)
class PointsOrTarget(Option[int | str]):
    """A number of points, or the word `target` for those that win the game."""

    says: str
    low: int
    high: int

    @property
    def default(self) -> str:
        return "target"

    def read(self, value: object, rules: Values) -> int | str:
        text = self._text(value)
        if text == "target":
            return text
        if re.fullmatch(r"[0-9]{1,9}", text) and self.low <= int(text) <= self.high:
            return int(text)
        raise self._refusal(value, bad_text.TARGET_OR_POINTS, low=self.low, high=self.high)

    def describe(self, value: int | str) -> str:
        return house_rules.THE_TARGET if value == "target" else f"[{value}]"

    def sentence(self, value: int | str) -> str:
        return self.says.replace("{value}", self.describe(value).lower())

    def span(self, rules: Values) -> str:
        span = fill(house_rules.SPAN, low=f"[{self.low}]", high=f"[{self.high}]")
        return fill(house_rules.OR_BLANK, span=span, blank=house_rules.THE_TARGET.lower())


@dataclass(eq=False)
class Series(Option[tuple[int, ...]]):
    """Several numbers, written as `40-300-600-900`. Each has a heading, and `says` has `{value}`."""

    says: str
    usual: tuple[int, ...]
    headings: tuple[str, ...]
    low: int = 0
    high: int = 20000
    points: bool = True

    @property
    def default(self) -> tuple[int, ...]:
        return self.usual

    def read(self, value: object, rules: Values) -> tuple[int, ...]:
        if isinstance(value, list | tuple):
            parts = [self._text(part) for part in value]
        else:
            parts = re.split(r"-?,-?|-", self._text(value))
        if len(parts) == len(self.usual) and all(
            re.fullmatch(r"[0-9]{1,9}", part) and self.low <= int(part) <= self.high
            for part in parts
        ):
            return tuple(map(int, parts))
        facts = {"count": len(self.usual), "usual": self.write(self.usual)}
        raise self._refusal(value, bad_text.SERIES, low=self.low, high=self.high, **facts)

    def write(self, value: tuple[int, ...]) -> str:
        return "-".join(map(str, value))

    def describe(self, value: tuple[int, ...]) -> str:
        return ", ".join(f"[{each}]" if self.points else str(each) for each in value)

    def sentence(self, value: tuple[int, ...]) -> str:
        return self.says.replace("{value}", self.describe(value))

    def span(self, rules: Values) -> str:
        low, high = self.describe((self.low,)), self.describe((self.high,))
        return fill(house_rules.SPAN, low=low, high=high)


class MeldValues(Series):
    """What a meld scores once, twice and so on. Its example may name the first as `[once]`."""

    def sentence(self, value: tuple[int, ...]) -> str:
        times = zip(self.headings, value, strict=False)
        once, *more = (f"[{points}] {heading.lower()}" for heading, points in times)
        return self.says.replace("{value}", listed([once, *more]) if more else self.describe(value))

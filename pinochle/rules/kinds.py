"""The kinds of value that an option can have: how each is read, checked and written."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, overload

from pinochle.errors import PinochleError, listed, quoted, suggestion

if TYPE_CHECKING:
    from .options import Options

T = TypeVar("T")
_YES = ("true", "yes", "on", "1")
_NO = ("false", "no", "off", "0")


@dataclass(eq=False)
class Option(ABC, Generic[T]):
    """One house rule. In its wording, points stand in brackets, to be shown in either style."""

    group: str
    label: str
    help: str
    _: KW_ONLY
    forms: Collection[str]
    # Says why the option has no effect under the other rules, if so.
    idle: Callable[["Options"], str | None] = lambda rules: None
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
    def read(self, value: object, rules: "Options") -> T:
        """The value, given as itself or as text. `rules` has the options declared before it."""

    @abstractmethod
    def describe(self, value: T) -> str:
        """The value in a player's words."""

    @abstractmethod
    def span(self, rules: "Options") -> str:
        """The values that it may have, in a player's words."""

    def fit(self, value: T, rules: "Options") -> T:
        """The nearest value that the other options allow."""
        return value

    def write(self, value: T) -> str:
        return str(value).lower()

    def _text(self, value: object) -> str:
        if isinstance(value, str):
            return re.sub(r"[\s_-]+", "-", value.strip().lower())
        if isinstance(value, int) and abs(value) < 10**9:
            return str(value).lower()
        raise self._refusal(value, "that is the wrong kind of value.")

    def _refusal(self, value: object, why: str) -> PinochleError:
        return PinochleError(f"{self.key} cannot be {quoted(value)}: {why}")


@dataclass(eq=False)
class Choice(Option[T]):
    """One of a few named values. The first is the default."""

    values: Mapping[T, str]
    only: Callable[["Options"], Collection[T]] | None = None

    @property
    def default(self) -> T:
        return next(iter(self.values))

    def offered(self, rules: "Options") -> list[T]:
        return [value for value in self.values if not self.only or value in self.only(rules)]

    def read(self, value: object, rules: "Options") -> T:
        text = self._text(value)
        known = {self.write(each): each for each in self.offered(rules)}
        spellings = next((words for words in (_YES[:3], _NO[:3]) if text in words), (text,))
        for spelling in spellings:
            if spelling in known:
                return known[spelling]
        end = suggestion(text, known)
        if text.isdecimal() and len(text) < 9 and all(map(str.isdecimal, known)):
            end = f"; did you mean {min(known, key=lambda each: abs(int(each) - int(text)))}?"
        raise self._refusal(value, f"it is {listed(known, 'or')}{end}")

    def describe(self, value: T) -> str:
        return self.values[value]

    def span(self, rules: "Options") -> str:
        return listed(map(self.describe, self.offered(rules)), "or")


@dataclass(eq=False)
class Switch(Choice[bool]):
    def read(self, value: object, rules: "Options") -> bool:
        text = self._text(value)
        return text in _YES if text in _YES + _NO else super().read(value, rules)


@dataclass(eq=False)
class Number(Option[int]):
    usual: int
    low: int
    high: int | Callable[["Options"], int]
    step: int = 1
    points: bool = True

    @property
    def default(self) -> int:
        return self.usual

    def highest(self, rules: "Options") -> int:
        return self.high(rules) if callable(self.high) else self.high

    def fit(self, value: int, rules: "Options") -> int:
        return min(value, self.highest(rules))

    def read(self, value: object, rules: "Options") -> int:
        low, high, text = self.low, self.highest(rules), self._text(value)
        span = f"it runs from {low} to {high}" + (" by tens" if self.step == 10 else "")
        if not re.fullmatch(r"-?[0-9]{1,9}(\.[0-9])?", text):
            raise self._refusal(value, f"{span}.")
        number, tenfold = float(text), round(float(text) * 10)
        if number % self.step == 0 and low <= number <= high:
            return int(number)
        if self.points and low <= tenfold <= high and (number < low or number % 1):
            raise self._refusal(value, f"points are classic; did you mean {tenfold}?")
        meant = min(max(round(number / self.step) * self.step, low), high)
        raise self._refusal(value, f"{span}; did you mean {meant}?")

    def describe(self, value: int) -> str:
        return f"[{value}]" if self.points else str(value)

    def span(self, rules: "Options") -> str:
        steps = f", in steps of [{self.step}]" if self.step > 1 else ""
        return f"{self.describe(self.low)} to {self.describe(self.highest(rules))}{steps}"


@dataclass(eq=False)
class PointsOrTarget(Option[int | str]):
    """A number of points, or the word `target` for those that win the game."""

    low: int
    high: int

    @property
    def default(self) -> str:
        return "target"

    def read(self, value: object, rules: "Options") -> int | str:
        text = self._text(value)
        if text == "target":
            return text
        if re.fullmatch(r"[0-9]{1,9}", text) and self.low <= int(text) <= self.high:
            return int(text)
        raise self._refusal(value, f"it is target, or points from {self.low} to {self.high}.")

    def describe(self, value: int | str) -> str:
        return "The points that win a game" if value == "target" else f"[{value}]"

    def span(self, rules: "Options") -> str:
        return f"[{self.low}] to [{self.high}], or blank for the points that win a game"


@dataclass(eq=False)
class MeldValues(Option[tuple[int, ...]]):
    """What a meld scores once, twice and so on, written as `40-300-600-900`."""

    usual: tuple[int, ...]
    high: int = 20000

    @property
    def default(self) -> tuple[int, ...]:
        return self.usual

    def read(self, value: object, rules: "Options") -> tuple[int, ...]:
        if isinstance(value, list | tuple):
            parts = [self._text(part) for part in value]
        else:
            parts = re.split(r"-?,-?|-", self._text(value))
        if len(parts) == len(self.usual) and all(
            re.fullmatch(r"[0-9]{1,9}", part) and int(part) <= self.high for part in parts
        ):
            return tuple(map(int, parts))
        raise self._refusal(
            value,
            f"it is {len(self.usual)} whole numbers up to {self.high}, "
            f"such as {self.write(self.usual)}.",
        )

    def write(self, value: tuple[int, ...]) -> str:
        return "-".join(map(str, value))

    def describe(self, value: tuple[int, ...]) -> str:
        return ", ".join(f"[{points}]" for points in value)

    def span(self, rules: "Options") -> str:
        return f"0 to [{self.high}]"

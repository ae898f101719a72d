"""A game's hands, of which the earlier ones may be played through only once they are wanted."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, overload

from .forms.hand import Hand
from .results import Standing


class Past(NamedTuple):
    """The first hands of a game, all dealt from its seed."""

    written: list[str]  # each as record text
    standing: Standing  # after them
    replay: Callable[[], list[Hand]]


class PlayedHands(Sequence[Hand]):
    def __init__(self, past: Past | None = None) -> None:
        self._past, self._later = past, list[Hand]()

    @property
    def skipped(self) -> int:
        """How many have yet to be played through."""
        return len(self._past.written) if self._past else 0

    def __len__(self) -> int:
        return self.skipped + len(self._later)

    @overload
    def __getitem__(self, index: int) -> Hand: ...
    @overload
    def __getitem__(self, index: slice) -> list[Hand]: ...
    def __getitem__(self, index: int | slice) -> Hand | list[Hand]:
        if isinstance(index, int) and (place := range(len(self))[index]) >= self.skipped:
            return self._later[place - self.skipped]
        if self._past:
            self._later, self._past = self._past.replay() + self._later, None
        return self._later[index]

    def append(self, hand: Hand) -> None:
        self._later.append(hand)

    def end_with(self, number: int, hand: Hand) -> None:
        """In place of the hand of this number, counted from 1, and of all that came after."""
        self[number - 1]  # which may have been skipped
        self._later[number - 1 - self.skipped :] = [hand]

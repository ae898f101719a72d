"""The players of a match: a level, a class, or the name of one."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from pinochle.ai import Player
from pinochle.bad_input import quoted
from pinochle.errors import PinochleError

Entrant = int | str | Callable[[], Any]


def name_of(entrant: Entrant) -> str:
    maker = maker_of(entrant)
    if isinstance(maker, partial) and maker.func is Player:
        return f"level {maker().level}"
    return entrant if isinstance(entrant, str) else getattr(entrant, "__name__", repr(entrant))


def maker_of(entrant: Entrant) -> Callable[[], Any]:
    if isinstance(entrant, str) and entrant.isdecimal() and len(entrant) < 9:
        entrant = int(entrant)
    if isinstance(entrant, int):
        return partial(Player, entrant)
    found: Any = entrant
    if isinstance(entrant, str) and ":" in entrant:
        module, _, name = entrant.partition(":")
        try:
            found = getattr(import_module(module), name)
        except (Exception, SystemExit) as error:
            cause = "it called sys.exit" if isinstance(error, SystemExit) else error
            raise PinochleError(f"{quoted(entrant)} could not be loaded: {cause}") from error
    if not callable(found):
        raise PinochleError(
            f"{quoted(entrant)} is not a player: give a level from 1 to 6, or module:Class."
        )
    maker: Callable[[], Any] = found
    return maker

"""Computer players. Each sees only a `View`, so none can peek."""

from .player import Player

__all__ = ["Player"]

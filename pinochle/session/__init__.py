"""What a screen talks to. `protocol` declares the messages, `host` has the game, and `present`
makes the state that one viewer's screen draws."""

from .session import Session

__all__ = ["Session"]

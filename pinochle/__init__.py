"""Pinochle: the rules of its forms, and games played by them.

The names in `__all__` here, in `pinochle.ai` and in `pinochle.coach` are public. The modules
that define them are not.
"""

from .errors import PinochleError
from .game import Game
from .meld import count_meld
from .rules import Rules
from .view import View

__version__ = "1.0.0"
__all__ = ["Game", "PinochleError", "Rules", "View", "count_meld"]

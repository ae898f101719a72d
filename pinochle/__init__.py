"""Pinochle: the rules of its forms, and games played by them.

The names in `__all__` here, in `pinochle.ai` and in `pinochle.coach` are public. The modules
that define them are not.
"""

from .engine.game import Game
from .engine.meld import count_meld
from .engine.pad.score_pad import ScorePad
from .engine.view import View
from .errors import PinochleError
from .moved import keep_old_paths
from .rules import Rules

__version__ = "1.0.0"
__all__ = ["Game", "PinochleError", "Rules", "ScorePad", "View", "count_meld"]

keep_old_paths()

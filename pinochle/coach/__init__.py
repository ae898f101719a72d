"""Hints and bid analysis. Like the players, they see only a `View`."""

from .analysis import Analysis, analyze_bid
from .hints import Hint, hint

__all__ = ["Analysis", "Hint", "analyze_bid", "hint"]

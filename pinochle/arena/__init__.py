"""Matches two players on duplicate deals: each deal is played once from every side of the table."""

from .estimates import Estimate, estimate
from .matches import Match, match

__all__ = ["Estimate", "Match", "estimate", "match"]

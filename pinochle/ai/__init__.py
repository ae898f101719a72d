"""Computer players. Each sees only a `View`, so none can peek.

A decision goes through three folders. `infer` reads what the seat knows and suspects, `lanes`
imagines many deals that fit and plays them out, and `decide` weighs the results. `two_handed`
needs no lanes. How hard each level thinks is in `levels`, and every other number in `tuning`.
"""

from .player import Player

__all__ = ["Player"]

"""Who thinks how hard, from the table's settings. South's player is the coach."""

from pinochle.ai import Player
from pinochle.ai.levels import LEVELS
from pinochle.engine.view import View

from .protocol import YOU, Json

_BIDDING = ("bid", "discard", "trump", "pass", "decide")


def level_of(settings: Json) -> str:
    return str(settings.get("level", 3))


def player_for(view: View, settings: Json) -> Player:
    """The seed of the deals stays out of this: a player must have no path to it."""
    seat = view.seat
    if level_of(settings) == "custom":
        level = settings.get(("bid" if view.phase in _BIDDING else "play") + seat, 3)
        boldness = settings.get("aggressiveness" + seat, 0)
    elif seat == YOU:
        level, boldness = max(LEVELS), 0
    else:
        level, boldness = settings.get("level", 3), settings.get("aggressiveness", 0)
    passing = settings.get("passing", "best") if YOU in view.side_of(seat) else "best"
    return Player(level, aggressiveness=boldness, passing=passing)

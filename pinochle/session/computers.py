"""Who thinks how hard. The player for a person's seat is their coach."""

from collections.abc import Collection

from pinochle.ai import Player
from pinochle.ai.levels import LEVELS
from pinochle.engine.seating import Seat
from pinochle.engine.view import View

from .protocol.choices import Lineup, Mind

MASTER: Mind = {"bid": max(LEVELS), "play": max(LEVELS), "aggressiveness": 0}
USUAL_LINEUP: Lineup = {
    "level": 3,
    "aggressiveness": 0,
    "passing": "best",
    "leadback": True,
    "seats": {},
    "coach": MASTER,
}


def _mind(lineup: Lineup, seat: Seat, is_person: bool) -> Mind:
    level = lineup["level"]
    if level == "custom":
        return lineup["coach"] if is_person else lineup["seats"].get(seat, MASTER)
    alike: Mind = {"bid": level, "play": level, "aggressiveness": lineup["aggressiveness"]}
    return MASTER if is_person else alike


def player_for(view: View, lineup: Lineup, people: Collection[Seat]) -> Player:
    """The seed of the deals stays out of this: a player must have no path to it."""
    mind = _mind(lineup, view.seat, view.seat in people)
    level = mind["play"] if view.phase in ("play", "meld") else mind["bid"]
    beside_a_person = any(seat in people for seat in view.side_of(view.seat))
    passing = lineup["passing"] if beside_a_person else "best"
    return Player(level, 0, mind["aggressiveness"], passing, lineup["leadback"])


def check_lineup(lineup: Lineup) -> None:
    """The players refuse what they cannot be."""
    for mind in (_mind(lineup, "", False), lineup["coach"], *lineup["seats"].values()):
        for level in (mind["bid"], mind["play"]):
            Player(level, aggressiveness=mind["aggressiveness"], passing=lineup["passing"])

"""How hard each level thinks. Work is counted in deals, never seconds, so a slow phone meets the
same opponent as a fast desktop."""

from typing import NamedTuple

from .beliefs import EVERYTHING, NOTHING, SHOWN, VOIDS


class Level(NamedTuple):
    name: str
    bid_deals: int  # imagined for a bid, a trump or a surrender
    play_deals: int  # imagined for a card; with none, the policy decides
    recall: int
    passes_tried: int = 1
    casual: bool = False  # trusts a handful of deals, wherever no firm convention applies
    weighs_defence: bool = False  # and reads the auction
    reads_play: bool = False  # takes soft evidence from the pass and the style of play
    plays_the_score: bool = False


LEVELS = {
    1: Level("Beginner", 4, 1, NOTHING, casual=True),
    2: Level("Casual", 16, 6, VOIDS, casual=True),
    3: Level("Sound", 160, 0, SHOWN),
    4: Level("Strong", 192, 48, SHOWN, passes_tried=6),
    5: Level("Expert", 256, 128, EVERYTHING, passes_tried=16, weighs_defence=True),
    6: Level(
        "Master",
        768,
        768,
        EVERYTHING,
        passes_tried=48,
        weighs_defence=True,
        reads_play=True,
        plays_the_score=True,
    ),
}

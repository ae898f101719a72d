"""How hard each level thinks. Work is counted in deals, never seconds, so a slow phone meets the
same opponent as a fast desktop."""

from typing import NamedTuple

from .infer.beliefs import EVERYTHING, NOTHING, SHOWN, VOIDS


class Level(NamedTuple):
    bid_deals: int  # imagined for a bid, a trump or a surrender
    play_deals: int  # imagined for a card; with none, the policy decides
    recall: int
    passes_tried: int = 1
    searches: float = 1  # the share of the hand, counted from its end, in which it searches
    casual: bool = False  # trusts a handful of deals, wherever no firm convention applies
    weighs_defence: bool = False  # and reads the auction
    reads_play: bool = False  # takes soft evidence from the pass and the style of play
    plays_the_score: bool = False
    knows_cards: bool = False  # has the card network; in two-handed, it tries each last draw
    knows_hands: bool = False  # and has the networks that bid and shed


LEVELS = {
    1: Level(bid_deals=2, play_deals=1, recall=NOTHING, casual=True),
    2: Level(bid_deals=7, play_deals=3, recall=VOIDS, casual=True),
    3: Level(bid_deals=160, play_deals=0, recall=SHOWN),
    4: Level(bid_deals=160, play_deals=64, recall=SHOWN, passes_tried=4, searches=0.5),
    5: Level(bid_deals=160, play_deals=128, recall=SHOWN, passes_tried=8, knows_cards=True),
    6: Level(
        bid_deals=768,
        play_deals=512,
        recall=EVERYTHING,
        passes_tried=48,
        weighs_defence=True,
        reads_play=True,
        plays_the_score=True,
        knows_cards=True,
        knows_hands=True,
    ),
}

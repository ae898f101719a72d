"""Options for the end of the game."""

from pinochle.rules.kinds import Number, OneOf, when
from pinochle.rules.traits import Trait

from .groups import WINNING

_BY_HANDS = when(lambda rules: rules.game_over == "hands", "the game is a set number of hands")


class WinningOptions:
    game_over: OneOf[str] = OneOf(
        WINNING,
        "The game ends",
        "Play to a score, or for a set number of hands.",
        {"points": "At a score", "hands": "After a number of hands"},
        needs=Trait.FOR_POINTS,
    )
    target: Number = Number(
        WINNING,
        "Points to win",
        "The score that ends the game.",
        usual=1500,
        low=500,
        high=20000,
        needs=Trait.TARGET,
        idle=lambda rules: (
            None if rules.moon != "off" and rules.moon_value == "target" else _BY_HANDS(rules)
        ),
    )
    hands: Number = Number(
        WINNING,
        "Hands in a game",
        "The highest score after this many hands wins.",
        usual=4,
        low=1,
        high=100,
        points=False,
        needs=Trait.BIDDING,
        idle=when(lambda rules: rules.game_over == "points", "the game is played to a score"),
    )
    winner: OneOf[str] = OneOf(
        WINNING,
        "Going out",
        "Who wins once the score is reached.",
        {
            "highest": "The higher score",
            "declarers": "The declarers, if both sides reach it",
            "must-bid": "Only a side that makes its bid",
            "must-bid-or-set": "Only a side that makes its bid or sets the others",
        },
        needs=Trait.FOR_POINTS,
        idle=_BY_HANDS,
    )
    set_limit: OneOf[int] = OneOf(
        WINNING,
        "Limit on sets",
        "A side that is set this often in one game loses it.",
        {0: "No limit", 2: "Two sets", 3: "Three sets", 4: "Four sets"},
        needs=Trait.FOR_POINTS,
    )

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
        {
            "points": ("At a score", "The game is played to a score."),
            "hands": ("After a number of hands", "The game is a set number of hands."),
        },
        example="Play until a side has [1500], or stop after 4 hands.",
        words="length tournament deals rounds",
        quiet=True,
        needs=Trait.FOR_POINTS,
    )
    target: Number = Number(
        WINNING,
        "Points to win",
        "The score that ends the game.",
        "Game is {value}.",
        usual=1500,
        low=500,
        high=20000,
        example="At [1500], a side on [1320] needs [180] more.",
        double_deck_example="At [5000], a side on [4620] needs [380] more.",
        words="target play to goal out",
        needs=Trait.TARGET,
        idle=lambda rules: (
            None if rules.moon != "off" and rules.moon_value == "target" else _BY_HANDS(rules)
        ),
    )
    hands: Number = Number(
        WINNING,
        "Hands in a game",
        "The highest score after this many hands wins.",
        "The highest score after hand {value} wins.",
        usual=4,
        low=1,
        high=100,
        points=False,
        example="At 4, the side that is ahead after the fourth hand wins.",
        words="length tournament deals rounds",
        needs=Trait.BIDDING,
        idle=when(lambda rules: rules.game_over == "points", "the game is played to a score"),
    )
    winner: OneOf[str] = OneOf(
        WINNING,
        "Going out",
        "Who wins once the score is reached.",
        {
            "highest": ("The higher score", "If more than one side goes out, the highest wins."),
            "declarers": (
                "The bidders, if both sides reach it",
                "If more than one side goes out, the bidder’s side comes first.",
            ),
            "must-bid": (
                "Only a side that makes its bid",
                "A side can go out only by making its bid.",
            ),
            "must-bid-or-set": (
                "Only a side that makes its bid or sets the others",
                "A side can go out only by making its bid or setting another.",
            ),
        },
        example="To [1500], bidders on [1520] lose to [1580] only if the higher score wins.",
        double_deck_example="To [5000], bidders on [5020] lose to [5180] only if the higher score wins.",
        words="bidder goes out tie",
        needs=Trait.FOR_POINTS,
        idle=_BY_HANDS,
    )
    lose_at: OneOf[str] = OneOf(
        WINNING,
        "Losing early",
        "When a game ends because one side has fallen far enough. The side ahead wins.",
        {
            "minus-target": (
                "At minus the points to win",
                "A side loses by falling to minus the points that win.",
            ),
            "never": ("Never", "No score is low enough to lose the game."),
            "minus-half": (
                "At minus half of them",
                "A side loses by falling to minus half the points that win.",
            ),
            "spread": (
                "When that many behind",
                "A side loses by falling behind by the points that win.",
            ),
        },
        example="In a game to [1500]: at [-1500], at [-750], or when [1500] behind.",
        double_deck_example="In a game to [5000]: at [-5000], at [-2500], or when [5000] behind.",
        words="hole negative backwards back door mercy skunk spread",
        needs=Trait.FOR_POINTS,
        idle=_BY_HANDS,
    )
    set_limit: OneOf[int] = OneOf(
        WINNING,
        "Limit on sets",
        "A side that is set this often in one game loses it.",
        {
            0: ("No limit", "A side may be set any number of times."),
            2: ("Two sets", "A side that is set twice loses the game."),
            3: ("Three sets", "A side that is set three times loses the game."),
            4: ("Four sets", "A side that is set four times loses the game."),
        },
        example="With two, a second set loses the game, even at [1200] to [400].",
        words="strikes",
        quiet=True,
        needs=Trait.FOR_POINTS,
    )

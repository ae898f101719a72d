"""Options for shooting the moon."""

from pinochle.rules.kinds import OneOf, PointsOrTarget, when
from pinochle.rules.traits import Trait

from .groups import MOON

_NO_MOON = when(lambda rules: rules.moon == "off", "nobody shoots the moon")
_EVERY_TRICK = "slam all every tricks"


class MoonOptions:
    moon: OneOf[str] = OneOf(
        MOON,
        "Shooting the moon",
        "The bidders try for every trick, and then the bid no longer matters.",
        {
            "off": ("Not played", "Nobody shoots the moon."),
            "allowed": (
                "May be declared before the lead",
                "Before the lead, the bidder may shoot the moon: promise every trick.",
            ),
            "when-set": (
                "May be declared when the bid is out of reach",
                "A bidder who needs more points than the deck holds may shoot the moon.",
            ),
            "automatic": (
                "Scored without being declared",
                "Bidders who take every trick score the moon, without declaring it.",
            ),
        },
        example="Bid [250], shoot a moon worth [1500], take every trick, and score [1500].",
        double_deck_example="Bid [500], shoot a moon worth [5000], take every trick, and score [5000].",
        words=_EVERY_TRICK,
        quiet=True,
        needs=Trait.FOR_POINTS,
    )
    moon_value: PointsOrTarget = PointsOrTarget(
        MOON,
        "The moon is worth",
        "Points for taking every trick. It is not an outright win.",
        "The moon is worth {value}.",
        low=10,
        high=20000,
        example="At [500], a side on [300] that shoots the moon goes to [800].",
        words=_EVERY_TRICK,
        needs=Trait.FOR_POINTS,
        idle=_NO_MOON,
    )
    moon_score: OneOf[str] = OneOf(
        MOON,
        "Scoring the moon",
        "Whether meld and tricks count as well.",
        {
            "replace": (
                "Instead of meld and tricks",
                "The moon scores instead of meld and tricks.",
            ),
            "add": ("On top of meld and tricks", "The moon scores on top of meld and tricks."),
        },
        example="A moon of [500], with [350] in meld and tricks, scores [500] or [850].",
        words=_EVERY_TRICK,
        needs=Trait.FOR_POINTS,
        idle=_NO_MOON,
    )
    moon_failure: OneOf[str] = OneOf(
        MOON,
        "Missing the moon",
        "The price of declaring the moon and losing a trick.",
        {
            "subtract": (
                "A set, and the moon’s value",
                "A missed moon is a set, and costs the moon’s value too.",
            ),
            "lose-game": ("Lose the game", "A missed moon loses the game."),
        },
        example="Miss a moon of [500] on a bid of [250], and you lose [750], or the game.",
        double_deck_example="Miss a moon of [1000] on a bid of [500], and you lose [1500], or the game.",
        words=_EVERY_TRICK,
        needs=Trait.FOR_POINTS,
        idle=when(lambda rules: rules.moon in ("off", "automatic"), "the moon is never declared"),
    )

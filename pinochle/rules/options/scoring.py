"""Options for the score of a hand, surrender and the moon."""

from pinochle.rules.kinds import Number, OneOf, PointsOrTarget, Switch, when
from pinochle.rules.traits import Trait

from .groups import MOON, SCORING, SURRENDER

_NO_MOON = when(lambda rules: rules.moon == "off", "nobody shoots the moon")
_NO_SURRENDER = when(
    lambda rules: rules.surrender == "never" and not rules.require_marriage, "nobody surrenders"
)


class ScoringOptions:
    scoring_style: OneOf[str] = OneOf(
        SCORING,
        "Scoring style",
        "How points are shown. The game is the same either way.",
        {"modern": "Modern: a marriage is 2", "classic": "Classic: a marriage is 20"},
    )
    surrender: OneOf[str] = OneOf(
        SURRENDER,
        "Surrender",
        "After the meld, the declarer may give up the hand unplayed and lose the bid.",
        {
            "when-far": "When 80% of the trick points are needed",
            "always": "Always offered",
            "never": "Never offered",
        },
        needs=Trait.FOR_POINTS,
    )
    min_tricks: Number = Number(
        SCORING,
        "Trick points to save meld",
        "A side that takes less than this in tricks loses its meld.",
        usual=10,
        low=0,
        high=lambda rules: rules.hand_points // 2,
        needs=Trait.FOR_POINTS,
    )
    min_tricks_declarer: Number = Number(
        SCORING,
        "Trick points the declarers need",
        "A higher minimum for the side that won the bid.",
        usual=0,
        low=0,
        high=lambda rules: rules.hand_points,
        needs=Trait.FOR_POINTS,
        idle=when(
            lambda rules: 0 < rules.min_tricks_declarer <= rules.min_tricks,
            "every side needs as much",
        ),
    )
    unsaved_meld: OneOf[str] = OneOf(
        SCORING,
        "When meld is not saved",
        "What a side scores that took too little in tricks.",
        {"nothing": "Nothing", "tricks": "Its trick points"},
        needs=Trait.FOR_POINTS,
        idle=when(
            lambda rules: not (rules.min_tricks or rules.min_tricks_declarer),
            "meld is always saved",
        ),
    )
    surrender_award: OneOf[str] = OneOf(
        SURRENDER,
        "Defenders then score",
        "What the other side gets when the declarer surrenders.",
        {"meld": "Their meld", "nothing": "Nothing"},
        needs=Trait.FOR_POINTS,
        idle=_NO_SURRENDER,
    )
    surrender_bonus: Number = Number(
        SURRENDER,
        "Surrender bonus",
        "Added to the defenders' meld when the declarer surrenders.",
        usual=0,
        low=0,
        high=500,
        needs=Trait.FOR_POINTS,
        idle=lambda rules: (
            _NO_SURRENDER(rules)
            or ("the defenders score nothing" if rules.surrender_award == "nothing" else None)
        ),
    )
    card_points: OneOf[str] = OneOf(
        SCORING,
        "Card points",
        "What cards won in tricks are worth. A hand holds the same total each way.",
        {
            "10-10-10": "Ace, ten and king [10]",
            "10-10-5-5": "Ace and ten [10], king and queen [5]",
            "11-10-4-3-2": "Ace [11], ten [10], king [4], queen [3], jack [2]",
        },
    )
    moon: OneOf[str] = OneOf(
        MOON,
        "Shooting the moon",
        "The declarers try for every trick, and then the bid no longer matters.",
        {
            "off": "Not played",
            "allowed": "May be declared before the lead",
            "when-set": "May be declared when the bid is out of reach",
            "automatic": "Scored without being declared",
        },
        needs=Trait.FOR_POINTS,
    )
    moon_value: PointsOrTarget = PointsOrTarget(
        MOON,
        "The moon is worth",
        "Points for taking every trick. It is not an outright win.",
        low=10,
        high=20000,
        needs=Trait.FOR_POINTS,
        idle=_NO_MOON,
    )
    moon_score: OneOf[str] = OneOf(
        MOON,
        "Scoring the moon",
        "Whether meld and tricks count as well.",
        {"replace": "Instead of meld and tricks", "add": "On top of meld and tricks"},
        needs=Trait.FOR_POINTS,
        idle=_NO_MOON,
    )
    moon_failure: OneOf[str] = OneOf(
        MOON,
        "Missing the moon",
        "The price of declaring the moon and losing a trick.",
        {"subtract": "Lose the bid and the moon's value", "lose-game": "Lose the game"},
        needs=Trait.FOR_POINTS,
        idle=when(lambda rules: rules.moon in ("off", "automatic"), "the moon is never declared"),
    )
    spades_double: Switch = Switch(
        SCORING,
        "Spades",
        "Whether a hand in spades is settled at twice its value, unless it is conceded.",
        {True: "Pay double", False: "Pay as other suits"},
        needs=Trait.FOR_CHIPS,
    )

"""Options for meld and its values."""

from pinochle.rules.kinds import MeldValues, Number, OneOf, when
from pinochle.rules.traits import Trait

from .cards import NO_NINES
from .groups import MELD, MELD_VALUES


def _meld(label: str, cards: str, *values: int) -> MeldValues:
    return MeldValues(MELD_VALUES, label, cards, values)


class MeldOptions:
    run_extra: OneOf[int] = OneOf(
        MELD,
        "Spare king or queen with a run",
        "Points for each extra king or queen of trump beside a run.",
        {0: "Nothing", 20: "[20] each", 40: "[40] each"},
        needs=Trait.FOR_POINTS,
    )
    min_meld: Number = Number(
        MELD,
        "Meld needed to show",
        "A side with less than this scores no meld, and does not show it.",
        usual=0,
        low=0,
        high=500,
        needs=Trait.FOR_POINTS,
    )
    min_meld_declarer: Number = Number(
        MELD,
        "Meld the declarers need to show",
        "A higher minimum for the side that won the bid.",
        usual=0,
        low=0,
        high=500,
        needs=Trait.FOR_POINTS,
        idle=when(
            lambda rules: 0 < rules.min_meld_declarer <= rules.min_meld, "every side needs as much"
        ),
    )
    run: MeldValues = _meld("Run", "Ace, ten, king, queen, jack of trump.", 150, 1500, 2250, 3000)
    royal_marriage: MeldValues = _meld(
        "Royal marriage", "King and queen of trump, beyond those in a run.", 40, 80, 120, 160
    )
    marriage: MeldValues = _meld("Marriage", "King and queen of another suit.", 20, 40, 60, 80)
    dix: MeldValues = MeldValues(MELD_VALUES, "Dix", "The nine of trump.", (10, 20), idle=NO_NINES)
    pinochle: MeldValues = _meld(
        "Pinochle", "Queen of spades and jack of diamonds.", 40, 300, 600, 900
    )
    aces: MeldValues = _meld("Aces around", "An ace of each suit.", 100, 1000, 1500, 2000)
    kings: MeldValues = _meld("Kings around", "A king of each suit.", 80, 800, 1200, 1600)
    queens: MeldValues = _meld("Queens around", "A queen of each suit.", 60, 600, 900, 1200)
    jacks: MeldValues = _meld("Jacks around", "A jack of each suit.", 40, 400, 600, 800)
    double_roundhouse: OneOf[str] = OneOf(
        MELD,
        "Double roundhouse",
        "Two marriages in every suit.",
        {"sum": "The sum of its parts", "tenfold": "Ten times a roundhouse"},
        needs=Trait.PAIRS,
        idle=when(lambda rules: rules.pack.copies < 4, "a hand is too small to hold one"),
    )

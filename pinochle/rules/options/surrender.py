"""Options for giving a hand up unplayed."""

from pinochle.rules.kinds import Number, OneOf, Values
from pinochle.rules.traits import Trait

from .groups import SURRENDER
from .meld import ALL_MELD_SHOWN


def _no_surrender(rules: Values) -> str | None:
    boarded = rules.board_set and not ALL_MELD_SHOWN(rules)
    happens = rules.surrender != "never" or rules.require_marriage or boarded
    return None if happens else "nobody surrenders"


class SurrenderOptions:
    surrender: OneOf[str] = OneOf(
        SURRENDER,
        "Surrender",
        "After the meld, the bidder may give up the hand unplayed, and is set.",
        {
            "when-far": (
                "When 80% of the trick points are needed",
                "A bidder who needs 80% of the trick points may surrender.",
            ),
            "always": ("Always offered", "The bidder may always surrender after the meld."),
            "never": ("Never offered", "The bidder may not choose to surrender."),
        },
        example="Bid [300] with [60] meld: you need [240] in tricks, and may prefer to give up.",
        double_deck_example="Bid [650] with [220] meld: you need [430] in tricks, and may prefer to give up.",
        words="concede throw in fold toss",
        needs=Trait.FOR_POINTS,
    )
    surrender_award: OneOf[str] = OneOf(
        SURRENDER,
        "Defenders then score",
        "What the other side gets when the bidder surrenders.",
        {
            "meld": ("Their meld", "On a surrender the defenders score their meld."),
            "nothing": ("Nothing", "On a surrender the defenders’ meld does not count."),
        },
        example="Defenders with [80] meld score [80] without a trick, or nothing.",
        words="concede throw in opponents",
        needs=Trait.FOR_POINTS,
        idle=_no_surrender,
    )
    surrender_bonus: Number = Number(
        SURRENDER,
        "Surrender bonus",
        "Added to the defenders' meld when the bidder surrenders.",
        "A surrender gives the defenders {value} more.",
        usual=0,
        low=0,
        high=500,
        says_of_zero="A surrender gives the defenders no bonus.",
        example="At [100], defenders with [80] meld score [180].",
        words="concede throw in opponents",
        quiet=True,
        needs=Trait.FOR_POINTS,
        idle=lambda rules: (
            _no_surrender(rules)
            or (
                "the defenders’ meld does not count" if rules.surrender_award == "nothing" else None
            )
        ),
    )

"""Options for counting and showing meld."""

from pinochle.rules.kinds import Number, OneOf, Switch, when
from pinochle.rules.traits import Trait

from .groups import MELD

ALL_MELD_SHOWN = when(
    lambda rules: not (rules.min_meld or rules.min_meld_declarer), "any meld is enough to show"
)


class MeldOptions:
    min_meld: Number = Number(
        MELD,
        "Meld needed to show",
        "A side with less than this scores no meld, and does not show it.",
        "A side needs {value} meld to show and score it.",
        usual=0,
        low=0,
        high=500,
        says_of_zero="Any meld is enough to show.",
        example="At [200], partners with [120] and [60] show nothing.",
        words="minimum board lay down",
        quiet=True,
        needs=Trait.FOR_POINTS,
    )
    min_meld_declarer: Number = Number(
        MELD,
        "Meld the bidders need to show",
        "A higher minimum for the side that won the bid.",
        "The bidder’s side needs {value} meld to show and score it.",
        usual=0,
        low=0,
        high=500,
        says_of_zero="The bidder’s side needs no more meld than any other.",
        example="At [200], bidders with [180] count none of it.",
        words="minimum board bidder",
        quiet=True,
        needs=Trait.FOR_POINTS,
        idle=when(
            lambda rules: 0 < rules.min_meld_declarer <= rules.min_meld, "every side needs as much"
        ),
    )
    board_set: Switch = Switch(
        MELD,
        "Board set",
        "What happens to bidders with too little meld to show.",
        {
            False: ("They may play on", "Bidders with too little meld to show may still play."),
            True: (
                "They are set at once",
                "Bidders with too little meld to show are set at once: a board set.",
            ),
        },
        example="Bid [500] with [180] meld where [200] is needed, and you lose [500] unplayed.",
        words="boardset boarded minimum make the board",
        needs=Trait.FOR_POINTS,
        idle=ALL_MELD_SHOWN,
    )
    declare_aces: Switch = Switch(
        MELD,
        "Declaring aces",
        "Whether aces around are shown even when the side has too little meld to show.",
        {
            False: ("Hidden with the rest", "Aces around stay hidden with meld that is too small."),
            True: ("Always shown", "Aces around are always shown, even when they do not score."),
        },
        example="With [100] for aces where [200] is needed, you show them and score nothing.",
        words="announce call renege",
        quiet=True,
        needs=Trait.FOR_POINTS,
        idle=ALL_MELD_SHOWN,
    )
    run_extra: OneOf[int] = OneOf(
        MELD,
        "Spare king or queen with a run",
        "Points for each extra king or queen of trump beside a run.",
        {
            0: ("Nothing", "A spare king or queen beside a run adds nothing."),
            20: ("[20] each", "Each spare king or queen of trump beside a run adds [20]."),
            40: ("[40] each", "Each spare king or queen of trump beside a run adds [40]."),
        },
        example="At [40] each, a run of [150] with a second king of trump is [190].",
        words="flush family rope",
        quiet=True,
        needs=Trait.FOR_POINTS,
    )
    run_marriage: OneOf[str] = OneOf(
        MELD,
        "Spare marriage with a run",
        "How a second king and queen of trump are valued beside a run.",
        {
            "apart": ("One royal marriage", "A spare marriage beside a run is one royal marriage."),
            "counts": (
                "A double, with the run’s own",
                "A spare marriage beside a run makes a double royal marriage with the run’s own.",
            ),
        },
        example="A run of [150] and a spare pair is [190]; as a double royal marriage of [80], [230].",
        words="flush family rope extra royal",
        quiet=True,
        needs=Trait.FOR_POINTS,
    )
    double_roundhouse: OneOf[str] = OneOf(
        MELD,
        "Double roundhouse",
        "Two marriages in every suit.",
        {
            "sum": ("The sum of its parts", "A double roundhouse is the sum of its parts."),
            "tenfold": ("Ten times a roundhouse", "A double roundhouse is ten times a single one."),
        },
        example="Where a roundhouse is [240], a double one sums to [1600], or is [2400] tenfold.",
        words="round house robin trip",
        quiet=True,
        needs=Trait.FOR_POINTS,
        idle=when(lambda rules: rules.deck // rules.seats < 16, "a hand is too small to hold one"),
    )
    double_pinochle: Switch = Switch(
        MELD,
        "Double pinochle",
        "Whether two pinochles may be laid at once, for the pinochle’s double value.",
        {
            False: ("One at a time", "Pinochles are melded one at a time."),
            True: ("Two may be laid at once", "Two pinochles may be laid at once, as a double."),
        },
        example="With the double set to [300], two at once score [300], and one by one [80].",
        words="grand",
        quiet=True,
        needs=Trait.STOCK,
    )

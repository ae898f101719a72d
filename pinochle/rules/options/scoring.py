"""Options for the score of a hand that is played."""

from pinochle.rules.kinds import Number, OneOf, Series, Switch, Values, when
from pinochle.rules.traits import Trait

from .groups import SCORING

CHIP_BIDS = (250, 300, 350, 400, 450, 500, 550, 600)  # from each, a bid has the next value

_ANY_TRICK = when(lambda rules: rules.save_meld == "trick", "any trick saves meld")


def _no_more_for_declarers(rules: Values) -> str | None:
    is_covered = 0 < rules.min_tricks_declarer <= rules.min_tricks
    return _ANY_TRICK(rules) or ("every side needs as much" if is_covered else None)


def _no_tricks_unsaved(rules: Values) -> str | None:
    has_minimum = rules.min_tricks or rules.min_tricks_declarer
    return _ANY_TRICK(rules) or (None if has_minimum else "meld is always saved")


class ScoringOptions:
    scoring_style: OneOf[str] = OneOf(
        SCORING,
        "Scoring style",
        "How points are shown. The game is the same either way.",
        {
            "modern": ("Modern: a marriage is 2", "Points are modern: a marriage is 2."),
            "classic": ("Classic: a marriage is 20", "Points are classic: a marriage is 20."),
        },
        example="A bid of 25 in modern points is 250 in classic ones.",
        words="zero tens",
    )
    card_points: OneOf[str] = OneOf(
        SCORING,
        "Card points",
        "What cards won in tricks are worth. A hand holds the same total each way.",
        {
            "10-10-10": ("Ace, ten and king [10]", "Aces, tens and kings count [10] each."),
            "10-10-5-5": (
                "Ace and ten [10], king and queen [5]",
                "Aces and tens count [10], and kings and queens [5].",
            ),
            "11-10-4-3-2": (
                "Ace [11], ten [10], king [4], queen [3], jack [2]",
                "Aces count [11], tens [10], kings [4], queens [3] and jacks [2].",
            ),
        },
        example="A trick of ace, king and two jacks is [20], [15] or [19].",
        words="counters pointers last trick",
    )
    save_meld: OneOf[str] = OneOf(
        SCORING,
        "Saving meld",
        "What a side must take in play to keep its meld.",
        {
            "points": ("Enough trick points", "It takes trick points to save meld."),
            "trick": ("Any trick", "Any trick saves meld, even one with no counter."),
        },
        example="Any trick: win a single trick of queens and jacks, and your [60] meld stands.",
        words="pull counter keep",
        quiet=True,
        needs=Trait.FOR_POINTS,
    )
    min_tricks: Number = Number(
        SCORING,
        "Trick points to save meld",
        "A side that takes less than this in tricks loses its meld.",
        "A side must score {value} or more in tricks to save its meld.",
        usual=10,
        low=0,
        high=lambda rules: rules.hand_points // 2,
        says_of_zero="Meld counts even without a trick.",
        example="At [100], a side with [240] meld that pulls only [90] loses the meld.",
        words="pull counters minimum keep",
        needs=Trait.FOR_POINTS,
        idle=_ANY_TRICK,
    )
    min_tricks_declarer: Number = Number(
        SCORING,
        "Trick points the bidders need",
        "A higher minimum for the side that won the bid.",
        "The bidder’s side must score {value} or more in tricks.",
        usual=0,
        low=0,
        high=lambda rules: rules.hand_points,
        says_of_zero="The bidder’s side needs no more in tricks than any other.",
        example="At [200], bidders who pull [190] are set, whatever their meld.",
        words="pull counters minimum save bidder",
        quiet=True,
        needs=Trait.FOR_POINTS,
        idle=_no_more_for_declarers,
    )
    unsaved_meld: OneOf[str] = OneOf(
        SCORING,
        "When meld is not saved",
        "What a side scores that took too little in tricks.",
        {
            "nothing": ("Nothing", "A side that does not save its meld scores nothing."),
            "tricks": ("Its trick points", "A side that does not save its meld scores its tricks."),
        },
        example="Pull [150] where [200] is needed, and you score nothing, or the [150].",
        words="pull",
        needs=Trait.FOR_POINTS,
        idle=_no_tricks_unsaved,
    )
    made_score: OneOf[str] = OneOf(
        SCORING,
        "A made bid scores",
        "What the bidders get when they reach their bid.",
        {
            "total": ("Meld and tricks", "Bidders who make the bid score their meld and tricks."),
            "bid": ("Just the bid", "Bidders who make the bid score just the bid."),
        },
        example="Bid [300] and total [340]: you score [340], or just [300].",
        double_deck_example="Bid [600] and total [720]: you score [720], or just [600].",
        words="contract overtricks only",
        needs=Trait.FOR_POINTS,
    )
    set_penalty: OneOf[str] = OneOf(
        SCORING,
        "A set costs",
        "What bidders lose who fall short or surrender.",
        {
            "bid": ("The bid", "Bidders who are set have the bid taken from their score."),
            "nothing": ("Nothing", "Bidders who are set score nothing, and lose nothing."),
        },
        example="Set at [300], you go down [300], or stay where you were.",
        double_deck_example="Set at [600], you go down [600], or stay where you were.",
        words="go up back hole bete penalty",
        needs=Trait.FOR_POINTS,
    )
    set_award: OneOf[str] = OneOf(
        SCORING,
        "A set gives the defenders",
        "Whether the defenders also score the bid on any set, a surrender included.",
        {
            "nothing": ("Nothing more", "The defenders do not get the bid on a set."),
            "bid": ("The bid", "On any set, the defenders also score the bid."),
        },
        example="Set a bid of [300] with [140] of your own, and you score [440].",
        double_deck_example="Set a bid of [600] with [440] of your own, and you score [1040].",
        words="opponents award",
        quiet=True,
        needs=Trait.FOR_POINTS,
    )
    set_bonus: Number = Number(
        SCORING,
        "Bonus for a set",
        "For the defenders when a hand is played and set, whether or not they save their meld.",
        "The defenders get {value} more for setting a hand that is played.",
        usual=0,
        low=0,
        high=500,
        says_of_zero="There is no bonus for a set.",
        example="At [100], defenders with [140] who set the bid in play score [240].",
        words="opponents",
        quiet=True,
        needs=Trait.FOR_POINTS,
    )
    chips: Series = Series(
        SCORING,
        "Chips for a bid",
        "What a bid is worth, to be collected from each other player or paid to each.",
        "Bids are worth {value} chips: below [250], and then from [250] in steps of [50].",
        (1, 2, 3, 5, 10, 15, 20, 25, 30),
        (f"Below [{CHIP_BIDS[0]}]", *(f"From [{bid}]" for bid in CHIP_BIDS)),
        low=1,
        high=1000,
        points=False,
        example="With 5 from [350], a made bid of [380] collects 5 from each opponent.",
        words="stakes pay units value settlement bete",
        needs=Trait.FOR_CHIPS,
    )
    spades_double: Switch = Switch(
        SCORING,
        "Spades",
        "Whether a hand in spades is settled at twice its value, unless it is conceded.",
        {
            True: ("Pay double", "Spades pay double, unless the hand is conceded."),
            False: ("Pay as other suits", "Spades pay as other suits do."),
        },
        example="Paying double, a bid worth 3 chips collects 6 from each in spades.",
        needs=Trait.FOR_CHIPS,
    )

"""Options for the auction, trump and the pass."""

from pinochle.rules.kinds import Number, OneOf, Switch, when
from pinochle.rules.traits import Trait

from .groups import BIDS, TRUMP


class BiddingOptions:
    min_bid: Number = Number(
        BIDS,
        "Lowest bid",
        "The least that anyone may bid.",
        usual=250,
        low=100,
        high=1000,
        step=10,
        needs=Trait.BIDDING,
    )
    bid_steps: OneOf[str] = OneOf(
        BIDS,
        "Steps above [600]",
        "Bids rise by [10] up to [600]. This is how they rise after that.",
        {
            "fives": "By [50]",
            "ones": "By [10]",
            "fives-then-tens": "By [50], then [100] from [1000]",
        },
        needs=Trait.FOR_POINTS,
    )
    require_marriage: Switch = Switch(
        TRUMP,
        "Marriage in trump",
        "If one is needed, a declarer left without the king and queen of trump surrenders at once.",
        {False: "Not needed", True: "Needed"},
        needs=Trait.FOR_POINTS,
    )
    meld_bidding: OneOf[str] = OneOf(
        BIDS,
        "Meld bidding",
        "A first bid can tell partner your meld: opening [520] shows about [200].",
        {"off": "Not used", "on": "Used", "double-aces": "Used, and [590] shows double aces"},
        needs=Trait.PAIRS,
        idle=when(lambda rules: rules.min_bid != 500, "the lowest bid is not [500]"),
    )
    forced_opening: Switch = Switch(
        BIDS,
        "Opening bid",
        "Whether the player on the dealer's left has to open the bidding.",
        {False: "The first player may pass", True: "The first player must open"},
        needs=Trait.FOR_POINTS,
    )
    bidding_rounds: OneOf[str] = OneOf(
        BIDS,
        "Rounds of bidding",
        "With a single round each player speaks once, and the highest bid wins.",
        {"multiple": "Until one bidder is left", "single": "One turn each"},
        needs=Trait.FOR_POINTS,
    )
    all_pass: OneOf[str] = OneOf(
        BIDS,
        "If nobody bids",
        "What happens when everyone passes round to the dealer.",
        {"stuck": "The dealer must bid", "redeal": "The dealer may pass, and the deal moves on"},
        needs=Trait.FOR_POINTS,
        idle=when(lambda rules: rules.forced_opening, "the first player must open"),
    )
    mandatory_bids: OneOf[str] = OneOf(
        BIDS,
        "Mandatory bids",
        "A player dealt one of these melds must bid at least its value at their first turn.",
        {
            "off": "None",
            "runs-aces": "Double run or double aces",
            "runs-aces-pinochles": "Double run, double aces or triple pinochle",
        },
        needs=Trait.FOR_POINTS,
    )
    pass_cards: Number = Number(
        TRUMP,
        "Cards passed",
        "Partner gives the declarer this many cards, and gets as many back.",
        usual=4,
        low=0,
        high=5,
        points=False,
        needs=Trait.PAIRS,
    )

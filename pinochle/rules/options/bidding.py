"""Options for the auction."""

from pinochle.rules.bids import LEAST_BID, lowest_bid
from pinochle.rules.kinds import Number, OneOf, Switch, Values, when
from pinochle.rules.traits import Trait

from .groups import BIDS

DOUBLE_DECK_OPENING = 500  # from which its meld bids are counted

_MUST_OPEN = when(lambda rules: rules.forced_opening, "the first player must open")


def _not_stuck_lower(rules: Values) -> str | None:
    if rules.stuck_bid >= lowest_bid(rules):
        return "it is not below the lowest bid"
    return _MUST_OPEN(rules) or ("the dealer may pass" if rules.all_pass == "redeal" else None)


def _no_meld_bids(rules: Values) -> str | None:
    if rules.bid_break <= min(rules.min_bid, DOUBLE_DECK_OPENING) and rules.bid_steps != "ones":
        return "bids do not rise by [10]"
    if rules.min_bid < DOUBLE_DECK_OPENING:
        return "it is for bidding from [500]" if rules.meld_bidding == "double-aces" else None
    stuck_there = (rules.min_bid, rules.stuck_bid) == (510, 500) and not _not_stuck_lower(rules)
    if rules.min_bid != DOUBLE_DECK_OPENING and not stuck_there:
        return "the lowest bid must be [500] or less, or [510] with the dealer stuck at [500]"
    return None


class BiddingOptions:
    min_bid: Number = Number(
        BIDS,
        "Lowest bid",
        "The least that anyone may open with.",
        "Bidding opens at {value}.",
        usual=250,
        low=LEAST_BID,
        high=1000,
        step=10,
        example="At [260], the first to bid says [260] or more.",
        double_deck_example="At [510], the first to bid says [510] or more.",
        words="minimum opening starts",
        needs=Trait.BIDDING,
    )
    all_pass: OneOf[str] = OneOf(
        BIDS,
        "If nobody bids",
        "What happens when everyone passes round to the dealer.",
        {
            "stuck": ("The dealer must bid", "If the others all pass, the dealer must bid."),
            "redeal": (
                "The dealer may pass, and the deal moves on",
                "If everyone passes, the hand is thrown in.",
            ),
        },
        example="Where bidding opens at [250], a dealer who must bid takes it at [250].",
        double_deck_example="Where bidding opens at [500], a dealer who must bid takes it at [500].",
        words="stuck stick dropped dumped hung redeal throw in passed out",
        needs=Trait.FOR_POINTS,
        idle=_MUST_OPEN,
    )
    stuck_bid: Number = Number(
        BIDS,
        "Stuck dealer’s bid",
        "What the dealer owes when nobody bids, if that is less than the lowest bid.",
        "A stuck dealer takes the bid at {value}.",
        usual=0,
        low=LEAST_BID,
        high=1000,
        step=10,
        zero="The lowest bid",
        says_of_zero="A stuck dealer takes the lowest bid.",
        example="Bidding opens at [260], but if all pass it is dropped on the dealer at [250].",
        double_deck_example="Bidding opens at [510], but if all pass it is dropped on the dealer at [500].",
        words="stick dropped dumped hung forced under",
        quiet=True,
        needs=Trait.FOR_POINTS,
        idle=_not_stuck_lower,
    )
    bid_steps: OneOf[str] = OneOf(
        BIDS,
        "Steps for high bids",
        "Low bids rise by [10]. This is how high ones rise.",
        {
            "fives": ("By [50]", "High bids rise by [50]."),
            "ones": ("By [10]", "Bids rise by [10] all the way up."),
            "fives-then-tens": (
                "By [50], then [100] from [1000]",
                "High bids rise by [50], and by [100] from [1000].",
            ),
        },
        example="By [50]: after [600] come [650] and [700].",
        words="increment raise fives tens",
        needs=Trait.FOR_POINTS,
    )
    bid_break: OneOf[int] = OneOf(
        BIDS,
        "Where high bids begin",
        "Bids rise by [10] up to this, and in wider steps above it.",
        {
            600: ("Above [600]", "Bids rise by [10] up to [600]."),
            300: ("Above [300]", "Bids rise by [10] only up to [300]."),
        },
        example="Above [300]: the bids run [280], [290], [300], [350], [400].",
        words="increment raise steps fives break",
        needs=Trait.FOR_POINTS,
        idle=when(lambda rules: rules.bid_steps == "ones", "all bids rise by [10]"),
    )
    bid_needs_marriage: Switch = Switch(
        BIDS,
        "Marriage to bid",
        "If one is needed, a player with none can only pass, unless made to bid.",
        {
            False: ("Not needed", "Any hand may bid."),
            True: ("Needed", "A player with no marriage may not bid, unless made to."),
        },
        example="Needed: with [100] for aces but no king and queen of a suit, you must pass.",
        words="king queen",
        quiet=True,
        needs=Trait.FOR_POINTS,
    )
    meld_bidding: OneOf[str] = OneOf(
        BIDS,
        "Meld bidding",
        "A jump on your first bid can tell partner about your meld.",
        {
            "off": ("Not used", "Bids tell partner nothing about meld."),
            "on": ("Used", "A jump on a first bid shows meld."),
            "double-aces": (
                "Used, and [590] shows double aces",
                "A jump on a first bid shows meld, and [590] shows double aces.",
            ),
        },
        example="Where bidding opens at [250], opening [260] shows [100] meld or more.",
        double_deck_example="Where bidding opens at [500], opening [520] shows about [200] meld.",
        words="signal convention jump skip",
        quiet=True,
        needs=Trait.PAIRS,
        idle=_no_meld_bids,
    )
    forced_opening: Switch = Switch(
        BIDS,
        "Opening bid",
        "Whether the player on the dealer's left has to open the bidding.",
        {
            False: ("The first player may pass", "The first player may pass."),
            True: ("The first player must open", "The player on the dealer’s left must open."),
        },
        example="Where bidding opens at [250], a first player who must open bids [250].",
        double_deck_example="Where bidding opens at [500], a first player who must open bids [500].",
        words="forced under stuck",
        quiet=True,
        needs=Trait.FOR_POINTS,
    )
    bidding_rounds: OneOf[str] = OneOf(
        BIDS,
        "Rounds of bidding",
        "With a single round each player speaks once, and the highest bid wins.",
        {
            "multiple": ("Until one bidder is left", "Bidding goes round until one is left."),
            "single": ("One turn each", "Each player bids only once."),
        },
        example="One turn each: bid [250], hear [260], and you cannot come back.",
        double_deck_example="One turn each: bid [500], hear [510], and you cannot come back.",
        words="once around auction",
        needs=Trait.FOR_POINTS,
    )
    mandatory_bids: OneOf[str] = OneOf(
        BIDS,
        "Mandatory bids",
        "A player dealt one of these melds must bid at least its value at their first turn.",
        {
            "off": ("None", "No meld obliges a player to bid."),
            "runs-aces": (
                "Double run or double aces",
                "A double run or double aces must bid at least its value.",
            ),
            "runs-aces-pinochles": (
                "Double run, double aces or triple pinochle",
                "A double run, double aces or a triple pinochle must bid at least its value.",
            ),
        },
        example="With double aces worth [1000], your first bid is [1000] or more.",
        words="must forced sandbag",
        quiet=True,
        needs=Trait.FOR_POINTS,
    )

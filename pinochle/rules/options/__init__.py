"""Every option, declared once.

Checking, the text form, the editor and the reference page all come from here. To add one,
declare it and write its effect. The order here is the order in the text form.
"""

from collections.abc import Callable
from typing import Any

from pinochle.rules.kinds import Choice, MeldValues, Number, Option, PointsOrTarget, Switch

PARTNERSHIP = ("partnership",)
FOR_POINTS = (*PARTNERSHIP, "cutthroat")
BIDDING = (*FOR_POINTS, "auction")
EVERY_FORM = (*BIDDING, "two-handed")

GROUPS = (
    "Cards",
    "Bidding",
    "Trump and passing",
    "Meld",
    "Meld values",
    "Play",
    "Scoring",
    "Surrender",
    "Shooting the moon",
    "Winning",
)
CARDS, BIDS, TRUMP, MELD, MELD_VALUES, PLAY, SCORING, SURRENDER, MOON, WINNING = GROUPS

Idle = Callable[["Options"], str | None]


def _when(test: Callable[["Options"], bool], why: str) -> Idle:
    return lambda rules: why if test(rules) else None


_NO_NINES = _when(lambda rules: rules.deck != 48, "this deck has no nines")
_NO_MOON = _when(lambda rules: rules.moon == "off", "nobody shoots the moon")
_NO_SURRENDER = _when(
    lambda rules: rules.surrender == "never" and not rules.require_marriage, "nobody surrenders"
)
_BY_HANDS = _when(lambda rules: rules.game_over == "hands", "the game is a set number of hands")


def _meld(label: str, cards: str, *values: int) -> MeldValues:
    return MeldValues(MELD_VALUES, label, cards, values, forms=EVERY_FORM)


class Options:
    """The options as attributes: the declarations on the class, the values on each `Rules`."""

    form: str

    @property
    def hand_points(self) -> int:
        """The trick points in a hand, the last trick included."""
        return 500 if self.deck == 80 else 250

    scoring_style: Choice[str] = Choice(
        SCORING,
        "Scoring style",
        "How points are shown. The game is the same either way.",
        {"modern": "Modern: a marriage is 2", "classic": "Classic: a marriage is 20"},
        forms=EVERY_FORM,
    )
    deck: Choice[int] = Choice(
        CARDS,
        "Deck",
        "A single deck has two of each card, and a double deck four.",
        {
            48: "Single, 48 cards",
            80: "Double, 80 cards, no nines",
            40: "Single, 40 cards, no nines",
        },
        forms=PARTNERSHIP,
    )
    kitty: Choice[int] = Choice(
        CARDS,
        "Kitty",
        "Cards set aside for the winner of the bid, who takes them and discards as many.",
        {0: "No kitty", 4: "Four cards", 3: "Three cards"},
        only=lambda rules: (0, 4) if rules.form in PARTNERSHIP else (0, 3),
        forms=FOR_POINTS,
    )
    kitty_shown: Switch = Switch(
        CARDS,
        "Showing the kitty",
        "Whether the other players see the kitty as it is taken.",
        {True: "Everyone sees it", False: "Only the declarer sees it"},
        forms=FOR_POINTS,
        idle=_when(lambda rules: not rules.kitty, "there is no kitty"),
    )
    min_bid: Number = Number(
        BIDS,
        "Lowest bid",
        "The least that anyone may bid.",
        usual=250,
        low=100,
        high=1000,
        step=10,
        forms=BIDDING,
    )
    bid_steps: Choice[str] = Choice(
        BIDS,
        "Steps above [600]",
        "Bids rise by [10] up to [600]. This is how they rise after that.",
        {
            "fives": "By [50]",
            "ones": "By [10]",
            "fives-then-tens": "By [50], then [100] from [1000]",
        },
        forms=FOR_POINTS,
    )
    require_marriage: Switch = Switch(
        TRUMP,
        "Marriage in trump",
        "If one is needed, a declarer left without the king and queen of trump surrenders at once.",
        {False: "Not needed", True: "Needed"},
        forms=FOR_POINTS,
    )
    surrender: Choice[str] = Choice(
        SURRENDER,
        "Surrender",
        "After the meld, the declarer may give up the hand unplayed and lose the bid.",
        {
            "when-far": "When 80% of the trick points are needed",
            "always": "Always offered",
            "never": "Never offered",
        },
        forms=FOR_POINTS,
    )
    meld_bidding: Choice[str] = Choice(
        BIDS,
        "Meld bidding",
        "A first bid can tell partner your meld: opening [520] shows about [200].",
        {"off": "Not used", "on": "Used", "double-aces": "Used, and [590] shows double aces"},
        forms=PARTNERSHIP,
        idle=_when(lambda rules: rules.min_bid != 500, "the lowest bid is not [500]"),
    )
    forced_opening: Switch = Switch(
        BIDS,
        "Opening bid",
        "Whether the player on the dealer's left has to open the bidding.",
        {False: "The first player may pass", True: "The first player must open"},
        forms=FOR_POINTS,
    )
    bidding_rounds: Choice[str] = Choice(
        BIDS,
        "Rounds of bidding",
        "With a single round each player speaks once, and the highest bid wins.",
        {"multiple": "Until one bidder is left", "single": "One turn each"},
        forms=FOR_POINTS,
    )
    all_pass: Choice[str] = Choice(
        BIDS,
        "If nobody bids",
        "What happens when everyone passes round to the dealer.",
        {"stuck": "The dealer must bid", "redeal": "The dealer may pass, and the deal moves on"},
        forms=FOR_POINTS,
        idle=_when(lambda rules: rules.forced_opening, "the first player must open"),
    )
    mandatory_bids: Choice[str] = Choice(
        BIDS,
        "Mandatory bids",
        "A player dealt one of these melds must bid at least its value at their first turn.",
        {
            "off": "None",
            "runs-aces": "Double run or double aces",
            "runs-aces-pinochles": "Double run, double aces or triple pinochle",
        },
        forms=FOR_POINTS,
    )
    misdeal: Choice[str] = Choice(
        CARDS,
        "Misdeal",
        "At their first turn, a player with such a hand may ask for a new deal.",
        {
            "off": "Never",
            "five-nines": "Five nines",
            "five-bare-or-six": "Five nines and no meld, or six nines",
        },
        forms=FOR_POINTS,
        idle=_NO_NINES,
    )
    pass_cards: Number = Number(
        TRUMP,
        "Cards passed",
        "Partner gives the declarer this many cards, and gets as many back.",
        usual=4,
        low=0,
        high=5,
        points=False,
        forms=PARTNERSHIP,
    )
    initial_lead: Choice[str] = Choice(
        PLAY,
        "First lead",
        "What the declarer may lead to the first trick.",
        {"any": "Any card", "trump": "A trump, if one is held"},
        forms=BIDDING,
    )
    must_beat: Choice[str] = Choice(
        PLAY,
        "Beating the trick",
        "When a player who can beat the winning card has to, even if it is partner's.",
        {
            "always": "Always",
            "trump-played": "When a trump is winning",
            "trump-led": "When trump was led",
            "never": "Never",
        },
        forms=EVERY_FORM,
    )
    beat_after_ruff: Switch = Switch(
        PLAY,
        "Following a trumped trick",
        "What a player who follows suit must play once someone has trumped.",
        {False: "Any card of the suit", True: "A higher card of the suit, if held"},
        forms=BIDDING,
        idle=_when(lambda rules: rules.must_beat != "always", "plain suits need not be beaten"),
    )
    must_trump: Switch = Switch(
        PLAY,
        "Out of the suit led",
        "What a player must do who cannot follow suit.",
        {True: "Must trump", False: "May play any card"},
        forms=BIDDING,
    )
    run_extra: Choice[int] = Choice(
        MELD,
        "Spare king or queen with a run",
        "Points for each extra king or queen of trump beside a run.",
        {0: "Nothing", 20: "[20] each", 40: "[40] each"},
        forms=FOR_POINTS,
    )
    min_meld: Number = Number(
        MELD,
        "Meld needed to show",
        "A side with less than this scores no meld, and does not show it.",
        usual=0,
        low=0,
        high=500,
        forms=FOR_POINTS,
    )
    min_meld_declarer: Number = Number(
        MELD,
        "Meld the declarers need to show",
        "A higher minimum for the side that won the bid.",
        usual=0,
        low=0,
        high=500,
        forms=FOR_POINTS,
        idle=_when(
            lambda rules: 0 < rules.min_meld_declarer <= rules.min_meld, "every side needs as much"
        ),
    )
    min_tricks: Number = Number(
        SCORING,
        "Trick points to save meld",
        "A side that takes less than this in tricks loses its meld.",
        usual=10,
        low=0,
        high=lambda rules: rules.hand_points // 2,
        forms=FOR_POINTS,
    )
    min_tricks_declarer: Number = Number(
        SCORING,
        "Trick points the declarers need",
        "A higher minimum for the side that won the bid.",
        usual=0,
        low=0,
        high=lambda rules: rules.hand_points,
        forms=FOR_POINTS,
        idle=_when(
            lambda rules: 0 < rules.min_tricks_declarer <= rules.min_tricks,
            "every side needs as much",
        ),
    )
    unsaved_meld: Choice[str] = Choice(
        SCORING,
        "When meld is not saved",
        "What a side scores that took too little in tricks.",
        {"nothing": "Nothing", "tricks": "Its trick points"},
        forms=FOR_POINTS,
        idle=_when(
            lambda rules: not (rules.min_tricks or rules.min_tricks_declarer),
            "meld is always saved",
        ),
    )
    surrender_award: Choice[str] = Choice(
        SURRENDER,
        "Defenders then score",
        "What the other side gets when the declarer surrenders.",
        {"meld": "Their meld", "nothing": "Nothing"},
        forms=FOR_POINTS,
        idle=_NO_SURRENDER,
    )
    surrender_bonus: Number = Number(
        SURRENDER,
        "Surrender bonus",
        "Added to the defenders' meld when the declarer surrenders.",
        usual=0,
        low=0,
        high=500,
        forms=FOR_POINTS,
        idle=lambda rules: (
            _NO_SURRENDER(rules)
            or ("the defenders score nothing" if rules.surrender_award == "nothing" else None)
        ),
    )
    card_points: Choice[str] = Choice(
        SCORING,
        "Card points",
        "What cards won in tricks are worth. A hand holds the same total each way.",
        {
            "10-10-10": "Ace, ten and king [10]",
            "10-10-5-5": "Ace and ten [10], king and queen [5]",
            "11-10-4-3-2": "Ace [11], ten [10], king [4], queen [3], jack [2]",
        },
        forms=EVERY_FORM,
    )
    moon: Choice[str] = Choice(
        MOON,
        "Shooting the moon",
        "The declarers try for every trick, and then the bid no longer matters.",
        {
            "off": "Not played",
            "allowed": "May be declared before the lead",
            "when-set": "May be declared when the bid is out of reach",
            "automatic": "Scored without being declared",
        },
        forms=FOR_POINTS,
    )
    moon_value: PointsOrTarget = PointsOrTarget(
        MOON,
        "The moon is worth",
        "Points for taking every trick. It is not an outright win.",
        low=10,
        high=20000,
        forms=FOR_POINTS,
        idle=_NO_MOON,
    )
    moon_score: Choice[str] = Choice(
        MOON,
        "Scoring the moon",
        "Whether meld and tricks count as well.",
        {"replace": "Instead of meld and tricks", "add": "On top of meld and tricks"},
        forms=FOR_POINTS,
        idle=_NO_MOON,
    )
    moon_failure: Choice[str] = Choice(
        MOON,
        "Missing the moon",
        "The price of declaring the moon and losing a trick.",
        {"subtract": "Lose the bid and the moon's value", "lose-game": "Lose the game"},
        forms=FOR_POINTS,
        idle=_when(lambda rules: rules.moon in ("off", "automatic"), "the moon is never declared"),
    )
    run: MeldValues = _meld("Run", "Ace, ten, king, queen, jack of trump.", 150, 1500, 2250, 3000)
    royal_marriage: MeldValues = _meld(
        "Royal marriage", "King and queen of trump, beyond those in a run.", 40, 80, 120, 160
    )
    marriage: MeldValues = _meld("Marriage", "King and queen of another suit.", 20, 40, 60, 80)
    dix: MeldValues = MeldValues(
        MELD_VALUES, "Dix", "The nine of trump.", (10, 20), forms=EVERY_FORM, idle=_NO_NINES
    )
    pinochle: MeldValues = _meld(
        "Pinochle", "Queen of spades and jack of diamonds.", 40, 300, 600, 900
    )
    aces: MeldValues = _meld("Aces around", "An ace of each suit.", 100, 1000, 1500, 2000)
    kings: MeldValues = _meld("Kings around", "A king of each suit.", 80, 800, 1200, 1600)
    queens: MeldValues = _meld("Queens around", "A queen of each suit.", 60, 600, 900, 1200)
    jacks: MeldValues = _meld("Jacks around", "A jack of each suit.", 40, 400, 600, 800)
    double_roundhouse: Choice[str] = Choice(
        MELD,
        "Double roundhouse",
        "Two marriages in every suit.",
        {"sum": "The sum of its parts", "tenfold": "Ten times a roundhouse"},
        forms=PARTNERSHIP,
        idle=_when(lambda rules: rules.deck != 80, "a hand is too small to hold one"),
    )
    game_over: Choice[str] = Choice(
        WINNING,
        "The game ends",
        "Play to a score, or for a set number of hands.",
        {"points": "At a score", "hands": "After a number of hands"},
        forms=FOR_POINTS,
    )
    target: Number = Number(
        WINNING,
        "Points to win",
        "The score that ends the game.",
        usual=1500,
        low=500,
        high=20000,
        forms=(*FOR_POINTS, "two-handed"),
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
        forms=BIDDING,
        idle=_when(lambda rules: rules.game_over == "points", "the game is played to a score"),
    )
    winner: Choice[str] = Choice(
        WINNING,
        "Going out",
        "Who wins once the score is reached.",
        {
            "highest": "The higher score",
            "declarers": "The declarers, if both sides reach it",
            "must-bid": "Only a side that makes its bid",
            "must-bid-or-set": "Only a side that makes its bid or sets the others",
        },
        forms=FOR_POINTS,
        idle=_BY_HANDS,
    )
    set_limit: Choice[int] = Choice(
        WINNING,
        "Limit on sets",
        "A side that is set this often in one game loses it.",
        {0: "No limit", 2: "Two sets", 3: "Three sets", 4: "Four sets"},
        forms=FOR_POINTS,
    )
    seats: Choice[int] = Choice(
        CARDS,
        "Players",
        "With four, the dealer sits the hand out, but pays and collects as an opponent does.",
        {3: "Three", 4: "Four"},
        forms=("auction",),
    )
    spades_double: Switch = Switch(
        SCORING,
        "Spades",
        "Whether a hand in spades is settled at twice its value, unless it is conceded.",
        {True: "Pay double", False: "Pay as other suits"},
        forms=("auction",),
    )


OPTIONS: dict[str, Option[Any]] = {
    key: option for key, option in vars(Options).items() if isinstance(option, Option)
}

"""The names of things."""

AND = "{most} and {last}"
OR = "{most} or {last}"
AND_ALSO = "{most}, and {last}"

SEATS = {"N": "North", "E": "East", "S": "South", "W": "West"}
# A computer goes by a court card's traditional name: its seat's first that no person has.
COURTS = {
    "N": {"QH": "Judith", "QS": "Pallas", "QC": "Argine"},
    "E": {"JD": "Hector", "JC": "Lancelot", "JS": "Ogier"},
    "S": {"QD": "Rachel", "KD": "Caesar", "JH": "La Hire"},
    "W": {"KS": "David", "KH": "Charles", "KC": "Alexander"},
}
YOU, YOUR, WE, THEY = "You", "your", "We", "They"
WHOSE = "{who}’s"
TEAM = "{most} & {last}"

SUITS = {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds"}
ONE_OF_SUIT = {"S": "spade", "H": "heart", "C": "club", "D": "diamond"}
RANKS = {"9": "nine", "J": "jack", "Q": "queen", "K": "king", "T": "ten", "A": "ace"}
RANKS_PLURAL = {"9": "nines", "J": "jacks", "Q": "queens", "K": "kings", "T": "tens", "A": "aces"}
INDICES = {"9": "9", "J": "J", "Q": "Q", "K": "K", "T": "10", "A": "A"}
BETWEEN_CARDS, NO_CARDS = ("OF", "IN", "AND", "THE"), ("VOID", "NONE")  # in a hand that is typed
NOTE_KEYS = ("note", "comment", "remark")  # in a deal, whatever they hold
NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four"}
CARD = "{rank} of {suit}"
THE_CARD = "the {card}"
COPIES = "{number} {ranks} of {suit}"
IN_SUIT = "{cards} in {suit}"

# Each meld, held once, twice and so on.
MELDS = {
    "run": ("run", "double run", "triple run", "quadruple run"),
    "royal_marriage": (
        "royal marriage",
        "two royal marriages",
        "three royal marriages",
        "four royal marriages",
    ),
    "marriage": ("marriage", "two marriages", "three marriages", "four marriages"),
    "dix": ("dix", "two dix", "three dix", "four dix"),
    "pinochle": ("pinochle", "double pinochle", "triple pinochle", "quadruple pinochle"),
    "aces": ("aces around", "double aces", "triple aces", "quadruple aces"),
    "kings": ("kings around", "double kings", "triple kings", "quadruple kings"),
    "queens": ("queens around", "double queens", "triple queens", "quadruple queens"),
    "jacks": ("jacks around", "double jacks", "triple jacks", "quadruple jacks"),
    "run_extra": ("extra with the run",),
    "double_roundhouse": ("double roundhouse bonus",),
}

# What the players of a form call things, by its `terms`.
TERMS = {
    "usual": {
        "kitty": "kitty",
        "discard": "discard",
        "discards": "discards",
        "surrender": "surrender",
        "surrenders": "surrenders",
        "surrendering": "surrendering",
        "roundhouse": "roundhouse",
    },
    "auction": {
        "kitty": "widow",
        "discard": "bury",
        "discards": "buries",
        "surrender": "concede",
        "surrenders": "concedes",
        "surrendering": "conceding",
        "roundhouse": "round trip",
    },
}
OTHER_WORDS = {
    "p": "pass",
    "pass": "give",
    "bury": "discard",
    "lead": "play",
    "concede": "surrender",
}  # for actions
UNITS = {"points": "points", "chips": "chips"}
AMOUNTS = {"points": "{number} {number:point|points}", "chips": "{number} {number:chip|chips}"}

# What a first bid shows.
SIGNALS = {
    "meld": "about [meld] meld",
    "more": "[meld] meld or more",
    "aces": "aces around",
    "double-aces": "double aces",
    "triple-pinochle": "a triple pinochle",
    "run": "a run",
}

BRIEF_SIGNALS = {
    "meld": "[meld] meld",
    "more": "[meld]+ meld",
    "aces": "aces",
    "double-aces": "double aces",
    "triple-pinochle": "triple pinochle",
    "run": "a run",
}

LEVELS = {1: "Beginner", 2: "Casual", 3: "Sound", 4: "Strong", 5: "Expert", 6: "Master"}
PASSING_STYLES = {
    "best": "Best judgement",
    "keep-runs-aces-kings": "Keep runs, aces and kings",
    "keep-runs-aces": "Keep runs and aces",
    "keep-runs": "Keep runs",
    "keep-aces": "Keep aces",
    "unique-trump-aces": "Unique trump, then aces",
    "trump-aces": "Trump, then aces",
    "trump-pinochle-aces": "Trump, pinochle, then aces",
}

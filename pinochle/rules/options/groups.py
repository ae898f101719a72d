"""The headings that the options stand under, in order."""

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

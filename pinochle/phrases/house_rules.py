"""Around the options. Each option and preset has its own wording where it is declared."""

SPAN = "{low} to {high}"
SPAN_IN_STEPS = "{low} to {high}, in steps of {step}"
OR_BLANK = "{span}, or blank for {blank}"
THE_TARGET = "The points that win a game"

ENTER = "{label}: enter {span}."
STUCK_TOO_HIGH = (
    "A stuck dealer cannot owe more than the lowest bid, which is [lowest]. Raise that first."
)
CHANGED_TO_FIT = "“{label}” is now {value}, to fit."
IDLE_NOW = "No effect now: {why}."
IDLE = "No effect: {why}."
IDLE_VALUES = (
    "Only the first {count:value counts|two values count} in this game; the rest have no effect."
)

# Search leaves these out, unless there is nothing else.
SMALL_WORDS = "a an and are at be by do for how if in is it of on or our rule rules the to we with"
ENDINGS = ("ing", "ed", "es", "s")
# What books call it, and what the table does.
SYNONYMS = {"declarer": "bidder"}

# The sheet for a real table
SHEET_TITLES = {
    "deal": "The deal",
    "bidding": "Bidding",
    "trump": "Trump",
    "stock": "While the stock lasts",
    "meld": "Meld",
    "play": "Play",
    "ending": "The last twelve tricks",
    "scoring": "Scoring",
    "winning": "Winning",
}
USUAL_RULES, OWN_RULES = "Pinochle: {preset}", "Pinochle: {preset}, with house rules"
OUR_RULES = "Our rules"
PLAYERS = {
    "partnership": "Four play, as partners.",
    "cutthroat": "Three play, each alone.",
    "auction": "The bidder plays alone against two defenders.",
    "two-handed": "Two play.",
}
DEALT = "Each is dealt {cards} cards, which rank {ranks}."
OPENS = "Bidding opens at [lowest], and bids rise {steps}."
NAMES_TRUMP = "Whoever bids highest is the bidder, and names trump."
ONLY_DECLARER_MELDS = "Only the bidder melds."
ROUNDHOUSE = "A {roundhouse}, a marriage in every suit, is [points] in all."
FOLLOW_SUIT = "A player must follow suit if able."
MOON_IS_WORTH = "The moon is worth [points]."

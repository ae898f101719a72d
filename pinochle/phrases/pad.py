"""The score pad for real cards."""

NAME = "score pad"
FACTS = {
    "bidder": "The bidder",
    "called_out": "The player who called out",
    "bid": "The bid",
    "melds": "Meld",
    "tricks": "Tricks",
}
TWO_TO_FOUR = "A score pad takes a list of two to four names."
WRONG_NUMBER = "These rules are for {counts} players, not {teams}."
NEEDS_A_NAME = "Each team needs a name, not {value}."
NAME_TWICE = "Two are called {name}. Give each a different name."
ONE_FOR_EACH = "{what} must be a list with one figure for each of the {teams} teams."
NOT_YES_OR_NO = "{what} must be true or false, not {value}."
NO_SUCH_FACT = "{what} is no part of a hand under these rules."
GAME_OVER = "The game is over. Correct a hand, or start a new pad."
NO_HANDS = "There is no hand on this pad yet."
FULL = "This pad is full: it holds {most} hands."
BAD_LINK = "This link to a score pad is cut short or damaged. Ask for it again."
TOO_LONG = "This pad is too long for a link. Save it as a spreadsheet instead."
NEWER_LINK = "This link is from a newer release. Update, and open it again."

# What is questioned
BID_TOO_LOW = "The lowest bid is [next], not [bid]."
NO_SUCH_BID = "[bid] is not a bid under these rules: the next is [next]."
NO_SURRENDER = {
    "never": "These rules have no surrender.",
    "when-far": "These rules allow a surrender only when [far] or more is needed in tricks.",
}
NO_MOON = "These rules do not let this hand shoot the moon."
TRICKS_DO_NOT_ADD = "The tricks add up to [total], but a hand has [points]."
NO_SUCH_TRICKS = "Tricks come in steps of [step], so [tricks] cannot be."
POINTS_WITH_NO_TRICK = "A side that took no trick cannot have [tricks] in tricks."
DEALER_BID = "{who} dealt this hand, and so sat it out."
NO_SUCH_MELD = "Meld comes in steps of [step], so [meld] cannot be."
HUGE = {
    "meld": "Is the meld really [figure]? Here a marriage counts [marriage].",
    "bid": "Is the bid really [figure]? Here a marriage counts [marriage].",
}

# A hand that is being written
TO_GIVE = {
    "bidder": "Tap who won the bid.",
    "bid": "Type the bid.",
    "trump": "Tap the trump suit.",
    "meld": "Type the meld for {team}.",
    "tricks": "Type the tricks for {team}.",
}
BID_TOO_HIGH = "No bid is over [most]."
NEEDS = "{who} {who:needs|need} [need] in tricks."
NEEDS_TOO_MUCH = "{who} {who:needs|need} [need] in tricks, and there are only [points]."
NEEDS_A_TRICK = "{who} {who:needs|need} only to take a trick."
NEEDS_NOTHING = "{who} {who:has|have} made it on meld alone."
NEEDS_EVERY_TRICK = "{who} {who:needs|need} every trick."
WILL_SCORE = "{headline}. {gains}."
GAIN = "{team} {gain}"
MARKS = {"surrendered": "{Surrender}", "moon": "Moon", "unmarried": "No marriage"}
CALLED_OUT = "{team} called out"
EMPTY_TRICK = "{team} took a trick with no points"
NO_TRICK = "{team} took no trick"
RUN_WITH = {"K": "Run with an extra king or queen", "KQ": "Run with a royal marriage"}
ROUNDHOUSE, ROUNDHOUSE_WITH_RUN = "{Roundhouse}", "{Roundhouse} with a run"
DOUBLE_ROUNDHOUSE = "Double {roundhouse}"

# The sheet
USUAL_TEAMS, PLAYER = ("We", "They"), "Player {number}"
TAKE_PLURAL = ("we", "they", "you", "us", "them")
BETWEEN_PARTNERS = ("&", "+", "/", " and ")
DEALS = "{who} {who:deals|deal}."
SITS_OUT = "{who} {who:deals|deal}, and {who:sits|sit} this hand out."
HAND = "Hand {number}"
NOT_COUNTED = "This hand came after the game was over, and does not count."
LATER_HANDS = "{why} That was at hand {number}, so the later ones do not count."
WHY = {
    "target": "{who} reached [target].",
    "ahead": "More than one side reached [target], and {who} {who:has|have} the higher score.",
    "bidder": "More than one side reached [target], and {who} had the bid.",
    "set": "More than one side reached [target], and {who} set the bidder.",
    "hands": "{who} {who:leads|lead} after {hands} {hands:hand|hands}.",
}
COLUMNS = ("Hand", "Bidder", "Bid", "Trump", "Result")
TEAM_COLUMNS = ("Meld: {team}", "Tricks: {team}", "Score: {team}", "Total: {team}")

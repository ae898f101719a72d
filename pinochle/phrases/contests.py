"""The daily deals, challenges and progress."""

# Not "over" and "under", which a golfer would read the other way round.
OVER_PAR, UNDER_PAR = "{points} better than par", "{points} worse than par"
AT_PAR = "Level with par"
OWN_AND_PAR = "Your margin {own}, par {par}"
SQUARES = ("🔻", "⚪", "🟩")  # worse than par, level and better
SHARED = "{squares} {total}"

FRIEND = "your friend"
INVITES_TO_A_HAND = "{Rival} has played one hand. Can you do better with the same cards?"
INVITES_TO_A_GAME = "{Rival} has played a whole game. Can you do better with the same cards?"
AT_THEIR_SCORE = "It came later in a game, and is played at that game’s score."
TERMS = {
    "aids": "You take the same seat, with computers of level {level}. Afterwards you see both results.",
    "no-aids": "You take the same seat, with computers of level {level} and no aids. Afterwards you see both results.",
}
YOU_LEAD = "You beat {rival} by {points}"
THEY_LEAD = "{Rival} beat you by {points}"
LEVEL_WITH = "You and {rival} are level"
BIDDER, SAME_SEAT, TRUMP, OUTCOME = "Bidder", "Own bid", "Trump", "The bid was"
OWN_MELD, OWN_TRICKS, OWN_SCORE = "Own side’s meld", "Own side’s tricks", "Own side’s score"
OTHER_SCORE, MEAN_OF_OTHERS, MARGIN = "Other side’s score", "Others’ average", "Margin"
AIDS = "Aids in the game"  # they are not noted hand by hand
USED, UNUSED, WON, LOST = "Used", "None", "Won", "Lost"
DEAL, TRICK, HELD = "Margin, deal {number}", "Trick", "Held"
AT_TRICK = "at trick {number}"
AT_PHASE = {
    "bid": "in the bidding",
    "trump": "in naming trump",
    "discard": "in what to {discard}",
    "pass": "in the cards passed",
    "decide": "over whether to play",
    "meld": "in melding",
}
IN_DEAL = "{where} of deal {number}"
PARTED = "You first differed {where}."
PARTED_BY = "The first difference was {whose}, {where}."

AGAINST_PAR, CONTRACTS = "Against par", "Contracts made"
MISTAKES = {
    "bidding": "Mistakes in bidding",
    "passing": "Mistakes in passing and discarding",
    "play": "Mistakes in play",
}
MEAN_LEAD = "{mean} {unit} a hand, over {count} {count:hand|hands}."
MEAN_COST = "They cost {mean} {unit} a hand."
NO_MISTAKES = "The coach found none."
MADE_OF = "You made {made} of {count}."
TREND = "The earlier half: {earlier}. The later: {later}."
COST, WENT_SET = "Cost {points} {unit}", "Set"
ONE_A_BAR, SOME_A_BAR = (
    "Each bar is one hand.",
    "Each bar averages about {count} {count:hand|hands}.",
)

# What is turned down
NO_SUCH_DAILY = "There is no such daily deal."
BAD_MOVES = "These moves cannot be read."
BAD_CHALLENGE = "That challenge is cut short or damaged. Ask for the link again."
NEWER_CHALLENGE = "That challenge comes from a newer version. Reload the page, and open it again."
TOO_LONG = "This game is too long for a link. Send one of its hands instead."
CHALLENGE_LATER = "A challenge shows every card, so this game has one only once it is over."
SAT_OUT = "You sat that hand out, so there is nothing to beat."
NOT_FINISHED = "That hand cannot be looked at yet."
NO_APPRAISAL = "No hand is being marked."
HAND_ENDS = "This is only one hand, and it is over."

"""The score of a hand, and of a game."""

HEADLINES = {
    "made": "{who} {who:makes|make} [bid]{in_trump}",
    "set": "{who} {who:is|are} set at [bid]{in_trump}",
    "surrendered": "{declarer} {verb} at [bid]{in_trump}",
    "no-marriage": "{who} {who:is|are} set at [bid]{in_trump}",
    "board-set": "{who} {who:is|are} board set at [bid]{in_trump}",
    "moon": "{who} {who:shoots|shoot} the moon",
    "moon-missed": "{who} {who:falls|fall} short of the moon",
    "played": "{who} {who:takes|take} the last trick",
    "called-out": "{who} {who:calls|call} out",
    "called-wrongly": "{who} {who:calls|call} out too soon",
}
IN_TRUMP = " in {trump}"
NO_TRUMP = "{declarer} {declarer:has|have} no marriage: set at [bid]"
THROWN_IN = "The hand is thrown in"
SAME_DEALER = "The same player deals again."
NOBODY_BID = "Nobody bid, so the deal moves on."

MELD, TRICKS, DISCARDS, TOTAL, BID, GAME = "Meld", "Tricks", "Discards", "Total", "Bid", "Game"
MADE, SET = "Made", "Set"
GAIN_ROW = {"points": "This hand", "chips": "Chips"}

TOO_LITTLE_MELD = "No meld: [meld] is under the [least] needed to show."
UNSAVED = {"tricks": "Meld not saved: {why}.", "nothing": "Nothing scored: {why}."}
NEITHER_SAVED = "Meld and tricks do not count: {why}."
TOO_FEW_TRICKS = "[tricks] in tricks is under the [least] needed"
NO_POINTS = "no points were taken in tricks"
NO_TRICK = "Nothing scored: it takes a trick to save meld."
NO_TRICK_FOR_MELD = "Meld not saved: that takes a trick."
NO_AWARD = "The defenders score nothing for a surrender."
NO_MELD_AWARD = "The defenders’ meld does not count on a surrender."
SET_AWARD = "The bid, [bid], is added for the set."
SET_BONUS = "A bonus of [bonus] for the set."
JUST_THE_BID = "A total of [total] makes it, and scores just the bid."
DISCARDS_LOST = "The discards held [lost], which count for nobody."
BONUS = "A bonus of [bonus] for the surrender."
CONTRACTS = {
    "set": "A total of [total] is [short] short, so the bid is lost.",
    "surrendered": "A surrender loses the bid of [bid].",
    "no-marriage": "There is no marriage in trump, so the bid of [bid] is lost.",
    "board-set": "That is a board set, so the bid of [bid] is lost.",
    "moon": "Every trick: the moon is worth [moon].",
    "moon-missed": "A trick was lost: that costs the bid, [bid], and the moon, [moon].",
}
# Where a set costs nothing.
FREE_SETS = {
    "set": "A total of [total] is [short] short, so nothing is scored.",
    "surrendered": "A surrender scores nothing.",
    "no-marriage": "There is no marriage in trump, so nothing is scored.",
    "board-set": "That is a board set, so nothing is scored.",
    "moon-missed": "A trick was lost: that costs the moon, [moon].",
}
SET_WITH_NOTHING = {"bid": "The bid of [bid] is lost.", "nothing": "That is a set."}
NO_MARRIAGE_AT_ALL = "With no marriage, no trump is named."
GAME_LOST = "A trick was lost, and with it the game."

WORTH = "A bid of [bid] is worth {value} {value:chip|chips}."
WORTH_DOUBLED = "A bid of [bid] is worth {value} {value:chip|chips}, doubled in spades."
CHIPS = {
    "made": "Made: {chips} from each opponent.",
    "set": "[short] short. Playing and losing, double bete, costs twice that: {chips} to each opponent.",
    "surrendered": "Conceding, single bete, costs just that: {chips} to each opponent.",
}
MADE_BY_MELD = "Made by meld alone: {chips} from each opponent."
DEALER_PAYS = "{who} {who:pays|pay} too: the dealer sits out, but counts as an opponent."
DEALER_COLLECTS = (
    "{who} {who:collects|collect} too: the dealer sits out, but counts as an opponent."
)
TARGET_RISES = "Both have reached the target, so it rises to [target]."
CLAIMED = "{who} claimed the rest of the tricks, with {cards}."

GOALS = {"points": "Playing to [target]", "hands": "Playing {hands} {hands:hand|hands}"}
BIDDER = "{who} [bid]"
WINS = "{who} {who:wins|win}"
CHEER = "{who} {who:wins|win}!"
ENDS = {
    "score": "After {hands} {hands:hand|hands}.",
    "from-behind": "Going out from behind wins by these rules.",
    "fallen": "{who} {who:has|have} fallen to [depth] or below.",
    "spread": "{who} {who:has|have} fallen [target] or more behind.",
    "set-limit": "{who} {who:has|have} been set {sets} times.",
    "forfeit": "{who} {who:forfeits|forfeit} the game.",
    "called-out": "{who} called out with [count] of the [target] needed.",
}

# A game as plain text
RULES = "Rules: {rules}"
HAND = "Hand"
DEALT_BY = "Hand {number}, dealt by {who}"
MELDS = "{seat} melds {melds}"
NOTHING = "nothing"
DECLARES = "{seat} declares {aces}"
BURIED_TRUMPS = "{seat} discarded {count} {count:trump|trumps}"
TRICK = "{plays}  to {seat}"
SIDE = "{team}: meld [meld], tricks [tricks], score {score}"
UNFINISHED = "Unfinished: it is {whose} turn."
FROM_SEED = "Every deal came from seed {seed}, fingerprint {fingerprint}."
NOT_FROM_SEED = "Not every deal came from the seed: the cards or the dealer were set by hand."

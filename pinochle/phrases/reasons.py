"""The coach's reasons. A sentence states only what the seat knows for certain, or else hedges."""

# Figures
YOU, YOUR_SIDE = "you", "your side"
IT, PASSING = "It", "Passing"
FEW_BETTER = "In the few deals tried, it did better than {rival}."
FEW_NO_BETTER = "In the few deals tried, it did no better than {rival}."
NO_WORSE = "In the deals tried, {rival} did no worse."
AVERAGES = "{subject} averages {own} {unit} for {you}, against {other} for {rival}."
DENIES = "Compared with {rival}, the others score about {denied} less."
DENIES_AT_A_PRICE = (
    "Compared with {rival}, the others score about {denied} less, and {you} only {price} less."
)
WINS_MORE = (
    "At this score it wins the game more often than {rival}: "
    "about {times} more {times:time|times} in 100."
)
WINS_A_LITTLE_MORE = "At this score it wins the game a little more often than {rival}."
CLOSE = "It is close: {rival} does about as well."

# Each follows the word "cost".
COST = "{you} about {amount}"
COST_OF_MARGIN = "you about {amount}, counting what your opponent gains"
COST_TO_OTHERS = "about {amount}, in what the others gain"
COST_BOTH_WAYS = "about {both}: {own} less for {you}, and {theirs} more for the others"
COST_THE_GAME, COST_A_WIN = "you the game", "you a sure win"

# A move, as something to be compared with
RIVALS = {
    "bid": "bidding [amount]",
    "pass": "passing",
    "trump": "{suit}",
    "play-on": "playing on",
    "surrender": "{surrendering}",
    "moon": "the moon",
    "draw": "drawing",
}
KEEPING = "keeping {cards}"

MAKES = "you would make {what} about {percent}% of the time"
MAKES_ROUNDLY = {
    0: "you would almost never make {what}",
    100: "you would almost always make {what}",
}
WHAT_IT, WHAT_THAT, WHAT_BID = "it", "that", "your bid"

# Those that need nothing but the card, by the name of what decided
PLAIN = {
    "must_bid": "Bid [amount]: the rules do not let you pass.",
    "no_bid": "Pass: there is no higher bid.",
    "no_marriage": "Pass: you have no marriage, so you may not bid.",
    "no_suit": "Pass: you have no suit that is fit to be trump.",
    "too_thin": "Pass: you have no run and few aces, so the bid would depend on meld that you can "
    "only hope for.",
    "misdeal": "Call a misdeal: this hand is not worth bidding on.",
    "claim": "Claim: you are sure of every trick that is left.",
    "call_out": "Call out: you have enough to win.",
    "last_draw": "Lead {cards}: it does best over the last meld, the last draw and the ending.",
    "lead_spare": "Lead {cards}: it does best on balance, counting the melds and tricks to come.",
    "ending_by_rule": "Play {cards}: win what you can cheaply, and give little away.",
    "ending_searched": "Play {cards}: every card is known now, and it does best a few tricks ahead.",
    "ending_solved": "Play {cards}: every card is known now, and no other takes more points.",
}

# Bidding
BID = "Bid [amount], with {suit} as trump. {ground}"
BID_MAKING = "Bid [amount]: with {suit} as trump, {making}. {ground}"
GROUNDS = {
    "bold": "A normal bidder would pass, but the bidding is set to be bold.",
    "saves": "Otherwise your partner could be stuck with the bid, and have no marriage.",
    "over_a_save": "Your partner may only have been saving you, and you have a strong suit.",
    "over_meld": "Your partner has shown only meld, and you have a trump suit.",
    "tells_a_run": "You have a run, and your partner would take a pass for a poor hand.",
    "covered": "Your meld and the tricks needed to save it reach the bid, so you can take it over.",
}
PASSES = {
    "partner_has_it": "Pass: {who} has the bid for your side, and the others have passed.",
    "careful": "Pass: a normal bidder would go to [amount], but the bidding is set to be careful.",
    "long_shot": "Pass: a set costs nothing, but [amount] would be a long shot.",
    "too_close": "Pass, narrowly: [amount] looks a little better on paper, but a hand usually "
    "does worse than it looks once an opponent has bid.",
}
RISKS = {
    "unlikely": "Pass: {making}, and that is too seldom.",
    "gains_little": "Pass, narrowly: {making}, but it gains too little to risk a set for.",
}
JUMP = "Jump to [amount]: with {suit} as trump, {making}. {ground}"
PASS_ON_FEW = "Pass: in the few deals tried, bidding [amount] did no better."
PASS_BUT = "Pass: {making}, but {instead}. {figures}"
PASS_AND = "Pass: {making}, and {instead}. {figures}"
DEFENDING = "defending is worth more"
PARTNER_BETTER = "leaving it to your partner is worth more"
STAYING_OUT = "staying out is worth more"
STAYING_OUT_EQUAL = "staying out is worth at least as much"
SHOW_MELD = "Bid [amount]: it shows your partner {signal}."

# Trump, the pass and the kitty
TRUMP = "Name {suit}: you hold {length}, with [meld] meld. {figures}"
TRUMP_MAKING = "Name {suit}: you hold {length}, with [meld] meld, and {making}. {figures}"
NO_TRUMP_WILL_DO = "Name {suit}, or any suit: with no marriage, you are set whatever you name."
WANTED = "Pass {cards}: the bidder wants {kinds}. {figures}"
SPARED = "Pass {cards}: these are the most use that you can spare. {figures}"
TRUMPS, ACES, HALF_A_PINOCHLE = "trumps", "aces", "half a pinochle"
PASS_BACK = "Pass {cards}: {why}. {figures}"
DISCARD = "{Discard} {cards}: with {suit} as trump {why}. {figures}"
YOU_GAIN, LEAST_USE = "you {gains}", "they are the least use to you"
KEEP, CAN_TRUMP = "keep {kept}", "can trump {suits}"
ALL_MELD, EVERY_TRUMP = "all your meld", "every trump"

# Whether to play
NEED = "{move}: you need [need] of the [left] in tricks. {figures}"
NEED_MAKING = "{move}: you need [need] of the [left] in tricks, and {making}. {figures}"
NEED_A_TRICK = "{move}: you need only one trick. {figures}"
NEED_NOTHING = "{move}: you already have enough for the bid."
NEED_TOO_MUCH = (
    "{move}: you need [need] of the [left] in tricks, and that cannot be done. {figures}"
)
PLAY_ON_SET = "{move}, though you will be set: you need [need] of the [left] in tricks. {figures}"
MOON = "Shoot the moon. {figures}"
MOON_MAKING = "Shoot the moon: {making}. {figures}"

# A card, by search
SEARCHED = "Play {cards}. {figures}"
MAKES_THE_BID = "Play {cards}: it makes the bid {own}% of the time, against {other}% for {rival}."
SETS_THE_BID = "Play {cards}: it sets the bid {own}% of the time, against {other}% for {rival}."

# A card, by convention
ONLY_CARD = "Play {card}: it is the only card that you may play."
BEST_SPARED = "Play {card}: it is the card that you can best spare."
SURE_TO_WIN = "{whose} {rank} is sure to win"
SHOULD_HOLD = "{whose} {rank} is winning, and should hold"
HOLDS_ACE = "{who} holds the ace of {suit}"
SIGNALLED = "{who}’s jack may have been a signal for {suit}"
MAY_TRUMP = "{who} is out of {suit}, and may trump"
THOUGH = "But {risk}."
A_TRUMP = "trump"
DRAW_TRUMP = "Draw trump with {card}: no higher {kind} is still out."
LEAD_TOP = "Lead {card}: no higher {kind} is still out."
TAKE_WITH_TOP = "Take it with {card}: no higher {kind} is still out."
BARE_ACE = "Cash {card} now: it has no lower card to guard it."
BARE_TRUMP_ACE = "Cash {card} now: it has no lower card to guard it, and another ace could draw it."
LEADBACK = "Play {card}: it signals that you hold the other aces, and asks for a lead of {suit}."
FORCE_OUT_TRUMP = "Lead {card} to draw their trumps: you have {length} {suit}."
LEAD_TO_PARTNER = "Lead {card}: {prospect}."
FORCE_OPPONENT = "Lead {card}: {who} is out of {suit}, and must use up a trump or let it go."
TRUMP_THROUGH = "Lead {card}: a round of trump shortens the bidder’s."
LONG_SUIT = "Lead {card}: you have {length} {suit}, and a low one risks little."
GIVE_COUNTER = "Give {card}: {prospect}."
LEAVE_TO_PARTNER = "Play {card}, and keep your better cards: {prospect}."
FOLLOW_WITH, TRUMP_WITH = "Play {card}: {why}.", "Trump with {card}: {why}."
TAKES, TAKES_POINTS = "it takes the trick", "it takes the trick, and its points"
BEATS_SO_FAR = "it beats the cards played so far"
NO_POINTS = "Play {card}: it gives away no points."

# Two-handed
BEST_MELD = "Meld {meld} for [points]: no other meld scores more now."
MELD_FIRST = (
    "Meld {meld} for [points] first: with the melds that can follow, that order is worth "
    "about {lead} more."
)
MELD_FIRST_EQUAL = (
    "Meld {meld} for [points] first: with the melds that can follow, that order is worth as much."
)
SWAP_DIX = "Swap the dix for the {card}: it scores [points], and does not count as your meld."
SCORE_DIX = "Score the dix: it scores [points], and does not count as your meld."
DRAW_AFTER_MELD = "Draw: you may make only one meld for each trick."
DRAW_NO_MELD = "Draw: you have nothing to meld."
TAKE_TRICK = "Take the trick with {cards}: {gains}. {figures}"
WIN_POINTS, CAN_MELD, THEY_CANNOT = (
    "you win [points]",
    "you can then meld",
    "your opponent cannot meld",
)
BETTER_THAN = "That is about {lead} better than {rival}."
CANNOT_TAKE = (
    "Play {cards}: you cannot take this trick, and it is the card that you can best spare."
)
LET_GO = (
    "Let this trick go with {cards}: {rival} is about {lead} worse, counting the melds and "
    "tricks to come."
)
LET_GO_EQUAL = "Let this trick go with {cards}: {rival} is no better."
TAKING_IT = "taking it with {cards}"

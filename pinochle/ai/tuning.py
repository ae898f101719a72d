"""The numbers that the players are tuned by, each with its reason. Points are classic.

None is a rule of the game. A change shows in tests/pins; judge it with bench.strength.
"""

from math import log
from typing import NamedTuple

from pinochle.engine.forms import form_of
from pinochle.rules import Rules

# What a result is worth

SWING = 3000  # units of worth in one hand's swing; worth is whole, so every Python adds it alike
GAME = 5  # swings that winning the game is worth
POINTS_STILL_COUNT = 0.15  # of their worth, so that a decided game is played out well
# An imagined declarer surrenders if it needs this share of the trick points: sooner for chips,
# where playing and losing costs double.
HOPELESS = {"points": 0.9, "chips": 0.68}
LAST_HANDS = 3  # until then, a zero-sum game is played for its stakes and not for first place
HANDS_PAST_THE_TARGET = 0.6  # even at the target some play is left, so no lead is quite safe
FINISH = 2 + HANDS_PAST_THE_TARGET  # hands left, from which a game is near its end


def lead_doubt(rules: Rules) -> float:
    """Flattens the curve from a lead to the chance of winning. The more a declarer's hand can
    change, the less safe a lead is. The figures fit games among the networks."""
    if form_of(rules).scoring.zero_sum:
        return 1.5
    if rules.pass_cards:
        return 4
    return 2.5 if rules.kitty or not trump_can_be_drawn(rules) else 0.75


FEW_DEALS = 100  # too few to quote a figure from

# How a hand looks at a glance

PER_TRUMP = 20  # about one trick
PER_ACE = 20
TRUMP_ACE = 10  # on top of its worth as a trump
NEEDED_MARRIAGE = 100  # outweighs length, where a suit without one loses the bid
# The hope of a usual run from three or four of its cards, for each card that is still to come.
# Partner passes trumps on purpose; the kitty brings them by luck.
NEAR_RUN_BY_PASS = {3: 8, 4: 16}
NEAR_RUN_BY_KITTY = {3: 1, 4: 7}
USUAL_RUN = 150

# Bidding

SHORTEST_TRUMP = 3  # never buy a contract for a suit of two cards
MELD_TO_SAVE = 60  # with less, even a marriage is no better than the dealer's chance of one
# Where partner is to pass, so many cards of a run add this to the limit of a thin hand.
NEAR_RUN, HOPE_OF_A_RUN = 3, 40
LONG_SUIT, SURE_TAKEOVER = 0.4, 0.85  # of the hand, and the chance, to take over a save with no run
ROUND_BID, SMALL_JUMP, FURTHEST_JUMP = 50, 20, 150  # as people jump
SUITS_TRIED = 3  # each costs a simulation
RIVAL_SUIT = 70  # a suit that looks this much worse than the best is not simulated
BOLDNESS = 25  # each step of aggressiveness adds one part in this many of a hand's trick points
CAUTION = SWING // 12  # the best of several suits, in a contested auction, looks a little too good
# What a player who does not simulate defending expects from it. For chips, it may as well pay.
USUAL_DEFENCE = {"points": SWING // 4, "chips": 0}
TAKEOVER_SLACK = 0.05  # a bid is taken from partner only if it is made about as often
JUMPS_TRIED = 16  # with one turn each
RISKS_TRIED = 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.45  # of a set, where a made bid scores just itself
FAIR_FORECAST = 0.55  # the least chance worth bidding on: a forecast runs hopeful if the bid stands
# Where a set costs nothing almost any bid pays, but hand after hand given up is no game.
LONG_SHOT = 0.4  # so it still wants this chance,
SOBER_LONG_SHOT = 0.3  # or this, by the less hopeful forecast of one who reads the auction,
DESPERATE = 0.15  # unless passing leaves less than this chance of the game
USUAL_RAISE = 10  # what the next bidder is imagined to add
OUTBID_BY = 30  # how far above the lowest bid an opponent is expected to buy the contract
MELD_BID_RISK = SWING // 2  # what a player will stake on partner's taking the bid over
SAFE_JUMP = 0.85  # how often a bid must be made, to jump to it
JUMP_COST = SWING // 4  # what a jump may lose, if the least bid would have stood
LEAST_MELD_BID = 200  # the least that the double deck's convention can show
MELD_BID_STRETCH = 40  # so much less is still shown as that

# The learnt bidder takes the call that is worth most, with custom's thumb on the scale.
SHOWS_MELD = SWING // 5  # a true meld bid stands unless something else is this much better
TELLS_A_RUN, LIKELY_BID = SWING // 10, 0.7  # the same for a first bid on a run, made this often
FAIR_BID, FAIR_JUMP = 0.33, 0.6  # the least chances of making them, if they stand
KEENNESS, NERVE = SWING // 8, 0.07  # what a step of aggressiveness takes from a pass, and FAIR_BID
LONG_SHOT_COST = SWING // 6  # what a lesser chance must gain, as it may when the game is slipping


def log_odds(chance: float) -> float:
    return round(log(chance / (1 - chance)), 3)  # platforms differ in the last place


# Reading the auction

SIFTED = 16  # deals imagined for each one kept, when the auction says something
SCALE_DEALS = 600  # from which a ruleset's scale of hands is learnt
SCALE_CAP = 90  # a percentile: rare huge melds would swamp the scale
LEAST_SLOPE = 0.3  # of total against strength, so that odd meld values cannot flatten it
BLUR = 6  # players differ in how they value a hand, by a number of this many bits
MELD_BID_SLACK = 60  # a meld bid is rounded to a hundred, and may be stretched
# How much better a hand fits for each thing that agrees with it. A bid to play counts 1.
FITS_SIGNAL, FITS_NO_SIGNAL, FITS_TRUMP = 3, 2, 3
# A hand fits a call better for each of these bids that it looks good for, or not good for. They
# are hundredths of a hand's trick points from the call, and come from level 3's own auctions.
ABOVE_A_BID = (-20, -8, 2)
ABOVE_A_PASS = (6, 24)

# Reading the play. A doubt halves the chance that a seat holds a card.

MOST_DOUBTS = 3  # anyone may play oddly, so no card becomes impossible
BURIED_A_WINNER = 3  # a declarer hardly ever discards a trump or an ace
BURIED_PLAIN = 1  # once it is announced that some of the discards are trumps
PARTNER_KEPT_TRUMP, PARTNER_KEPT_ACE = 3, 2  # trumps are passed before aces
WITHHELD_LOWER, WITHHELD_CHEAPER = 1, 1  # from a lost trick; the second if it also counts less
WITHHELD_KING, WITHHELD_TEN = 2, 1  # from partner's ace; a ten may be kept as a winner

# Imagining deals

SHUFFLE_ROUNDS = 17  # each offers every card one exchange; the tests find that uniform
LEAST_MOVES = 150  # few cards with many facts mix slowly
THREE_WAY_EVERY = 4  # rounds; moving three cards at once is slower, and seldom needed
SHUFFLE_ATTEMPTS = 6  # at some deal that fits every fact
NARROWEST_SHUFFLE = 64  # lanes, so that some lane fits even when few are wanted

# Passing and discarding

BIG_MELD = 100  # a partner breaks a smaller meld of their own to pass a trump
WORTH_HOLDING_BACK = 80  # though search may find it better to keep this much
SMALL_MELD, HUGE_MELD = 40, 300  # the first to be broken for want of other cards, and the last
HEAT = 6  # a first round, on this fraction of the deals, leaves the finalists
FINALISTS = 7
DISCARD_SUITS = 2  # trumps that a discard is tried for
SOME_CHOICE, AMPLE_CHOICE = 2, 4  # cards over: with fewer, aces and then meld are considered too
# A first look at what the declarer keeps, which only picks the candidates.
EMPTY_SUIT, ACE_KEPT, TRUMP_KEPT = 12, 25, 30
PASS_NOISE, PASS_GAIN = 1.0, SWING / 500  # standard errors and worth, to overturn the convention

# Playing

CARD_NOISE, CARD_GAIN = 0.8, SWING / 750  # the same for a card
# To overturn a convention: standard errors, and a share of the trick points or a chance of the bid.
# The share is of one copy of each card, since a trick is no richer in a larger deck.
CLEAR_NOISE, CLEAR_GAIN, CLEAR_SWING = 2, 0.048, 0.1
IGNORING_A_SIGNAL = 2  # times that gain, since partner is waiting for the lead
FEEDING = 5  # points over the usual card's, from which a card is a gift to the other side
SHORTEST_CLAIM = 3  # fewer tricks are quicker to play than to explain
LATE_TRUMP_LEAD = 3  # cards left, from which a defender may lead trump
LONG_TRUMP = 3  # enough to force out the others' with a low one
LONG_SUITS = (5, 4, 3, 2)  # the longest is led first; any over five are as good as five
TRUMPS_KEPT_BACK = 5  # where trump cannot be drawn: for control, and for the last trick
GOOD_DEFENCE = 6  # what two good players take from a lone declarer, beyond what the policy does
LEAST_DEALS_TO_SURRENDER = 32  # even a beginner does not give up on a whim


def trump_can_be_drawn(rules: Rules) -> bool:
    """With more copies of each card there are too many trumps out, and no top one is safe."""
    return rules.pack.copies <= 2


# Blending search with a network. The weights are fitted by `train.blend`.

CARDS_TRIED, SHEDS_TRIED = 5, 6  # of those that the network likes best
MOST_DISLIKE = 12  # as a natural logarithm; beyond it, the network has too little experience
DISMISSED = 7  # a dislike that search seldom overturns, until late in the hand
MOST_GUESSED = 4  # doubts about a card's being with a seat
TRICK_STEP = 10  # points either way, to find what one is worth


class Trust(NamedTuple):
    search: float  # the share of a gap that it finds which proves real
    instinct: float  # the trick points in each unit of the network's dislike


TRUST_IN_SHEDDING, TRUST_IN_SENDING = Trust(0.55, 0.8), Trust(0.45, 1.5)


def is_late(played: int, left: int) -> bool:
    """Search comes into its own in the last quarter of a hand, when few cards are hidden."""
    return played >= 3 * left


def trust_in_play(rules: Rules, late: bool) -> Trust:
    if trump_can_be_drawn(rules):
        return Trust(0.85, 0.1) if late else Trust(0.35, 0.3)
    return Trust(0.55, 0.35) if late else Trust(0.25, 0.5)


# Two-handed

# What holding a card is worth to the margin in later tricks.
HELD_TRUMP = {"A": 30, "T": 25, "K": 17, "Q": 15, "J": 13, "9": 11}
HELD_PLAIN = {"A": 11, "T": 2, "K": 0, "Q": -1, "J": -1, "9": -1}
WINS_A_TRICK = 0.6  # the chance of winning a trick that one wants
EACH_GAP = 0.8  # a meld that waits for a card may find no room, or no trick, when it comes
WORTH_OF_A_POINT = 10  # worth is whole, and a tenth of a point is fine enough
SWAPS_THE_DIX = 0.8  # the chance that its holder wins a trick in time
DIX_TO_COME = 0.5  # of that chance, for a dix that is yet to be drawn
DENIAL = 7  # winning a trick also keeps the other player from melding
LAST_DENIAL = 30  # and the last one keeps them from it for good,
NEXT_TO_LAST_DENIAL = -3  # so it pays to have the last word on that one
RECKONING_STILL_COUNTS = 0.3  # beside the trials of the last draw
# How readily the other player takes a lead: with a higher card, or by trumping a low or a high one.
OVERTAKES, TRUMPS_LOW, TRUMPS_HIGH = 0.8, 0.25, 0.8
OVERTAKING_CARD = 5  # the points that the higher card brings them
CHEAP_TRUMP = 8  # what it costs them to spend a trump
WHIM = 12  # how far a casual player misjudges a card, shared among the deals of its level
ENDING_STEPS = 20  # tricks searched, for each deal that the level would imagine in another form

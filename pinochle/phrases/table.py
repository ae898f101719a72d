"""What the table asks and shows."""

BUSY = {
    "bid": "{who} {who:is|are} bidding",
    "discard": "{who} {who:is|are} discarding",
    "trump": "{who} {who:is|are} naming trump",
    "pass": "{who} {who:is|are} passing cards",
    "decide": "{who} {who:is|are} deciding whether to play",
    "play": "{who} {who:is|are} to play",
    "meld": "{who} {who:is|are} to meld or draw",
}
JUST_MELDED = "{who} {who:melds|meld} {meld}: [points]"
YOU_SIT_OUT = "You sit out, but pay or collect as an opponent."
DREW = "{who} drew {cards}."
TURNED_DIX = "{who} {who:scores|score} [points] for turning up the dix."
EVERYONE_LOOKS = "Everyone may look now. Show the others before you continue."
WAITING_FOR = "Waiting for {who} to continue"
COVER_COMING = "Wait for the cover. {who} {who:is|are} next."
LAST_SCORE = "Last score: {headline}."
WHOSE_TRICK = "{whose} trick"
YOUR_TRICK = "Your trick"

YOUR_BID = "Your bid"
YOUR_BID_UNMARRIED = "Your bid. With no marriage, you are set if you win it"
YOU_ARE_STUCK = "You are stuck at [bid]."
OBLIGED = "Your meld obliges you to bid"
NAME_TRUMP = "Name trump"
CHOOSE_DISCARD = "Choose {size} {size:card|cards} to {discard}"
CHOOSE_PASS = "Choose {size} {size:card|cards} to pass to {who}"
CHOOSE_PASS_TOGETHER = "Choose {size} {size:card|cards} to pass to {who}. You both pass at once"
CHOOSE_PASS_BACK = "Choose {size} {size:card|cards} to pass back to {who}"
YOU_NEED_A_TRICK = "You need only one trick"
OUT_OF_REACH = "You need [need] in tricks, and there are only [left]"
YOU_NEED = "You need [need] of the [left] points in tricks"
ONLY_PASS = "You can only pass"
ONLY_PASS_UNMARRIED = "You have no marriage, so you can only pass"
ONLY_DRAW = "Nothing to meld"
MELD_OR_DRAW = "Meld, or draw"
DIX_OR_DRAW = "Score your dix, or draw"
YOUR_TURN, YOUR_LEAD = "Your turn", "Your lead"
FOLLOW, BEAT = "Follow with a {suit}", "Beat it with a {suit}"
MUST_TRUMP, OVERTRUMP, ANY_CARD = "You must trump", "You must trump higher", "Play any card"
STRICT_TURN, STRICT_LEAD = "Now you must follow suit", "Your lead. Suit must now be followed"

SELECTION_VERBS = {"give": "Pass", "discard": "{Discard}"}
SHOWS = "shows {signal}"
SWAP_DIX = "Swap dix for {rank}"
MELD_IN_SUIT = "meld [points]"
NO_MARRIAGE = "no marriage"
WARN_NO_MARRIAGE = "You have no marriage in {suit}. You will {be_set} at once."
WARN_NO_MARRIAGE_YET = "You have no marriage in {suit}. Unless {hope}, you will {be_set} at once."
BE_SET = {"bid": "lose the bid", "nothing": "be set"}
FROM_KITTY, FROM_PARTNER = "the {kitty} brings one", "partner passes you one"
WARN_RUN_FIRST = (
    "The run forfeits the royal marriage. Meld the marriage first, and the run can follow "
    "if you win another trick in time."
)
WARN_OUT = (
    "This ends the game. You win if your score, meld and tricks come to [target], and lose if not."
)

SITS_OUT = "{who:sits|sit} out"
PASSED = "Pass"
SHOWED = "{call} showed {signal}"
NO_MELD = "No meld"
NOT_SHOWN = "Not shown: the side has under [least]"
YOURS_NOT_SHOWN = "Your [own] is not shown: the side has under [least]"
ACES_DECLARED = "{aces} declared. Nothing scores: the side has under [least]"
BURIED_TRUMPS = "{count} {count:trump|trumps} discarded"
BURIED_NO_TRUMP = "No trump discarded"
KITTY = "{Kitty}"
TOOK_KITTY = "{who} took the {kitty}"

HIGH_BID = "{who} bid [bid]"
ARE_TRUMP = "{Suit} are trump"
HAND_TO, HAND_OF, TIE_BREAK = "Hand {number}, to [target]", "Hand {number} of {hands}", "Tie-break"

# What a side still needs, and what it has.
BIDDERS, DEFENDERS = "Bidders", "Defenders"
NEEDS_MORE = "{who} {who:needs|need} [need] more"
NEEDS_AT_MOST = "{who} {who:needs|need} at most [need]"
NEEDS_A_TRICK = "{who} {who:needs|need} a trick"
NEEDS_EVERY_TRICK = "{who} {who:needs|need} every trick"
NEEDS_TO_SAVE = "{who} {who:needs|need} [need] to save"
NEEDS_TO_SCORE = "{who} {who:needs|need} [need] to score"
HAS_MADE, HAS_ENOUGH = "{who} {who:has|have} made it", "{who} {who:has|have} enough"
HAS_SAVED, HAS = "{who} saved the meld", "{who} {who:has|have} [points]"
MISSED_MOON = "{who} missed the moon"
MELD_AND_TRICKS, ONLY_MELD = "[meld] meld + [tricks] in tricks", "[meld] meld"
WITH_DISCARDS = "[meld] meld + [tricks] in cards"
OF_THE_MINIMUM = "[tricks] of the [least] minimum"
ONLY_TRICKS, TO_SAVE = "[tricks] in tricks", "to save [meld] meld"

TAKES_BACK = "This takes back the last move that {who} made."
ALSO_TAKES_BACK = (
    "This goes back to your last move, “{move}”. "
    "It also takes back all that {who} {who:has|have} done since."
)

# Aids and review
OBJECTION = "“{move}” would cost {cost}. {reason}"
OUT_OF = "Out of {suits}."
NO_MARRIAGE_TO_MAKE_IT = "[bid] cannot be made: you have no marriage."
ANALYSIS = "[bid] makes {chance} of the time, best in {suit}."
PILES = {"kitty": "{Kitty}", "turned": "Turned up", "stock": "Stock, top first"}
TABLED_BY = "Tabled by {who}"
TRUMP_IS = "Trump is {suit}."
SECRET_MOVE = "{who}: {move}."
SAT_OUT = "You dealt this hand and sat it out, so there is nothing of yours to judge."
COACH_THROWS_IN = "With the coach in your seat, the hand would have been thrown in."
VERDICT = "You scored {yours}. With the same cards the coach scores {coachs}."
BEAT_THE_COACH = "So you did better this time. But a move is judged by what it brings on average."
SLIPS_IN_ALL = "Your {count} mistakes cost about {costs}."
COST_IN = {
    "bidding": "{amount} in bidding",
    "passing": "{amount} in passing and discarding",
    "play": "{amount} in play",
}
COSTLIEST = "These {count} cost most."
NO_SLIPS = "On what you could know, no decision of yours cost much."
AGAINST = "{own} against {others}"
COACH_AGREES = "The coach agrees: “{reason}”"
COACH_DIFFERS = "The coach’s choice: “{reason}”"
COACH_AGREES_WITH = "The coach agrees with {who}: “{reason}”"
COACH_DIFFERS_FROM = "The coach’s choice for {who}: “{reason}”"
THOUGHT = "{who} thought, as advice to that seat: “{reason}”"
WOULD_THINK = "At today’s level {who} would think: “{reason}”"

# What the host turns down
NO_GAME = "No game has been started."
MOVED_ON = "The game has moved on since then."
NOT_YOUR_TURN = "It is not your turn."
NO_COVER = "There is no cover to lift."
NO_PAUSE = "There is nothing to continue from."
CLAIM_NOT_SURE = "Here you may claim only when what you can see makes it sure."
COPY_ENDS = "A practice copy ends with its hand."
NO_AIDS = "There are no aids in a competitive game."
NOT_NOW = "That aid cannot be used now."
REVIEW_LATER = "A competitive game can be reviewed once it is over."
NO_REVIEW = "No hand is under review."
NOT_A_PERSON = "Nobody at this device sits there."
NO_PEOPLE = "A game needs at least one person."
SEAT_TWICE = "{seat} is given twice."
NAME_MISLEADS = "The table uses the word “{name}” itself. Choose another name."
NAME_TWICE = "Two players are called {name}. Give each a name of their own."

"""How to play, for someone who has never played."""

TITLES = {
    "idea": "The idea",
    "cards": "The cards",
    "bidding": "Bidding",
    "trump": "Trump",
    "meld": "Meld",
    "giving-up": "Surrender and the moon",
    "tricks": "Tricks",
    "scoring": "Scoring",
    "winning": "Winning",
    "stock": "While the stock lasts",
    "ending": "The last twelve tricks",
}

TEAMS = (
    "{us} are partners, against {them}. You score in two ways: for sets of cards in your hand, "
    "and for high cards won in play. Each hand, the side that promises most picks the best suit "
    "for itself, and must keep its promise."
)
EACH_ALONE = (
    "{all} each play alone, as a side of one. You score in two ways: for sets of cards in your "
    "hand, and for high cards won in play. Each hand, the player who promises most picks the best "
    "suit, and must keep that promise."
)
ONE_AGAINST_ALL = (
    "Each hand, the player who promises most picks the best suit and plays alone against the "
    "other two. Only that player scores for sets of cards, and adds the high cards won in play. "
    "Keep the promise and the others pay you chips; fail, and you pay them."
)
DEALER_SITS_OUT = "The dealer sits the hand out, but pays and collects as an opponent does."
TWO_PLAYERS = (
    "{us} {us:plays|play} against {them}. Each of you plays a card and then draws one. Winning a "
    "trick scores its high cards, and also lets you score for a set of cards in your hand."
)

DECK = (
    "The deck has {size} cards: {copies} of each card. From high to low they rank {ranks}. Note "
    "that the ten beats the king."
)
DEAL = "Each player is dealt {cards} cards. The deal moves left after each hand."
DEAL_WITH_KITTY = (
    "Each player is dealt {cards} cards, and {size} go face down to the {kitty}. The deal moves "
    "left after each hand."
)
MISDEAL = "At your first turn you may call a misdeal, and get new cards, with {hand}."

A_BID = (
    "A bid is a promise to score at least that much in meld and tricks together. The highest "
    "bid makes its player the bidder, who chooses trump: the suit that beats all others in this "
    "hand."
)
BIDDING = (
    "Starting on the dealer’s left, each player bids or passes. The lowest bid is [lowest]. Bids "
    "rise {steps}; you may jump higher. {rounds}"
)
FIRST_STEP, LATER_STEP = "by [step]", "above [low] by [step]"
ROUNDS = {
    "single": "Each player speaks only once.",
    "multiple": "Once you pass you are out, and the last player left wins the bid.",
}
MUST_OPEN = "The first player may not pass, and must open the bidding."
ALL_PASS = {
    "stuck": "If the others all pass, the dealer is stuck with the lowest bid.",
    "redeal": "If everyone passes, the hand is thrown in and the next player deals.",
}
STUCK_LOWER = "If the others all pass, the dealer is stuck with the bid, but only at [bid]."
MANDATORY = "With a {melds}, your first bid must be at least its value, and you may not pass."
MELD_BIDS = (
    "Your first bid can tell partner your meld, unless partner has passed. Opening {opening} about "
    "[200] meld, [530] about [300], and so on. Over another bid, a raise of "
    "[10] is to play, a jump of [20] shows about [200], and so on. {top} From [600] up, every bid "
    "is to play. A meld bid is still a real bid."
)
OPENINGS = {
    500: "[500] is to play, [510] shows aces around, [520]",
    510: "[510] is to play, [520] shows",
}
JUMPS = (
    "Your first bid can tell partner your meld, unless partner has passed. A jump of [20] over "
    "the last bid shows [100] meld or more, [30] shows aces around, and [50] a run. An opening "
    "bid counts from [base]. Any other bid is to play, as the least raise always is. A meld bid is "
    "still a real bid."
)
TOP_MELD_BIDS = {
    "on": "[590] shows what its jump does, or more.",
    "double-aces": "[580] shows what its jump does, or more. [590] shows double aces.",
}

KITTY = "The bidder takes the {kitty}, {shown}, and puts any {size} cards face down. Those {count}."
DISCARDS_COUNT = {
    True: "count towards the bidder’s trick points, but cannot be melded",
    False: "count for nobody, and cannot be melded",
}
KITTY_SHOWN = {True: "showing it to everyone", False: "without showing it"}
NAMING_TRUMP = "The bidder names trump. A good trump suit is long, with an ace and a marriage."
PASS = {
    "in-turn": "The bidder’s partner passes {size} across the table, usually trumps and aces. "
    "The bidder looks at them, and passes as many back.",
    "together": "The bidder’s partner passes {size} across the table, usually trumps and aces. "
    "The bidder passes as many back before looking at them.",
}
MARRIAGE_NEEDED = "The bidder must then hold the king and queen of trump, or {is_set} at once."
IS_SET = {"bid": "loses the bid", "nothing": "is set"}
NO_TRUMP = (
    "A bidder with no marriage at all names no trump, so the defenders count no run, dix or "
    "royal marriage."
)

MELD = (
    "Certain sets of cards in one hand score points, called meld. The table counts them for you. "
    "They are shown, and then go back into the hand to be played."
)
CLASSES = (
    "A card may count in a run or marriage, in a pinochle and in an around all at once, but never "
    "twice in the same kind of meld."
)
ROUNDHOUSE = (
    "A king and queen in every suit, a {roundhouse}, score [alone] in all. A run beside it adds "
    "only [run], since it takes the royal marriage."
)
RUN_EXTRA = "Each spare king or queen of trump beside a run adds [extra]."
RUN_MARRIAGE = (
    "A spare marriage beside a run is valued together with the run’s own: a run and one spare "
    "pair score [total]."
)
DOUBLE_ROUNDHOUSE = "Two marriages in every suit, a double roundhouse, score [bonus] extra."
EACH_SIDE_NEEDS, DECLARERS_NEED = "Each side needs {need}.", "The bidder’s side needs {need}."
LEAST_MELD = "at least [least] meld, or it is not shown and does not count"
LEAST_TRICKS = {
    "tricks": "[least] in tricks, or it loses its meld",
    "nothing": "[least] in tricks, or it loses both its meld and those points",
}
MULTIPLE = "{times}: [points]"

SURRENDER = {
    "always": "After the meld, a bidder may surrender and {price} without playing. The "
    "defenders then score {award}.",
    "when-far": "After the meld, a bidder who needs [far] or more in tricks may surrender and "
    "{price} without playing. The defenders then score {award}.",
    "never": "When the bidder is set without playing, the defenders score {award}.",
}
BE_SET = {"bid": "lose the bid", "nothing": "be set"}
MISSED_MOON = {"bid": "lose the bid and the moon's value", "nothing": "lose the moon's value"}
ONLY_THE_BID, AND_THE_BID = "only the bid", "{award}, and the bid"
AWARDS = {"meld": "their meld", "nothing": "nothing"}
MELD_AND_BONUS = "their meld and [bonus] more"
MOON = {
    "automatic": "Bidders who take every trick have shot the moon, and score [value], {how}.",
    "allowed": "Before the first lead, a bidder may shoot the moon: promise every trick. That "
    "scores [value], {how}, whatever the bid. Lose one trick and you {price}.",
    "when-set": "Before the first lead, a bidder who needs more points than the deck holds may "
    "shoot the moon: promise every trick. That scores [value], {how}, whatever the bid. Lose one "
    "trick and you {price}.",
}

A_TRICK = (
    "{Leader} leads {lead}, and everyone plays one card in turn. That is a trick. The highest "
    "trump wins it, or else the highest card of the suit led; of two equal cards, the first. The "
    "winner leads next."
)
FOLLOW = {
    True: "You must play the suit that was led if you can. If you cannot, you must play a trump "
    "if you have one.",
    False: "You must play the suit that was led if you can. If you cannot, you may play any card.",
}
BEAT = {
    "always": "Within those cards, you must beat the winning card if you can, whoever played it.",
    "trump-played": "When a trump is winning, you must beat the winning card if you can, whoever "
    "played it.",
    "trump-led": "When trump is led, you must beat the winning card if you can, whoever played it.",
}
BEAT_AFTER_RUFF = "Even when a trick has been trumped, you must top the suit led if you can."
TRICK_POINTS = (
    "Cards won in tricks score: {values}. The last trick adds [last], making [all] in all."
)
RANK_POINTS = "{ranks} [points]"
LEADBACK = (
    "Partners have one signal, the leadback. When partner leads an ace that is not trump, play the "
    "jack under it to say “I hold all the other aces of this suit: lead it to me.” Without them, "
    "play the queen before the jack. A jack may also be the only low card held, so it is a hint "
    "and not a promise. The computers give it and read it from level 3 up, unless it is turned off "
    "in Settings."
)
CLAIM = (
    "On lead, you may claim if every trick left is sure to be your side’s, however the others "
    "play. A wrong claim costs nothing. A competitive game offers Claim only when the cards that "
    "you have seen make it sure."
)

POINTS = (
    "Each side adds its meld to its trick points. The defenders score that total. So does the "
    "bidder’s side, if it reaches the bid. If not, it is set: {penalty}."
)
POINTS_FOR_THE_BID = (
    "Each side adds its meld to its trick points. The defenders score that total. The bidder’s "
    "side scores just the bid, if its total reaches it. If not, it is set: {penalty}."
)
PENALTIES = {
    "bid": "it scores nothing, and the bid is taken off its score",
    "nothing": "it scores nothing, but loses nothing either",
}
ANY_TRICK = "Each side needs a trick, even one with no points in it, or it loses its meld."
CHIP_VALUES = "A bid is worth chips: {values}."
LOWEST_CHIPS, MORE_CHIPS = "{chips} at [bid]", "{chips} from [bid]"
CHIPS = (
    "If meld and trick points reach the bid, the bidder collects that from each other player; "
    "if meld alone does, the hand is not played. After the meld the bidder may concede, and pay "
    "each of them instead: single bete. To play and lose is double bete, and costs twice as much."
)
SPADES_DOUBLE = "With spades as trump everything is doubled, unless the hand is conceded."

BY_HANDS = "The highest score after hand {hands} wins. A tie plays another hand."
GOING_OUT = {
    "highest": "The game is [target]. If more than one side gets there, the higher score wins.",
    "declarers": "The game is [target]. If the bidder’s side gets there, it wins, even from "
    "behind.",
    "must-bid": "The game is [target]. To win, a side must get there on a hand where it makes its "
    "own bid.",
    "must-bid-or-set": "The game is [target]. To win, a side must get there by making its bid or "
    "setting another.",
}
FALLING = "If a side falls to [depth], the highest score wins. A tie plays another hand."
SPREAD = "If a side falls [target] behind, the highest score wins. A tie plays another hand."
A_TIE = "A tie plays another hand."
SET_LIMIT = "A side that is set {sets} times loses the game."

TURNED_CARD = (
    "The next card is turned up under the stock. Its suit is trump, and beats all others. If it "
    "is a nine, the dealer scores [dix]. The other player leads."
)
STOCK_TRICK = (
    "Each plays one card, any card: that is a trick. The higher card of the suit led wins it, "
    "unless it is trumped; of two equal cards, the first. The winner may make one meld, then "
    "draws first, and leads next."
)
TABLING = (
    "A meld scores at once. Its cards stay face up, and can still be played. Every meld needs a "
    "card fresh from your hand. A tabled card may be used again in another kind of meld, or to "
    "raise a royal marriage to a run; the run first forfeits the marriage."
)
DOUBLE_PINOCHLE = "Two pinochles may be laid at once, for [double]. One at a time, each is [once]."
DIX = (
    "After winning a trick you may also score the dix, and swap it for the turned card. That does "
    "not use up your meld."
)
LAST_DRAW = (
    "The winner of the twelfth trick may meld, and takes the last hidden card. The loser takes "
    "the turned one. There is no more meld."
)
CALLING_OUT = (
    "The game is [target]. On lead, you may call out if your score, your meld and the cards that "
    "you have won reach it. If you are right you win, even from behind. If not, you lose."
)
NO_CALL = (
    "If nobody calls, a player at the target after the hand wins. If both are, it rises by [rise]."
)

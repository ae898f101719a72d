"""The first game's teaching. Its pupil sits at South."""

FIRST_BID = (
    "{partner} is your partner. You two score for sets of cards, called meld, and for cards won in "
    "play. A bid promises that total. The top bidder picks trump, the best suit."
)
DECISIONS = {
    "bid": "Bidding goes round until only one player is left. Once you pass, you are out.",
    "trump": "You won the bid. Pick a long suit with high cards as trump.",
    "pass": "{partner} won the bid. Help with four cards: trumps first, then aces.",
    "decide": "The bid is hard to reach. You may give up now, or try for it.",
}
PASS_BACK = (
    "{partner} has sent you four cards, marked new. Tap four that you do not need, or tap Hint, and "
    "pass them back."
)
LEADS = (
    "Everyone now plays one card: a trick. The highest card of the suit led wins it, unless "
    "someone plays a trump. The order is ace, ten, king, queen, jack, nine.",
    "Each ace, ten and king in the tricks that your side wins scores [10], and so does the last "
    "trick. The winner of a trick leads the next.",
    "At the top you can see how many points the bidders still need.",
)
FOLLOWING = (
    "Play the suit that was led, and beat the best card if you can. With none of that suit, you "
    "must trump."
)
PAUSES = {
    "meld": "This is meld. Ace to jack of trump is a run, the nine of trump a dix, a king and "
    "queen a marriage, and the spade queen with the diamond jack a pinochle.",
    "score": "Each side adds meld and tricks. Bidders who reach their bid score the total. If "
    "not, they lose the bid.",
}
THE_END = (
    "That is Pinochle. A full game goes on, hand after hand, to [1500]. Hint is always there to "
    "help."
)

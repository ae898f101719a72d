"""The adviser, for a hand of real cards."""

NO_BIDDING = "Nobody bids in this game. Choose other rules to ask about a bid."
TOO_MANY = "That is too many cards: {count}. A hand has {sizes}."
TOO_FEW = "That is only {count} {count:card|cards}. A hand has {sizes}."
WITH = {"kitty": "{size} with the {kitty}", "partner": "{size} with partner’s cards"}
OR = "{most}, or {last}"
COUNT = "{count} of {size} cards"
COUNT_WITH = {
    "kitty": "{count} cards, with the {kitty}",
    "partner": "{count} cards, with partner’s",
}

NOT_A_CALL = "Call {turn} cannot be '{said}' there; did you mean '{meant}'?"
ALREADY_PASSED = "Those calls have you pass. Give only the calls before that."
AUCTION_IS_OVER = "The auction is over before the last of those calls."
NOT_YOUR_TURN = "Those calls do not end at your turn."
NO_SUCH_AUCTION = "With these cards, you could not have won that auction."
NOT_A_SCORE = "Give a score for each of the {count} sides, your own first."
BAD_LINK = "This link to a hand is damaged: {why}"
NO_PASS = "Partner cannot take the bid here, so there is nothing to pass."

PLACES = {
    "own": "You",
    "left": "On your left",
    "partner": "Partner",
    "across": "Across from you",
    "right": "On your right",
}
CALLED = {
    "left": "the player on your left",
    "partner": "your partner",
    "across": "the player across from you",
    "right": "the player on your right",
}
PASS, YOUR_TURN = "Pass", "Your turn"

BID, PASSED = "{who} bid [amount]", "{who} passed"
SO_FAR, SCORE, TO = "{Calls}.", "The score is {scores}.", "{most} to {last}"
LAST_TURN = "The bid is yours, so this is the advice for your last turn to speak."
VERDICTS = {
    "sound": "Go as high as [bid], in {suit}. That makes {chance} of the time.",
    "thin": "Bid [bid] and no more, in {suit}. That makes {chance} of the time.",
    "to-show": "Bid [bid] to show your meld, and no more. In {suit} it makes {chance} of the time.",
    "none": "No bid is sound. In {suit}, [bid] makes {chance} of the time.",
    "stay-out": "Do not bid here, though [bid] in {suit} makes {chance} of the time.",
    "taken": "Name {suit}. With these cards, [bid] makes {chance} of the time.",
    "only-to-show": "Bid [bid] only to show your meld: you have no marriage to play on.",
    "unmarried": "No bid is sound: you have no marriage.",
}
START_LOWER = "Start lower. {reason}"
TRUMP_IS_NAMED = "Taking {suit} as trump."
PART_WITH = {"discard": "{Discard} these", "give": "Pass these back"}
FIRST_TO_GO = {
    "discard": "If you take it in {suit}, the first to {discard} are",
    "give": "If you take it in {suit}, the first to pass back are",
}
TO_PARTNER = "If partner names {suit}, pass"

"""A first game: one set deal, with a few words of teaching for whatever happens in it."""

import json

from ..game import Game
from ..record import FORMAT, VERSION
from ..view import View
from .sitting import Sitting

_DEAL = {
    "S": "AS TS KS QS 9S AH TH 9H KC QC JC 9D",
    "W": "AS QS TH KH KH JH TC TC JC TD TD 9D",
    "N": "JS KS AH QH JH AC KC 9C QD QD JD JD",
    "E": "TS JS 9S QH 9H AC QC 9C AD AD KD KD",
}
_LEADS = (
    "Now the cards are played. Everyone plays one: that is a trick. The highest card of the suit led wins, unless someone plays a trump.",
    "Aces, tens and kings in the tricks that you win score [10] each. The winner of a trick leads the next.",
    "The ten ranks above the king. At the top you can see how many points your side still needs.",
)


def first_game() -> Sitting:
    rules = "single-deck&game_over=hands&hands=1"
    hands = [{"dealer": "E", "deal": _DEAL}]
    record = {
        "format": FORMAT,
        "version": VERSION,
        "rules": rules,
        "seed": "lesson",
        "hands": hands,
    }
    return Sitting(
        Game.from_json(json.dumps(record)), name="First game", lesson=True, practice=True
    )


def teaching(sitting: Sitting) -> str:
    if not sitting.details["lesson"] or sitting.waiting == "computer":
        return ""
    if sitting.pause.endswith("meld"):
        text = "These sets of cards are meld, and score at once. A king and queen are a marriage; ace to jack of trump is a run."
    elif sitting.pause:
        text = "Each side adds meld and tricks. Bidders who reach their bid score the total. If not, they lose the bid."
    elif sitting.game.is_over:
        text = "That is Pinochle. A full game goes on, hand after hand, to [1500]. Hint is always there to help."
    else:
        text = _for_decision(sitting.view)
    return sitting.voice.text(text)


def _for_decision(view: View) -> str:
    match view.phase:
        case "bid" if not view.calls:
            return "North is your partner. A bid promises that you two will score that much. The highest bidder picks trump, the suit that beats all others."
        case "bid":
            return "Bidding goes round until only one player is left. Once you pass, you are out."
        case "trump":
            return "You won the bid. Pick a long suit with high cards as trump."
        case "pass" if view.received:
            return "North has sent you four cards, marked new. Tap four that you do not need, or tap Hint, and pass them back."
        case "pass":
            return "North won the bid. Help with four cards: trumps first, then aces."
        case "decide":
            return "The bid is hard to reach. You may give up now, or try for it."
    if view.trick:
        return "Play the suit that was led, and beat the best card if you can. With none of that suit, you must trump. The bright cards are allowed."
    return _LEADS[len(view.tricks)] if len(view.tricks) < len(_LEADS) else ""

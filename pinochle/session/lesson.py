"""A first game: one set deal, with a few words of teaching for whatever happens in it."""

import json

from pinochle.engine.game import Game
from pinochle.engine.record import FORMAT, VERSION
from pinochle.engine.view import View

from .host import Sitting

_DEAL = {
    "S": "AS TS KS QS 9S AH TH 9H KC QC JC 9D",
    "W": "AS QS TH KH KH JH TC TC JC TD TD 9D",
    "N": "JS KS AH QH JH AC KC 9C QD QD JD JD",
    "E": "TS JS 9S QH 9H AC QC 9C AD AD KD KD",
}
_TRICKS = (
    "Everyone now plays one card: a trick. The highest card of the suit led wins it, unless someone plays a trump. The order is ace, ten, king, queen, jack, nine.",
    "Each ace, ten and king in the tricks that your side wins scores [10], and so does the last trick. The winner of a trick leads the next.",
    "At the top you can see how many points the bidders still need.",
)
_FOLLOWING = "Play the suit that was led, and beat the best card if you can. With none of that suit, you must trump."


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
        text = "This is meld. Ace to jack of trump is a run, the nine of trump a dix, a king and queen a marriage, and the spade queen with the diamond jack a pinochle."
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
            return "North is your partner. You two score for sets of cards, called meld, and for cards won in play. A bid promises that total. The top bidder picks trump, the best suit."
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
    led = sum(trick.plays[0].seat == view.seat for trick in view.tricks)
    if not view.trick:
        return _TRICKS[led] if led < len(_TRICKS) else ""
    return _FOLLOWING if len(view.tricks) - led < 2 else ""

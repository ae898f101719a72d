"""What the person is being asked, and the controls that answer it."""

from .. import scoring
from ..actions import Action, play
from ..cards import SUIT_NAMES, SUITS, holds, read_cards, without
from ..meld import marriage_in, meld_of
from ..meld_bids import signal_of
from ..view import View
from ..voice import Voice
from .sitting import Sitting
from .wire import Json

_BUSY = {
    "bid": "bidding",
    "discard": "discarding",
    "trump": "naming trump",
    "pass": "passing cards",
    "decide": "deciding whether to play",
    "play": "to play",
    "meld": "melding",
}
_LABELS = {
    "pass": "Pass",
    "misdeal": "Misdeal",
    "surrender": "Surrender",
    "moon": "Shoot the moon",
    "play-on": "Play on",
    "claim": "Claim",
}


def prompt(sitting: Sitting) -> Json:
    view, voice = sitting.view, sitting.voice
    asked: Json = {"text": "", "buttons": [], "bids": [], "selection": None}
    if sitting.waiting == "computer" and view.to_act:
        return asked | {"text": f"{voice.does(view.to_act, 'are')} {_BUSY[view.phase]}"}
    if sitting.waiting != "you":
        return asked
    legal = view.legal_actions
    others = [action for action in legal.simple if action.kind not in ("bid", "play")]
    return {
        "text": voice.text(_question(view, voice)),
        "buttons": [_button(action, view, voice) for action in others],
        "bids": [_bid(action, view, voice) for action in legal.of_kind("bid")],
        "selection": legal.selection
        and {"kind": legal.selection.kind, "size": legal.selection.size},
    }


def _question(view: View, voice: Voice) -> str:
    selection = view.legal_actions.selection
    cards = f"{selection.size} card{'s' * (selection.size > 1)}" if selection else ""
    match view.phase:
        case "bid" if "pass" not in view.legal_actions and not view.bidding.is_forced:
            return "Your meld obliges you to bid"
        case "bid":
            return "Your bid"
        case "trump":
            return "Name trump"
        case "discard":
            return f"Choose {cards} to discard"
        case "pass":
            partner = voice.who(without(view.sides[0], [view.seat])[0])
            return f"Choose {cards} to pass {'back ' * bool(view.received)}to {partner}"
        case "decide":
            need = scoring.need(view.rules, view.bid, view.meld_shown(view.sides[0]))
            return f"You need [{need}] of the [{view.rules.hand_points}] points in tricks"
    return "Your turn" if view.trick else "Your lead"


def _bid(action: Action, view: View, voice: Voice) -> Json:
    signal = signal_of(view.bidding, view.seat, action.amount)
    note = voice.text(f"shows {signal.words}") if signal else ""
    return {"action": action, "label": voice.points(action.amount), "note": note}


def _button(action: Action, view: View, voice: Voice) -> Json:
    if action.kind != "trump":
        return {"action": action, "label": _LABELS[action], "primary": action == "play-on"}
    suit = action.suit
    unmarried = view.rules.require_marriage and not holds(view.hand, marriage_in(suit))
    warning = (
        f"You have no marriage in {SUIT_NAMES[suit]}. "
        + ("Unless partner passes you one, you" if view.rules.pass_cards else "You")
        + " will lose the bid at once."
    )
    return {
        "action": action,
        "label": SUIT_NAMES[suit].capitalize(),
        "suit": suit,
        "note": f"meld {voice.points(meld_of(view.hand, suit, view.rules).total)}",
        "warning": warning if unmarried else "",
    }


def hand_cards(sitting: Sitting) -> list[Json]:
    """The person's cards, each with its action or the reason that it has none."""
    view, cards = sitting.view, []
    playing = sitting.waiting == "you" and view.phase == "play"
    new = [*view.received, *(view.kitty if view.declarer == view.seat else ())]
    new = without(new, [*view.discarded, *(card for seat, card in view.plays if seat == view.seat)])
    for place, card in enumerate(view.hand):
        action = play(card)
        legal = playing and action in view.legal_actions
        cards.append(
            {
                "card": card,
                "key": f"hand{sitting.hand_number}-{card}{view.hand[:place].count(card)}",
                "action": action if legal else "",
                "why": sitting.hand.why_not(action) if playing and not legal else "",
                "mark": "new" if card in new else "",
            }
        )
        new = without(new, [card])
    return cards


def meld_left(sitting: Sitting, cards: list[str]) -> list[Json]:
    """The meld that would remain without these cards: in trump, or else in each suit."""
    view, voice = sitting.view, sitting.voice
    kept = without(view.hand, read_cards(cards))
    return [
        {
            "suit": suit,
            "points": voice.points(left := meld_of(kept, suit, view.rules).total),
            "less": left < meld_of(view.hand, suit, view.rules).total,
        }
        for suit in view.trump or SUITS
    ]

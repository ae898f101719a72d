"""What the person is being asked, and the controls that answer it."""

from pinochle.engine.actions import CLAIM, DIX_SWAP, Action
from pinochle.engine.cards import (
    RANK_NAMES,
    SUIT_NAMES,
    SUITS,
    card_name,
    holds,
    read_cards,
    without,
)
from pinochle.engine.forms import form_of
from pinochle.engine.forms.two_handed import HAND_SIZE
from pinochle.engine.meld import Combination, marriage_in, meld_of
from pinochle.engine.meld_bids import signal_of
from pinochle.engine.tabling import Table, on_offer
from pinochle.engine.view import View
from pinochle.session.host import Sitting
from pinochle.session.protocol import Json
from pinochle.words.news import NO_CLAIM
from pinochle.words.voice import Voice

_BUSY = {
    "bid": "bidding",
    "discard": "discarding",
    "trump": "naming trump",
    "pass": "passing cards",
    "decide": "deciding whether to play",
    "play": "to play",
    "meld": "to meld or draw",
}
_LABELS = {
    "pass": "Pass",
    "misdeal": "Misdeal",
    "moon": "Shoot the moon",
    "play-on": "Play on",
    "claim": "Claim",
    "out": "Call out",
    "draw": "Draw",
}


def prompt(sitting: Sitting) -> Json:
    view, voice = sitting.view, sitting.voice
    asked: Json = {"text": "", "buttons": [], "bids": [], "selection": None}
    if sitting.waiting == "computer" and view.to_act:
        text = f"{voice.does(view.to_act, 'are')} {_BUSY[view.phase]}"
        if view.phase == "meld" and sitting.hand.actions[-1].kind != "play":
            part = view.melds[view.to_act].parts[-1]
            text = f"{voice.does(view.to_act, 'meld')} {part.name.lower()}: [{part.points}]"
        return asked | {"text": voice.text(_lately(view, voice) + text)}
    if sitting.waiting != "you":
        return asked
    legal = view.legal_actions
    others = [
        action
        for action in legal.simple
        if action.kind not in ("bid", "play") and (action != CLAIM or sitting.may_claim)
    ]
    question = voice.text(_lately(view, voice) + _question(view, voice))
    return {
        "text": NO_CLAIM[view.refusal] if view.refusal else question,
        "buttons": [_button(action, sitting, view) for action in others],
        "bids": [_bid(action, view, voice) for action in legal.of_kind("bid")],
        "selection": legal.selection
        and {
            "kind": legal.selection.kind,
            "size": legal.selection.size,
            "verb": "Pass" if view.phase == "pass" else sitting.hand.DISCARD.capitalize(),
        },
    }


def _lately(view: View, voice: Voice) -> str:
    """What the person should know, and cannot see on the table."""
    if view.seat not in view.seats and view.phase == "bid":
        return "You sit out, but pay or collect as an opponent. "
    if view.last_draw and len(view.tricks) == HAND_SIZE:
        (other,) = without(view.seats, [view.seat])
        return f"{voice.who(other)} drew the {card_name(view.last_draw[other])}. "
    if view.stock and not view.tricks and (dix := view.meld_shown((view.dealer,))):
        return f"{voice.does(view.dealer, 'score')} [{dix}] for turning up the dix. "
    return ""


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
            return f"Choose {cards} to {form_of(view.rules).DISCARD}"
        case "pass":
            partner = voice.who(without(view.sides[0], [view.seat])[0])
            return f"Choose {cards} to pass {'back ' * bool(view.received)}to {partner}"
        case "decide":
            need, left = view.tricks_needed, view.tricks_left
            if need > left:
                return f"You need [{need}] in tricks, and there are only [{left}]"
            return f"You need [{max(need, 0)}] of the [{left}] points in tricks"
        case "meld":
            return (
                "Meld, or draw" if view.legal_actions.of_kind("meld") else "Score your dix, or draw"
            )
    if view.tabled and not view.stock and len(view.hand) == len(view.tricks):
        return "Now you must follow suit" if view.trick else "Your lead. Suit must now be followed"
    return "Your turn" if view.trick else "Your lead"


def _bid(action: Action, view: View, voice: Voice) -> Json:
    signal = signal_of(view.bidding, view.seat, action.amount)
    note = voice.text(f"shows {signal.words}") if signal else ""
    return {"action": action, "label": voice.points(action.amount), "note": note}


def _button(action: Action, sitting: Sitting, view: View) -> Json:
    voice = sitting.voice
    if action.kind == "trump":
        return _trump_button(action, sitting, view)
    if action.kind in ("meld", "dix"):
        button = _meld_button(action, view, voice)
        return button | {"warning": ""} if sitting.details["competitive"] else button
    label = _LABELS.get(action) or form_of(view.rules).SURRENDER.capitalize()
    warning = (
        f"This ends the game. You win if your score, meld and tricks come to [{view.standing.target}], and lose if not."
        * (action == "out")
    )
    return {
        "action": action,
        "label": label,
        "primary": action == "play-on" and view.tricks_needed <= view.tricks_left,
        "warning": voice.text(warning),
    }


def _meld_button(action: Action, view: View, voice: Voice) -> Json:
    button = {"action": action, "primary": True}
    if action.kind == "dix":
        label = f"Swap dix for {RANK_NAMES[view.turned[0]]}" if action == DIX_SWAP else "Dix"
        return button | {"label": label, "note": voice.points(view.rules.dix[0])}

    def offers(table: Table) -> list[tuple[Combination, Table]]:
        return on_offer(view.hand, table, view.trump, view.rules)

    now = offers(view.tabled[view.seat])
    meld, table = next(each for each in now if each[0].cards == action.cards)
    before, after = ("royal_marriage" in [m.key for m, _ in each] for each in (now, offers(table)))
    # After the twelfth trick there is no second meld to be had.
    forfeits = meld.key == "run" and before and not after and view.stock > 1
    warning = (
        "The run forfeits the royal marriage. Meld the marriage first, and the run can follow "
        "if you win another trick in time."
    )
    return button | {
        "label": meld.name,
        "note": voice.points(meld.points),
        "warning": warning * forfeits,
    }


def _trump_button(action: Action, sitting: Sitting, view: View) -> Json:
    suit = action.suit
    button = {"action": action, "label": SUIT_NAMES[suit].capitalize(), "suit": suit}
    unmarried = view.rules.require_marriage and not holds(view.hand, marriage_in(suit))
    if unmarried and not sitting.details["competitive"]:
        warning = (
            f"You have no marriage in {SUIT_NAMES[suit]}. "
            + ("Unless partner passes you one, you" if view.rules.pass_cards else "You")
            + " will lose the bid at once."
        )
        return button | {"note": "no marriage", "warning": warning}
    meld = sitting.voice.points(meld_of(view.hand, suit, view.rules).total)
    return button | {"note": f"meld {meld}" * sitting.counts_meld, "warning": ""}


def meld_left(sitting: Sitting, cards: list[str]) -> list[Json]:
    """The meld that would remain without these cards: in trump, or else in each suit."""
    if not sitting.counts_meld:
        return []
    view, voice = sitting.view, sitting.voice
    kept = without(view.hand, read_cards(cards))
    before, left = (
        {suit: meld_of(hand, suit, view.rules).total for suit in view.trump or SUITS}
        for hand in (view.hand, kept)
    )
    costly = max(left.values()) < max(before.values())  # not for a suit that nobody would name
    return [
        {"suit": suit, "points": voice.points(points), "less": costly and points < before[suit]}
        for suit, points in left.items()
    ]

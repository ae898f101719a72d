"""What just happened, as a sentence. It is made from the reader's views, so it tells no secret."""

from pinochle.engine.actions import Action
from pinochle.engine.cards import SUIT_NAMES, card_name, cards_named
from pinochle.engine.claim import Verdict
from pinochle.engine.forms import form_of
from pinochle.engine.meld_bids import signal_of
from pinochle.engine.view import View
from pinochle.rules import Rules

from .voice import Voice

NO_CLAIM = {
    Verdict.FAILS: "No claim: a trick could still be lost",
    Verdict.UNPROVED: "No claim: there are too many ways to play to check them all",
    Verdict.REFUSED: "The claim was not accepted",
}


def news_of(action: Action, before: View, after: View, voice: Voice) -> str:
    if after.refusal:
        return f"{NO_CLAIM[after.refusal]}."
    return voice.text(
        " ".join([_deed(action, before, after, voice), *_sequel(before, after, voice)])
    )


def in_words(action: Action, rules: Rules, voice: Voice) -> str:
    """A move as its button might put it."""
    form = form_of(rules)
    verb = {"give": "pass", "discard": form.DISCARD, "surrender": form.SURRENDER, "out": "call out"}
    words = verb.get(action.kind, action.kind.replace("-", " ")).capitalize()
    if action.kind == "bid":
        return f"Bid {voice.points(action.amount)}"
    if action.kind == "trump":
        return f"Name {SUIT_NAMES[action.suit]}"
    return f"{words} {cards_named(action.cards)}" if action.cards else words


def _deed(action: Action, before: View, after: View, voice: Voice) -> str:
    seat, count = before.to_act or "", len(action.cards)
    match action.kind:
        case "bid" if before.bidding.is_forced:
            stuck = "stuck with the bid" if before.calls else "bound to open"
            verb, rest = "are", f"{stuck} at [{action.amount}]"
        case "bid":
            signal = signal_of(before.bidding, seat, action.amount)
            verb, rest = (
                "bid",
                f"[{action.amount}]" + (f", showing {signal.words}" if signal else ""),
            )
        case "misdeal":
            verb, rest = "call", "a misdeal"
        case "trump":
            verb, rest = "name", f"{SUIT_NAMES[action.suit]} as trump"
        case "give" if after.received != before.received:
            verb, rest = "pass", f"you {cards_named(after.received)}"
        case "give" | "discard":
            verb = "pass" if action.kind == "give" else form_of(before.rules).DISCARD
            rest = f"{count} card{'s' * (count > 1)}"
        case "play":
            verb, rest = "play" if before.trick else "lead", f"the {card_name(action.cards[0])}"
        case "claim":
            verb, rest = "claim", "the rest of the tricks"
        case "moon":
            verb, rest = "go", "for the moon"
        case "play-on":
            verb, rest = "play", "on"
        case "surrender":
            verb, rest = form_of(before.rules).SURRENDER, ""
        case "meld" | "dix":
            part = after.melds[seat].parts[-1]
            verb, rest = "meld", f"{part.name.lower()} for [{part.points}]"
            rest += f", taking the {card_name(before.turned)}" * (action == "dix swap")
        case "draw":
            return _drawn(before, after, voice)
        case "out":
            verb, rest = "call", "out"
        case kind:
            verb, rest = kind, ""
    return f"{voice.does(seat, verb)} {rest}".strip() + "."


def _drawn(before: View, after: View, voice: Voice) -> str:
    news = f"You draw the {card_name(after.received[-1])}."
    if not after.stock:
        other = next(seat for seat in after.seats if seat != after.seat)
        news += f" {voice.does(other, 'take')} the {card_name(after.last_draw[other])}."
    return news


def _sequel(before: View, after: View, voice: Voice) -> list[str]:
    sequel = []
    if len(after.tricks) > len(before.tricks):
        sequel.append(f"{voice.does(after.tricks[-1].winner, 'take')} the trick.")
    if after.declarer and not before.declarer:
        if not before.bidding.is_forced:
            sequel.append(f"{voice.does(after.declarer, 'win')} the bid at [{after.bid}].")
        if after.kitty:
            sequel.append(f"The {form_of(after.rules).KITTY} holds {cards_named(after.kitty)}.")
    return sequel

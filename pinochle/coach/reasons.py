"""A choice's grounds, as a sentence in a player's words."""

from collections.abc import Callable

from ..actions import DIX_SWAP, PASS, PLAY_ON, Action
from ..ai.card_play import by_convention
from ..ai.choice import Choice
from ..cards import SUIT_NAMES, SUITS, card_name, cards_named, without
from ..errors import listed
from ..forms import form_of
from ..meld import meld_of
from ..meld_bids import signal_of
from ..tabling import on_offer
from ..view import View
from ..voice import Voice
from .card_reasons import CardReason

FEW_DEALS = 100  # too few to quote a chance from


def reason_for(choice: Choice, view: View, voice: Voice) -> str:
    if choice.why in _REASONS:
        return voice.text(_REASONS[choice.why](choice, view, voice))
    return CardReason(view, voice, choice.action.cards[0]).say(choice.why)


def _percent(choice: Choice, action: Action) -> str:
    trial = choice.trials.get(action)
    return f"{round(20 * trial.made) * 5}%" if trial and len(trial.worth) >= FEW_DEALS else ""


def _making(choice: Choice, action: Action, what: str = "it") -> str:
    percent = _percent(choice, action)
    words = {"0%": "almost never", "100%": "almost always"}.get(percent)
    if words:
        return f"you would {words} make {what}"
    return percent and f"you would make {what} about {percent} of the time"


def _bid(choice: Choice, view: View, voice: Voice) -> str:
    action = choice.action
    if choice.why == "must_bid":
        return f"Bid [{action.amount}]: the rules do not let you pass."
    making = _making(choice, action) or "the hand looks worth it"
    return f"Bid [{action.amount}]: with {SUIT_NAMES[choice.suit]} as trump, {making}."


def _pass(choice: Choice, view: View, voice: Voice) -> str:
    high, bids = view.bidding.high, [action for action in choice.trials if action != PASS]
    if high and choice.why == "partner_has_it":
        return f"Pass: {voice.who(high.seat)} has the bid for your side, and your hand is no reason to raise it."
    making = bids and bids[0].kind == "bid" and _making(choice, bids[0], f"[{bids[0].amount}]")
    return (
        f"Pass: {making}, which is not worth the risk."
        if making
        else "Pass: this hand is not worth more."
    )


def _show_meld(choice: Choice, view: View, voice: Voice) -> str:
    signal = signal_of(view.bidding, view.seat, choice.action.amount)
    return (
        f"Bid [{choice.action.amount}]: it shows your partner {signal.words if signal else 'meld'}."
    )


def _trump(choice: Choice, view: View, voice: Voice) -> str:
    suit = choice.action.suit
    length, meld = sum(card[1] == suit for card in view.hand), meld_of(view.hand, suit, view.rules)
    making = _making(choice, choice.action, "your bid")
    return f"Name {SUIT_NAMES[suit]}: you hold {length}, with [{meld.total}] meld{making and f', and {making}'}."


def _cards(action: Action) -> str:
    return cards_named(action.cards)


def _to_declarer(choice: Choice, view: View, voice: Voice) -> str:
    cards = choice.action.cards
    wanted = {
        "trumps": any(card[1] == view.trump for card in cards),
        "aces": any(card[0] == "A" for card in cards),
        "half a pinochle": {"S": "JD", "D": "QS"}.get(view.trump) in cards,
    }
    kinds = [kind for kind, sent in wanted.items() if sent]
    why = (
        f"the declarer wants {listed(kinds)}"
        if kinds
        else "these are the most use that you can spare"
    )
    return f"Pass {_cards(choice.action)}: {why}."


def _losers(choice: Choice, view: View, voice: Voice) -> str:
    cards, trump = choice.action.cards, view.trump or choice.suit
    kept, held = without(view.hand, cards), {card[1] for card in cards}
    melds = {meld_of(hand, trump, view.rules).total for hand in (kept, view.hand)}
    keeps = ["all your meld"] * (len(melds) == 1 and 0 not in melds) + ["every trump"] * (
        trump not in held
    )
    emptied = [SUIT_NAMES[s] for s in SUITS if s in held and all(card[1] != s for card in kept)]
    gains = [f"keep {listed(keeps)}"] if keeps else []
    gains += [f"can trump {listed(emptied)}"] if emptied else []
    verb = "Pass" if view.trump else form_of(view.rules).DISCARD.capitalize()
    plan = "" if view.trump else f"with {SUIT_NAMES[trump]} as trump "
    why = f"you {', and '.join(gains)}" if gains else "they are the least use to you"
    return f"{verb} {_cards(choice.action)}: {plan}{why}."


def _decide(choice: Choice, view: View, voice: Voice) -> str:
    need, left = max(view.tricks_needed, 0), view.tricks_left
    making = _making(choice, PLAY_ON, "that") if need <= left else "that cannot be done"
    facts = f"you need [{need}] of the [{left}] in tricks{making and f', and {making}'}"
    if choice.action == PLAY_ON:
        return f"Play on: {facts}."
    return (
        f"{form_of(view.rules).SURRENDER.capitalize()}: {facts}. Playing on is likely to cost more."
    )


def _search(choice: Choice, view: View, voice: Voice) -> str:
    action, usual = choice.action, by_convention(view).action
    best, other = choice.trials[action], choice.trials[usual]
    start, rival = f"Play {_cards(action)}: in the deals tried it", _cards(usual)
    if len(best.worth) < FEW_DEALS:
        return f"{start} did as well as any."
    declaring = view.seat in view.sides[0]
    ours, theirs = (round(100 * (t.made if declaring else 1 - t.made)) for t in (best, other))
    if ours > theirs + 1:
        aim = "makes the bid" if declaring else "sets them"
        return f"{start} {aim} {ours}% of the time, against {theirs}% for {rival}."
    gain = round(best.tricks - other.tricks)
    return (
        f"{start} takes [{gain}] more in tricks than {rival}."
        if gain > 0
        else f"{start} scores better than {rival}."
    )


def _meld(choice: Choice, view: View, voice: Voice) -> str:
    offers = [
        meld for meld, _ in on_offer(view.hand, view.tabled[view.seat], view.trump, view.rules)
    ]
    meld = next(each for each in offers if each.cards == choice.action.cards)
    start = f"Meld {meld.name.lower()} for [{meld.points}]"
    if choice.why == "meld_in_order":
        return f"{start} first: the {offers[0].name.lower()} can follow after another trick."
    return f"{start}: it is your best."


def _dix(choice: Choice, view: View, voice: Voice) -> str:
    if choice.action == DIX_SWAP:
        return f"Swap the dix for the {card_name(view.turned)}: it scores, and you may still meld."
    return "Score the dix: it does not use up your meld."


def _take_trick(choice: Choice, view: View, voice: Voice) -> str:
    may_meld = on_offer(
        without(view.hand, choice.action.cards), view.tabled[view.seat], view.trump, view.rules
    )
    why = "then you can meld" if may_meld else "you win the points, and your opponent cannot meld"
    return f"Take the trick with {_cards(choice.action)}: {why}."


def _says(sentence: str) -> Callable[[Choice, View, Voice], str]:
    return lambda choice, view, voice: sentence.format(
        card=choice.action.cards and _cards(choice.action)
    )


_REASONS: dict[str, Callable[[Choice, View, Voice], str]] = {
    "worth_a_bid": _bid,
    "must_bid": _bid,
    "too_high": _pass,
    "partner_has_it": _pass,
    "partner_may": _says(
        "Pass: your partner is still bidding, and is likely to have the better hand."
    ),
    "show_meld": _show_meld,
    "misdeal": _says("Call a misdeal: a new hand is likely to be better."),
    "best_suit": _trump,
    "help_declarer": _to_declarer,
    "return_losers": _losers,
    "discard_losers": _losers,
    "play_on": _decide,
    "surrender": _decide,
    "moon": _says("Shoot the moon: your chance of every trick is worth the risk."),
    "claim": _says("Claim: you are sure of every trick that is left."),
    "search": _search,
    "call_out": _says("Call out: you have enough to win."),
    "dix": _dix,
    "draw": _says("Draw: you have nothing more to meld."),
    "meld": _meld,
    "meld_in_order": _meld,
    "lead_spare": _says("Lead {card}: it risks least, in points and in melds to come."),
    "take_trick": _take_trick,
    "throw_spare": _says("Let this trick go with {card}: you need your other cards more."),
    "ending_by_rule": _says("Play {card}: win what you can cheaply, and give little away."),
    "ending_searched": _says(
        "Play {card}: every card is known now, and it does best a few tricks ahead."
    ),
    "ending_solved": _says("Play {card}: every card is known now, and no other takes more points."),
}

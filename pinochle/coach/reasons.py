"""A choice's grounds, as a sentence in a player's words."""

from collections.abc import Callable

from pinochle.ai.choice import Choice
from pinochle.engine.actions import DIX_SWAP, DRAW, MOON, PASS, PLAY_ON, Action
from pinochle.engine.cards import SUIT_NAMES, SUITS, card_name, cards_named, without
from pinochle.engine.forms import form_of
from pinochle.engine.meld import meld_of
from pinochle.engine.meld_bids import signal_of
from pinochle.engine.tabling import after_playing, on_offer
from pinochle.engine.tricks import beats, points_in
from pinochle.engine.view import View
from pinochle.errors import listed
from pinochle.words.voice import Voice

from .card_reasons import CardReason
from .figures import FEW_DEALS, amount, own_team, versus


def reason_for(choice: Choice, view: View, voice: Voice) -> str:
    if choice.why in _REASONS:
        return voice.text(_REASONS[choice.why](choice, view, voice)).strip()
    return CardReason(view, voice, choice.action.cards[0]).say(choice.why)


def _called(action: Action, view: View) -> str:
    """A move, as something to be compared with."""
    if action.kind == "bid":
        return f"bidding [{action.amount}]"
    if action.kind == "trump":
        return SUIT_NAMES[action.suit]
    giving_up = "conceding" if form_of(view.rules).IN_CHIPS else "surrendering"
    names = {PASS: "passing", PLAY_ON: "playing on", MOON: "the moon", DRAW: "drawing"}
    return _cards(action) if action.cards else names.get(action, giving_up)


def _versus(choice: Choice, view: View, voice: Voice) -> str:
    if choice.rival is None:
        return ""
    chosen, other = choice.trials[choice.action], choice.trials[choice.rival]
    return versus(chosen, other, _called(choice.rival, view), view, voice)


def _percent(choice: Choice, action: Action) -> str:
    trial = choice.trials.get(action)
    return f"{round(20 * trial.made) * 5}%" if trial and len(trial.fates) >= FEW_DEALS else ""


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
    making = _making(choice, action)
    start = f"Bid [{action.amount}]{': with' if making else ', with'} {SUIT_NAMES[choice.suit]} as trump"
    ground = {
        "bold": "A normal bidder would pass, but the bidding is set to be bold.",
        "covered": "Your meld and the tricks needed to save it reach the bid, so you can take it over.",
    }.get(choice.why) or _versus(choice, view, voice)
    return f"{start}{making and f', {making}'}. {ground}"


def _pass(choice: Choice, view: View, voice: Voice) -> str:
    high, bid = view.bidding.high, choice.rival or PASS
    if high and choice.why == "partner_has_it":
        return (
            f"Pass: {voice.who(high.seat)} has the bid for your side, and the others have passed."
        )
    if choice.why == "careful":
        return f"Pass: a normal bidder would go to [{bid.amount}], but the bidding is set to be careful."
    if choice.why == "too_close":
        return (
            f"Pass, narrowly: [{bid.amount}] looks a little better on paper, but a hand "
            "usually does worse than it looks once an opponent has bid."
        )
    passing, bidding = choice.trials[PASS], choice.trials[bid]
    if len(passing.fates) < FEW_DEALS:
        return f"Pass: in the few deals tried, bidding [{bid.amount}] did no better."
    instead = "defending is worth more"
    if choice.why == "partner_may" or (high and high.seat in own_team(view)):
        instead = "your partner is likely to do better with the bid"
    elif not high:
        instead = "staying out is worth more"
    if passing.mean == bidding.mean:
        instead = "staying out is worth as much"
    making = _making(choice, bid, f"[{bid.amount}]")
    joined = "but" if bidding.made >= 0.5 else "and"
    figures = versus(passing, bidding, _called(bid, view), view, voice, "Passing")
    return f"Pass: {making}, {joined} {instead}. {figures}"


def _show_meld(choice: Choice, view: View, voice: Voice) -> str:
    signal = signal_of(view.bidding, view.seat, choice.action.amount)
    return (
        f"Bid [{choice.action.amount}]: it shows your partner {signal.words if signal else 'meld'}."
    )


def _trump(choice: Choice, view: View, voice: Voice) -> str:
    suit = choice.action.suit
    length, meld = sum(card[1] == suit for card in view.hand), meld_of(view.hand, suit, view.rules)
    making = _making(choice, choice.action, "your bid")
    facts = f"you hold {length}, with [{meld.total}] meld{making and f', and {making}'}"
    return f"Name {SUIT_NAMES[suit]}: {facts}. {_versus(choice, view, voice)}"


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
    return f"Pass {_cards(choice.action)}: {why}. {_versus_other_cards(choice, view, voice)}"


def _versus_other_cards(choice: Choice, view: View, voice: Voice) -> str:
    """Only the cards that differ are named: four more would not fit on a phone."""
    if choice.rival is None:
        return ""
    name = "keeping " + cards_named(without(choice.action.cards, choice.rival.cards))
    return versus(choice.trials[choice.action], choice.trials[choice.rival], name, view, voice)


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
    return (
        f"{verb} {_cards(choice.action)}: {plan}{why}. {_versus_other_cards(choice, view, voice)}"
    )


def _decide(choice: Choice, view: View, voice: Voice) -> str:
    need, left = max(view.tricks_needed, 0), view.tricks_left
    making = _making(choice, PLAY_ON, "that") if need <= left else "that cannot be done"
    facts = f"you need [{need}] of the [{left}] in tricks{making and f', and {making}'}"
    verb = "Play on" if choice.action == PLAY_ON else form_of(view.rules).SURRENDER.capitalize()
    return f"{verb}: {facts}. {_versus(choice, view, voice)}"


def _moon(choice: Choice, view: View, voice: Voice) -> str:
    making = _making(choice, MOON)
    return f"Shoot the moon{making and f': {making}'}. {_versus(choice, view, voice)}"


def _search(choice: Choice, view: View, voice: Voice) -> str:
    rival = choice.rival or choice.action
    best, other = choice.trials[choice.action], choice.trials[rival]
    start = f"Play {_cards(choice.action)}"
    if len(best.fates) >= FEW_DEALS and best.mean > other.mean:
        declaring = view.seat in view.sides[0]
        ours, theirs = (round(100 * (t.made if declaring else 1 - t.made)) for t in (best, other))
        if ours > theirs + 1:
            aim = "makes the bid" if declaring else "sets the bid"
            return f"{start}: it {aim} {ours}% of the time, against {theirs}% for {_cards(rival)}."
    return f"{start}. {_versus(choice, view, voice)}"


def _lead_over_rival(choice: Choice, voice: Voice) -> str:
    """In two-handed, where a margin is reckoned and no deals are tried."""
    if choice.rival is None:
        return ""
    lead = choice.trials[choice.action].margin - choice.trials[choice.rival].margin
    return f"about {amount(lead, voice)}" if round(lead) > 0 else ""


def _meld(choice: Choice, view: View, voice: Voice) -> str:
    offers = [
        meld for meld, _ in on_offer(view.hand, view.tabled[view.seat], view.trump, view.rules)
    ]
    meld = next(each for each in offers if each.cards == choice.action.cards)
    start = f"Meld {meld.name.lower()} for [{meld.points}]"
    if meld.points == offers[0].points:
        return f"{start}: no other meld scores more now."
    lead = _lead_over_rival(choice, voice)
    worth = f"{lead} more" if lead else "as much"
    return f"{start} first: with the melds that can follow, that order is worth {worth}."


def _dix(choice: Choice, view: View, voice: Voice) -> str:
    points = f"it scores [{view.rules.dix[0]}], and does not count as your meld"
    if choice.action == DIX_SWAP:
        return f"Swap the dix for the {card_name(view.turned)}: {points}."
    return f"Score the dix: {points}."


def _draw(choice: Choice, view: View, voice: Voice) -> str:
    if on_offer(view.hand, view.tabled[view.seat], view.trump, view.rules):
        return "Draw: you may make only one meld for each trick."
    return "Draw: you have nothing to meld."


def _take_trick(choice: Choice, view: View, voice: Voice) -> str:
    (card,) = choice.action.cards
    kept, table = without(view.hand, [card]), after_playing(view.tabled[view.seat], card)
    points = points_in([view.trick[0].card, card], view.rules)
    gains = [f"you win [{points}]"] * bool(points)
    may_meld = on_offer(kept, table, view.trump, view.rules)
    gains.append("you can then meld" if may_meld else "your opponent cannot meld")
    lead = _lead_over_rival(choice, voice)
    figures = lead and f"That is {lead} better than {_cards(choice.rival or choice.action)}."
    return f"Take the trick with {_cards(choice.action)}: {', and '.join(gains)}. {figures}"


def _throw_spare(choice: Choice, view: View, voice: Voice) -> str:
    card = _cards(choice.action)
    if choice.rival is None:
        return (
            f"Play {card}: you cannot take this trick, and it is the card that you can best spare."
        )
    lead = _lead_over_rival(choice, voice)
    takes = beats(choice.rival.cards[0], view.trick[0].card, view.trump)
    rival = "taking it with " * takes + _cards(choice.rival)
    price = f"{lead} worse, counting the melds and tricks to come" if lead else "no better"
    return f"Let this trick go with {card}: {rival} is {price}."


def _says(sentence: str) -> Callable[[Choice, View, Voice], str]:
    return lambda choice, view, voice: sentence.format(
        card=choice.action.cards and _cards(choice.action)
    )


_REASONS: dict[str, Callable[[Choice, View, Voice], str]] = {
    "worth_a_bid": _bid,
    "must_bid": _bid,
    "bold": _bid,
    "covered": _bid,
    "too_high": _pass,
    "too_close": _pass,
    "careful": _pass,
    "partner_has_it": _pass,
    "partner_may": _pass,
    "no_bid": _says("Pass: there is no higher bid."),
    "show_meld": _show_meld,
    "misdeal": _says("Call a misdeal: this hand is not worth bidding on."),
    "best_suit": _trump,
    "help_declarer": _to_declarer,
    "return_losers": _losers,
    "discard_losers": _losers,
    "play_on": _decide,
    "surrender": _decide,
    "moon": _moon,
    "claim": _says("Claim: you are sure of every trick that is left."),
    "search": _search,
    "call_out": _says("Call out: you have enough to win."),
    "dix": _dix,
    "draw": _draw,
    "meld": _meld,
    "meld_in_order": _meld,
    "lead_spare": _says("Lead {card}: it risks least, in points and in melds to come."),
    "take_trick": _take_trick,
    "throw_spare": _throw_spare,
    "ending_by_rule": _says("Play {card}: win what you can cheaply, and give little away."),
    "ending_searched": _says(
        "Play {card}: every card is known now, and it does best a few tricks ahead."
    ),
    "ending_solved": _says("Play {card}: every card is known now, and no other takes more points."),
}

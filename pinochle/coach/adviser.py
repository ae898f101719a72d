"""What to do with a real hand, from Hint's choice and Analyze's chances."""

from itertools import takewhile
from typing import NamedTuple

from pinochle.ai import Player
from pinochle.ai.choice import Choice
from pinochle.ai.lanes.own_hand import usual_losers
from pinochle.ai.player import think, thinking_of
from pinochle.engine.actions import Action
from pinochle.engine.cards import Card, Cards, Suit, without
from pinochle.engine.meld import meld_of
from pinochle.engine.view import View
from pinochle.phrases import adviser, names
from pinochle.words.voice import Voice, voice_for

from .analysis import Analyst, can_analyze, open_bids
from .reasons import reason_for

SOUND = 2 / 3  # the least chance of a sound bid: about where Hint stops when it is pushed


class Counsel(NamedTuple):
    """With no sound bid, `chance` is that of the least. `spare` are the first cards to part with."""

    action: Action
    reason: str
    verdict: str
    trump: Suit
    bid: int | None
    chance: float | None
    spare: Cards
    spare_heading: str


def voice_of_adviser(view: View, style: str = "") -> Voice:
    """At a real table nobody is West."""
    places = {seat: view.form.seating.place_of(seat, view.seat) for seat in view.seats}
    others = tuple(
        (seat, adviser.CALLED[place]) for seat, place in places.items() if place != "own"
    )
    return voice_for(view.rules, style, view.seat)._replace(people=others)


def counsel(player: Player, view: View, voice: Voice, analyst: Analyst | None = None) -> Counsel:
    choice = think(thinking_of(player, view))
    action, reason = choice.action, reason_for(choice, view, voice)
    if not can_analyze(view):
        verdict = voice.say(adviser.TRUMP_IS_NAMED, suit=names.SUITS[view.trump])
        spare = _spare(choice, view, view.trump, voice)
        return Counsel(action, reason, verdict, view.trump, None, None, *spare)
    analyst = analyst or Analyst(view)
    sound = _highest_sound(choice, analyst, view)
    bid = sound or open_bids(view)[0]
    found = analyst.at(bid)
    trump = choice.suit if action.cards else found.trump
    phrase = adviser.VERDICTS[_kind(choice, sound, found.chance, view)]
    verdict = voice.say(phrase, bid=bid, chance=f"{found.chance:.0%}", suit=names.SUITS[trump])
    if action.kind == "bid" and action.amount < bid:
        reason = voice.say(adviser.START_LOWER, reason=reason)
    spare = _spare(choice, view, trump, voice)
    return Counsel(action, reason, verdict, trump, sound, found.chance, *spare)


def _highest_sound(choice: Choice, analyst: Analyst, view: View) -> int | None:
    """None where Hint would not bid, and never less than it would bid of its own accord."""
    if choice.action.kind != "bid":
        return None
    likely = takewhile(lambda bid: analyst.at(bid).chance >= SOUND, open_bids(view))
    is_willing = choice.why != "must_bid"
    return max([*likely, *([choice.action.amount] if is_willing else [])], default=None)


def _kind(choice: Choice, sound: int | None, chance: float, view: View) -> str:
    if choice.action.cards:
        return "taken"
    if view.cannot_marry and (not sound or choice.why == "show_meld"):
        return "only-to-show" if sound else "unmarried"
    if not sound:
        return "none" if chance < SOUND else "stay-out"
    if chance >= SOUND:
        return "sound"
    return "to-show" if choice.why == "show_meld" else "thin"


def _spare(choice: Choice, view: View, trump: Suit, voice: Voice) -> tuple[Cards, str]:
    if choice.action.cards:
        return choice.action.cards, voice.say(adviser.PART_WITH[choice.action.kind])
    rules = view.rules
    if not (size := rules.kitty or rules.pass_cards):
        return (), ""
    phrase = adviser.FIRST_TO_GO["discard" if rules.kitty else "give"]
    spare, meld = list[Card](), meld_of(view.hand, trump, rules).total
    for card in usual_losers(view, trump, size):  # better ones to part with may yet come
        kept = without(view.hand, [*spare, card])
        if card[0] != "A" and card[1] != trump and meld_of(kept, trump, rules).total == meld:
            spare.append(card)
    return tuple(spare), voice.say(phrase, suit=names.SUITS[trump])

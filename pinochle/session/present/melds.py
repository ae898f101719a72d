"""Meld: as it is laid down, and as it is counted for the viewer beforehand."""

from collections.abc import Iterable

from pinochle.engine.cards import SUITS, Card, Suit, without
from pinochle.engine.meld import Combination, Meld, meld_of
from pinochle.engine.scoring.points import meld_minimum
from pinochle.engine.seating import Seat
from pinochle.engine.view import View
from pinochle.phrases import capitalised, names, table
from pinochle.session.protocol.answers import MeldLeft
from pinochle.session.protocol.choices import Preferences
from pinochle.session.protocol.state import MeldInSuit, MeldPart, SeatMeld
from pinochle.session.viewer import Scene
from pinochle.words.voice import Voice


def may_count(scene: Scene, preferences: Preferences) -> bool:
    """Whether the table may count the viewer's meld before it is laid down."""
    return not scene.competitive and preferences["meldPoints"] != "hidden"


def _part(part: Combination, voice: Voice) -> MeldPart:
    """A marriage's suit is drawn, not written."""
    suit = part.cards[0][1] if part.key == "marriage" else ""
    name = capitalised(names.MELDS[part.key][len(part.cards) // 2 - 1]) if suit else part.name
    return {"name": name, "suit": suit, "points": voice.points(part.points), "cards": part.cards}


def laid_down(view: View, voice: Voice) -> list[SeatMeld]:
    """Each seat's meld, once it has been counted."""
    if not view.melds and not (view.declarer and view.phase in ("decide", "play", "over")):
        return []
    melding = {seat for side in view.form.melding(view.sides) for seat in side}
    return [_of_seat(seat, view, voice) for seat in view.seats if seat in melding]


def _of_seat(seat: Seat, view: View, voice: Voice) -> SeatMeld:
    meld, aces = view.melds.get(seat, Meld()), view.aces.get(seat)
    notes = [] if meld else [table.NO_MELD if seat in view.melds else _not_shown(seat, view, voice)]
    if seat == view.declarer and view.buried_trumps is not None:
        phrase = table.BURIED_TRUMPS if view.buried_trumps else table.BURIED_NO_TRUMP
        notes.append(voice.say(phrase, count=view.buried_trumps))
    return {
        "seat": seat,
        "total": voice.points(meld.total),
        "cards": aces.cards if aces else meld.cards,
        "parts": [_part(part, voice) for part in meld],
        "note": ". ".join(notes),
        "big": meld.total >= view.rules.hand_points,  # as much as every trick
    }


def _not_shown(seat: Seat, view: View, voice: Voice) -> str:
    least = meld_minimum(view.rules, seat in view.sides[0])
    if seat in view.aces:
        return voice.say(table.ACES_DECLARED, aces=view.aces[seat].name, least=least)
    if seat != view.seat:
        return voice.say(table.NOT_SHOWN, least=least)
    played = [card for player, card in view.plays if player == seat]
    own = meld_of([*view.hand, *played], view.trump, view.rules).total
    return voice.say(table.YOURS_NOT_SHOWN, own=own, least=least)


def _by_trump(cards: Iterable[Card], view: View) -> dict[Suit, Meld]:
    return {suit: meld_of(cards, suit, view.rules) for suit in view.trump or SUITS}


def in_each_suit(view: View, voice: Voice) -> list[MeldInSuit]:
    """The viewer's meld in trump, or else for each trump that may be named."""
    return [
        {"suit": suit, "total": voice.points(meld.total), "parts": [_part(p, voice) for p in meld]}
        for suit, meld in _by_trump(view.hand, view).items()
    ]


def left_without(cards: list[Card], view: View, voice: Voice) -> list[MeldLeft]:
    before, left = (
        {suit: meld.total for suit, meld in _by_trump(hand, view).items()}
        for hand in (view.hand, without(view.hand, cards))
    )
    costly = max(left.values()) < max(before.values())  # not for a suit that nobody would name
    return [
        {"suit": suit, "points": voice.points(points), "less": costly and points < before[suit]}
        for suit, points in left.items()
    ]

"""Cards that no seat may see: for a finished hand, or for one person alone who asks."""

from pinochle.engine.cards import in_order
from pinochle.engine.dealing import KITTY
from pinochle.engine.forms.hand import Hand
from pinochle.engine.seating import ONLOOKER, starting_at
from pinochle.phrases import table
from pinochle.words.voice import Voice

from .protocol.answers import Pile


def other_hands(hand: Hand, voice: Voice) -> list[Pile]:
    """Clockwise, and then the kitty until it is taken."""
    seats = [s for s in starting_at(voice.you, hand.form.seating.seats)[1:] if s in hand.seats]
    piles: list[Pile] = [{"name": voice.label(seat), "cards": hand.held[seat]} for seat in seats]
    if kitty := hand.undealt().get(KITTY):
        piles.append({"name": voice.say(table.PILES[KITTY]), "cards": kitty})
    return piles


def every_pile(hand: Hand, voice: Voice) -> list[Pile]:
    piles = other_hands(hand, voice)
    if voice.you in hand.seats:
        piles.insert(0, {"name": voice.label(voice.you), "cards": hand.held[voice.you]})
    for seat, tabled in hand.view(ONLOOKER).tabled.items():
        if tabled:
            name = voice.say(table.TABLED_BY, who=voice.label(seat))
            piles.append({"name": name, "cards": in_order(each.card for each in tabled)})
    for key, cards in hand.undealt().items():
        if key != KITTY:
            piles.append({"name": table.PILES[key], "cards": cards})
    return piles

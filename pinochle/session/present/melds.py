"""Meld as the table lays it out."""

from pinochle.engine.meld import Meld, meld_of
from pinochle.engine.scoring import points as scoring
from pinochle.engine.view import View
from pinochle.session.protocol import YOU, Json
from pinochle.words.voice import Voice


def meld_parts(meld: Meld, voice: Voice) -> list[Json]:
    return [
        {
            "name": part.name.partition(" in ")[0],
            "suit": part.cards[0][1] if part.key == "marriage" else "",
            "points": voice.points(part.points),
            "cards": part.cards,
        }
        for part in meld
    ]


def melds(view: View, voice: Voice) -> list[Json]:
    """Each seat's meld, once it has been counted."""
    if not view.melds and not (view.declarer and view.phase in ("decide", "play", "over")):
        return []
    laid_out = []
    for seat in view.seats:
        meld, note = view.melds.get(seat), "No meld"
        if meld is None:
            minimum = scoring.meld_minimum(view.rules, seat in view.sides[0])
            if not minimum:
                continue  # in this form the seat does not meld
            note = f"Not shown: the side has under [{minimum}]"
            if seat == YOU:
                played = [card for player, card in view.plays if player == YOU]
                own = meld_of([*view.hand, *played], view.trump, view.rules).total
                note = f"Your [{own}] is not shown: the side has under [{minimum}]"
        laid_out.append(
            {
                "seat": seat,
                "name": voice.who(seat),
                "total": voice.points(meld.total if meld else 0),
                "cards": meld.cards if meld else (),
                "parts": meld_parts(meld or Meld(), voice),
                "note": "" if meld else voice.text(note),
            }
        )
    return laid_out

"""The card counter."""

from collections import Counter

from pinochle.coach.counter import Deduction, count_cards
from pinochle.engine.cards import SUITS
from pinochle.engine.view import View
from pinochle.phrases import listed, names, table
from pinochle.session.protocol.answers import CardCount
from pinochle.words.voice import Voice


def counter(view: View, voice: Voice) -> CardCount:
    count, ranks = count_cards(view), view.rules.pack.ranks[::-1]
    played, out = Counter(play.card for play in view.plays), Counter(count.out)
    return {
        "ranks": [names.INDICES[rank] for rank in ranks],
        "suits": [
            {
                "suit": suit,
                "out": [out[rank + suit] for rank in ranks],
                "played": [played[rank + suit] for rank in ranks],
            }
            for suit in SUITS
        ],
        "seats": [
            {"name": voice.label(seat), "cards": known.holds, "note": _voids(known, voice)}
            for seat, known in count.seats.items()
        ],
    }


def _voids(known: Deduction, voice: Voice) -> str:
    suits = [names.SUITS[suit] for suit in known.voids]
    return voice.say(table.OUT_OF, suits=listed(suits)) if suits else ""

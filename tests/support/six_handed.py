"""A form that the game does not have: six seats, two teams of three, and 96 cards."""

from contextlib import contextmanager
from unittest.mock import patch

from pinochle import Rules
from pinochle.engine.forms import FORMS, Form
from pinochle.engine.seating import Seating
from pinochle.rules.decks import DECKS, Deck
from pinochle.rules.presets import PRESETS, Family, Preset
from pinochle.rules.traits import Trait

DECK = Deck("9JQKTA", copies=4, last_trick=20)
SEATING = Seating(
    seats=("N", "NE", "SE", "S", "SW", "NW"),
    teams=(("N", "SE", "SW"), ("NE", "S", "NW")),
)
PRESET = Preset(
    Family("six-handed", seats=6, traits=Trait.BIDDING | Trait.FOR_POINTS | Trait.TARGET),
    title="Six-Handed",
    summary="Two teams of three, with sixteen cards each.",
    values={"deck": DECK.size, "pass_cards": 0, "min_bid": 500, "target": 3000},
)


@contextmanager
def six_handed():
    with (
        patch.dict(DECKS, {DECK.size: DECK}),
        patch.dict(FORMS, {("six-handed", 6): Form("six-handed", SEATING)}),
        patch.dict(PRESETS, {"six-handed": PRESET}),
    ):
        yield Rules.preset("six-handed")

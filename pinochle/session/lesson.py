"""A first game: one set deal, on which the pupil wins the bid by following the hints."""

from collections.abc import Iterable

from pinochle.engine.card_text import read_cards
from pinochle.engine.dealing import make_deal
from pinochle.engine.history import History
from pinochle.engine.seating import Seat
from pinochle.rules import Rules

from .host import Host, Setup

RULES = "single-deck&game_over=hands&hands=1"
PUPIL, DEALER = "S", "E"
DEAL = {
    "N": "JS KS AH QH JH AC KC 9C QD QD JD JD",
    "E": "TS JS 9S QH 9H AC QC 9C AD AD KD KD",
    "S": "AS TS KS QS 9S AH TH 9H KC QC JC 9D",
    "W": "AS QS TH KH KH JH TC TC JC TD TD 9D",
}


def is_the_lesson(rules: Rules, people: Iterable[Seat]) -> bool:
    """A file may call any game one, but the teaching fits only these rules."""
    return rules == Rules.parse(RULES) and list(people) == [PUPIL]


def first_game() -> Host:
    deal = make_deal(DEALER, {seat: read_cards(cards) for seat, cards in DEAL.items()})
    history = History(Rules.parse(RULES), "lesson", [deal])
    return Host(history, Setup({PUPIL: ""}, kind="lesson", practice=True))

"""One person's game, as figures.

The page keeps the first that it is given of each part, so a hand counts once and never goes back,
however often it is undone or copied.
"""

from collections.abc import Iterable

from pinochle.engine.forms.hand import Hand
from pinochle.engine.seating import Seat
from pinochle.phrases import statistics
from pinochle.rules import Rules
from pinochle.session.host import Host
from pinochle.session.protocol.saved import GameTally

from .fair_deal import meld_dealt, meld_expected

END = "end"  # its part is the number of the last deal, and whether the game was won
# A hand's part is its deal's number, its place among the hands that count, and then these.
COUNTS = ("contracts", "made", "meld", "aces", "acesExpected", "meldDealt", "meldExpected", "best")
NO_COMPUTER = "none"


def tallies(host: Host, seats: Iterable[Seat]) -> list[GameTally]:
    return [] if host.setup.practice else [_tally(host, seat) for seat in seats]


def _tally(host: Host, seat: Seat) -> GameTally:
    history, rules = host.history, host.history.rules
    parts: dict[str, list[float]] = {}
    for deal, hand in enumerate(history.hands, 1):
        if counts := _counts(hand, seat):
            parts[str(deal)] = [deal, len(parts) + 1, *(round(counts[key], 2) for key in COUNTS)]
    if history.is_over and host.setup.kind != "daily":  # which is one hand, and no game
        parts[END] = [len(history.hands), int(seat in history.ledger.standing.winners)]
    return {
        "form": form_name(rules),
        "level": NO_COMPUTER if len(host.people) == len(history.seats) else host.level,
        "aided": seat in host.aided,
        "style": rules.scoring_style,
        "name": host.people[seat],
        "seat": seat if host.has_company else "",
        "parts": parts,
    }


def form_name(rules: Rules) -> str:
    """Where a form is played with either deck, the double one is counted apart."""
    double = f"double-deck {rules.form}"
    return double if rules.pack.copies > 2 and double in statistics.FORMS else rules.form


def _counts(hand: Hand, seat: Seat) -> dict[str, float]:
    """Nothing, unless the person played the hand to its score."""
    if not (result := hand.result) or not (cards := hand.deal.piles.get(seat)):
        return {}
    rules, side = hand.rules, next(side for side in result.sides if seat in side.seats)
    was_set, points = result.is_set and side is result.sides[0], side.meld + side.tricks
    if not hand.form.scoring.zero_sum:  # meld that was lost is nothing to be proud of
        points = min(side.score, points)
    return {
        "contracts": int(result.declarer == seat),
        "made": int(result.declarer == seat and not result.is_set),
        "meld": side.meld,
        "aces": sum(card[0] == "A" for card in cards),
        "acesExpected": len(cards) / len(rules.pack.ranks),
        "meldDealt": meld_dealt(cards, rules),
        "meldExpected": meld_expected(len(cards), rules),
        "best": 0 if was_set else max(points, 0),
    }

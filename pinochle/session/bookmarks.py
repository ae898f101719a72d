"""A bookmark lets a long game be taken up at its last hands. It is only a short cut: the record is
the game, and is played through whenever the bookmark does not fit it exactly."""

import json
from hashlib import sha256

from pinochle.engine.forms.hand import Hand
from pinochle.engine.history import History
from pinochle.engine.past import Past
from pinochle.engine.record import join_record, split_record
from pinochle.engine.record.following import follow
from pinochle.engine.record.reading import read_record
from pinochle.engine.results import Standing

from .host import Host


def bookmark_of(host: Host, record: str) -> str:
    """It leaves out the hands that the table needs at once: the last score, and what Undo goes to."""
    history = host.history
    decided = (host.last_decision(seat) for seat in host.people)
    first = min([host.hand_number - 1, *(each.moment.hand_number for each in decided if each)])
    if first <= 1 or not history.deals_fit_seed:
        return ""
    scores, sets, target, scored, forfeited, _ = history.hands[first - 1].ledger.standing
    facts = json.dumps(
        [first - 1, history.length_of(first - 1), scores, sets, target, scored, forfeited]
    )
    return f"{_seal(facts, record)} {facts}"


def _seal(facts: str, record: str) -> str:
    """Of the facts, and of as much of the record as they stand for."""
    length = json.loads(facts)[1]
    return sha256((facts + record[:length]).encode(errors="replace")).hexdigest()[:16]


def take_up(record: str, bookmark: str = "") -> History:
    seal, _, facts = bookmark.partition(" ")
    try:
        fits = seal == _seal(facts, record)
    except (ValueError, TypeError, LookupError, RecursionError):
        fits = False
    if not fits:
        return follow(read_record(record))
    skipped, _, scores, sets, target, scored, forfeited = json.loads(facts)
    head, hands = split_record(record)
    if len(hands) <= skipped:
        return follow(read_record(record))

    def replay() -> list[Hand]:
        return follow(read_record(record)).hands[:skipped]

    past = Past(hands[:skipped], Standing(scores, sets, target, scored, tuple(forfeited)), replay)
    return follow(read_record(join_record(head, hands[skipped:])), past)

"""One hand on a score pad: its facts, what is doubtful about them, and what they come to."""

from collections.abc import Iterator, Sequence
from math import gcd
from typing import Any, NamedTuple

from pinochle.bad_input import quoted, whole_number
from pinochle.engine.bidding import stuck_at
from pinochle.engine.card_text import read_suit
from pinochle.engine.cards import Suit
from pinochle.engine.ledger import Ledger
from pinochle.engine.results import Result
from pinochle.engine.scoring import Contract, Facts, points
from pinochle.engine.seating import starting_at
from pinochle.engine.tricks import card_values
from pinochle.errors import refusal
from pinochle.phrases import fill, pad
from pinochle.rules import Rules
from pinochle.rules.bids import HIGHEST_BID, bids_from, lowest_bid

from .melds import meld_step

MOST_POINTS = 999_999


class Entry(NamedTuple):
    """Teams go by their index. `took` says who took a trick, where their points do not tell."""

    melds: tuple[int, ...]
    tricks: tuple[int, ...]
    bidder: int | None = None
    bid: int = 0
    trump: Suit = ""
    surrendered: bool = False
    moon: bool = False
    married: bool = True
    took: tuple[bool, ...] = ()
    called_out: int | None = None


def trick_step(rules: Rules) -> int:
    return gcd(rules.pack.last_trick, *card_values(rules.card_points).values())


def most_discarded(rules: Rules) -> int:
    return rules.kitty * max(card_values(rules.card_points).values())


def read_entry(ledger: Ledger, given: dict[str, Any]) -> Entry:
    """One team's tricks may be None, for what the others left."""
    teams, fields = len(ledger.form.seating.teams), Entry._field_defaults | given
    for key in given.keys() - set(Entry._fields):
        raise refusal(pad.NO_SUCH_FACT, what=quoted(key))
    for key in ("surrendered", "moon", "married"):
        _yes_or_no(fields[key], key)
    of_contract = ("bidder", "bid", "surrendered", "moon", "married")
    for key in ("called_out",) if ledger.form.has_bidding else of_contract:
        if fields[key] not in (None, Entry._field_defaults[key]):
            raise refusal(pad.NO_SUCH_FACT, what=key)
    for key in ("bidder", "called_out"):
        if fields[key] is not None or (key == "bidder" and ledger.form.has_bidding):
            whole_number(fields[key], pad.FACTS[key], 0, teams - 1)
    entry = Entry(
        melds=_points(_for_each(fields.get("melds"), "melds", teams), "melds"),
        tricks=(0,) * teams,
        bidder=fields["bidder"],
        bid=whole_number(fields["bid"], pad.FACTS["bid"], 1, HIGHEST_BID)
        if ledger.form.has_bidding
        else 0,
        trump=read_suit(fields["trump"]) if fields["trump"] else "",
        surrendered=fields["surrendered"],
        moon=fields["moon"],
        married=fields["married"],
        called_out=fields["called_out"],
    )
    if not is_played(ledger, entry):
        return entry
    tricks = _for_each(fields.get("tricks"), "tricks", teams)
    if tricks.count(None) == 1 and entry.called_out is None:
        taken = sum(_points([each or 0 for each in tricks], "tricks"))
        tricks[tricks.index(None)] = max(ledger.rules.hand_points - taken, 0)
    if ledger.form.defenders_unite:
        tricks = _in_one_pile(tricks, entry.bidder, ledger.rules.hand_points)
    took = _for_each(fields["took"], "took", teams) if fields["took"] else []
    return entry._replace(
        tricks=_points(tricks, "tricks"), took=tuple(_yes_or_no(each, "took") for each in took)
    )


def _yes_or_no(value: object, key: str) -> bool:
    if not isinstance(value, bool):
        raise refusal(pad.NOT_YES_OR_NO, what=key, value=quoted(value))
    return value


def _in_one_pile(tricks: list[Any], bidder: int | None, total: int) -> list[Any]:
    """Those who defend together may each give what they took between them."""
    taken = _points([each or 0 for each in tricks], "tricks")
    first, *others = (team for team in range(len(taken)) if team != bidder)
    if all(taken[team] == total - taken[bidder or 0] for team in (first, *others)):
        return [0 if team in others else each for team, each in enumerate(taken)]
    return tricks


def _for_each(values: object, key: str, teams: int) -> list[Any]:
    if not isinstance(values, list | tuple) or len(values) != teams:
        raise refusal(pad.ONE_FOR_EACH, what=key, teams=teams)
    return list(values)


def _points(values: list[Any], key: str) -> tuple[int, ...]:
    return tuple(whole_number(each, pad.FACTS[key], 0, MOST_POINTS) for each in values)


def is_played(ledger: Ledger, entry: Entry) -> bool:
    if entry.bidder is None:
        return True
    return not (entry.surrendered or ledger.needs_no_play(*_contract_and_facts(ledger, entry)))


def _contract_and_facts(ledger: Ledger, entry: Entry) -> tuple[Contract, Facts]:
    form, seats = ledger.form, ledger.form.seating.seats
    sides = form.sides_against(seats[entry.bidder or 0])

    def by_side(by_team: Sequence[int]) -> tuple[int, ...]:
        return tuple(sum(by_team[seats.index(seat)] for seat in side) for side in sides)

    melds, took = by_side(entry.melds), by_side(entry.took or entry.tricks)
    if not form.defenders_meld:
        melds = (melds[0], *[0] * len(melds[1:]))
    facts = Facts(melds, by_side(entry.tricks), not any(took[1:]), entry.married, took)
    return Contract(entry.bid, entry.trump, entry.moon), facts


def result_of(ledger: Ledger, entry: Entry) -> Result:
    seats = ledger.form.seating.seats
    if entry.bidder is not None:
        contract, facts = _contract_and_facts(ledger, entry)
        return ledger.score("", seats[entry.bidder], contract, facts, surrendered=entry.surrendered)
    first = entry.called_out or 0
    melds, tricks = (each[first:] + each[:first] for each in (entry.melds, entry.tricks))
    in_turn, called = starting_at(seats[first], seats), entry.called_out is not None
    return ledger.add_up("", entry.trump, in_turn, Facts(melds, tricks), called)


def doubts_about(ledger: Ledger, entry: Entry, style: str = "classic") -> list[str]:
    """What could not have happened under the rules. A real table may score it all the same."""
    rules = ledger.rules
    found = [*_of_contract(rules, entry), *_of_melds(rules, entry), *_of_tricks(ledger, entry)]
    return [fill(phrase, style, bid=entry.bid, **facts) for phrase, facts in found]


Doubt = tuple[str, dict[str, int]]


def _of_contract(rules: Rules, entry: Entry) -> Iterator[Doubt]:
    if entry.bidder is None:
        return
    higher, meld = bids_from(rules, entry.bid), entry.melds[entry.bidder]
    if entry.bid not in (stuck_at(rules), *higher[:1]):
        is_low = entry.bid < lowest_bid(rules)
        yield pad.BID_TOO_LOW if is_low else pad.NO_SUCH_BID, {"next": higher[0]}
    if entry.surrendered and not points.may_surrender(rules, entry.bid, meld):
        yield pad.NO_SURRENDER[rules.surrender], {"far": points.far_from_made(rules)}
    if entry.moon and not points.may_shoot_moon(rules, entry.bid, meld):
        yield pad.NO_MOON, {}


def _of_melds(rules: Rules, entry: Entry) -> Iterator[Doubt]:
    step = meld_step(rules)
    yield from ((pad.NO_SUCH_MELD, {"meld": m, "step": step}) for m in entry.melds if m % step)


def _of_tricks(ledger: Ledger, entry: Entry) -> Iterator[Doubt]:
    if not is_played(ledger, entry):
        return
    rules, total, step = ledger.rules, sum(entry.tricks), trick_step(ledger.rules)
    least = rules.hand_points - (0 if rules.kitty_counts else most_discarded(rules))
    if not (least if entry.called_out is None else 0) <= total <= rules.hand_points:
        yield pad.TRICKS_DO_NOT_ADD, {"total": total, "points": rules.hand_points}
    elif odd := [tricks for tricks in entry.tricks if tricks % step]:
        yield pad.NO_SUCH_TRICKS, {"tricks": odd[0], "step": step}
    for team, took in enumerate(entry.took):
        discards = most_discarded(rules) if team == entry.bidder else 0
        if not took and entry.tricks[team] > discards:
            yield pad.POINTS_WITH_NO_TRICK, {"tricks": entry.tricks[team]}

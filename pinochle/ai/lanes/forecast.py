"""Carries imagined deals through the rest of a contract: kitty, trump, pass, meld and play."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from pinochle.ai.infer.beliefs import BURIED
from pinochle.engine.cards import Card, Suit
from pinochle.engine.forms import contract_form
from pinochle.engine.seating import Seat, left_of
from pinochle.engine.tricks import card_values, points_in
from pinochle.rules import Rules

from .bits import CARDS, KINDS, Tally
from .deals import Deals
from .meld import Trump, best_suit, count_meld, married
from .passing import losers, to_declarer
from .playout import Playout

KITTY, DISCARD, PASS, PASS_BACK, MELD = range(5)  # the steps that may still lie ahead


class Outcome(NamedTuple):
    """How one deal came out, side by side with the declarers first."""

    melds: tuple[int, ...]
    tricks: tuple[int, ...]
    swept: int
    married: int = True


def prepare(
    rules: Rules,
    deals: Deals,
    seats: tuple[Seat, ...],
    declarer: Seat,
    trump: Trump | None,
    step: int,
) -> Trump:
    """Change the deals as the kitty and pass would. Without a trump, each lane names its own."""
    hands = deals.hands
    if step <= KITTY and rules.kitty:
        hands[declarer].add_all(hands.pop(BURIED))
    trump = trump or best_suit(hands[declarer], rules, deals.everywhere)[0]
    if step <= DISCARD and rules.kitty:
        hands[BURIED] = losers(hands[declarer], rules.kitty, trump, rules, to_partner=False)
    if step <= PASS_BACK and rules.pass_cards:
        partner = hands[left_of(left_of(declarer, seats), seats)]
        if step <= PASS:
            hands[declarer].add_all(to_declarer(partner, trump, rules))
        partner.add_all(losers(hands[declarer], rules.pass_cards, trump, rules, to_partner=True))
    return trump


def forecast(
    rules: Rules,
    deals: Deals,
    seats: tuple[Seat, ...],
    declarer: Seat,
    trump: Trump | None = None,
    step: int = KITTY,
    discarded: Iterable[Card] = (),
    promised: Mapping[Seat, int] | None = None,
) -> list[Outcome]:
    """Each deal's outcome if this seat declares. A seat melds at least what it has promised."""
    deals, form = deals.copy(), contract_form(rules)
    trump = prepare(rules, deals, seats, declarer, trump, step)
    hands, everywhere = deals.hands, deals.everywhere
    sides = form.sides_against(rules, declarer)
    melds = [Tally() for _ in sides]
    for side, tally in zip(form.melding(sides), melds, strict=False):
        for seat in side:
            meld, least = count_meld(hands[seat], trump, rules, everywhere), Tally()
            least.add(everywhere, promised.get(seat, 0) if promised else 0)
            tally.add_tally(meld.blend(least, least.exceeds(meld)))
    table = Playout(rules, everywhere, hands, trump, seats, sides, declarer, declarer)
    table.finish()
    credit_discards(table, deals, discarded)
    columns = (
        by_lane(melds, deals.width),
        by_lane(table.points, deals.width),
        Tally([table.swept]).values(deals.width),
        Tally([married(hands[declarer], trump)]).values(deals.width),
    )
    return list(map(Outcome, *columns))


def credit_discards(table: Playout, deals: Deals, known: Iterable[Card]) -> None:
    table.points[0].add(deals.everywhere, points_in(known, table.rules))
    values = card_values(table.rules.card_points)
    for at, lanes in enumerate(deals.hands[BURIED].bits if BURIED in deals.hands else ()):
        table.points[0].add(lanes, values[CARDS[at % KINDS]])


def by_lane(tallies: Sequence[Tally], width: int) -> Iterable[tuple[int, ...]]:
    return zip(*(tally.values(width) for tally in tallies), strict=True)


def side_by_side(deals: Deals, suits: Sequence[Suit]) -> Trump:
    """Trump for deals that are laid side by side, once for each of these suits."""
    return [
        sum(deals.block(at) for at, each in enumerate(suits) if each == suit) for suit in "SHCD"
    ]


def blocks(outcomes: list[Outcome], width: int) -> list[list[Outcome]]:
    return [outcomes[at : at + width] for at in range(0, len(outcomes), width)]

"""Auction: the bidder plays alone against the others, and each hand is settled in chips."""

from bisect import bisect_right
from collections.abc import Sequence

from pinochle.engine.results import Result
from pinochle.engine.scoring.points import Contract, Settlement
from pinochle.engine.seating import Seat, Side
from pinochle.rules import Rules

from .contract import ContractHand

# The least bid that is worth each number of chips.
CHIPS = {0: 1, 250: 2, 300: 3, 350: 5, 400: 10, 450: 15, 500: 20, 550: 25, 600: 30}


def chip_value(bid: int) -> int:
    return list(CHIPS.values())[bisect_right(list(CHIPS), bid) - 1]


def _is_doubled(rules: Rules, trump: str) -> bool:
    return rules.spades_double and trump == "S"


class AuctionHand(ContractHand):
    IN_CHIPS = True
    KITTY, DISCARD, SURRENDER = "widow", "bury", "concede"

    @classmethod
    def table(cls, rules: Rules) -> tuple[Seat, ...]:
        return ("S", "W", "N", "E") if rules.seats == 4 else ("S", "W", "E")

    @classmethod
    def dealt_in(cls, rules: Rules, dealer: Seat) -> tuple[Seat, ...]:
        """With four, the dealer sits out."""
        return tuple(seat for seat in cls.table(rules) if rules.seats == 3 or seat != dealer)

    @classmethod
    def sides_against(cls, rules: Rules, declarer: Seat) -> tuple[Side, ...]:
        return (declarer,), tuple(seat for seat in cls.table(rules) if seat != declarer)

    @classmethod
    def melding(cls, sides: tuple[Side, ...]) -> tuple[Side, ...]:
        return sides[:1]

    @classmethod
    def made_by_meld(cls, bid: int, meld: int) -> bool:
        return meld >= bid

    @classmethod
    def settle_surrender(cls, rules: Rules, contract: Contract, melds: Sequence[int]) -> Settlement:
        """Single bete: the bidder pays the value, which spades do not double."""
        return _collect(rules, "surrendered", -chip_value(contract.bid))

    @classmethod
    def settle_play(
        cls,
        rules: Rules,
        contract: Contract,
        melds: Sequence[int],
        tricks: Sequence[int],
        swept: bool,
    ) -> Settlement:
        """Made, the bidder collects the value. Lost, it is double bete."""
        value = chip_value(contract.bid) * (2 if _is_doubled(rules, contract.trump) else 1)
        if melds[0] + tricks[0] >= contract.bid:
            return _collect(rules, "made", value)
        return _collect(rules, "set", -2 * value)

    @classmethod
    def settlement_note(cls, rules: Rules, result: Result) -> str:
        bidder, others = result.sides
        value, short = chip_value(result.bid), result.bid - bidder.meld - bidder.tricks
        happened = {
            "made": "Made" if result.was_played else "Made by meld alone",
            "set": f"[{short}] short. Playing and losing, double bete, costs twice that",
            "surrendered": "Conceding, single bete, costs just that",
        }[result.outcome]
        doubled = _is_doubled(rules, result.trump) and result.outcome != "surrendered"
        return (
            f"A bid of [{result.bid}] is worth {value} chip{'s' * (value > 1)}{', doubled in spades' * doubled}. "
            f"{happened}: {abs(others.score)} {'to' if others.score > 0 else 'from'} each opponent."
        )

    @classmethod
    def swing(cls, rules: Rules) -> int:
        return 4 * chip_value(rules.min_bid + 50)


def _collect(rules: Rules, outcome: str, chips: int) -> Settlement:
    """From each other player."""
    return Settlement(outcome, (chips * (rules.seats - 1), -chips))

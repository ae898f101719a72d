"""Partnership: North and South play East and West."""

from pinochle.engine.seating import Side
from pinochle.rules import Rules

from .contract import ContractHand


class PartnershipHand(ContractHand):
    TABLE = ("N", "E", "S", "W")

    @classmethod
    def teams(cls, rules: Rules) -> tuple[Side, ...]:
        return (("N", "S"), ("E", "W"))

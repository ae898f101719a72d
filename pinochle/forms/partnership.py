"""Partnership: North and South play East and West."""

from ..rules import Rules
from ..seats import Side
from .contract import ContractHand


class PartnershipHand(ContractHand):
    TABLE = ("N", "E", "S", "W")

    @classmethod
    def teams(cls, rules: Rules) -> tuple[Side, ...]:
        return (("N", "S"), ("E", "W"))

"""The forms of the game. Each is a kind of `Hand`; nothing outside asks which one it has."""

from pinochle.rules import Rules

from .auction import AuctionHand
from .contract import ContractHand
from .cutthroat import CutthroatHand
from .hand import Hand
from .partnership import PartnershipHand
from .two_handed import TwoHandedHand

_CONTRACT_FORMS: dict[str, type[ContractHand]] = {
    "partnership": PartnershipHand,
    "cutthroat": CutthroatHand,
    "auction": AuctionHand,
}
_FORMS: dict[str, type[Hand]] = {**_CONTRACT_FORMS, "two-handed": TwoHandedHand}


def form_of(rules: Rules) -> type[Hand]:
    return _FORMS[rules.form]


def contract_form(rules: Rules) -> type[ContractHand]:
    """For code that only ever meets the bidding games."""
    return _CONTRACT_FORMS[rules.form]

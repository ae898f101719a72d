"""A choice's grounds, as a sentence in a player's words."""

from pinochle.ai.choice import Choice
from pinochle.engine.view import View
from pinochle.phrases import reasons
from pinochle.words.news import facts_of
from pinochle.words.voice import Voice

from .card_reasons import CardReason
from .contract_reasons import ContractReason
from .stock_reasons import StockReason


def reason_for(choice: Choice, view: View, voice: Voice) -> str:
    """What decided a choice has a name, and so has the method that explains it."""
    if choice.why in reasons.PLAIN:
        return voice.say(reasons.PLAIN[choice.why], **facts_of(choice.action))
    for kind in (ContractReason, StockReason):
        if hasattr(kind, choice.why):
            return str(getattr(kind(choice, view, voice), choice.why)()).strip()
    return CardReason(view, voice, choice.action.cards[0]).explain(choice.why)

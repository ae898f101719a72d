"""Why a meld or a card is right while the stock lasts. Margins are reckoned, and no deals tried."""

from pinochle.ai.choice import Choice
from pinochle.engine.actions import DIX_SWAP
from pinochle.engine.card_text import card_name
from pinochle.engine.cards import without
from pinochle.engine.tabling import after_playing, on_offer
from pinochle.engine.tricks import beats, points_in
from pinochle.engine.view import View
from pinochle.phrases import listed, names, reasons
from pinochle.words.cards import cards_named
from pinochle.words.news import facts_of
from pinochle.words.voice import Voice

from .figures import amount


class StockReason:
    def __init__(self, choice: Choice, view: View, voice: Voice) -> None:
        self.choice, self.action, self.view, self.voice = choice, choice.action, view, voice
        self.table = view.tabled[view.seat]
        self.offers = [meld for meld, _ in on_offer(view.hand, self.table, view.trump, view.rules)]

    def _say(self, phrase: str, **facts: object) -> str:
        return self.voice.say(phrase, lead=self._lead(), **facts_of(self.action), **facts)

    def _lead(self) -> str:
        """Over the rival, if there is any to speak of."""
        trials, rival = self.choice.trials, self.choice.rival
        lead = trials[self.action].margin - trials[rival].margin if rival else 0
        return amount(lead, self.voice) if round(lead) > 0 else ""

    def meld(self) -> str:
        meld = next(each for each in self.offers if each.cards == self.action.cards)
        phrase = reasons.MELD_FIRST if self._lead() else reasons.MELD_FIRST_EQUAL
        if meld.points == self.offers[0].points:
            phrase = reasons.BEST_MELD
        return self._say(phrase, meld=meld.name.lower(), points=meld.points)

    meld_in_order = meld

    def dix(self) -> str:
        phrase = reasons.SWAP_DIX if self.action == DIX_SWAP else reasons.SCORE_DIX
        return self._say(phrase, card=card_name(self.view.turned), points=self.view.rules.dix[0])

    def draw(self) -> str:
        return reasons.DRAW_AFTER_MELD if self.offers else reasons.DRAW_NO_MELD

    def take_trick(self) -> str:
        view, (card,) = self.view, self.action.cards
        kept, table = without(view.hand, [card]), after_playing(self.table, card)
        points = points_in([view.trick[0].card, card], view.rules)
        gains = [self._say(reasons.WIN_POINTS, points=points)] if points else []
        may_meld = on_offer(kept, table, view.trump, view.rules)
        gains.append(reasons.CAN_MELD if may_meld else reasons.THEY_CANNOT)
        rival = cards_named((self.choice.rival or self.action).cards)
        figures = self._lead() and self._say(reasons.BETTER_THAN, rival=rival)
        return self._say(reasons.TAKE_TRICK, gains=listed(gains, names.AND_ALSO), figures=figures)

    def throw_spare(self) -> str:
        if not self.choice.rival:
            return self._say(reasons.CANNOT_TAKE)
        (other,) = self.choice.rival.cards
        rival = cards_named([other])
        if beats(other, self.view.trick[0].card, self.view.trump):
            rival = self.voice.say(reasons.TAKING_IT, cards=rival)
        return self._say(reasons.LET_GO if self._lead() else reasons.LET_GO_EQUAL, rival=rival)

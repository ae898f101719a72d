"""Why a conventional card is right."""

from pinochle.ai.conventions import suits_asked_for
from pinochle.engine.cards import HEIGHT, Card, length
from pinochle.engine.seating import Seat, starting_at
from pinochle.engine.tricks import Play, beats, card_values, winning_place
from pinochle.engine.view import View
from pinochle.phrases import names, reasons
from pinochle.words.cards import cards_named
from pinochle.words.voice import Voice

from .counter import count_cards


class CardReason:
    """Each rule of the policy has a method of its name, which may decline by returning nothing."""

    def __init__(self, view: View, voice: Voice, card: Card) -> None:
        self.view, self.voice, self.card = view, voice, card
        self.out, self.known = count_cards(view)
        self.later = starting_at(view.seat, view.seats)[1 : len(view.seats) - len(view.trick)]
        self.side = view.side_of(view.seat)
        plays = [*view.trick, Play(view.seat, card)]
        self.winner, self.winning = plays[winning_place([each.card for each in plays], view.trump)]
        self.led = plays[0].card[1]
        self.counts = card_values(view.rules.card_points)[card] > 0

    def explain(self, rule: str) -> str:
        if len(self.view.legal_actions.of_kind("play")) == 1:
            return self._say(reasons.ONLY_CARD)
        sentence: str | None = getattr(self, rule)()
        heads_the_trick = self.win_cheaply() if self.view.trick else None
        return sentence or heads_the_trick or self._say(reasons.BEST_SPARED)

    def _say(self, phrase: str, **facts: object) -> str:
        held = length(self.view.hand, self.card[1])
        card, suit = cards_named([self.card]), names.SUITS[self.led]
        return self.voice.say(phrase, card=card, suit=suit, length=held, **facts)

    def _is_sure(self) -> bool:
        """Whether nobody still to play can take the trick from the card that is winning."""
        for seat in self.later:
            follows = any(card[1] == self.led for card in self.known[seat].holds)
            for card in self.known[seat].may_hold:
                may_play = card[1] == self.led or not follows
                if may_play and beats(card, self.winning, self.view.trump):
                    return False
        return True

    def _void(self, partners: bool) -> Seat | None:
        seats = (seat for seat in self.later if (seat in self.side) == partners)
        return next((seat for seat in seats if self.led in self.known[seat].voids), None)

    def _partners_prospect(self) -> str | None:
        if self.winner in self.side and self.winner != self.view.seat:
            phrase = reasons.SURE_TO_WIN if self._is_sure() else reasons.SHOULD_HOLD
            whose, rank = self.voice.whose(self.winner), names.RANKS[self.winning[0]]
            return self._say(phrase, whose=whose, rank=rank)
        for seat in self.later:
            if seat in self.side and "A" + self.led in self.known[seat].holds:
                return self._say(reasons.HOLDS_ACE, who=self.voice.who(seat))
        for seat in self.later:
            if seat in self.side and self.led in suits_asked_for(self.view):
                return self._say(reasons.SIGNALLED, who=self.voice.who(seat))
        if self.led != self.view.trump and (void := self._void(partners=True)):
            return self._say(reasons.MAY_TRUMP, who=self.voice.who(void))
        return None

    def _for_partner(self, phrase: str) -> str | None:
        prospect = self._partners_prospect()
        return prospect and self._say(phrase, prospect=prospect)

    def _if_top(self, phrase: str) -> str | None:
        suit = self.card[1]
        if any(c[1] == suit and HEIGHT[c] > HEIGHT[self.card] for c in self.out):
            return None
        kind = reasons.A_TRUMP if suit == self.view.trump else names.ONE_OF_SUIT[suit]
        return self._say(phrase, kind=kind) + self._risk_of_a_ruff()

    def _risk_of_a_ruff(self) -> str:
        trump = self.view.trump
        for seat in self.later if self.card[1] != trump else ():
            known = self.known[seat]
            if seat not in self.side and self.led in known.voids and length(known.may_hold, trump):
                risk = self._say(reasons.MAY_TRUMP, who=self.voice.who(seat))
                return " " + self._say(reasons.THOUGH, risk=risk)
        return ""

    def cash_bare_ace(self) -> str:
        return self._say(reasons.BARE_ACE)

    def cash_bare_trump_ace(self) -> str:
        return self._say(reasons.BARE_TRUMP_ACE)

    def leadback(self) -> str:
        return self._say(reasons.LEADBACK)

    def draw_trump(self) -> str | None:
        return self._if_top(reasons.DRAW_TRUMP)

    def force_out_trump(self) -> str:
        return self._say(reasons.FORCE_OUT_TRUMP)

    lead_spare_trump = force_out_trump

    def cash_winner(self) -> str | None:
        return self._if_top(reasons.LEAD_TOP)

    lead_trump = cash_winner

    def lead_to_partner(self) -> str | None:
        return self._for_partner(reasons.LEAD_TO_PARTNER)

    lead_back = lead_to_partner

    def force_opponent(self) -> str | None:
        seat = self._void(partners=False)
        return seat and self._say(reasons.FORCE_OPPONENT, who=self.voice.who(seat))

    def lead_trump_through(self) -> str:
        return self._say(reasons.TRUMP_THROUGH)

    def lead_long_suit(self) -> str:
        return self._say(reasons.LONG_SUIT)

    def lead_low(self) -> None:
        return None

    def give_counter(self) -> str | None:
        return self._for_partner(reasons.GIVE_COUNTER) or self.win_cheaply()

    give_marked_counter = give_counter

    def leave_it_to_partner(self) -> str | None:
        return self._for_partner(reasons.LEAVE_TO_PARTNER)

    def win_cheaply(self) -> str | None:
        if self.winner != self.view.seat:
            return None
        takes = reasons.TAKES_POINTS if self.counts else reasons.TAKES
        phrase = reasons.FOLLOW_WITH if self.card[1] == self.led else reasons.TRUMP_WITH
        return self._say(phrase, why=takes if self._is_sure() else reasons.BEATS_SO_FAR)

    trump_with_counter = take_with_low_card = win_cheaply

    def win_with_top_card(self) -> str | None:
        return self._if_top(reasons.TAKE_WITH_TOP)

    win_with_top_trump = win_with_top_card

    def play_low(self) -> str | None:
        return None if self.counts else self._say(reasons.NO_POINTS)

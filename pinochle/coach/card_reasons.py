"""Why a card is right. A sentence states only what the seat knows for certain, or else hedges."""

from pinochle.engine.cards import HEIGHT, RANK_NAMES, SUIT_NAMES, Card, card_name
from pinochle.engine.seating import Seat, starting_at
from pinochle.engine.tricks import beats, card_values, winning_place
from pinochle.engine.view import View
from pinochle.words.voice import Voice

from .counter import deductions, still_out


class CardReason:
    """Each rule of the policy has a method of its name, which may decline by returning nothing."""

    def __init__(self, view: View, voice: Voice, card: Card) -> None:
        self.view, self.voice, self.card = view, voice, card
        self.name, self.known = f"the {card_name(card)}", deductions(view)
        self.later = starting_at(view.seat, view.seats)[1 : len(view.seats) - len(view.trick)]
        self.side = view.side_of(view.seat)
        self.cards = [*(play.card for play in view.trick), card]
        place = winning_place(self.cards, view.trump)
        self.winning, self.winner = (
            self.cards[place],
            [*(p.seat for p in view.trick), view.seat][place],
        )
        self.led = self.cards[0][1]
        self.counts = card_values(view.rules.card_points)[card] > 0

    def say(self, rule: str) -> str:
        if len(self.view.legal_actions.of_kind("play")) == 1:
            return f"Play {self.name}: it is the only card that you may play."
        sentence: str | None = getattr(self, rule)()
        return sentence or f"Play {self.name}: it is the card that you can best spare."

    def _is_top(self) -> bool:
        out = (card for card in still_out(self.view) if card[1] == self.card[1])
        return all(HEIGHT[card] <= HEIGHT[self.card] for card in out)

    def _is_sure(self) -> bool:
        """Whether nobody still to play can take the trick from the card that is winning."""
        for seat in self.later:
            follows = any(card[1] == self.led for card in self.known[seat].holds)
            for card in self.known[seat].may_hold:
                if beats(card, self.winning, self.view.trump) and (
                    card[1] == self.led or not follows
                ):
                    return False
        return True

    def _void(self, partners: bool) -> Seat | None:
        seats = (seat for seat in self.later if (seat in self.side) == partners)
        return next((seat for seat in seats if self.led in self.known[seat].voids), None)

    def _length(self) -> int:
        return sum(card[1] == self.card[1] for card in self.view.hand)

    def _partners_prospect(self) -> str | None:
        suit = SUIT_NAMES[self.led]
        if self.winner in self.side and self.winner != self.view.seat:
            card = f"{self.voice.whose(self.winner)} {RANK_NAMES[self.winning[0]]}"
            return f"{card} is {'sure to win' if self._is_sure() else 'winning, and should hold'}"
        for seat in self.later:
            if seat in self.side and "A" + self.led in self.known[seat].holds:
                return f"{self.voice.who(seat)} holds the ace of {suit}"
        if self.led != self.view.trump and (void := self._void(partners=True)):
            return f"{self.voice.who(void)} is out of {suit}, and may trump"
        return None

    def _top(self, verb: str) -> str | None:
        kind = "trump" if self.card[1] == self.view.trump else SUIT_NAMES[self.card[1]][:-1]
        return f"{verb} {self.name}: no higher {kind} is still out." if self._is_top() else None

    def cash_bare_ace(self) -> str:
        return f"Cash {self.name} now: it has no lower card to guard it."

    def draw_trump(self) -> str | None:
        return self._top("Draw trump with")

    def force_out_trump(self) -> str:
        return f"Lead {self.name} to draw their trumps: you have {self._length()} {SUIT_NAMES[self.led]}."

    lead_spare_trump = force_out_trump

    def cash_winner(self) -> str | None:
        return self._top("Lead")

    def lead_to_partner(self) -> str | None:
        prospect = self._partners_prospect()
        return prospect and f"Lead {self.name}: {prospect}."

    def force_opponent(self) -> str | None:
        seat = self._void(partners=False)
        return seat and (
            f"Lead {self.name}: {self.voice.who(seat)} is out of {SUIT_NAMES[self.led]}, "
            "and must use up a trump or let it go."
        )

    def lead_trump_through(self) -> str:
        return f"Lead {self.name}: a round of trump shortens the declarer’s."

    def lead_long_suit(self) -> str:
        return f"Lead {self.name}: you have {self._length()} {SUIT_NAMES[self.led]}, and a low one risks little."

    def lead_low(self) -> None:
        return None

    def lead_trump(self) -> str | None:
        return self._top("Lead")

    def give_counter(self) -> str | None:
        prospect = self._partners_prospect()
        if self.winner == self.view.seat and not prospect:
            return self.win_cheaply()
        return prospect and f"Give {self.name}: {prospect}."

    give_marked_counter = give_counter

    def leave_it_to_partner(self) -> str | None:
        prospect = self._partners_prospect()
        return prospect and f"Play {self.name}, and keep your better cards: {prospect}."

    def win_cheaply(self) -> str | None:
        if self.winner != self.view.seat:
            return None
        verb = "Trump with" if self.card[1] != self.led else "Play"
        if self._is_sure():
            return f"{verb} {self.name}: it takes the trick{', and its points' * self.counts}."
        return f"{verb} {self.name}: it beats the cards played so far."

    trump_with_counter = take_with_low_card = win_cheaply

    def win_with_top_card(self) -> str | None:
        return self._top("Take it with")

    win_with_top_trump = win_with_top_card

    def play_low(self) -> str | None:
        return None if self.counts else f"Play {self.name}: it gives away no points."

"""A hand for two with a stock: one meld after each trick won, a draw, and strict tricks to end."""

from typing import Any

from pinochle.engine import tabling
from pinochle.engine.actions import DIX, DIX_SWAP, DRAW, OUT, Action, LegalActions, play
from pinochle.engine.cards import Card, without
from pinochle.engine.dealing import STOCK, Deal
from pinochle.engine.ledger import Ledger
from pinochle.engine.meld import Combination, Meld, combination
from pinochle.engine.scoring import Facts
from pinochle.engine.seating import Seat, left_of, starting_at
from pinochle.engine.tabling import Table, Tabled
from pinochle.engine.tricks import legal_cards

from .hand import Hand


class StockHand(Hand):
    def __init__(self, ledger: Ledger, deal: Deal) -> None:
        super().__init__(ledger, deal)
        self.turned, *self.stock = deal.piles[STOCK]
        self.trump = self.turned[1]
        self.tabled: dict[Seat, Table] = dict.fromkeys(self.seats, ())
        self.scored: dict[Seat, tuple[Combination, ...]] = dict.fromkeys(self.seats, ())
        # Cards in hand that the other player saw taken.
        self.seen: dict[Seat, tuple[Card, ...]] = dict.fromkeys(self.seats, ())
        self.drawn: dict[Seat, tuple[Card, ...]] = dict.fromkeys(self.seats, ())
        self.last_draw: dict[Seat, Card] = {}
        self.may_meld = False
        if self.turned == self._dix:
            self.scored[deal.dealer] = (combination(self.rules, "dix", (self._dix,)),)

    def undealt(self) -> dict[str, tuple[Card, ...]]:
        return {"turned": (self.turned,), STOCK: tuple(self.stock)} if self.stock else {}

    def _also_seen_by(self, seat: Seat) -> dict[str, Any]:
        return {
            "melds": {each: Meld(parts) for each, parts in self.scored.items()},
            "tabled": dict(self.tabled),
            "seen": dict(self.seen),
            "stock": len(self.stock),
            "turned": self.turned,
            "received": self.drawn.get(seat, ()),
            "new": self.drawn.get(seat, ()),
            "last_draw": dict(self.last_draw),
        }

    @property
    def _dix(self) -> Card:
        return "9" + self.trump

    def _melds(self) -> dict[Action, tuple[Combination, Table]]:
        seat = self.to_act
        offers = tabling.on_offer(self.held[seat], self.tabled[seat], self.trump, self.rules)
        return {Action.of("meld", meld.cards): (meld, table) for meld, table in offers}

    def _offer(self) -> LegalActions:
        hand = self.held[self.to_act]
        if self.phase == "meld":
            actions = list(self._melds()) if self.may_meld else []
            if self._dix in tabling.hidden(hand, self.tabled[self.to_act]):
                actions += [DIX] if self.turned == self._dix else [DIX_SWAP, DIX]
            return LegalActions([*actions, DRAW])
        trick = [] if self.stock else self._trick_cards()  # while the stock lasts, any card will do
        cards = legal_cards(hand, trick, self.trump, self.rules)
        return LegalActions([*map(play, dict.fromkeys(cards)), *[OUT] * (not self.trick)])

    def _take(self, action: Action) -> None:
        seat = self.to_act
        match action.kind:
            case "play":
                self._play_card(seat, action.cards[0])
            case "meld":
                meld, table = self._melds()[action]
                self._tell("meld", seat, meld=meld)
                self._show(seat, meld, table)
                self.may_meld = False
            case "dix":
                self._score_dix(seat, swap=action == DIX_SWAP)
            case "draw":
                self._draw(seat)
            case "out":
                self._tell("out", seat)
                self._finish(called_out=True)

    def _play_card(self, seat: Seat, card: Card) -> None:
        table = tabling.after_playing(self.tabled[seat], card)
        if table == self.tabled[seat]:
            self.seen[seat] = tuple(without(self.seen[seat], [card]))
        self.tabled[seat], self.drawn[seat] = table, ()
        self._play(card)
        if not self.trick and self.stock:
            self.phase, self.may_meld = "meld", True
        elif not self.held[self.to_act]:
            self.taken[self.to_act] += self.rules.pack.last_trick
            self._finish()

    def _show(self, seat: Seat, meld: Combination, table: Table) -> None:
        fresh = [each.card for each in table[len(self.tabled[seat]) :]]
        self.seen[seat] = tuple(without(self.seen[seat], fresh))
        self.tabled[seat] = table
        self.scored[seat] += (meld,)

    def _score_dix(self, seat: Seat, swap: bool) -> None:
        dix = self._dix
        kept = () if swap else (Tabled(dix, ("dix",)),)  # on the table, so that it scores once
        meld = combination(self.rules, "dix", (dix,))
        self._tell("dix-swap" if swap else "dix", seat, meld=meld, cards=(self.turned,) * swap)
        self._show(seat, meld, self.tabled[seat] + kept)
        if swap:
            self._remove(seat, [dix])
            self._receive(seat, self.turned, shown=True)
            self.turned = dix

    def _draw(self, winner: Seat) -> None:
        """At the last draw the winner shows the last hidden card, and the loser takes the turned one."""
        last, loser = len(self.stock) == 1, left_of(winner, self.seats)
        for seat in (winner, loser):
            card = self.stock.pop(0) if self.stock else self.turned
            self._tell("draw", seat, cards=(card,), private=not last)
            self._receive(seat, card, shown=last)
        self.phase, self.turned = "play", "" if last else self.turned
        if last:
            self.last_draw = {seat: self.drawn[seat][-1] for seat in self.seats}

    def _receive(self, seat: Seat, card: Card, shown: bool) -> None:
        self._add(seat, [card])
        self.drawn[seat] += (card,)
        self.seen[seat] += (card,) * shown

    def _finish(self, called_out: bool = False) -> None:
        seats = starting_at(self.to_act, self.seats)
        melds = tuple(Meld(self.scored[seat]).total for seat in seats)
        facts = Facts(melds, tuple(self.taken[seat] for seat in seats))
        self.phase = "over"
        self.result = self.ledger.add_up(self.deal.dealer, self.trump, seats, facts, called_out)

"""Two-handed: a stock to draw from, one meld after each trick won, and twelve strict tricks to end."""

from dataclasses import replace

from pinochle.engine import tabling
from pinochle.engine.actions import DIX, DIX_SWAP, DRAW, OUT, Action, LegalActions, play
from pinochle.engine.cards import Card, without
from pinochle.engine.dealing import Deal
from pinochle.engine.meld import Combination, Meld, combination
from pinochle.engine.results import Result, SideResult, Standing
from pinochle.engine.seating import Seat, Side, left_of
from pinochle.engine.tabling import Table, Tabled
from pinochle.engine.tricks import last_trick_points, legal_cards
from pinochle.engine.view import View
from pinochle.rules import Rules

from .hand import Hand

HAND_SIZE = 12
TARGET_RISE = 250


class TwoHandedHand(Hand):
    TABLE = ("N", "S")
    BIDS = MULTIPLE_MELDS = False

    @classmethod
    def pile_sizes(cls, rules: Rules, dealer: Seat) -> dict[str, int]:
        return {"N": HAND_SIZE, "S": HAND_SIZE, "stock": rules.deck - 2 * HAND_SIZE}

    @classmethod
    def conclude(cls, rules: Rules, before: Standing, result: Result) -> tuple[Standing, Side]:
        standing = before.after(result)
        if result.forfeit:
            return standing, (left_of(result.forfeit[0], cls.TABLE),)
        out = tuple(seat for seat in cls.TABLE if standing.scores[seat] >= standing.target)
        if len(out) > 1:
            return standing._replace(target=standing.target + TARGET_RISE), ()
        return standing, out

    @classmethod
    def settlement_note(cls, rules: Rules, result: Result) -> str:
        return ""  # meld and tricks simply add up

    def __init__(self, rules: Rules, deal: Deal, standing: Standing) -> None:
        super().__init__(rules, deal, standing)
        self.turned, *self.stock = deal.piles["stock"]
        self.trump = self.turned[1]
        self.tabled: dict[Seat, Table] = dict.fromkeys(self.seats, ())
        self.scored: dict[Seat, tuple[Combination, ...]] = dict.fromkeys(self.seats, ())
        # Cards in hand that the other player saw taken.
        self.seen: dict[Seat, tuple[Card, ...]] = dict.fromkeys(self.seats, ())
        self.drawn: dict[Seat, tuple[Card, ...]] = dict.fromkeys(self.seats, ())
        self.last_draw: dict[Seat, Card] = {}
        self.may_meld = False
        if self.turned == self._dix:
            self.scored[deal.dealer] = (combination(rules, "dix", (self._dix,)),)

    def view(self, seat: Seat) -> View:
        return replace(
            super().view(seat),
            melds={each: Meld(parts) for each, parts in self.scored.items()},
            tabled=dict(self.tabled),
            seen=dict(self.seen),
            stock=len(self.stock),
            turned=self.turned,
            received=self.drawn[seat],
            last_draw=dict(self.last_draw),
        )

    def why_not(self, action: Action) -> str:
        if self.phase == "meld" and action.kind == "meld" and not self.may_meld:
            return "You may make only one meld for each trick."
        held = not without(action.cards, self.held[self.to_act])
        if self.phase == "meld" and action.kind == "meld" and held:
            return (
                "Those are no new meld: one needs a fresh card, and none that it has used before."
            )
        if self.phase == "meld" and action.kind == "dix":
            return "That takes an unscored nine of trump, and a swap a higher card turned."
        if self.phase == "play" and action == OUT:
            return "You may call out only on lead."
        return super().why_not(action)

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
                self._show(seat, meld, table)
                self.may_meld = False
            case "dix":
                self._score_dix(seat, swap=action == DIX_SWAP)
            case "draw":
                self._draw(seat)
            case "out":
                right = self.view(seat).count >= self.standing.target
                loser = left_of(seat, self.seats) if right else seat
                self._finish("called-out" if right else "called-wrongly", (loser,))

    def _play_card(self, seat: Seat, card: Card) -> None:
        table = tabling.after_playing(self.tabled[seat], card)
        if table == self.tabled[seat]:
            self.seen[seat] = tuple(without(self.seen[seat], [card]))
        self.tabled[seat], self.drawn[seat] = table, ()
        self._play(card)
        if not self.trick and self.stock:
            self.phase, self.may_meld = "meld", True
        elif not self.held[self.to_act]:
            self.taken[self.to_act] += last_trick_points(self.rules)
            self._finish("played")

    def _show(self, seat: Seat, meld: Combination, table: Table) -> None:
        fresh = [each.card for each in table[len(self.tabled[seat]) :]]
        self.seen[seat] = tuple(without(self.seen[seat], fresh))
        self.tabled[seat] = table
        self.scored[seat] += (meld,)

    def _score_dix(self, seat: Seat, swap: bool) -> None:
        dix = self._dix
        kept = () if swap else (Tabled(dix, ("dix",)),)  # on the table, so that it scores once
        self._show(seat, combination(self.rules, "dix", (dix,)), self.tabled[seat] + kept)
        if swap:
            self._remove(seat, [dix])
            self._receive(seat, self.turned, shown=True)
            self.turned = dix

    def _draw(self, winner: Seat) -> None:
        """At the last draw the winner shows the last hidden card, and the loser takes the turned one."""
        last, loser = len(self.stock) == 1, left_of(winner, self.seats)
        self._receive(winner, self.stock.pop(0), shown=last)
        self._receive(loser, self.turned if last else self.stock.pop(0), shown=last)
        self.phase, self.turned = "play", "" if last else self.turned
        if last:
            self.last_draw = {seat: self.drawn[seat][-1] for seat in self.seats}

    def _receive(self, seat: Seat, card: Card, shown: bool) -> None:
        self._add(seat, [card])
        self.drawn[seat] += (card,)
        self.seen[seat] += (card,) * shown

    def _side(self, seat: Seat) -> SideResult:
        meld = Meld(self.scored[seat]).total
        return SideResult((seat,), meld, self.taken[seat], meld + self.taken[seat])

    def _finish(self, outcome: str, forfeit: Side = ()) -> None:
        """The player on lead, who may have called out, is the first of the sides."""
        sides = self._side(self.to_act), self._side(left_of(self.to_act, self.seats))
        self.phase = "over"
        self.result = Result(self.deal.dealer, self.trump, outcome, sides, forfeit=forfeit)

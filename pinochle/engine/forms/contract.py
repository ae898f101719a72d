"""The phases that the bidding games share: bid, kitty, trump, pass, meld, decide, play, score."""

from collections.abc import Sequence
from dataclasses import replace

from pinochle.engine.actions import (
    CLAIM,
    MISDEAL,
    MOON,
    PASS,
    PLAY_ON,
    SURRENDER,
    Action,
    LegalActions,
    Selection,
    name_trump,
    play,
)
from pinochle.engine.bidding import Bidding
from pinochle.engine.cards import SUITS, Card, holds
from pinochle.engine.claim import Verdict
from pinochle.engine.dealing import Deal
from pinochle.engine.meld import Meld, marriage_in, meld_of
from pinochle.engine.results import Result, SideResult, Standing
from pinochle.engine.scoring import ending
from pinochle.engine.scoring import points as scoring
from pinochle.engine.scoring.points import Contract, Settlement
from pinochle.engine.seating import Seat, Side
from pinochle.engine.tricks import first_leads, last_trick_points, legal_cards, points_in
from pinochle.engine.view import View
from pinochle.rules import Rules
from pinochle.words.points import in_style

from .hand import Hand


class ContractHand(Hand):
    """A hand played to a bid and scored in points. Forms override the class methods."""

    @classmethod
    def pile_sizes(cls, rules: Rules, dealer: Seat) -> dict[str, int]:
        seats = cls.dealt_in(rules, dealer)
        sizes = dict.fromkeys(seats, (rules.deck - rules.kitty) // len(seats))
        return {**sizes, "kitty": rules.kitty} if rules.kitty else sizes

    @classmethod
    def dealt_in(cls, rules: Rules, dealer: Seat) -> tuple[Seat, ...]:
        return cls.table(rules)

    @classmethod
    def sides_against(cls, rules: Rules, declarer: Seat) -> tuple[Side, ...]:
        """Who plays together once this seat has the bid, the declarers first."""
        return tuple(sorted(cls.teams(rules), key=lambda team: declarer not in team))

    @classmethod
    def melding(cls, sides: tuple[Side, ...]) -> tuple[Side, ...]:
        return sides

    @classmethod
    def made_by_meld(cls, bid: int, meld: int) -> bool:
        return False

    @classmethod
    def settle_surrender(cls, rules: Rules, contract: Contract, melds: Sequence[int]) -> Settlement:
        return scoring.settle_surrender(rules, contract, melds)

    @classmethod
    def settle_play(
        cls,
        rules: Rules,
        contract: Contract,
        melds: Sequence[int],
        tricks: Sequence[int],
        swept: bool,
    ) -> Settlement:
        return scoring.settle_play(rules, contract, melds, tricks, swept)

    @classmethod
    def swing(cls, rules: Rules) -> int:
        """About how far one hand moves the gap between two sides."""
        return rules.hand_points * 6 // 5

    @classmethod
    def conclude(cls, rules: Rules, before: Standing, result: Result) -> tuple[Standing, Side]:
        standing = before.after(result)
        return standing, ending.winners(rules, cls.teams(rules), standing, result)

    def __init__(self, rules: Rules, deal: Deal, standing: Standing) -> None:
        super().__init__(rules, deal, standing)
        self.phase = "bid"
        self.bidding = Bidding(rules, self.seats)
        self.declarer: Seat = ""
        self.bid = 0
        self.forced = False
        self.discarded: tuple[Card, ...] = ()
        self.given: dict[Seat, tuple[Card, ...]] = {}
        self.melds: dict[Seat, Meld] = {}
        self.shown: dict[Seat, Meld] = {}
        self.moon = False

    def view(self, seat: Seat) -> View:
        view = super().view(seat)
        declaring = seat == self.declarer
        if declaring or (self.declarer and self.result and self.result.sides[0].tricks):
            view.taken[self.declarer] += points_in(self.discarded, self.rules)
        saw_kitty = self.declarer and (declaring or self.rules.kitty_shown)
        received = [cards for giver, cards in self.given.items() if giver != seat]
        return replace(
            view,
            melds=dict(self.shown),
            calls=self.bidding.calls,
            declarer=self.declarer or None,
            bid=self.bid,
            kitty=self.deal.piles.get("kitty", ()) if saw_kitty else (),
            discarded=self.discarded if declaring else (),
            given=self.given.get(seat, ()),
            received=received[0] if received and seat in self.sides[0] else (),
            moon=self.moon,
            refusal=None if self.is_over else self.verdict,
        )

    def why_not(self, action: Action) -> str:
        if self.phase == "bid" and action.kind in ("bid", PASS):
            bids = [f"[{each.amount}]" for each in self.legal_actions().of_kind("bid")]
            why = f"The bids open to you are {', '.join(bids[:3])} and so on."
            if len(bids) < 2:
                why = f"You must bid {bids[0]}." if bids else "There is no higher bid."
            elif action == PASS:
                why = f"You must bid at least {bids[0]}."
            return in_style(why, "classic")  # as the action itself is written
        if self.phase == "bid" and action == MISDEAL:
            return "The rules give this hand no misdeal now."
        if self.phase == "play" and action == CLAIM:
            return "You may claim only on lead, and once in a trick."
        return super().why_not(action)

    def _offer(self) -> LegalActions:
        rules, hand = self.rules, self.held[self.to_act]
        match self.phase:
            case "bid":
                return LegalActions(self.bidding.legal(hand))
            case "discard":
                return LegalActions(selection=Selection("discard", rules.kitty, hand))
            case "trump":
                return LegalActions(map(name_trump, SUITS))
            case "pass":
                return LegalActions(selection=Selection("give", rules.pass_cards, hand))
            case "decide":
                return LegalActions([PLAY_ON, *self._alternatives_to_play()])
        if self.tricks or self.trick:
            cards = legal_cards(hand, self._trick_cards(), self.trump, rules)
        else:
            cards = first_leads(hand, self.trump, rules)
        may_claim = not self.trick and not self.verdict
        return LegalActions([*map(play, dict.fromkeys(cards)), *[CLAIM] * may_claim])

    def _take(self, action: Action) -> None:
        match action.kind:
            case "play":
                self._play(action.cards[0])
                if not self.held[self.to_act]:
                    self._score_play([])
            case "bid" | "pass":
                self._call(0 if action == PASS else action.amount)
            case "misdeal":
                self.phase, self.next_dealer = "over", self.deal.dealer
            case "discard":
                self._remove(self.declarer, action.cards)
                self.phase, self.discarded = "trump", action.cards
            case "trump":
                self._name_trump(action.suit)
            case "give":
                self._give(action.cards)
            case "surrender":
                self._finish(self.settle_surrender(self.rules, self._contract, self._side_melds))
            case "claim":
                if self.verdicts[len(self.actions)] is Verdict.HOLDS:
                    self._score_play([card for hand in self.held.values() for card in hand])
            case _:
                self.phase, self.moon = "play", action == MOON

    def _call(self, amount: int) -> None:
        if amount:
            self.bid, self.forced = amount, self.bidding.is_forced
        self.bidding = self.bidding.after(self.to_act, amount)
        if speaker := self.bidding.speaker:
            self.to_act = speaker
        elif high := self.bidding.high:
            self.declarer = self.to_act = high.seat
            self.sides = self.sides_against(self.rules, high.seat)
            self._add(high.seat, self.deal.piles.get("kitty", ()))
            self.phase = "discard" if self.rules.kitty else "trump"
        else:
            self.phase = "over"

    def _name_trump(self, suit: str) -> None:
        self.trump = suit
        if self.rules.pass_cards:
            self.phase, self.to_act = "pass", self._partner(self.declarer)
        else:
            self._meld()

    def _partner(self, seat: Seat) -> Seat:
        return next(other for other in self.sides[0] if other != seat)

    def _give(self, cards: tuple[Card, ...]) -> None:
        giver, self.to_act = self.to_act, self.declarer
        self.given[giver] = cards
        self._remove(giver, cards)
        self._add(self._partner(giver), cards)
        if giver == self.declarer:
            self._meld()

    def _meld(self) -> None:
        rules = self.rules
        for side in self.melding(self.sides):
            melds = {seat: meld_of(self.held[seat], self.trump, rules) for seat in side}
            self.melds |= melds
            total = sum(meld.total for meld in melds.values())
            if total >= scoring.meld_minimum(rules, self.declarer in side):
                self.shown |= melds
        if rules.require_marriage and not holds(self.held[self.declarer], marriage_in(self.trump)):
            settlement = self.settle_surrender(rules, self._contract, self._side_melds)
            self._finish(settlement._replace(outcome="no-marriage"))
        elif self.made_by_meld(self.bid, self._side_melds[0]):
            self._finish(self.settle_play(rules, self._contract, self._side_melds, (0, 0), False))
        else:
            self.phase = "decide" if self._alternatives_to_play() else "play"

    def _alternatives_to_play(self) -> list[Action]:
        terms = self.rules, self.bid, self._side_melds[0]
        return [SURRENDER] * scoring.may_surrender(*terms) + [MOON] * scoring.may_shoot_moon(*terms)

    @property
    def _contract(self) -> Contract:
        return Contract(self.bid, self.trump, self.moon)

    @property
    def _side_melds(self) -> list[int]:
        return [sum(self.melds.get(seat, Meld()).total for seat in side) for side in self.sides]

    def _score_play(self, claimed: list[Card]) -> None:
        """The seat to act has won the last trick, and the claimed cards with it."""
        rules = self.rules
        self.taken[self.to_act] += points_in(claimed, rules) + last_trick_points(rules)
        tricks = [sum(self.taken[seat] for seat in side) for side in self.sides]
        tricks[0] += points_in(self.discarded, rules)
        winners = {self.to_act, *(trick.winner for trick in self.tricks)}
        swept = winners <= set(self.sides[0])
        self._finish(
            self.settle_play(rules, self._contract, self._side_melds, tricks, swept), tricks
        )

    def _finish(self, settlement: Settlement, tricks: Sequence[int] = ()) -> None:
        tricks = tricks or [0] * len(self.sides)
        lost_game = settlement.outcome == "moon-missed" and self.rules.moon_failure == "lose-game"
        self.phase = "over"
        self.result = Result(
            dealer=self.deal.dealer,
            trump=self.trump,
            outcome=settlement.outcome,
            sides=tuple(map(SideResult, self.sides, self._side_melds, tricks, settlement.scores)),
            declarer=self.declarer,
            bid=self.bid,
            forced=self.forced,
            forfeit=self.sides[0] if lost_game else (),
        )

"""A hand that is played to a bid: bid, kitty, trump, pass, meld, decide, play, score."""

from typing import Any

from pinochle.engine.actions import (
    CLAIM,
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
from pinochle.engine.cards import SUITS, Card, holds, without
from pinochle.engine.claim import Verdict
from pinochle.engine.dealing import KITTY, Deal
from pinochle.engine.ledger import Ledger
from pinochle.engine.meld import Meld, marriage_in, meld_of
from pinochle.engine.scoring import Contract, Facts, points
from pinochle.engine.seating import Seat
from pinochle.engine.tricks import first_leads, legal_cards, points_in

from .hand import Hand


class ContractHand(Hand):
    def __init__(self, ledger: Ledger, deal: Deal) -> None:
        super().__init__(ledger, deal)
        self.phase = "bid"
        self.bidding = Bidding(self.rules, self.seats)
        self.declarer: Seat = ""
        self.bid = 0
        self.forced = False
        self.discarded: tuple[Card, ...] = ()
        self.given: dict[Seat, tuple[Card, ...]] = {}
        self.melds: dict[Seat, Meld] = {}
        self.shown: dict[Seat, Meld] = {}
        self.married = True
        self.moon = False

    def undealt(self) -> dict[str, tuple[Card, ...]]:
        return {KITTY: self._kitty} if self._kitty and self.phase == "bid" else {}

    @property
    def _kitty(self) -> tuple[Card, ...]:
        return self.deal.piles.get(KITTY, ())

    @property
    def _refusal(self) -> Verdict | None:
        """Of the last action, if it was a claim."""
        return None if self.is_over else self.verdicts.get(len(self.actions) - 1)

    def _also_seen_by(self, seat: Seat) -> dict[str, Any]:
        declaring, taken = bool(seat) and seat == self.declarer, dict(self.taken)
        if declaring or (self.result and self.result.sides[0].tricks):
            taken[self.declarer] += points_in(self.discarded, self.rules)
        saw_kitty = self.declarer and (declaring or self.rules.kitty_shown)
        passed = (cards for giver, cards in self.given.items() if giver != seat)
        received = next(passed, ()) if seat in self.sides[0] else ()
        discarded = self.discarded if declaring else ()
        new = without(received + self._kitty * declaring, discarded)
        if new:
            plays = (play for trick in self.tricks for play in trick.plays)
            new = without(new, (card for by, card in (*plays, *self.trick) if by == seat))
        return {
            "taken": taken,
            "melds": dict(self.shown),
            "calls": self.bidding.calls,
            "declarer": self.declarer or None,
            "bid": self.bid,
            "kitty": self._kitty if saw_kitty else (),
            "discarded": discarded,
            "given": self.given.get(seat, ()),
            "received": received,
            "new": tuple(new),
            "moon": self.moon,
            "refusal": self._refusal,
        }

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
        may_claim = not self.trick and not self._refusal
        return LegalActions([*map(play, dict.fromkeys(cards)), *[CLAIM] * may_claim])

    def _take(self, action: Action) -> None:
        seat = self.to_act
        match action.kind:
            case "play":
                self._play(action.cards[0])
                if not self.held[self.to_act]:
                    self._score_play([])
            case "bid" | "pass":
                self._call(0 if action == PASS else action.amount)
            case "misdeal":
                self._tell("misdeal", seat)
                self.phase, self.next_dealer = "over", self.deal.dealer
            case "discard":
                self._tell(
                    "discard", seat, amount=len(action.cards), cards=action.cards, private=True
                )
                self._remove(seat, action.cards)
                self.phase, self.discarded = "trump", action.cards
            case "trump":
                self._name_trump(action.suit)
            case "give":
                self._give(action.cards)
            case "surrender":
                self._tell("surrender", seat)
                self._finish(self._facts, surrendered=True)
            case "claim":
                self._claim(self.verdicts[len(self.actions)])
            case "moon" | "play-on":
                self._tell(action.kind, seat)
                self.phase, self.moon = "play", action == MOON

    def _call(self, amount: int) -> None:
        forced = self.bidding.is_forced
        if amount:
            self.bid, self.forced = amount, forced
        kind = "stuck" if self.bidding.calls else "must-open"
        self._tell(kind if forced else "bid" if amount else "pass", self.to_act, amount=amount)
        self.bidding = self.bidding.after(self.to_act, amount)
        if speaker := self.bidding.speaker:
            self.to_act = speaker
        elif high := self.bidding.high:
            if not forced:
                self._tell("wins-bid", high.seat, amount=high.amount)
            self._declare(high.seat)
        else:
            self.phase = "over"

    def _declare(self, seat: Seat) -> None:
        self.declarer = self.to_act = seat
        self.sides, self.phase = self.form.sides_against(seat), "trump"
        if self._kitty:
            self._tell("kitty", seat, cards=self._kitty, private=not self.rules.kitty_shown)
            self._add(seat, self._kitty)
            self.phase = "discard"

    def _name_trump(self, suit: str) -> None:
        self._tell("trump", self.declarer, suit=suit)
        self.trump = suit
        if self.rules.pass_cards:
            self.phase, self.to_act = "pass", self.form.seating.partner_of(self.declarer)
        else:
            self._meld()

    def _give(self, cards: tuple[Card, ...]) -> None:
        giver, self.to_act = self.to_act, self.declarer
        partner = self.form.seating.partner_of(giver)
        self._tell("give", giver, to=partner, amount=len(cards), cards=cards, private=True)
        self.given[giver] = cards
        self._remove(giver, cards)
        self._add(partner, cards)
        if giver == self.declarer:
            self._meld()

    def _meld(self) -> None:
        rules = self.rules
        for side in self.form.melding(self.sides):
            melds = {seat: meld_of(self.held[seat], self.trump, rules) for seat in side}
            self.melds |= melds
            total = sum(meld.total for meld in melds.values())
            if total >= points.meld_minimum(rules, self.declarer in side):
                self.shown |= melds
        self.married = holds(self.held[self.declarer], marriage_in(self.trump))
        if self.ledger.needs_no_play(self._contract, self._facts):
            self._finish(self._facts)
        else:
            self.phase = "decide" if self._alternatives_to_play() else "play"

    def _alternatives_to_play(self) -> list[Action]:
        terms = self.rules, self.bid, self._facts.melds[0]
        return [SURRENDER] * points.may_surrender(*terms) + [MOON] * points.may_shoot_moon(*terms)

    def _claim(self, verdict: Verdict) -> None:
        if verdict is not Verdict.HOLDS:
            return self._tell("no-claim", self.to_act)
        self._tell("claim", self.to_act, cards=self.held[self.to_act])
        return self._score_play([card for hand in self.held.values() for card in hand])

    @property
    def _contract(self) -> Contract:
        return Contract(self.bid, self.trump, self.moon)

    @property
    def _facts(self) -> Facts:
        """As they stand before any trick."""
        melds = (sum(self.melds.get(seat, Meld()).total for seat in side) for side in self.sides)
        return Facts(tuple(melds), (0,) * len(self.sides), married=self.married)

    def _score_play(self, claimed: list[Card]) -> None:
        """The seat to act has won the last trick, and the claimed cards with it."""
        rules = self.rules
        self.taken[self.to_act] += points_in(claimed, rules) + rules.pack.last_trick
        tricks = [sum(self.taken[seat] for seat in side) for side in self.sides]
        tricks[0] += points_in(self.discarded, rules)
        winners = {self.to_act, *(trick.winner for trick in self.tricks)}
        self._finish(
            self._facts._replace(tricks=tuple(tricks), swept=winners <= set(self.sides[0]))
        )

    def _finish(self, facts: Facts, surrendered: bool = False) -> None:
        hand = self.deal.dealer, self.declarer, self._contract, facts
        self.phase = "over"
        self.result = self.ledger.score(*hand, surrendered=surrendered, forced=self.forced)

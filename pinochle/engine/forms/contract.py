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
from pinochle.engine.cards import SUITS, Card, holds, length, without
from pinochle.engine.claim import Verdict
from pinochle.engine.dealing import KITTY, Deal
from pinochle.engine.ledger import Ledger
from pinochle.engine.meld import (
    Combination,
    Meld,
    has_marriage,
    marriage_in,
    meld_of,
    names_no_trump,
)
from pinochle.engine.scoring import Contract, Facts, points
from pinochle.engine.seating import Seat
from pinochle.engine.tricks import first_leader, first_leads, legal_cards, points_in

from .hand import Hand


class ContractHand(Hand):
    def __init__(self, ledger: Ledger, deal: Deal) -> None:
        super().__init__(ledger, deal)
        self.phase = "bid"
        self.bidding = Bidding(self.rules, self.seats)
        self.declarer: Seat = ""
        self.bid = 0
        self.forced = False
        self.kitty_is_taken = False
        self.discarded: tuple[Card, ...] = ()
        self.buried_trumps: int | None = None
        self.given: dict[Seat, tuple[Card, ...]] = {}
        self.received: dict[Seat, tuple[Card, ...]] = {}
        self.melds: dict[Seat, Meld] = {}
        self.shown: dict[Seat, Meld] = {}
        self.aces: dict[Seat, Combination] = {}
        self.married = True
        self.moon = False

    def undealt(self) -> dict[str, tuple[Card, ...]]:
        return (
            {KITTY: self._kitty}
            if self._kitty and not self.kitty_is_taken and not self.is_over
            else {}
        )

    @property
    def _kitty(self) -> tuple[Card, ...]:
        return self.deal.piles.get(KITTY, ())

    @property
    def _discards_score(self) -> int:
        return points_in(self.discarded, self.rules) if self.rules.kitty_counts else 0

    @property
    def _refusal(self) -> Verdict | None:
        """Of the last action, if it was a claim."""
        return None if self.is_over else self.verdicts.get(len(self.actions) - 1)

    def _also_seen_by(self, seat: Seat) -> dict[str, Any]:
        declaring, taken = bool(seat) and seat == self.declarer, dict(self.taken)
        is_known = declaring or (self.result and self.result.was_played)
        if discards_score := self._discards_score if is_known else 0:
            taken[self.declarer] += discards_score
        saw_kitty = self.kitty_is_taken and (declaring or self.rules.kitty_shown)
        kitty, received = self._kitty if saw_kitty else (), self.received.get(seat, ())
        discarded = self.discarded if declaring else ()
        new = without(received + kitty * declaring, discarded)
        if new:
            plays = (play for trick in self.tricks for play in trick.plays)
            new = without(new, (card for by, card in (*plays, *self.trick) if by == seat))
        return {
            "taken": taken,
            "melds": dict(self.shown),
            "calls": self.bidding.calls,
            "declarer": self.declarer or None,
            "bid": self.bid,
            "kitty": kitty,
            "discarded": discarded,
            "discards_score": discards_score,
            "buried_trumps": self.buried_trumps,
            "aces": dict(self.aces),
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
                self.discarded = action.cards
                self._prepare()
            case "trump":
                self._tell("trump", seat, suit=action.suit)
                self.trump = action.suit
                self._prepare()
            case "give":
                self._give(action.cards)
            case "surrender":
                self._tell("surrender", seat)
                self._finish(self._facts, surrendered=True)
            case "claim":
                self._claim(self.verdicts[len(self.actions)])
            case "moon" | "play-on":
                self._tell(action.kind, seat)
                self.moon = action == MOON
                self._start_play()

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
        self.sides = self.form.sides_against(seat)
        if names_no_trump(self.rules) and not has_marriage(self.held[seat]):
            self._tell("no-trump", seat)
            self._meld()
        else:
            self._prepare()

    def _prepare(self) -> None:
        """Go on to what is next of the kitty and trump, in either order, and then the pass."""
        rules, declarer = self.rules, self.declarer
        if self._kitty and not self.kitty_is_taken and (self.trump or not rules.trump_first):
            self._tell("kitty", declarer, cards=self._kitty, private=not rules.kitty_shown)
            self._add(declarer, self._kitty)
            self.phase, self.kitty_is_taken = "discard", True
            return
        if not self.trump:
            self.phase = "trump"
            return
        if self.discarded and rules.buried_trump == "announced":
            self.buried_trumps = length(self.discarded, self.trump)
            self._tell("buried-trump", declarer, amount=self.buried_trumps)
        if rules.pass_cards:
            self.phase, self.to_act = "pass", self.form.seating.partner_of(declarer)
        else:
            self._meld()

    def _give(self, cards: tuple[Card, ...]) -> None:
        giver, self.to_act = self.to_act, self.declarer
        self.given[giver] = cards
        self._remove(giver, cards)
        if giver != self.declarer and self.rules.pass_order == "together":
            self._tell("put-down", giver, amount=len(cards), cards=cards, private=True)
            return
        for seat, passed in self.given.items():
            if (to := self.form.seating.partner_of(seat)) not in self.received:
                self._tell("give", seat, to=to, amount=len(passed), cards=passed, private=True)
                self.received[to] = passed
                self._add(to, passed)
        if giver == self.declarer:
            self._meld()

    def _meld(self) -> None:
        rules, self._melded_at = self.rules, len(self.actions)
        for side in self.form.melding(self.sides):
            melds = {seat: meld_of(self.held[seat], self.trump, rules) for seat in side}
            self.melds |= melds
            total = sum(meld.total for meld in melds.values())
            if total >= points.meld_minimum(rules, self.declarer in side):
                self.shown |= melds
            elif rules.declare_aces:
                self.aces |= {s: part for s in side for part in melds[s] if part.key == "aces"}
        self.married = holds(self.held[self.declarer], marriage_in(self.trump))
        if self.ledger.needs_no_play(self._contract, self._facts):
            self._finish(self._facts)
        elif self._alternatives_to_play():
            self.phase = "decide"
        else:
            self._start_play()

    def _start_play(self) -> None:
        self.phase, self.to_act = "play", first_leader(self.rules, self.seats, self.declarer)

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
        tricks[0] += self._discards_score
        winners = {self.to_act, *(trick.winner for trick in self.tricks)}
        took = tuple(not winners.isdisjoint(side) for side in self.sides)
        self._finish(self._facts._replace(tricks=tuple(tricks), swept=not any(took[1:]), took=took))

    def _finish(self, facts: Facts, surrendered: bool = False) -> None:
        hand = self.deal.dealer, self.declarer, self._contract, facts
        self.phase = "over"
        self.result = self.ledger.score(*hand, surrendered=surrendered, forced=self.forced)

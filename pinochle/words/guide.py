"""How to play, written for the rules in force."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from pinochle.engine.bidding import bids_from
from pinochle.engine.forms import form_of
from pinochle.engine.meld import around, meld_of, roundhouse_bonus
from pinochle.engine.scoring import chips, ending, points
from pinochle.engine.tricks import card_values
from pinochle.phrases import guide, listed, names
from pinochle.rules import Rules
from pinochle.rules.options import OPTIONS

from .voice import Voice

Text = Iterator[str]


class Guide:
    def __init__(self, rules: Rules, voice: Voice) -> None:
        self.rules, self.form, self.voice, self.say = rules, form_of(rules), voice, voice.say

    def sections(self) -> dict[str, list[str]]:
        """The paragraphs under each of `guide.TITLES` that has any."""
        writers = {"contract": self._with_a_contract, "stock": self._with_a_stock}[self.form.play]()
        written = {key: list(paragraphs) for key, paragraphs in writers.items()}
        return {key: paragraphs for key, paragraphs in written.items() if paragraphs}

    def _with_a_contract(self) -> dict[str, Text]:
        giving_up, scoring = {
            "points": (self._giving_up(), self._points()),
            "chips": (iter(()), self._chips()),
        }[self.form.scoring.unit]
        return {
            "idea": self._idea(),
            "cards": self._cards(),
            "bidding": self._bidding(),
            "trump": self._trump(),
            "meld": self._meld(),
            "giving-up": giving_up,
            "tricks": self._tricks(),
            "scoring": scoring,
            "winning": self._winning(),
        }

    def _with_a_stock(self) -> dict[str, Text]:
        turned = self.say(guide.TURNED_CARD, dix=self.rules.dix[0])
        calling_out = self.say(guide.CALLING_OUT, target=self.rules.target)
        return {
            "idea": iter([self._us_and_them(guide.TWO_PLAYERS)]),
            "cards": self._cards(),
            "stock": iter([turned, guide.STOCK_TRICK, self._trick_points()]),
            "meld": iter([guide.TABLING, guide.DIX]),
            "ending": iter([guide.LAST_DRAW, *self._duties()]),
            "winning": iter([calling_out, self.say(guide.NO_CALL, rise=ending.TARGET_RISE)]),
        }

    def _value_of(self, key: str) -> str:
        """In the option's own words."""
        return self.say(OPTIONS[key].describe(getattr(self.rules, key))).lower()

    def _us_and_them(self, phrase: str) -> str:
        seating, who = self.form.seating, self.voice.who
        us = seating.team_of(self.voice.you or seating.seats[0])
        them = (seat for seat in seating.seats if seat not in us)
        return self.say(phrase, us=who(*us), them=who(*them), all=who(*seating.seats))

    def _idea(self) -> Text:
        seating = self.form.seating
        if self.form.defenders_unite:
            yield guide.ONE_AGAINST_ALL
        else:
            yield self._us_and_them(guide.TEAMS if len(seating.teams[0]) > 1 else guide.EACH_ALONE)
        if seating.dealer_sits_out:
            yield guide.DEALER_SITS_OUT

    def _cards(self) -> Text:
        rules, pack, seating = self.rules, self.rules.pack, self.form.seating
        ranks = ", ".join(names.RANKS[rank] for rank in reversed(pack.ranks))
        yield self.say(guide.DECK, size=pack.size, copies=names.NUMBERS[pack.copies], ranks=ranks)
        dealer = seating.seats[0]
        cards = self.form.pile_sizes(rules, dealer)[seating.dealt_in(dealer)[0]]
        phrase = guide.DEAL_WITH_KITTY if rules.kitty else guide.DEAL
        yield self.say(phrase, cards=cards, size=rules.kitty)
        if rules.misdeal != "off" and pack.has_nines:
            yield self.say(guide.MISDEAL, hand=self._value_of("misdeal"))

    def _steps(self) -> str:
        firsts: dict[int, int] = {}  # the bid from which each size of step applies
        for low, high in pairwise(bids_from(self.rules, 0)):
            firsts.setdefault(high - low, low)
        return listed(
            self.say(guide.LATER_STEP if later else guide.FIRST_STEP, step=step, low=low)
            for later, (step, low) in enumerate(firsts.items())
        )

    def _bidding(self) -> Text:
        rules = self.rules
        yield guide.A_BID
        lowest, rounds = bids_from(rules, 0)[0], guide.ROUNDS[rules.bidding_rounds]
        yield self.say(guide.BIDDING, lowest=lowest, steps=self._steps(), rounds=rounds)
        yield guide.MUST_OPEN if rules.forced_opening else guide.ALL_PASS[rules.all_pass]
        if rules.mandatory_bids != "off":
            yield self.say(guide.MANDATORY, melds=self._value_of("mandatory_bids"))
        if rules.meld_bidding != "off" and not OPTIONS["meld_bidding"].idle(rules):
            yield self.say(guide.MELD_BIDS, top=self.say(guide.TOP_MELD_BIDS[rules.meld_bidding]))

    def _trump(self) -> Text:
        rules = self.rules
        if rules.kitty:
            yield self.say(
                guide.KITTY, shown=guide.KITTY_SHOWN[rules.kitty_shown], size=rules.kitty
            )
        yield guide.NAMING_TRUMP
        if rules.pass_cards:
            yield self.say(guide.PASS, size=rules.pass_cards)
        if rules.require_marriage:
            yield guide.MARRIAGE_NEEDED

    def _meld(self) -> Text:
        rules, roundhouse = self.rules, around("K") + around("Q")
        yield guide.MELD
        yield guide.CLASSES
        alone = meld_of(roundhouse, "S", rules).total
        with_run = meld_of((*roundhouse, "AS", "TS", "JS"), "S", rules).total
        yield self.say(guide.ROUNDHOUSE, alone=alone, run=with_run - alone)
        if rules.run_extra:
            yield self.say(guide.RUN_EXTRA, extra=rules.run_extra)
        if (bonus := roundhouse_bonus(rules)) and not OPTIONS["double_roundhouse"].idle(rules):
            yield self.say(guide.DOUBLE_ROUNDHOUSE, bonus=bonus)
        yield from self._minimums(points.meld_minimum, guide.LEAST_MELD)

    def _minimums(self, minimum: Callable[[Rules, bool], int], need: str) -> Text:
        usual, declarers = minimum(self.rules, False), minimum(self.rules, True)
        if usual:
            yield self.say(guide.EACH_SIDE_NEEDS, need=self.say(need, least=usual))
        if declarers > usual:
            yield self.say(guide.DECLARERS_NEED, need=self.say(need, least=declarers))

    def _giving_up(self) -> Text:
        rules = self.rules
        if rules.surrender != "never":
            award = guide.AWARDS[rules.surrender_award]
            if rules.surrender_award == "meld" and rules.surrender_bonus:
                award = self.say(guide.MELD_AND_BONUS, bonus=rules.surrender_bonus)
            far = points.far_from_made(rules)
            yield self.say(guide.SURRENDER[rules.surrender], far=far, award=award)
        if rules.moon != "off":
            how, price = self._value_of("moon_score"), self._value_of("moon_failure")
            yield self.say(
                guide.MOON[rules.moon], value=points.moon_value(rules), how=how, price=price
            )

    def _duties(self) -> Text:
        rules = self.rules
        yield guide.FOLLOW[rules.must_trump]
        if rules.must_beat != "never":
            yield guide.BEAT[rules.must_beat]
        if rules.must_beat == "always" and rules.beat_after_ruff:
            yield guide.BEAT_AFTER_RUFF

    def _trick_points(self) -> str:
        pack, value = self.rules.pack, card_values(self.rules.card_points)
        values = listed(
            self.say(guide.RANK_POINTS, ranks=names.RANKS_PLURAL[rank], points=value[rank + "S"])
            for rank in reversed(pack.ranks)
            if value[rank + "S"]
        )
        return self.say(guide.TRICK_POINTS, values=values, last=pack.last_trick, all=pack.points)

    def _tricks(self) -> Text:
        yield self.say(guide.A_TRICK, lead=self._value_of("initial_lead"))
        yield from self._duties()
        yield self._trick_points()
        yield guide.CLAIM

    def _points(self) -> Text:
        yield guide.POINTS
        yield from self._minimums(points.trick_minimum, guide.LEAST_TRICKS[self.rules.unsaved_meld])

    def _chips(self) -> Text:
        lowest = bids_from(self.rules, 0)[0]
        values = [self.say(guide.LOWEST_CHIPS, chips=chips.chip_value(lowest), bid=lowest)] + [
            self.say(guide.MORE_CHIPS, chips=value, bid=bid)
            for bid, value in chips.VALUES.items()
            if bid > lowest
        ]
        yield self.say(guide.CHIP_VALUES, values=listed(values))
        yield guide.CHIPS
        if self.rules.spades_double:
            yield guide.SPADES_DOUBLE

    def _winning(self) -> Text:
        rules = self.rules
        if rules.game_over == "hands":
            yield self.say(guide.BY_HANDS, hands=rules.hands)
        else:
            yield self.say(guide.GOING_OUT[rules.winner], target=rules.target)
            yield self.say(guide.FALLING, depth=-rules.target)
        if rules.set_limit:
            yield self.say(guide.SET_LIMIT, sets=rules.set_limit)

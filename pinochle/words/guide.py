"""How to play, written for the rules in force."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from pinochle.engine.bidding import Bidding
from pinochle.engine.forms import form_of
from pinochle.engine.leadback import leadback_applies
from pinochle.engine.meld import around, marriage_in, meld_of, roundhouse_bonus, run_in
from pinochle.engine.meld_bids import convention, counted_from
from pinochle.engine.scoring import chips, ending, points
from pinochle.engine.tricks import card_values, must_open_with_trump
from pinochle.phrases import guide, listed, names
from pinochle.rules import Rules
from pinochle.rules.bids import bids_from, lowest_bid
from pinochle.rules.options import OPTIONS
from pinochle.rules.options.scoring import CHIP_BIDS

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
            "stock": iter([turned, guide.STOCK_TRICK, self.trick_points()]),
            "meld": self._tabling(),
            "ending": iter([guide.LAST_DRAW, *self._duties()]),
            "winning": iter([calling_out, self.say(guide.NO_CALL, rise=ending.TARGET_RISE)]),
        }

    def _tabling(self) -> Text:
        yield guide.TABLING
        if self.rules.double_pinochle:
            once, double = self.rules.pinochle[:2]
            yield self.say(guide.DOUBLE_PINOCHLE, once=once, double=double)
        yield guide.DIX

    def _is_used(self, key: str) -> bool:
        """Whether an option is set otherwise than its default, and has an effect."""
        option = OPTIONS[key]
        return getattr(self.rules, key) != option.default and not option.idle(self.rules)

    def _if_used(self, *keys: str) -> Text:
        """In the options' own sentences."""
        for key in filter(self._is_used, keys):
            yield self.say(OPTIONS[key].sentence(getattr(self.rules, key)))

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

    def hand_size(self) -> int:
        dealer = self.form.seating.seats[0]
        return self.form.pile_sizes(self.rules, dealer)[self.form.seating.dealt_in(dealer)[0]]

    def _cards(self) -> Text:
        rules, pack = self.rules, self.rules.pack
        ranks = ", ".join(names.RANKS[rank] for rank in reversed(pack.ranks))
        yield self.say(guide.DECK, size=pack.size, copies=names.NUMBERS[pack.copies], ranks=ranks)
        phrase = guide.DEAL_WITH_KITTY if rules.kitty else guide.DEAL
        yield self.say(phrase, cards=self.hand_size(), size=rules.kitty)
        if self._is_used("misdeal"):
            yield self.say(guide.MISDEAL, hand=self._value_of("misdeal"))

    def steps(self) -> str:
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
        lowest, rounds = lowest_bid(rules), guide.ROUNDS[rules.bidding_rounds]
        yield self.say(guide.BIDDING, lowest=lowest, steps=self.steps(), rounds=rounds)
        if self._is_used("stuck_bid"):
            yield self.say(guide.STUCK_LOWER, bid=rules.stuck_bid)
        else:
            yield guide.MUST_OPEN if rules.forced_opening else guide.ALL_PASS[rules.all_pass]
        yield from self._if_used("bid_needs_marriage")
        if rules.mandatory_bids != "off":
            yield self.say(guide.MANDATORY, melds=self._value_of("mandatory_bids"))
        yield from self.meld_bids()

    def meld_bids(self) -> Text:
        rules, say = self.rules, self.say
        if convention(rules) == "single-deck":
            yield say(guide.JUMPS, base=counted_from(Bidding(rules, self.form.seating.seats)))
        elif convention(rules):
            opening, top = guide.OPENINGS[rules.min_bid], guide.TOP_MELD_BIDS[rules.meld_bidding]
            yield say(guide.MELD_BIDS, opening=say(opening), top=say(top))

    def kitty(self) -> str:
        shown = guide.KITTY_SHOWN[self.rules.kitty_shown]
        count = guide.DISCARDS_COUNT[self.rules.kitty_counts]
        return self.say(guide.KITTY, shown=shown, size=self.rules.kitty, count=count)

    def _trump(self) -> Text:
        rules, kitty = self.rules, self.kitty()
        if rules.kitty and not rules.trump_first:
            yield kitty
        yield guide.NAMING_TRUMP
        if self._is_used("trump_first"):
            yield from self._if_used("trump_first")
            yield kitty
        yield from self._if_used("buried_trump")
        if rules.pass_cards:
            yield self.say(guide.PASS[rules.pass_order], size=rules.pass_cards)
        if rules.require_marriage:
            yield self.say(guide.MARRIAGE_NEEDED, is_set=guide.IS_SET[rules.set_penalty])
        if self._is_used("no_marriage"):
            yield guide.NO_TRUMP

    def _meld(self) -> Text:
        rules, roundhouse = self.rules, around("K") + around("Q")
        yield guide.MELD
        yield guide.CLASSES
        alone = meld_of(roundhouse, "S", rules).total
        with_run = meld_of((*roundhouse, "AS", "TS", "JS"), "S", rules).total
        yield self.say(guide.ROUNDHOUSE, alone=alone, run=with_run - alone)
        if rules.run_extra:
            yield self.say(guide.RUN_EXTRA, extra=rules.run_extra)
        if self._is_used("run_marriage"):
            total = meld_of((*run_in("S"), *marriage_in("S")), "S", rules).total
            yield self.say(guide.RUN_MARRIAGE, total=total)
        if (bonus := roundhouse_bonus(rules)) and not OPTIONS["double_roundhouse"].idle(rules):
            yield self.say(guide.DOUBLE_ROUNDHOUSE, bonus=bonus)
        yield from self._minimums(points.meld_minimum, guide.LEAST_MELD)
        yield from self._if_used("board_set", "declare_aces")

    def _minimums(self, minimum: Callable[[Rules, bool], int], need: str) -> Text:
        usual, declarers = minimum(self.rules, False), minimum(self.rules, True)
        if usual:
            yield self.say(guide.EACH_SIDE_NEEDS, need=self.say(need, least=usual))
        if declarers > usual:
            yield self.say(guide.DECLARERS_NEED, need=self.say(need, least=declarers))

    def _giving_up(self) -> Text:
        rules = self.rules
        if not OPTIONS["surrender_award"].idle(rules):
            far, price = points.far_from_made(rules), guide.BE_SET[rules.set_penalty]
            yield self.say(
                guide.SURRENDER[rules.surrender], far=far, price=price, award=self._award()
            )
        if rules.moon != "off":
            how, price = self._value_of("moon_score"), guide.MISSED_MOON[rules.set_penalty]
            if rules.moon_failure == "lose-game":
                price = self._value_of("moon_failure")
            yield self.say(
                guide.MOON[rules.moon], value=points.moon_value(rules), how=how, price=price
            )

    def _award(self) -> str:
        """What a surrender gives the defenders."""
        rules, award = self.rules, guide.AWARDS[self.rules.surrender_award]
        if rules.surrender_award == "nothing":
            return guide.ONLY_THE_BID if rules.set_award == "bid" else award
        if rules.surrender_bonus:
            award = self.say(guide.MELD_AND_BONUS, bonus=rules.surrender_bonus)
        return self.say(guide.AND_THE_BID, award=award) if rules.set_award == "bid" else award

    def _duties(self) -> Text:
        rules = self.rules
        yield guide.FOLLOW[rules.must_trump]
        if rules.must_beat != "never":
            yield guide.BEAT[rules.must_beat]
        if rules.must_beat == "always" and rules.beat_after_ruff:
            yield guide.BEAT_AFTER_RUFF

    def trick_points(self) -> str:
        pack, value = self.rules.pack, card_values(self.rules.card_points)
        values = listed(
            self.say(guide.RANK_POINTS, ranks=names.RANKS_PLURAL[rank], points=value[rank + "S"])
            for rank in reversed(pack.ranks)
            if value[rank + "S"]
        )
        return self.say(guide.TRICK_POINTS, values=values, last=pack.last_trick, all=pack.points)

    def _tricks(self) -> Text:
        lead = "trump" if must_open_with_trump(self.rules) else "any"
        leader, card = self._value_of("first_lead"), OPTIONS["initial_lead"].describe(lead).lower()
        yield self.say(guide.A_TRICK, leader=leader, lead=card)
        yield from self._duties()
        yield self.trick_points()
        if leadback_applies(self.rules):
            yield guide.LEADBACK
        yield guide.CLAIM

    def _points(self) -> Text:
        rules = self.rules
        phrase = guide.POINTS if rules.made_score == "total" else guide.POINTS_FOR_THE_BID
        yield self.say(phrase, penalty=guide.PENALTIES[rules.set_penalty])
        if rules.save_meld == "trick":
            yield guide.ANY_TRICK
        yield from self._minimums(points.trick_minimum, guide.LEAST_TRICKS[rules.unsaved_meld])
        yield from self._if_used("set_award", "set_bonus")

    def chip_values(self) -> str:
        lowest = lowest_bid(self.rules)
        values = (
            self.say(phrase, chips=chips.chip_value(self.rules, bid), bid=bid)
            for phrase, bid in (
                (guide.LOWEST_CHIPS, lowest),
                *((guide.MORE_CHIPS, bid) for bid in CHIP_BIDS if bid > lowest),
            )
        )
        return self.say(guide.CHIP_VALUES, values=listed(values))

    def _chips(self) -> Text:
        yield self.chip_values()
        yield guide.CHIPS
        if self.rules.spades_double:
            yield guide.SPADES_DOUBLE

    def losing_early(self) -> str:
        rules = self.rules
        phrase = {"never": guide.A_TIE, "spread": guide.SPREAD}.get(rules.lose_at, guide.FALLING)
        return self.say(phrase, depth=ending.losing_depth(rules, rules.target), target=rules.target)

    def _winning(self) -> Text:
        rules = self.rules
        if rules.game_over == "hands":
            yield self.say(guide.BY_HANDS, hands=rules.hands)
        else:
            yield self.say(guide.GOING_OUT[rules.winner], target=rules.target)
            yield self.losing_early()
        if rules.set_limit:
            yield self.say(guide.SET_LIMIT, sets=rules.set_limit)

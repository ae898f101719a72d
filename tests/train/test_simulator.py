"""The simulator that the networks learn in plays the engine's game, and sees what a player sees."""

import os
import shutil
import sys

import pytest

if sys.platform == "emscripten" or not shutil.which("cc"):
    pytest.skip("the simulator needs a C compiler", allow_module_level=True)

from random import Random

from pinochle.ai import Player
from pinochle.ai.conventions import sensible_cards
from pinochle.ai.customs import Customs
from pinochle.ai.decide.stakes import Stakes
from pinochle.ai.lanes.hand import CARDS
from pinochle.ai.lanes.playout import to_number
from pinochle.ai.learned.bid_sight import BidSight
from pinochle.ai.learned.card_sight import CardSight
from pinochle.ai.learned.shed_sight import ShedSight
from pinochle.ai.player import thinking_of
from pinochle.engine.actions import PASS, Action, bid, play
from pinochle.engine.cards import SUITS
from pinochle.engine.ledger import Ledger
from pinochle.engine.scoring import Contract, Facts
from pinochle.engine.tricks import points_in
from train.rulesets import bidding_rulesets, rulesets
from train.simulator import auctions as sim
from train.simulator.replay import cards_in, dealt, engine_hand
from train.simulator.shedding import AlikeTables
from train.simulator.tables import EVERY_SEAT, Tables
from train.simulator.terms import terms_of

HANDS = int(os.environ.get("HANDS", "2"))  # for each ruleset
RULESETS = list(dict.fromkeys(rulesets("single") + rulesets("double")))


def check_sight(seen, sight, suit_facts):
    """The simulator pads each part with facts that are never true."""
    parts = [*map(sight.of_suit, sight.suits), sight.of_table()]
    for place, part in enumerate(parts):
        theirs = list(seen)[place * suit_facts :][: suit_facts if place < 4 else None]
        ours = [int(bool(fact)) for fact in part]
        assert theirs == ours + [0] * (len(theirs) - len(ours)), place


LEADBACK = 4 * 192 + 65  # the place of that fact


@pytest.mark.parametrize("rules", RULESETS, ids=str)
def test_the_simulator_follows_the_engine_card_for_card(rules):
    luck, compared = Random(0), 0
    for seed in range(HANDS):
        tables = Tables(1, [terms_of(rules)], seed, strangers=50)
        story = tables.story(0)
        hand, told = engine_hand(rules, story), 0
        while True:
            for card in story.plays[told : story.played]:
                hand.apply(play(CARDS[card]))
            if hand.is_over:
                break
            tables.look()
            seen, told, view = list(tables.sights[0]), story.played, hand.view(hand.to_act)
            check_sight(seen, CardSight(view, leadback=seen[LEADBACK]), 192)
            card = luck.choice(sensible_cards(view, leadback=seen[LEADBACK]))
            tables.cards[0], compared = to_number(card, view.trump), compared + 1
            tables.play()
        declarers, *defenders = hand.result.sides
        buried = points_in(cards_in(story.discarded), rules) * rules.kitty_counts
        assert (declarers.meld, declarers.tricks) == (story.melds[0], story.tricks[0] + buried)
        theirs = [*zip(story.melds, story.tricks, strict=True)][1 : 1 + len(defenders)]
        assert sorted((side.meld, side.tricks) for side in defenders) == sorted(theirs)
    assert compared


@pytest.mark.parametrize("rules", [r for r in RULESETS if r.kitty or r.pass_cards], ids=str)
def test_a_seat_that_sheds_sees_the_same_in_both(rules):
    for seed in range(HANDS):
        tables, luck, gone = AlikeTables(1, [terms_of(rules)], seed, alike=1), Random(seed), ()
        hand, trump = engine_hand(rules, tables.story(0), True), SUITS[tables.story(0).trump]
        for _ in range(rules.kitty + 2 * rules.pass_cards):
            if len(gone) == rules.pass_cards > 0:
                hand.apply(Action.of("give", gone))
                gone = ()
            tables.look_to_shed()
            sight = ShedSight(hand.view(hand.to_act), trump, gone)
            check_sight(tables.shed_sights[0], sight, 80)
            gone += (luck.choice(sight.held),)
            tables.cards[0] = to_number(gone[-1], trump)
            tables.shed()


def book_records(rules):
    tables = AlikeTables(200, [terms_of(rules)], seed=0, sound_seats=EVERY_SEAT)
    tables.shed_by_rule(tables.most_to_shed)
    return tables.records()


def customary_calls(customs):
    if not customs.may_pass:
        return {customs.least}
    calls = set() if customs.must_save else {0}
    if customs.true_signal and not customs.partner_has_won:
        calls.add(customs.true_signal)
    return calls | ({customs.least, *customs.jumps} if customs.may_bid_to_play else set())


def check_stakes(hand, asked, outcome, figures):
    """The simulator has its own idea of when to give up, so either settlement will do."""
    stakes, sides = Stakes(thinking_of(Player(6), asked), hand.declarer), len(hand.sides)
    order = [0, 1] if sides == 2 else [hand.seats.index(side[0]) for side in hand.sides]
    order = [(at - order[0]) % 3 for at in order]
    melds, tricks = (tuple(each[at] for at in order) for each in (outcome.melds, outcome.tricks))
    contract, facts = Contract(hand.bid, SUITS[outcome.trump]), Facts(melds, tricks)
    facts = facts._replace(married=outcome.married)
    before = stakes.race.chance(asked.scores, played=0) * stakes.plays_to_win
    ways = [stakes.trial(contract, [facts], decided=True), stakes.surrendering(contract, [facts])]
    assert [figures[sim.SCORE], figures[sim.MARGIN], figures[sim.WINS]] in [
        pytest.approx(
            [way.score / stakes.swing, way.margin / stakes.swing, 5 * (way.wins - before)], abs=1e-4
        )
        for way in ways[: 1 + (hand.rules.surrender != "never" or not outcome.married)]
    ]


@pytest.mark.parametrize("rules", dict.fromkeys(r for _, r in bidding_rulesets()), ids=str)
def test_the_simulator_follows_the_engine_call_for_call(rules):
    records, luck, auctions = book_records(rules), Random(0), sim.Auctions(1)
    contests = (sim.Contest * 1)(sim.contest_of(rules, records))
    for seed in range(3 * HANDS):
        auctions.open(contests, seed, strangers=50)
        minutes, start = auctions.minutes(0), Ledger(rules).standing
        seats, record = dealt(rules, []).seats, records[minutes.record]
        turned = [(at + minutes.rotation) % len(seats) for at in range(len(seats))]
        scores = dict(zip(seats, minutes.scores, strict=False))
        standing = start._replace(scores=scores, hands=minutes.hands_played)
        hand = dealt(rules, [record.dealt[at] for at in turned], standing=standing)
        while True:
            for amount in minutes.calls[len(hand.bidding.calls) : minutes.called]:
                hand.apply(bid(amount) if amount else PASS)
            if not auctions.look():
                break
            customs = Customs(view := hand.view(hand.to_act))
            check_sight(auctions.sights[0], BidSight(view, customs), sim.BID_SUIT_FACTS)
            amounts = [0, customs.true_signal, *range(customs.least, customs.least + 160, 10)]
            options = list(auctions.options[0])
            usual = [at for at, kind in enumerate(options) if kind == sim.CUSTOMARY]
            assert {amounts[at] for at in usual} == customary_calls(customs)
            auctions.choices[0] = luck.choice([*usual[:2] * 9, *usual])
            auctions.call(trying=True)
        assert hand.phase != "bid"
        if hand.declarer:
            auctions.appraise()
            outcome = record.by[turned[seats.index(hand.declarer)]]
            check_stakes(hand, view, outcome, auctions.figures[0])

import re
from itertools import pairwise
from random import Random

import pytest

from pinochle import Game, PinochleError, count_meld
from pinochle.ai import Player
from pinochle.ai.lanes import policy
from pinochle.ai.player import think, thinking_of
from pinochle.coach import analyze_bid, hint
from pinochle.coach.analysis import Analyst
from pinochle.coach.card_reasons import CardReason
from pinochle.coach.counter import count_cards
from pinochle.coach.hints import second_look
from pinochle.coach.reasons import reason_for
from pinochle.engine.cards import HEIGHT, holds, without
from pinochle.engine.game import history_of
from pinochle.phrases import names
from pinochle.words.voice import Voice
from tests.ai.test_fair_play import RULESETS, one_of_each_kind, positions
from tests.support.checker import redealt
from tests.support.tables import game_at

VOICE = Voice("classic")
SUIT = {name: suit for suit, name in names.SUITS.items()}
RANK = {name: rank for rank, name in names.RANKS.items()}
PARTNER_TRUMPED = "pass; bid 150; pass; pass; trump S; play AH; play 9S; play JH"
PILES = {
    "S": "KH QH AC AC TC TC KC KC QC QC JC JC",
    "W": "AH",
    "E": "JH JH 9H",
    "N": "9S 9S JS JS QS QS KS KS TS TS AS AS",
}


def test_a_hint_has_an_action_a_reason_and_estimates():
    advice = hint(
        game_at("single-deck-no-pass&surrender=never", PARTNER_TRUMPED, **PILES).view("S")
    )
    assert advice.action == "play KH"
    assert advice.reason == "Give the king of hearts: North’s nine is sure to win."
    assert set(advice.estimates) == {"play KH", "play QH"}
    assert 150 < advice.estimates["play QH"] <= advice.estimates["play KH"] <= 250


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.bulk
def test_no_aid_changes_when_the_hidden_cards_do(rules):
    for hand in one_of_each_kind(rules):
        views = [each.view(hand.to_act) for each in (hand, redealt(hand, hand.to_act, Random(1)))]
        first, second = (hint(view, level=2) for view in views)
        assert first == second
        assert set(first.estimates) == set(hand.legal_actions().of_kind("play"))
        assert count_cards(views[0]) == count_cards(views[1])
        if hand.phase == "bid":
            assert analyze_bid(views[0], 550) == analyze_bid(views[1], 550)


def winners_possible(hand, action):
    """Who can take the trick after this card, on the real cards, however the rest play."""
    copy = hand.rewound(len(hand.actions))
    copy.apply(action)
    if not copy.trick:
        return {copy.tricks[-1].winner}
    return set().union(*(winners_possible(copy, each) for each in copy.legal_actions()))


def facts(hand, action, choice):
    """For each thing that a reason may state, whether it is so in the real deal."""
    seat, mine, rules = hand.to_act, hand.held[hand.to_act], hand.rules
    card, kept = (action.cards or [""])[0], without(mine, action.cards)
    trump = hand.trump or choice.suit
    others = [each for other in hand.seats if other != seat for each in hand.held[other]]

    def length(cards, suit):
        return sum(each[1] == suit for each in cards)

    def meld(cards):
        return count_meld(cards, trump, rules).total

    return {
        r"([NESW])\w+’s \w+ is sure to win": lambda who: winners_possible(hand, action) == {who},
        r"([NESW])\w+’s (\w+) is": lambda who, rank: (
            (who, RANK[rank]) in [(s, c[0]) for s, c in hand.trick]
        ),
        r"it takes the trick": lambda: winners_possible(hand, action) == {seat},
        r"no higher \w+ is still out": lambda: all(
            HEIGHT[c] <= HEIGHT[card] for c in others if c[1] == card[1]
        ),
        r"([NESW])\w+ is out of (\w+)": lambda who, suit: not length(hand.held[who], SUIT[suit]),
        r"([NESW])\w+ holds the ace of (\w+)": lambda who, suit: "A" + SUIT[suit] in hand.held[who],
        r"you have (\d+) (\w+)": lambda count, suit: length(mine, SUIT[suit]) == int(count),
        r"you hold (\d+), with (\d+) meld": lambda count, points: (
            (length(mine, trump), meld(mine)) == (int(count), int(points))
        ),
        r"no lower card to guard it": lambda: length(mine, card[1]) == mine.count(card),
        r"the only card": lambda: len(hand.legal_actions().of_kind("play")) == 1,
        r"gives away no points": lambda: card[0] in "9JQ",
        r"all your meld": lambda: meld(kept) == meld(mine),
        r"every trump": lambda: length(kept, trump) == length(mine, trump),
        r"can trump (\w+)": lambda suit: not length(kept, SUIT[suit]) and SUIT[suit] != trump,
        r"([NESW])\w+ has the bid for your side": lambda who: hand.bidding.high.seat == who,
    }


@pytest.mark.bulk
def test_the_facts_in_a_reason_hold():
    stated, every = set(), set()
    for rules, seed in [
        (r, s) for r in ("single-deck", "single-deck-kitty", "double-deck") for s in range(6)
    ]:
        game = Game(f"{rules}&surrender=never", seed)
        while not game.results:
            hand, view = history_of(game).hands[-1], game.view(game.to_act)
            choice = think(thinking_of(Player(2 if view.phase == "bid" else 3), view))
            reason = reason_for(choice, view, VOICE)
            for pattern, holds_true in facts(hand, choice.action, choice).items():
                every.add(pattern)
                if found := re.search(pattern, reason):
                    stated.add(pattern)
                    assert holds_true(*found.groups()), reason
            game.apply(choice.action)
    assert stated == every


def test_every_rule_of_the_policy_has_words():
    assert all(hasattr(CardReason, rule.__name__) for rule in policy.LEADS + policy.FOLLOWS)


@pytest.mark.parametrize("rules", RULESETS)
def test_the_counter_is_right(rules):
    for hand in positions(rules, 2):
        view = hand.view(hand.seats[0])
        assert holds(count_cards(view).out, [c for seat in hand.seats[1:] for c in hand.held[seat]])
        for seat, known in count_cards(view).seats.items():
            assert holds(hand.held[seat], known.holds)
            assert holds(known.may_hold, hand.held[seat])


def test_the_coach_speaks_up_only_over_a_worse_move():
    view = game_at(
        "single-deck", "bid 250; pass; pass; pass", S="AS AS TS KS QS JS AH AC 9D 9D JC JH"
    ).view("S")
    cost, _, better = second_look(Player(6), view, view.legal_actions[3], VOICE)
    assert (better.action, cost > 100) == ("trump S", True)
    piles = PILES | {"S": "QH 9H AC AC TC TC KC KC QC QC JC JC"}
    view = game_at("single-deck-no-pass&surrender=never", PARTNER_TRUMPED, **piles).view("S")
    assert [second_look(Player(6), view, each, VOICE) for each in view.legal_actions] == [
        None,
        None,
    ]


def test_analysis_knows_what_is_sure_and_what_is_hopeless():
    view = game_at("single-deck", S="AH AH TH KH QH JH AS AC AD 9D JC 9S").view("S")
    sure, even, hopeless = (analyze_bid(view, bid) for bid in (250, 540, 3000))
    assert (sure.chance, sure.trump, hopeless.chance) == (1, "H", 0)
    assert 0.1 < even.chance < 0.9


def test_a_small_doubt_about_a_sure_bid_does_not_spoil_the_far_higher_ones():
    analyst = Analyst(game_at("single-deck", S="AS AS TS KS QS JS AH KH QC JC AD JD").view("S"))
    assert (
        0.95 < analyst.learnt[max(analyst.learnt)] < analyst.simulated(max(analyst.learnt)).chance
    )
    for bid in (450, 480, 510):
        assert analyst.at(bid).chance == pytest.approx(analyst.simulated(bid).chance, abs=0.04)


@pytest.mark.parametrize("rules", ["single-deck", "single-deck-kitty", "double-deck", "auction"])
@pytest.mark.parametrize("seed", [1, 2, 8202])
@pytest.mark.bulk
def test_a_higher_bid_never_looks_easier_in_any_suit(rules, seed):
    view = (game := Game(rules, seed)).view(game.to_act)
    analyst, least = Analyst(view), view.rules.min_bid
    rows = [analyst.at(bid) for bid in range(least, least + 250, 10)]
    for column in zip(*((row.chance, *row.by_suit.values()) for row in rows), strict=True):
        assert all(higher <= lower + 1e-9 for lower, higher in pairwise(column))
    if not view.rules.kitty:
        assert [row.by_suit[row.trump] for row in rows] == pytest.approx(
            [row.chance for row in rows]
        )


def test_bad_questions_are_refused():
    game = game_at("single-deck")
    for ask in (
        lambda: hint(game),
        lambda: hint(game.view("W")),
        lambda: hint(game.view("S"), level=0),
        lambda: analyze_bid(game.view("S"), "250"),
        lambda: analyze_bid(Game("two-handed").view("S"), 250),
    ):
        with pytest.raises(PinochleError):
            ask()


@pytest.mark.parametrize(
    "rules", ["two-handed&target=500", "auction&hands=1", "cutthroat&target=500&moon=allowed"]
)
@pytest.mark.bulk
def test_there_is_a_hint_for_every_decision_of_a_game(rules):
    game = Game(rules, 2)
    while not game.is_over:
        advice = hint(game.view(game.to_act), level=3)
        assert advice.reason.endswith(".")
        game.apply(advice.action)
    assert (advice.action == "out") == rules.startswith("two-handed")


@pytest.mark.bulk
def test_a_pass_is_explained_without_contradiction():
    games = [
        Game(r, s) for r in ("single-deck", "double-deck", "auction") for s in range(1020, 1100)
    ]
    views = [game.view(game.to_act) for game in games]
    choices = [(think(thinking_of(Player(6), view)), view) for view in views]
    passes = [
        reason_for(choice, view, VOICE) for choice, view in choices if choice.action == "pass"
    ]
    seldom = re.findall(r"(\d+)% of the time, and that is too seldom", " ".join(passes))
    assert all(int(percent) <= 55 for percent in seldom)
    assert any("narrowly" in reason for reason in passes)
    assert not any("worth more" in reason and "as well" in reason for reason in passes)


def test_a_top_card_is_led_with_a_warning_where_it_may_be_trumped():
    piles = {"S": "AH AH TH AS TS KS QS JS", "W": "9S 9S AC AC TC TC KC KC QC QC JC JC"}
    actions = "bid 250; pass; pass; pass; trump D; play AH; play JC; play 9H; play JH"
    view = game_at(
        "single-deck-no-pass&surrender=never&must_trump=no", actions, N="9H", E="JH", **piles
    ).view("S")
    assert CardReason(view, VOICE, "AH").explain("cash_winner").endswith("and may trump.")
    assert CardReason(view, VOICE, "AS").explain("cash_winner").endswith("is still out.")


def test_a_card_that_has_to_head_the_trick_is_not_called_spare():
    actions = "bid 250; pass; pass; pass; trump D; play QH"
    piles = {"S": "QH", "W": "KH TH AC AC TC TC KC KC QC QC JC JC"}
    view = game_at("single-deck-no-pass&surrender=never", actions, **piles).view("W")
    assert "beats the cards played so far" in CardReason(view, VOICE, "KH").explain("play_low")

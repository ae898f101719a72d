"""Records as people write them, and as their editors save them."""

import json
import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pinochle import Game, PinochleError, Rules
from pinochle.engine.game import history_of
from pinochle.engine.seating import seat_name
from pinochle.rules.presets import PRESETS
from pinochle.words.transcript import score_sheet
from tests.support.notations import NOTATIONS, written
from tests.support.tables import finish_hand, random_action

SOUTH = "AS AS TS KS QS JS AH KH QC JC AD JD"


def position(rules="single-deck", deal=None, actions=(), **more):
    hand = {"dealer": "E", "deal": deal or {"S": SOUTH}, "actions": list(actions)}
    fields = {"format": "pinochle-record", "version": 1, "rules": rules, "seed": "1"}
    return json.dumps(fields | {"hands": [hand]} | more)


def actions_of(game):
    return json.loads(game.to_json())["hands"][0]["actions"]


def jotted(action, luck, is_modern):
    kind, _, rest = action.partition(" ")
    if kind == "bid":
        rest = str(int(rest) // 10) if is_modern else rest
        return luck.choice([f"bid {rest}", rest, int(rest)])
    if kind == "trump":
        rest = luck.choice([rest, {"S": "spades", "H": "Hearts", "C": "♣", "D": "diamond"}[rest]])
    elif kind in ("play", "give", "discard", "meld"):
        rest = written(rest.split(), luck.choice(NOTATIONS), luck)
    else:
        return action
    return luck.choice([f"{kind} {rest}", rest])


def retyped(record, luck):
    fields = json.loads(record)
    fields["version"] = luck.choice([1, "1", 1.0])
    is_modern = luck.random() < 0.5
    for hand in fields["hands"]:
        hand["actions"] = [jotted(action, luck, is_modern) for action in hand["actions"]]
        hand["deal"] = {
            luck.choice([name, seat_name(name)]): cards
            if name == "stock"
            else written(cards.split(), luck.choice(NOTATIONS), luck)
            for name, cards in hand["deal"].items()
        } | luck.choice([{}, {"note": "AS was led"}, {"best": "Ann's big hand // }, ]"}])
    text = json.dumps(fields, indent=luck.choice([None, 2, "\t"]), ensure_ascii=luck.random() < 0.3)
    for edit in EDITS:
        text = edit(text) if luck.random() < 0.3 else text
    return text.encode(luck.choice(["utf-8", "utf-8-sig", "utf-16"]))


EDITS = [
    lambda text: re.sub(r"\s*\}$", ",\n}", text),
    lambda text: re.sub(r'(["\d])(\n\s*[]}])', r"\1,\2", text),
    lambda text: text.replace('"hands"', '// Tuesday, "the club"\n/* dealt twice */ "hands"'),
    lambda text: text.replace("\n  ", "\n\u00a0\u00a0"),
    lambda text: re.sub(r'"(format|dealer)"', r"“\1”", text),
    lambda text: f"Here is {{our}} game:\n\n```json\n{text}\n```\nWhat do you think?\n",
    lambda text: text.replace("\n", "\r\n"),
]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(list(PRESETS)), st.integers(0, 10**6))
def test_a_record_typed_and_saved_again_is_the_same_game(preset, seed):
    game, luck = Game(preset, seed), Random(seed)
    for _ in range(70):
        action = "" if game.is_over else random_action(game, luck)
        if action and not (action.startswith("bid") and action.amount > 1000):
            game.apply(action)
    assert Game.from_json(retyped(game.to_json(), luck)).to_json() == game.to_json()


@pytest.mark.parametrize(
    ("rules", "typed", "meant"),
    [
        ("double-deck", ["bid 53", "100"], ["bid 530", "bid 1000"]),
        ("double-deck", ["bid 100"], ["bid 1000"]),
        ("double-deck", ["bid 50", "bid 400"], ["bid 500", "bid 4000"]),
        ("single-deck&min_bid=100", ["bid 100"], ["bid 100"]),
        ("single-deck&min_bid=100", ["bid 95", "bid 100"], ["bid 950", "bid 1000"]),
    ],
)
def test_a_bid_is_modern_only_where_it_cannot_be_classic(rules, typed, meant):
    assert actions_of(Game.from_json(position(rules, {"note": "any"}, typed))) == meant


@pytest.mark.parametrize(
    "typed",
    [
        each.split()
        for each in ("250 250", "200", "255", "24", "650 260", "300 120", "26 250", "25 260 260")
    ],
)
def test_a_wrong_bid_is_not_taken_for_one_ten_times_as_high(typed):
    with pytest.raises(PinochleError, match=f"'bid {typed[-1]}' is not legal"):
        Game.from_json(position(actions=typed))


@pytest.mark.parametrize(
    ("text", "meant"), [("530", "bid 530"), ("AS", "play AS"), ("clubs", "trump C")]
)
def test_a_program_must_spell_its_action_out_and_is_told_how(text, meant):
    with pytest.raises(PinochleError, match=f"did you mean '{meant}'"):
        Game(seed=1).apply(text)


def test_the_seed_deals_the_hands_that_are_not_given():
    games = [Game.from_json(position(seed=seed)) for seed in ("1", "1", "2")]
    assert {" ".join(game.view("S").hand) for game in games} == {SOUTH}
    assert games[0].view("N").hand == games[1].view("N").hand != games[2].view("N").hand
    assert list(json.loads(games[0].to_json())["hands"][0]["deal"]) == ["N", "E", "S", "W"]


def test_a_hand_may_be_given_suit_by_suit():
    suits = {"spades": "AATKQJ9", "H": ["A", 10, "K"], "clubs": "", "♦": "A J"}
    game = Game.from_json(position(deal={"South": suits}))
    assert " ".join(game.view("S").hand) == "AS AS TS KS QS JS 9S AH TH KH AD JD"


def test_a_position_with_no_seed_is_the_same_each_time():
    assert len({Game.from_json(position(seed=None)).view("N").hand for _ in range(2)}) == 1


def test_the_other_copy_of_a_given_card_is_as_likely_in_any_hand():
    games = [Game.from_json(position(seed=seed)) for seed in range(300)]
    assert all(75 < sum("AH" in game.view(seat).hand for game in games) < 125 for seat in "NEW")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (position(deal={"Suoth": SOUTH + " 8S"}), "The deal has 'suoth'"),
        (position(deal={"hands": {"S": SOUTH.split()}}), "The deal has 'hands'"),
        (position(starting_score={"We": 10}), "'we' is not a seat"),
        (position(deal={"Ann": SOUTH}), "The deal has 'ann'"),
        (position(deal={"S": SOUTH, "South": SOUTH}), "'S' is given twice"),
        (position(deal={"S": SOUTH, "N": SOUTH}), "ace of spades, AS, appears 4 times"),
        (position("cutthroat", {"North": SOUTH}), "these rules deal to S, W, E and kitty"),
        (position(actions=["N: bid 250"]), "is not an action, such as"),
        (position().replace('"dealer"', '"starting_score": {}, "dealer"'), "belongs beside"),
        (position(version="2"), "version 2, from a newer release"),
        (position(starting_score={"N": 10, "S": 20}), "given twice for N and S"),
        (position(starting_score={"us": 10}), "'us' is not a seat"),
        (position(starting_score={"N": 12.5}), "starting score of 'n' must be a whole number"),
        (position(starting_score=[10, 20]), "must be a set of named parts"),
        ("```\n\n" + position().replace(', "seed"', '\n "seed"'), "line 4, column 2"),
    ],
    ids=range(15),
)
def test_a_slip_in_a_position_is_named(text, cause):
    with pytest.raises(PinochleError, match=cause):
        Game.from_json(text)


@pytest.mark.parametrize(
    "start", [{"S": 1400, "W": -90}, {"NS": "1400", "East-West": -90}], ids=["seats", "teams"]
)
def test_a_position_may_start_from_a_score(start):
    game = Game.from_json(position(**{"Starting score": start}))
    scores = {"N": 1400, "E": -90, "S": 1400, "W": -90}
    assert game.view("S").scores == scores == json.loads(game.to_json())["starting_score"]
    gains = finish_hand(game).scores
    again = Game.from_json(game.to_json())
    assert again.scores == game.scores == {seat: scores[seat] + gains[seat] for seat in scores}
    assert re.search(r"\n +140 +-9\n", score_sheet(game))
    history_of(game).go_back(1, 0)
    assert game.scores == scores


def test_a_note_of_the_score_is_still_only_a_note():
    game = Game.from_json(position(score={"N": 1520}, scores={"N": 1520}))
    assert set(game.scores.values()) == {0}
    assert "starting_score" not in game.to_json() + Game(Rules(), 1).to_json()

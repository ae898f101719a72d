import json
from collections import Counter

import pytest

from pinochle import PinochleError, ScorePad
from tests.support.real_cards import check_pad

HAND = {"bidder": 0, "bid": 300, "melds": [120, 60], "tricks": [200, 50]}


def pad_for(rules="single-deck", teams=2):
    return ScorePad(rules, ["Ann", "Bob", "Cy", "Di"][:teams])


@pytest.mark.bulk
def test_it_has_the_games_scores_and_winner_after_every_hand():
    met = sum((check_pad(seed, most_hands=12)[1] for seed in range(120)), Counter())  # `bench.pads`
    outcomes = {"made", "set", "surrendered", "board-set", "no-marriage", "moon-missed", "played"}
    assert met.keys() >= outcomes | {"ended by score", "ended by fallen", "ended by set-limit"}


@pytest.mark.parametrize(
    ("rules", "changes", "scores"),
    [
        ("single-deck", {}, [320, 110]),
        ("single-deck", {"tricks": [170, None]}, [-300, 140]),
        ("single-deck", {"bidder": 1, "bid": 260, "tricks": (None, 200)}, [170, 260]),
        ("single-deck", {"bid": 400, "tricks": None, "surrendered": True}, [-400, 60]),
        ("single-deck&moon=allowed", {"tricks": [250, 0], "moon": True}, [1500, 0]),
        ("single-deck&moon=automatic", {"tricks": [250, 0], "took": [True, True]}, [370, 0]),
        ("double-deck-club", {"bid": 500, "melds": [120, 240], "tricks": None}, [-500, 240]),
        ("double-deck", {"bid": 500, "melds": [300, 240], "married": False}, [-500, 240]),
        ("single-deck-kitty&kitty_counts=false", {"tricks": [180, 50]}, [300, 110]),
        ("single-deck", {"melds": [120, 60, 0], "tricks": [200, 50, 0]}, [320, 110, 0]),
        ("auction", {"melds": [120, 0, 0], "tricks": [187, 63, 63], "trump": "♠"}, [12, -6, -6]),
        ("auction", {"melds": [120, 0, 0, 0], "tricks": [179, 71, 0, 0]}, [-18, 6, 6, 6]),
        ("auction", {"melds": [300, 0, 0], "tricks": None}, [6, -3, -3]),
        ("two-handed", {"bidder": None, "bid": None, "tricks": [133, 117]}, [253, 177]),
    ],
)
def test_a_hand_is_scored_by_the_rules(rules, changes, scores):
    pad = pad_for(rules, len(scores))
    pad.add(**HAND | changes)
    assert pad.scores == ScorePad.from_json(pad.to_json()).scores == scores


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"tricks": [170, 90]}, "add up to 260, but a hand has 250"),
        ({"tricks": [300, None]}, "add up to 300"),
        ({"tricks": [175, 75]}, "steps of 10, so 175 cannot be"),
        ({"melds": [12, 60]}, "steps of 10, so 12 cannot be"),
        ({"bid": 30}, "The lowest bid is 250, not 30"),
        ({"bid": 620}, "the next is 650"),
        ({"surrendered": True}, "only when 200 or more is needed"),
        ({"moon": True}, "do not let this hand shoot the moon"),
        ({"bidder": 2}, "The bidder must be a whole number from 0 to 1"),
        ({"bidder": None}, "The bidder must be"),
        ({"melds": [120]}, "one figure for each of the 2 teams"),
        ({"melds": [120, -10]}, "Meld must be a whole number"),
        ({"tricks": ["200", 50]}, "Tricks must be a whole number"),
        ({"tricks": [None, None]}, "Tricks must be a whole number"),
        ({"trump": "stars"}, "is not a suit"),
        ({"took": [True, False]}, "took no trick cannot have 50"),
        ({"took": ["yes", "no"]}, "took must be true or false"),
        ({"called_out": 0}, "no part of a hand under these rules"),
    ],
)
def test_what_cannot_be_is_refused_and_changes_nothing(changes, cause):
    pad = pad_for()
    with pytest.raises(PinochleError, match=cause):
        pad.add(**HAND | changes)
    assert pad.to_json() == pad_for().to_json()


def test_a_table_may_score_a_miscount_anyway():
    pad = pad_for()
    pad.add(**HAND | {"tricks": [200, 60]}, anyway=True)
    assert ScorePad.from_json(pad.to_json()).scores == [320, 120]


def test_a_correction_that_ends_the_game_sooner_loses_no_later_hand():
    pad = pad_for()
    for _ in range(3):
        pad.add(**HAND)
    pad.correct(0, melds=[120, 1500])
    assert (pad.scores, pad.winners) == ([320, 1550], [1])
    with pytest.raises(PinochleError, match="The game is over"):
        pad.add(**HAND)
    pad = ScorePad.from_json(pad.to_json())
    pad.correct(0, melds=[120, 150])
    assert (pad.scores, pad.winners) == ([960, 420], [])
    for _ in range(3):
        pad.undo()
    assert pad.scores == [0, 0]
    with pytest.raises(PinochleError, match="nothing to undo"):
        pad.undo()


@pytest.mark.parametrize(
    ("rules", "teams", "cause"),
    [
        ("single-deck", ["Ann"], "two to four names"),
        ("single-deck", "AB", "two to four names"),
        ("single-deck", ["Ann", " "], "needs a name"),
        ("single-deck", ["Ann", "Ann"], "Two are called 'Ann'"),
        ("auction", ["Ann", "Bob"], "for 3 or 4 players, not 2"),
        ("two-handed", ["Ann", "Bob", "Cy"], "for 2 players, not 3"),
    ],
)
def test_teams_that_cannot_play_are_refused(rules, teams, cause):
    with pytest.raises(PinochleError, match=cause):
        ScorePad(rules, teams)


# It must open in every later release.
KEPT = """{"format": "pinochle-pad", "version": 1, "rules": "single-deck&moon=allowed",
 "teams": ["Ann & Bob", "Cy & Di"], "deals_passed": 1, "hands": [
 {"melds": [120, 60], "tricks": [170, 80], "bidder": 0, "bid": 300, "trump": "H"},
 {"melds": [40, 20], "tricks": [0, 0], "bidder": 1, "bid": 250, "surrendered": true}]}"""


def test_a_kept_pad_opens_whole():
    pad = ScorePad.from_json(KEPT.encode("utf-16"))
    assert (pad.scores, json.loads(pad.to_json())) == ([-260, -110], json.loads(KEPT))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (KEPT[:-9], "This score pad is cut short"),
        (KEPT.replace('"version": 1', '"version": 2'), "from a newer release"),
        (KEPT.replace("pinochle-pad", "pinochle-record"), "not a Pinochle score pad"),
        (KEPT.replace("[40, 20]", "40"), "Hand 2: melds must be a list"),
        (KEPT.replace("surrendered", "surrender"), "Hand 2: 'surrender' is no part of a hand"),
        (KEPT.replace('"hands"', '"hand"'), '"hands" must be a list'),
    ],
    ids=range(6),
)
def test_a_damaged_pad_names_the_fault(text, cause):
    with pytest.raises(PinochleError, match=cause):
        ScorePad.from_json(text)

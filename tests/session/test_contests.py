"""The daily deals, challenges, and the marks that Progress plots."""

import json
import re

import pytest

from pinochle import Game
from pinochle.ai import Player
from pinochle.engine.game import history_of
from pinochle.rules.presets import PRESETS
from pinochle.session.contests.moves import read_moves, write_moves
from pinochle.session.contests.terms import read_challenge, write_challenge
from tests.support.session import Table
from tests.support.tables import deal, game_at, kept_record, record

DAY = "2030-01-02"
# As the first release dealt that day.
RELEASED = {
    "dealer": "S",
    "deal": {
        "N": "TS 9S 9S TH JH KC QC JC JC 9C TD QD",
        "E": "TS QS JS AH KH QH 9H TC KC AD AD TD",
        "S": "AS AS QS JS AH TH KH QH 9H QC KD 9D",
        "W": "KS KS JH AC AC TC 9C KD QD JD JD 9D",
    },
}
# And how South's other hands of that day begin.
PINNED = [
    "AS TS TS KS QH KC AD TD",
    "KS KS JS 9S TH QH AC QC",
    "TS QS JS JS JS AH TH KH",
    "AS AS TS QS JS AH TH KH",
    "AS TS TS KS JS JS JS AH",
]


def daily(table, deck="single", number=1, moves="", counts=True):
    hand = {"day": DAY, "deck": deck, "number": number}
    save = table.ask("daily", hand=hand, moves=moves, called="", counts=counts)
    assert table.ask("open", save=save) is None
    return table


def first_deal(table):
    hand = json.loads(table.save["record"])["hands"][0]
    return {"dealer": hand["dealer"], "deal": hand["deal"]}


def mark_of(table, deal=1):
    assert table.ask("appraise", save=table.save, deal=deal) is None
    while (found := table.ask("appraisal"))["done"] < 1:
        pass
    return found["mark"]


def play_as(table, level, until=lambda state: state["over"]):
    while not until(table.state):
        if table.state["waiting"] == "you":
            table.do("act", action=Player(level).choose(table.game.view(table.state["seat"])))
        else:
            table.move()
    return table


def test_a_released_days_cards_have_not_changed_and_the_other_five_hands_differ():
    deals = [
        first_deal(daily(Table(), deck, n)) for deck in ("single", "double") for n in (1, 2, 3)
    ]
    assert deals[0] == RELEASED
    assert len({json.dumps(each) for each in deals}) == 6
    assert [each["deal"]["S"][:23] for each in deals[1:]] == PINNED


def test_level_6_is_level_with_par_whatever_the_settings():
    table = daily(Table(level=1, aggressiveness=2, passing="keep-aces", leadback=False), number=2)
    assert (table.state["aids"], table.state["contract"]["progress"]) == ([], "Hand 2 of 3")
    mark = mark_of(play_as(table, 6))
    assert (mark["own"], mark["bidding"], mark["play"]) == (mark["par"], 0, 0)
    assert mark["own"] == table.game.scores["S"] - table.game.scores["E"]
    assert table.about("go_on") == {"error": "This is only one hand, and it is over."}
    assert table.state["aids"] == ["review"]

    careless = daily(Table(level=3), number=2).until(lambda state: state["over"])
    assert mark_of(careless)["par"] == mark["par"]


def test_a_first_try_is_taken_up_from_its_moves_and_practice_is_not_kept():
    table = daily(Table()).until(lambda state: state["pause"] == "meld")
    again = daily(Table(), moves=table.saving["daily"]["moves"])
    assert (again.save["record"], again.save["pause"]) == (
        table.save["record"],
        table.save["pause"],
    )
    practice = daily(Table(), counts=False).to_a_decision()
    assert (practice.saving["daily"], practice.saving["tallies"]) == (None, [])
    assert "hint" in practice.state["aids"]


def test_the_first_releases_daily_deal_is_still_a_game_of_one_hand():
    table = Table(level=1).open(
        Game("single-deck&game_over=hands&hands=1", f"day {DAY}"), kind="daily"
    )
    assert table.until(lambda state: state["finish"]).saving["daily"] is None


def test_what_is_shared_spoils_nothing():
    marks = [
        {
            "hand": 1,
            "own": own,
            "par": par,
            "contract": "made",
            "bidding": 0,
            "passing": 0,
            "play": 0,
        }
        for own, par in ((370, 290), (-450, -450), (110, 140))
    ]
    table = Table()
    assert (
        table.ask("daily_sheet", deck="single", marks=marks)["shared"] == "🟩⚪🔻 5 better than par"
    )
    unfinished = table.ask("daily_sheet", deck="single", marks=[marks[0], None, None])
    assert (unfinished["shared"], unfinished["lines"][0]["verdict"]) == ("", "8 better than par")


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.bulk
def test_every_kind_of_move_has_a_code(preset):
    game = Game(preset, seed=1)
    while not game.results:
        game.apply(Player(1).choose(game.view(game.to_act)))
    others = ["misdeal", "surrender", "moon", "play-on", "claim", "dix", "dix swap", "out"]
    actions = [*history_of(game).hands[-2].actions, *others]
    assert read_moves(write_moves(actions)) == actions


def scored(hands):
    return lambda state: state["handsScored"] == hands and state["pause"] == "score"


def accept(code, **settings):
    friend = Table(**settings)
    assert (
        friend.ask("open", save=friend.ask("read_challenge", code=code, called="Bob")["save"])
        is None
    )
    return friend


def compared(table, code):
    return table.ask("compare", code=code, save=table.save)


@pytest.mark.parametrize("rules", ["single-deck", "auction&seats=4", "two-handed&target=3000"])
@pytest.mark.bulk
def test_a_friend_who_plays_a_hand_alike_ends_alike(rules):
    ann = play_as(Table(level=2, aggressiveness=1).start(rules), 3, scored(3))
    number = 3 if ann.game.results[2].dealer != "S" else 2
    code = ann.ask("write_challenge", number=number, seat="S", called="Ann")
    friend = accept(code, level=5).to_a_decision()
    assert compared(friend, code) is None
    assert "undo" not in friend.state["aids"]  # which would go back into Ann's hands
    found = compared(play_as(friend, 3), code)
    assert (found["title"], found["parting"]) == ("You and Ann are level", None)
    assert all(row["cells"][0] == row["cells"][1] for row in found["rows"])
    assert (friend.game.results, friend.saving["tallies"]) == (ann.game.results[:number], [])


def test_the_margin_of_a_hand_follows_from_the_scores_above_it():
    ann = play_as(Table(level=2, style="classic").start("single-deck"), 3, scored(1))
    found = compared(ann, ann.ask("write_challenge", number=1, seat="S", called="Ann"))
    rows, scores = {row["label"]: row["cells"][0] for row in found["rows"]}, ann.game.scores
    shown = [int(rows[label]) for label in ("Own side’s score", "Other side’s score", "Margin")]
    assert shown == [scores["S"], scores["E"], scores["S"] - scores["E"]]


def test_a_whole_game_side_by_side_with_the_first_difference_and_the_reply():
    rules = "single-deck&game_over=hands&hands=2"
    ann = play_as(Table(level=2).start(rules), 3)
    code = ann.ask("write_challenge", number=0, seat="S", called="<b>Ann")
    friend = play_as(accept(code), 3, scored(1)).until(lambda state: state["finish"])
    found = compared(friend, code)
    ours, theirs = (history_of(each.game).hands[1].actions for each in (friend, ann))
    step = next(
        at for at, moves in enumerate(zip(ours, theirs, strict=False)) if len(set(moves)) > 1
    )
    held = history_of(ann.game).hands[1].rewound(step).held["S"]
    assert found["columns"] == ["You", "<b>Ann"]
    assert "of deal 2" in found["parting"]["text"]
    assert found["parting"]["piles"][-1]["cards"] == list(held)
    assert found["parting"]["moves"][0] != found["parting"]["moves"][1]
    margins = [each.game.scores["S"] - each.game.scores["E"] for each in (friend, ann)]
    assert [10 * int(cell) for cell in found["rows"][-1]["cells"]] == margins

    reply = compared(ann, friend.ask("write_challenge", number=0, seat="S", called="Bob"))
    assert reply["parting"]["moves"] == found["parting"]["moves"][::-1]


def test_deals_that_were_set_by_hand_and_refused_claims_travel_too():
    game = Game.from_json(kept_record("three-refused-claims"))
    ann = Table(level=1).open(game).until(lambda state: state["pause"] == "score")
    code = ann.ask("write_challenge", number=ann.state["handsScored"], seat="S", called="")
    assert first_deal(accept(code)) == first_deal(ann)
    assert compared(ann, code)["title"] == "You and your friend are level"


def test_a_competitive_game_gives_no_challenge_until_it_is_over():
    table = Table(level=1).start("single-deck", competitive=True).to_a_score()
    assert (
        "only once it is over"
        in table.ask("write_challenge", number=1, seat="S", called="")["error"]
    )


# It must open in every later release.
KEPT_LINK = "1eNotzDEOgkAQRuG7_PVsMoMCUron2AS7zRYgIzGSxTh4f6ew-F75MuxZ103DovdXqHt4T2YgCCgXyojSckpROo7Su4sbODbsxDXu5M6udR2n2zyikBBG_1xrBT2mzfRfISbMagfo-Hy1_ADOaSLY0"


def test_a_link_that_has_been_sent_still_opens():
    assert compared(accept(KEPT_LINK).until(lambda state: state["over"]), KEPT_LINK)["columns"] == [
        "You",
        "Ann",
    ]


def test_a_damaged_link_is_refused_by_name():
    sound, table = read_challenge(KEPT_LINK), Table()
    changes = [
        {"moves": [sound["moves"][0][:-3]]},
        {"moves": ["?"]},
        {"moves": []},
        {"moves": sound["moves"] * 2},
        {"hand": 0},
        {"hand": -1},
        {"level": 9},
        {"seat": "X"},
        {"name": "A" * 99},
        {"rules": "bridge"},
        {"deals": [{"dealer": "S"}]},
        {"seed": 7},
    ]
    codes = [KEPT_LINK[:length] for length in range(len(KEPT_LINK) - 1)]
    for code in codes + [write_challenge(sound | change) for change in changes]:
        answer = table.ask("read_challenge", code=code, called="")
        assert "cut short or damaged" in answer.get("error", ""), read_challenge(code)
    assert (
        "newer version" in table.ask("read_challenge", code="2" + KEPT_LINK[1:], called="")["error"]
    )


def test_a_mark_puts_each_cost_in_its_own_stage():
    strong = "AS AS TS KS QS JS AH AC AD 9D JC JH"
    table = Table(level=2).open(
        game_at("single-deck-no-pass", "bid 300; pass; pass; pass; trump C", S=strong)
    )
    mark = mark_of(play_as(table, 6, scored(1)))
    assert mark["bidding"] > 50
    assert (mark["passing"], mark["play"], mark["contract"]) == (0, 0, "made")
    assert mark["own"] < mark["par"]


@pytest.mark.parametrize(("seed", "was_lucky"), [("5", False), ("19", True)])
def test_review_gives_the_costs_that_progress_has_and_the_trick_of_each_card(seed, was_lucky):
    table = play_as(Table(level=2, style="classic").start("double-deck", seed=seed), 1, scored(1))
    mark, found = mark_of(table), table.findings()
    told = re.search(r"about .*?(\d+) points in play\. These 3 cost most\.$", found["verdict"])
    assert abs(int(told[1]) - mark["play"]) <= 0.5
    assert ("you did better" in found["verdict"]) == (mark["own"] > mark["par"]) == was_lucky
    actions = json.loads(table.save["record"])["hands"][0]["actions"]
    for slip in found["slips"]:
        before = sum(action.startswith("play ") for action in actions[: slip["step"]])
        assert slip["trick"] == slip["move"].startswith("Play ") * (before // 4 + 1)
    parts = [re.findall(r"\d+", slip["cost"]) for slip in found["slips"] if ":" in slip["cost"]]
    assert parts
    assert all(int(both) == int(own) + int(theirs) for both, own, theirs in parts)


def test_the_plots_average_runs_of_hands_and_name_the_worst():
    def hand(at, form="partnership", rules="single-deck"):
        contract = ("made", "set", "", "")[at % 4]
        costs = {"bidding": 100.0 * (at == 7), "passing": 0, "play": float(at)}
        mark = {"hand": 1, "own": 10 * at, "par": 300, "contract": contract, **costs}
        return {"form": form, "rules": rules, "mark": mark}

    hands = [hand(0, "two-handed", "two-handed"), *map(hand, range(1, 41))]
    found = Table().ask("progress", hands=hands)
    par, contracts, bidding, passing, play = found["plots"]
    assert (
        par["summary"]
        == "-9.5 points a hand, over 40 hands. The earlier half: -19.5. The later: +0.5."
    )
    assert [bar["text"] for bar in par["bars"][:2]] == ["-28.5", "-26.5"]
    assert [[look["at"] for look in plot["looks"]] for plot in found["plots"]] == [
        [1, 2, 3],
        [37, 33, 29],
        [7],
        [],
        [40, 39, 38],
    ]
    assert contracts["summary"].startswith("You made 10 of 20.")
    assert (bidding["looks"][0]["text"], len(play["bars"])) == ("Cost 10 points", 20)
    assert passing["summary"].startswith("The coach found none.")
    other = Table().ask("progress", hands=hands, form="two-handed")
    assert [plot["title"] for plot in other["plots"]] == [
        "Against par",
        "Contracts made",
        "Mistakes in play",
    ]


def test_a_challenge_and_a_practice_copy_keep_a_starting_score():
    start = {"starting_score": {"N": 1200, "E": 300}}
    game = Game.from_json(json.dumps(record("single-deck", deal("single-deck")) | start))
    table = Table(level=1).open(game).to_a_score()
    assert table.save["practice"]
    totals = [f"{table.game.scores[seat] // 10}" for seat in "SW"]
    assert table.ask("pad")["lines"][0]["totals"] == totals
    code = table.ask("write_challenge", number=1, seat="S", called="Ann")
    table.ask("review", number=1, seat="S")
    table.ask("practise", step=0)
    assert accept(code).game.scores == table.game.scores == game.scores

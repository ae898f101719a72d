"""What is always on view: who the computers are, what each side needs, and the arithmetic."""

import pytest

from pinochle.phrases import show_points
from tests.support.session import Table
from tests.support.tables import game_at

STRONG = "AS AS TS KS QS JS AH AC AD 9D JC JH"


def seats_of(table):
    return {each["seat"]: (each["name"], each["face"]) for each in table.state["seats"]}


def test_a_computer_has_a_court_cards_face_and_name_unless_a_person_has_that_name():
    assert seats_of(Table(names="courts").start("single-deck")) == {
        "S": ("You", ""),
        "W": ("David", "KS"),
        "N": ("Judith", "QH"),
        "E": ("Hector", "JD"),
    }
    assert seats_of(Table(names="courts").start("cutthroat", "S=david"))["W"] == ("Charles", "KH")
    assert seats_of(Table(names="compass").start("cutthroat"))["W"] == ("West", "KS")


def test_the_winning_card_is_marked_and_the_prompt_says_what_to_play():
    actions = "pass; bid 150; pass; pass; trump S; play KH; play 9S; play QH"
    hands = {"S": STRONG, "W": "KH", "N": "9S 9S TS KS QS JS AC AD TC TD KC KD", "E": "QH"}
    state = Table().open(game_at("single-deck-no-pass&surrender=never", actions, **hands)).state
    assert (state["trick"]["winning"], state["trick"]["winner"]) == ("N", "")
    assert state["prompt"]["detail"] == "Follow with a heart"


@pytest.mark.parametrize(
    "rules",
    [
        "single-deck",
        "single-deck&save_meld=trick",
        "single-deck-kitty",
        "single-deck-kitty&kitty_counts=false",
        "double-deck",
        "cutthroat",
        "auction&seats=4",
    ],
)
@pytest.mark.bulk
def test_the_needs_come_true_and_the_arithmetic_adds_up(rules):
    table, bounds = Table(level=2, style="classic").start(rules), set()
    for _ in range(4):
        told = []
        while table.state["pause"] != "score":
            told += [(table.state["phase"], need) for need in table.state["needs"]]
            table.move()
        game, summary = table.game, table.state["summary"]
        if not summary["rows"]:  # thrown in
            table.move()
            continue
        result = game.results[-1]
        assert summary["columns"] == [team["name"] for team in table.state["teams"]]
        if result.was_played:
            at = next(
                at for at, t in enumerate(table.state["teams"]) if result.declarer in t["seats"]
            )
            figure = {row["label"]: int(row["cells"][at] or 0) for row in summary["rows"]}
            assert figure["Tricks"] + figure.get("Discards", 0) == result.sides[0].tricks
            assert ("Discards" in figure) <= bool(game.rules.kitty)
        for _, need in told:
            side = next(side for side in result.sides if set(need["seats"]) == set(side.seats))
            if "made it" in need["text"]:
                assert not result.is_set
            if "saved the meld" in need["text"]:
                assert side.score >= side.meld > 0
            if "at most" in need["text"]:
                bounds.add(result.declarer)
        assert summary["stamp"] == ("Set" if result.is_set else "Made")
        assert summary["rows"][-1]["cells"][0] == show_points(game.scores["S"], "classic")
        if game.is_over:
            break
        table.move()
    assert "S" not in bounds
    assert bool(bounds) == bool(game.rules.kitty and game.rules.kitty_counts)


def test_a_need_is_the_bid_less_meld_and_tricks():
    game = game_at(
        "single-deck-no-pass&surrender=never", "bid 400; pass; pass; pass; trump S", S=STRONG
    )
    meld = game.view("S").meld_shown(("N", "S"))
    ours = Table(style="classic").open(game).state["needs"][0]
    assert (ours["text"], ours["detail"]) == (
        f"We need {400 - meld} more",
        f"{meld} meld + 0 in tricks",
    )


def test_a_need_says_where_it_is_the_minimum_or_counts_discards():
    rules = "single-deck-no-pass&surrender=never&save_meld=points&min_tricks=100"
    game = game_at(rules, "bid 250; pass; pass; pass; trump S", S=STRONG)
    ours = Table(style="classic").open(game).state["needs"][0]
    assert (ours["text"], ours["detail"]) == ("We need 100 more", "0 of the 100 minimum")

    moves = "bid 500; pass; pass; pass; discard AS AH AC AD; trump S"
    game = game_at("single-deck-kitty&surrender=never", moves, S=STRONG.removesuffix(" JH"))
    detail = Table(style="classic").open(game).state["needs"][0]["detail"]
    assert detail.endswith(" meld + 40 in cards")


def test_whoever_takes_the_kitty_sees_it_on_the_felt_until_they_discard():
    game = game_at("single-deck-kitty", "bid 300; pass; pass; pass")
    table = Table().open(game)
    kitty = table.state["kitty"]
    assert (kitty["caption"], kitty["cards"]) == ("You took the kitty", list(game.view("S").kitty))
    table.move()
    assert table.state["kitty"] is None


def test_new_cards_are_marked_only_until_play_begins():
    table = Table().open(game_at("single-deck-kitty", "bid 300; pass; pass; pass"))
    assert [held["mark"] for held in table.state["hand"]].count("new") == 4
    table.until(lambda state: state["trick"])
    assert {held["mark"] for held in table.state["hand"]} == {""}


def test_no_cards_come_back_after_a_claim():
    hand = "AS AS TS TS KS KS QS QS JS JS 9S 9S"
    game = game_at("single-deck-no-pass", "bid 300; pass; pass; pass; trump S; claim", S=hand)
    state = Table().open(game, pause="score").state
    assert (state["hand"], state["summary"]["claimed"]) == ([], hand.split())


@pytest.mark.parametrize("unsaved", ["nothing", "tricks"])
@pytest.mark.bulk
def test_the_total_is_the_sum_of_what_is_not_struck_out(unsaved):
    struck = set()
    for seed in range(12):
        table = Table().start(f"double-deck&unsaved_meld={unsaved}&surrender=never", seed=str(seed))
        while table.state["pause"] != "score":
            table.move()
        rows = {row["label"]: row for row in table.state["summary"]["rows"]}
        for at, total in enumerate(rows["Total"]["cells"] if "Total" in rows else ()):
            lost = {part for part in ("Meld", "Tricks") if at in rows[part]["struck"]}
            kept = {"Meld", "Tricks"} - lost
            assert int(total) == sum(int(rows[part]["cells"][at]) for part in kept)
            if not rows["Bid"]["cells"][at]:
                assert int(rows["This hand"]["cells"][at]) == int(total)
            struck |= lost
    assert struck == ({"Meld", "Tricks"} if unsaved == "nothing" else {"Meld"})


@pytest.mark.parametrize("dealer", "SWE")
def test_each_need_stands_under_its_own_score_whoever_has_the_bid(dealer):
    game = game_at("cutthroat", "bid 250; pass; pass", dealer=dealer)
    table = Table(level=1).open(game).until(lambda state: state["needs"])
    needs, teams = ([each["seats"] for each in table.state[key]] for key in ("needs", "teams"))
    assert needs == teams

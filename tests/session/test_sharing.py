"""Several people at one screen."""

import json
import re

import pytest

from pinochle import Game
from tests.support.session import Table, people_at
from tests.support.tables import SUITED, game_at

COUPLES = {
    "single-deck&kitty=4": "S=Ann N=Bob",
    "double-deck": "W=Ann N=Bob",
    "cutthroat": "S=Ann E=Bob",
    "auction&seats=4": "N=Ann E=Bob",
    "two-handed": "N=Ann S=Bob",
}
A_CARD = re.compile(r'"[9JQKTA][SHCD]"|(nine|jack|queen|king|ten|ace)s? of ')


def couple(actions="", rules="single-deck", people="S=Ann N=Bob", **settings):
    return Table(**{"level": 1, **settings}).open(game_at(rules, actions, **SUITED), people=people)


def turn_of(table, seat):
    return table.until(lambda state: state["waiting"] == "you" and state["seat"] == seat)


@pytest.mark.parametrize(("rules", "people"), COUPLES.items())
@pytest.mark.bulk
def test_a_cover_with_no_card_on_it_comes_between_any_two_hands(rules, people):
    table, showing, covers = Table(level=1).start(rules, people), "", 0
    while not table.state["handsScored"]:
        state = table.state
        if state["cover"]:
            assert not A_CARD.search(json.dumps(state))
            assert state["seat"] == ""
            showing, covers = state["cover"]["seat"], covers + 1
        elif state["seat"]:
            assert state["seat"] == showing == state["seats"][0]["seat"]
            assert sorted(h["card"] for h in state["hand"]) == sorted(table.game.view(showing).hand)
        else:
            assert state["hand"] == []
        table.move()
    assert covers >= 2


def test_nothing_can_be_done_for_a_seat_under_the_cover():
    table = couple()
    assert table.state["cover"] == {"seat": "S", "name": "Ann", "called": "Ann", "here": True}
    assert "not your turn" in table.about("act", action="pass")["error"]
    assert all("error" in table.about(aid) for aid in ("hint", "meld", "counter", "hands"))
    assert table.session.delay() is None


def test_the_one_who_lifts_it_is_told_what_happened_since():
    table = couple("bid 250; bid 260")
    assert [each["text"] for each in table.do("reveal")["since"]] == [
        "Ann bids 25.",
        "West bids 26.",
    ]
    assert table.do("act", action="pass")["since"] == []

    passed = "bid 250; pass; pass; pass; trump S; give AC AC TC TC"
    told = [each["text"] for each in couple(passed).do("reveal")["since"]]
    assert told == ["Bob passes you two aces of clubs and two tens of clubs."]
    told = [each["text"] for each in couple(passed, people="S W").do("reveal")["since"]]
    assert told == ["North passes you two aces of clubs and two tens of clubs."]


def test_a_missed_trick_is_shown_and_the_one_on_the_felt_is_not_repeated():
    played = (
        "bid 250; pass; pass; pass; trump S; play AS; play 9H; play 9C; play 9D; play AS; play 9H"
    )
    state = couple(played, "single-deck-no-pass").do("reveal")
    assert state["since"] == [{"text": "Ann takes the trick.", "cards": ["AS", "9H", "9C", "9D"]}]
    assert [play["name"] for play in state["trick"]["plays"]] == ["Ann", "West"]


def test_meld_and_score_are_for_everyone_and_show_no_hand():
    table = couple("bid 250; pass; pass; pass", "single-deck-no-pass")
    table.do("reveal")
    state = table.do("act", action="trump S")
    assert (state["pause"], state["seat"], state["hand"], state["cover"]) == ("meld", "", [], None)
    assert state["prompt"]["text"].startswith("Everyone may look")
    assert table.do("go_on")["cover"]["name"] == "Ann"
    table.do("reveal")
    state = table.do("act", action="claim")
    assert (state["summary"]["title"], state["hand"]) == ("Ann and Bob make 25 in spades", [])
    assert (state["summary"]["columns"], state["finish"]["won"]) == (["We", "They"], True)


def test_a_new_hand_tells_each_how_the_last_one_ended():
    table = Table(level=1).start("single-deck", "S=Ann W=Bob").to_a_score()
    title = table.state["summary"]["title"]
    for seat, name in {"S": "Ann", "W": "Bob"}.items():
        again = Table(level=1)
        again.ask("open", save=table.save)
        told = turn_of(again, seat).state["since"][0]["text"]
        assert told.startswith("Last score: ")
        assert told.endswith(" ".join(title.split()[-3:]) + ".")
        assert name not in told


def test_nobody_is_told_to_play_while_anothers_cards_are_showing():
    table = couple(people="S=Ann W=Bob", speed="normal")
    table.do("reveal")
    state = table.do("act", action="pass")
    assert (state["seat"], state["prompt"]["text"]) == ("S", "Wait for the cover. Bob is next.")


def test_the_cover_can_be_put_back():
    table = couple()
    table.do("reveal")
    assert table.do("hide")["cover"]["name"] == "Ann"
    assert table.do("reveal")["waiting"] == "you"


def test_the_last_draw_is_told_once():
    table = Table().start("two-handed", "N=Ann S=Bob")
    state = table.until(lambda state: " drew " in state["prompt"]["text"] and state["since"]).state
    assert [each for each in state["since"] if re.search("takes the .* of ", each["text"])] == []


def test_opponents_keep_their_names_and_places_on_the_board():
    table, boards = couple(people="S=Ann W=Bob"), set()
    for seat in "SW":
        boards.add(tuple(team["name"] for team in turn_of(table, seat).state["teams"]))
    assert boards == {("Ann & North", "Bob & East")}
    assert [seat["computer"] for seat in table.state["seats"]] == [False, True, True, False]


def test_the_last_card_needs_no_passing_of_the_screen():
    table = Table(level=1).start("single-deck-no-pass&surrender=never", "S W N E").to_a_score()
    states = [message["state"] for message in table.heard if "state" in message]
    assert min(len(state["hand"]) for state in states if state["waiting"] == "you") == 2
    assert table.do("undo")["cover"]
    assert len(table.do("reveal")["hand"]) == 2


def test_the_last_lead_waits_for_one_who_may_call_out():
    table = Table().start("two-handed", "N S")
    table.until(lambda state: len(state["hand"]) == 1 and state["waiting"] == "you")
    assert [button["action"] for button in table.state["prompt"]["buttons"]] == ["out"]


def test_what_was_missed_stays_in_sight_though_there_is_only_a_draw_to_make():
    table = Table().start("two-handed", "N S")
    table.until(lambda state: state["since"] and list(table.game.legal_actions()) == ["draw"])
    assert table.session.delay() is None
    assert table.state["prompt"]["text"] == "Nothing to meld"


def test_a_card_with_no_choice_is_played_and_undone_like_any_other():
    table = Table(playForced=True).start("single-deck-no-pass", "S W N E")
    table.until(lambda state: sum(bool(held["action"]) for held in state["hand"]) == 1)
    seat = table.state["seat"]
    assert len(table.game.legal_actions()) == 1 < len(table.state["hand"])
    table.move()
    table.until(lambda state: state["cover"])
    assert table.do("undo")["cover"]["seat"] == seat


def test_undo_is_ones_own_last_move_and_says_whose_else_it_takes_back():
    table = couple("bid 250; bid 260; bid 270; pass")
    state = table.do("reveal")
    assert state["undoWarning"] == (
        "This goes back to your last move, “Bid 25”. It also takes back all that Bob has done since."
    )
    assert (table.do("undo")["seat"], table.state["auction"]) == ("S", [])
    assert [person["aided"] for person in table.save["people"]] == [True, False]


def test_under_the_cover_undo_is_the_last_move_and_calls_its_player_back():
    table = couple("bid 250; bid 260")
    assert table.state["cover"]["name"] == "Bob"
    assert table.state["undoWarning"] == "This takes back the last move that Ann made."
    assert (table.do("undo")["cover"]["name"], table.state["auction"]) == ("Ann", [])
    assert "undo" not in table.state["aids"]


def test_a_hint_is_for_the_hand_that_shows_and_nobody_sees_all_the_hands():
    table = turn_of(couple("bid 250; pass; bid 260; pass; pass"), "N")
    assert table.about("hint")["action"] == "trump C"
    assert "hands" not in table.state["aids"]
    assert "error" in table.about("hands")
    assert [person["aided"] for person in table.save["people"]] == [False, True]


def test_leaving_the_table_and_reopening_both_cover_the_cards():
    table = couple()
    table.do("reveal")
    table.ask("attend", present=False)
    assert table.state["cover"]["name"] == "Ann"
    table.do("reveal")
    again = Table()
    again.ask("open", save=table.save)
    assert (again.state["cover"]["name"], again.state["about"]) == ("Ann", table.state["about"])


@pytest.mark.bulk
def test_each_has_a_review_and_statistics_of_their_own():
    table = Table(level=1).start("two-handed&target=500", "S=Ann N=Bob")
    table.to_a_score()
    scores = table.game.results[0].scores
    for seat in "SN":
        assert f"You scored +{scores[seat]} points" in table.findings(seat=seat)["verdict"]
    whys = {table.ask("why", step=step).partition(":")[0].split()[-1] for step in (1, 2)}
    assert "Ann" in whys
    tables = table.ask("statistics", tallies=table.saving["tallies"], earlier={})
    assert [each["title"] for each in tables] == [
        f"{name}: Two-handed, with no computer" for name in ("Ann", "Bob")
    ]
    assert "Your bids made" not in [row["label"] for row in tables[0]["rows"]]
    table.ask("practise", step=0)
    assert (table.state["seat"], len(table.state["about"]["people"])) == ("N", 1)


@pytest.mark.parametrize("seat", "NESW")
def test_one_person_may_sit_anywhere(seat):
    table = Table(level=1).start("single-deck", seat).to_a_decision()
    own, _, across, _ = table.state["seats"]
    assert (own["seat"], own["name"], across["partner"]) == (seat, "You", True)
    assert table.to_a_score().state["teams"][0]["name"] == "We"
    assert not any(message.get("state", {}).get("cover") for message in table.heard)


def test_a_name_stays_as_it_was_typed():
    table = couple("bid 250; bid 260", people="S=[250]{who}<b> N")
    assert table.do("reveal")["since"][0]["text"] == "[250]{who}<b> bids 25."


@pytest.mark.parametrize(
    ("people", "cause"),
    [
        ("", "at least one person"),
        ("S N", "'N' is not a seat in this game"),
        ("S south", "South is given twice"),
        ("S=Ann W=ann", "Two players are called ann"),
        ("S=you", "uses the word “you” itself"),
        ("S=West", "Two players are called West"),
        ("S=" + "x" * 17, "at most 16 characters"),
    ],
)
def test_people_who_cannot_sit_are_refused_and_the_game_stays(people, cause):
    table = Table().open(Game(seed=1))
    state = table.state
    assert cause in table.ask("start", rules="cutthroat", people=people_at(people))["error"]
    assert table.state is state


def test_a_link_seats_people_and_names_a_seat_that_is_not_there():
    offer = Table().ask("rules", text="single-deck&people=s,%20North&competitive=TRUE")
    assert offer["fields"] == {"people": "S,N", "competitive": "true"}
    offer = Table().ask("rules", text="cutthroat", people="S,N")
    assert (offer["fields"], offer["problems"]) == (
        {},
        ["'N' is not a seat in this game: use S, W or E."],
    )

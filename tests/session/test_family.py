"""A table for several devices, as the host's engine runs it."""

import pytest

from pinochle import Game
from tests.support.family import Home
from tests.support.session import Table

ONE_HAND = "&game_over=hands&hands=1"
SHORT_TWO_HANDED = "two-handed&target=500"


def dealt(rules="single-deck", guests=("Bob",), **table):
    """Each guest is the names at one device."""
    home = Home().hold(rules, **table)
    visitors = [home.seat(*names.split()) for names in guests]
    assert home.ask("deal") is None
    return home, *visitors


def called(screen):
    return {each["seat"]: each["called"] for each in screen.room["members"]}


def member(screen, seat):
    return next(each for each in screen.room["members"] if each["seat"] == seat)


def to_the_turn_of(screen, home, phase="play"):
    home.play_until(lambda: screen.state["waiting"] == "you" and screen.state["phase"] == phase)
    return screen


def to_the_end(home):
    home.play_until(lambda: len(home.waiting("nobody")) == len(home.screens))


def test_guests_see_the_rules_ask_and_are_arranged():
    home = Home().hold("single-deck&pass_cards=2")
    bob = home.knock("Bob")
    assert (bob.room["welcome"], bob.room["host"], bob.room["members"]) == ("asking", "Ann", [])
    assert [each["key"] for each in bob.room["rules"]["differences"]] == ["pass_cards"]
    assert home.ask("deal") == {"error": "Let a guest in first."}
    home.admit(bob)
    home.seat("Cy")
    assert called(bob) == {"S": "Ann", "W": "Cy", "N": "Bob", "E": "Hector"}
    home.ask("swap_seats", one="N", other="E")
    assert (member(bob, "E")["partner"], member(bob, "N")["role"]) == ("Cy", "computer")
    home.ask("deal")
    assert (bob.state["seat"], bob.state["seats"][0]["name"]) == ("E", "You")
    assert [team["name"] for team in bob.state["teams"]] == ["We", "They"]
    assert "during a game" in home.ask("swap_seats", one="N", other="E")["error"]


def test_a_guest_who_is_turned_away_is_told_and_sees_no_more():
    home = Home().hold("two-handed")
    bob, cy = home.seat("Bob"), home.knock("Cy")
    assert home.room["knocks"][0]["text"] == "Cy asks for a seat. There is no room."
    home.ask("turn_away", seat="N")
    assert (bob.room["welcome"], bob.room["members"]) == ("declined", [])
    home.admit(cy)
    home.ask("deal")
    assert bob.state is None
    assert "no seat" in bob.ask("hint", revision=cy.state["revision"])["error"]


@pytest.mark.parametrize(
    ("name", "seated"),
    [("ann", "ann 2"), ("North", "North 2"), ("", "North"), ("a\u202eb\n<i>", "a b <i>")],
)
def test_no_name_can_be_taken_for_another(name, seated):
    assert called(Home().hold("single-deck").seat(name))["N"] == seated


@pytest.mark.parametrize("names", [[], ["a", "b", "c", "d"], ["You"], ["x" * 17]])
def test_a_knock_that_could_not_be_met_is_refused(names):
    home = Home().hold("single-deck")
    assert home.visitor().ask("join", names=names)["error"]
    assert home.room["knocks"] == []


def test_only_so_many_may_wait_and_the_absent_give_way():
    home = Home().hold("single-deck")
    waiting = [home.knock(f"Guest {number}") for number in range(6)]
    late = home.visitor()
    assert "Too many" in late.ask("join", names=["Late"])["error"]
    waiting[2].leave()
    assert late.ask("join", names=["Late"]) is None
    assert len(home.room["knocks"]) == 6


@pytest.mark.parametrize(
    ("rules", "people", "guests"),
    [
        ("single-deck&pass_order=together" + ONE_HAND, "S=Ann", ["Bob", "Cy", "Di"]),
        ("double-deck" + ONE_HAND, "S=Ann W=Al", ["Bob Bea"]),
        ("auction&seats=4" + ONE_HAND, "S=Ann", ["Bob Bea", "Cy"]),
        ("cutthroat&trump_first=true&set_award=bid" + ONE_HAND, "S=Ann", ["Bob"]),
        (SHORT_TWO_HANDED, "S=Ann", ["Bob"]),
    ],
)
def test_a_whole_game_ends_alike_for_all_and_each_keeps_it(rules, people, guests):
    home, *visitors = dealt(rules, guests, people=people)
    to_the_end(home)
    for visitor in visitors:
        kept = visitor.sight["finished"]
        assert Game.from_json(kept["save"]["record"]).scores == visitor.state["scores"]
        assert visitor.state["scores"] == home.game.scores
        own = [each["seat"] for each in visitor.room["members"] if each["here"]]
        assert sorted(tally["seat"] for tally in kept["tallies"]) == sorted(own)
        assert visitor.findings(seat=own[0])["verdict"]
        assert visitor.ask("review", number=1, seat="S")["error"]
        assert visitor.state["finish"]["won"] == any(s in home.game.winners for s in own)
        assert "undo" not in visitor.state["aids"]
        later = Table()
        later.ask("open", save=kept["save"])
        assert later.state["finish"] == visitor.state["finish"] | {
            "title": later.state["finish"]["title"]
        }
        assert later.findings(seat=own[0])["verdict"]
    assert len(home.saving["tallies"]) == len(people.split())


def test_a_guest_is_sent_only_its_own_seats_and_no_record_until_the_end():
    home, pair, cy = dealt("single-deck" + ONE_HAND, ["Bob Bea", "Cy"], seed="a secret")
    to_the_end(home)
    for visitor, seats in ((pair, {"N", "W", ""}), (cy, {"E"})):
        sights = [each for each in visitor.heard if each.get("state")]
        assert {each["state"]["seat"] for each in sights} == seats
        assert all(each["state"]["over"] for each in sights if "a secret" in str(each))
        assert all(each["state"]["over"] for each in sights if each["finished"])


@pytest.mark.parametrize(
    "name", ["start", "open", "lesson", "deal", "admit", "from_guest", "prefer", "read", "attend"]
)
def test_a_guest_cannot_ask_what_only_the_host_may(name):
    _, bob = dealt()
    assert bob.ask(name) == {"error": f"'{name}' is not a request."}


def test_nobody_moves_for_another_or_sees_all_hands():
    home, bob = dealt()
    action = next(
        each["action"] for each in to_the_turn_of(home, home).state["hand"] if each["action"]
    )
    assert bob.about("act", action=action) == {"error": "It is not your turn."}
    assert bob.about("hands")["error"]
    assert home.about("hands")["error"]
    assert "Only the host" in bob.ask("stand_in", seat="S", wanted=True)["error"]


@pytest.mark.parametrize("allowed", [True, False])
def test_aids_are_on_or_off_for_all_alike(allowed):
    home = Home().hold("single-deck", competitive=allowed)
    bob = home.seat("Bob")
    home.ask("allow_aids", allowed=allowed)
    home.ask("deal")
    for screen in (home, bob):
        assert ("error" not in to_the_turn_of(screen, home).about("hint")) == allowed


def test_the_meld_waits_for_every_device():
    home, bob = dealt()
    home.play_until(lambda: home.state["pause"])
    revision = bob.state["revision"]
    assert home.do("go_on")["prompt"]["text"] == "Waiting for Bob to continue"
    assert (bob.state["revision"], bob.state["waiting"]) == (revision, "continue")
    assert member(home, "N")["awaited"]
    assert not bob.do("go_on")["pause"]
    assert not home.state["pause"]


def test_a_cover_at_one_device_does_not_spoil_a_move_at_another():
    home, pair = dealt(guests=["Bob Bea"])
    revision = to_the_turn_of(home, home).state["revision"]
    assert not pair.do("hide")["hand"]
    assert home.state["revision"] == revision
    assert home.move()["revision"] > revision


def test_undo_needs_everyone():
    home, bob, cy = dealt(guests=["Bob", "Cy"])
    before = to_the_turn_of(bob, home) and home.save["record"]
    bob.move()
    after = home.save["record"]
    bob.do("undo")
    assert home.session.delay() is None
    assert home.room["question"]["text"].startswith("Bob asks to take back")
    number = cy.room["question"]["number"]
    home.ask("consent", number=number, agrees=True)
    assert bob.room["question"]["text"] == "Waiting for Cy to agree to go back."
    assert home.save["record"] == after
    cy.ask("consent", number=number, agrees=False)
    assert (bob.room["question"], bob.room["remark"]["text"]) == (None, "Cy would rather play on.")
    assert not any(person["aided"] for person in home.save["people"])

    bob.do("undo")
    assert cy.ask("consent", number=number, agrees=True)["error"]
    for screen in (home, cy):
        screen.ask("consent", number=screen.room["question"]["number"], agrees=True)
    assert (home.save["record"], bob.state["waiting"]) == (before, "you")
    assert [person["name"] for person in home.save["people"] if person["aided"]] == ["Bob"]


def test_to_play_on_is_to_refuse_an_undo():
    home, bob = dealt("two-handed")
    to_the_turn_of(bob, home).move()
    home.play_until(lambda: home.state["waiting"] == "you")
    bob.do("undo")
    home.move()
    assert bob.room["question"] is None


def test_a_computer_stands_in_until_its_person_returns():
    home, bob = dealt()
    to_the_turn_of(bob, home).leave()
    assert not member(home, "N")["present"]
    assert home.session.delay() is None
    home.ask("stand_in", seat="N", wanted=True)
    home.play_until(lambda: home.state["handNumber"] == 2)
    assert bob.arrive().room["remark"]["text"] == "Bob is back."
    assert to_the_turn_of(bob, home, "bid").state["prompt"]["text"] == "Your bid"


def test_a_person_who_walked_off_takes_their_seat_back():
    home, bob = dealt()
    home.ask("stand_in", seat="N", wanted=True)
    assert member(bob, "N")["standIn"]
    bob.ask("stand_in", seat="N", wanted=False)
    assert not member(home, "N")["standIn"]


def test_a_person_returns_on_another_device():
    home, phone = dealt()
    hand = to_the_turn_of(phone, home).state["hand"]
    tablet = home.knock("bob")
    assert list(home.openings(tablet))[:2] == ["Move Bob’s seat there", "Give West’s seat"]
    assert "Bob is still connected" in home.room["knocks"][0]["text"]
    assert home.room["knocks"][0]["doubtful"]
    phone.leave()
    assert not home.room["knocks"][0]["doubtful"]
    assert next(iter(home.openings(tablet).items())) == ("Let back in", ["N"])
    home.admit(tablet)
    assert (tablet.state["hand"], tablet.state["waiting"]) == (hand, "you")
    assert (phone.arrive().room["welcome"], phone.state) == ("moved", None)


def test_one_of_two_at_a_device_moves_to_their_own():
    home, pair = dealt(guests=["Bob Bea"])
    own = home.knock("Bea")
    home.ask("admit", device=own.device, seats=home.openings(own)["Move Bea’s seat there"])
    assert (pair.state["seat"], own.state["seat"]) == ("N", "W")


def test_a_latecomer_takes_a_computers_seat():
    home, _ = dealt("single-deck" + ONE_HAND)
    to_the_turn_of(home, home)
    assert home.seat("Cy").state["hand"]
    assert "no longer" in home.ask("admit", device=home.knock("Di").device, seats=["S"])["error"]
    to_the_end(home)


def test_a_move_is_applied_once_across_a_restart():
    home, bob = dealt("two-handed")
    state = to_the_turn_of(bob, home).state
    move = {"revision": state["revision"], "action": state["hand"][0]["action"]}
    home.restart()
    assert bob.arrive().ask("act", **move) is None
    record = home.save["record"]
    home.restart()
    assert bob.arrive().ask("act", **move) == {"error": "The game has moved on since then."}
    assert home.save["record"] == record


def test_a_restart_keeps_who_has_continued_and_who_is_stood_in_for():
    home, bob, cy = dealt(guests=["Bob", "Cy"])
    home.play_until(lambda: home.state["pause"])
    cy.leave()
    home.ask("stand_in", seat="W", wanted=True)
    home.do("go_on")
    revision = bob.state["revision"]
    home.restart()
    assert bob.arrive().ask("go_on", revision=revision) is None
    assert not home.state["pause"]


def test_a_table_kept_at_another_move_than_its_game_takes_no_old_move():
    home, bob = dealt("two-handed")
    revision, kept = to_the_turn_of(bob, home).state["revision"], home.kept
    bob.move()
    home.kept = kept
    home.restart()
    assert bob.arrive().state["revision"] != revision


def test_a_rematch_deals_anew_and_an_absent_guest_still_gets_the_last_game():
    home, bob = dealt(SHORT_TWO_HANDED)
    bob.leave()
    home.ask("stand_in", seat=bob.state["seat"], wanted=True)
    home.play_until(lambda: home.state["finish"])
    last, revision = home.save["record"], bob.state["revision"]
    assert home.room["knownDeals"]
    assert home.ask("deal") is None
    assert bob.arrive().state["revision"] > revision
    assert not bob.room["knownDeals"]
    assert home.save["record"] != last == bob.sight["finished"]["save"]["record"]
    to_the_turn_of(bob, home).move()
    assert bob.sight["finished"] is None


def test_nobody_waits_at_the_last_score():
    home, bob = dealt(SHORT_TWO_HANDED)
    home.play_until(lambda: home.state["finish"])
    assert (bob.do("go_on")["waiting"], home.state["waiting"]) == ("nobody", "continue")


def test_only_stock_phrases_can_be_said_and_not_too_often():
    home, bob = dealt()
    assert bob.ask("say", saying="Lead spades")["error"]
    assert home.visitor().ask("say", saying="hello")["error"]
    assert bob.ask("say", saying="nice") is None
    assert home.room["remark"]["text"] == "Bob: Nicely played!"
    assert bob.ask("say", saying="oops")["error"]
    home.now += 2
    assert bob.ask("say", saying="oops") is None


def test_a_game_that_has_lost_its_table_goes_on_at_one_device():
    home, _ = dealt()
    table = Table(level=1)
    table.ask("open", save=home.save)
    table.to_a_score()
    assert [tally["name"] for tally in table.saving["tallies"]] == ["Ann"]


def test_a_game_that_ends_at_the_meld_need_not_wait_for_the_absent():
    home, bob = dealt("double-deck" + ONE_HAND, seed="3")
    to_the_turn_of(home, home, "bid").do("act", action=home.state["prompt"]["bids"][-1]["action"])
    home.play_until(lambda: home.save["pause"] == "last-meld")
    bob.leave()
    home.do("go_on")
    assert member(home, "N")["awaited"]
    home.ask("stand_in", seat="N", wanted=True)
    assert home.state["pause"] == "score"
    assert not any(each["awaited"] for each in home.room["members"])


def test_a_shared_device_that_goes_away_comes_back_covered():
    home, pair = dealt(guests=["Bob Cy"])
    assert to_the_turn_of(pair, home).state["hand"]
    pair.leave()
    assert (pair.arrive().state["hand"], pair.state["waiting"]) == ([], "reveal")


def test_a_guest_cannot_hurry_the_computers_or_ask_to_undo_while_stood_in_for():
    home, bob = dealt()
    to_the_turn_of(bob, home).move()
    home.prefer(speed="slow")
    home.play_until(home.session.delay)
    delay = home.session.delay()
    bob.about("hurry")
    assert home.session.delay() == delay
    home.ask("stand_in", seat="N", wanted=True)
    assert "error" in bob.about("undo")
    assert home.room["question"] is None


def test_a_new_name_is_not_put_in_a_computers_seat_unasked_while_someone_is_away():
    home, bob = dealt()
    robert = home.knock("Robert")
    assert not home.room["knocks"][0]["doubtful"]
    bob.leave()
    assert home.room["knocks"][0]["doubtful"]
    assert next(iter(home.openings(robert))) == "Give Bob’s seat"


@pytest.mark.parametrize("how", ["ended", "deleted"])
def test_guests_are_told_of_a_game_that_is_gone(how):
    home, bob = dealt()
    if how == "ended":
        home.ask("end_game")
    else:
        home.saving = None
        home.restart()
    assert (bob.arrive().state, bob.room["remark"]["text"]) == (
        None,
        "The host has ended the game.",
    )

"""Every request is checked, and every message is as it is declared."""

import json
from collections.abc import Sequence
from typing import Annotated, Any, get_args, get_origin, get_type_hints, is_typeddict

import pytest

from pinochle.session import Session
from pinochle.session.computers import USUAL_LINEUP
from pinochle.session.protocol import StateMessage, requests_of
from pinochle.session.protocol.checking import check, fields_of
from pinochle.session.protocol.family import Sight
from pinochle.session.protocol.saved import Saving
from pinochle.session.requests import (
    KINDS,
    AidRequests,
    ContestRequests,
    GameRequests,
    LibraryRequests,
    MoveRequests,
)
from pinochle.session.requests.guests import GUEST_KINDS
from pinochle.session.requests.hosting import HostingRequests
from pinochle.session.viewer import USUAL_PREFERENCES
from tests.support.family import Home
from tests.support.session import Table, people_at
from tests.support.tables import finish_hand, game_at


def requests_in(*kinds):
    return {name: method for kind in kinds for name, method in requests_of(kind).items()}


EVERY_REQUEST = requests_in(*KINDS)
FROM_A_GUEST, FROM_A_HOST = requests_in(*GUEST_KINDS), requests_in(HostingRequests)
REQUESTS = requests_in(LibraryRequests, GameRequests, MoveRequests, AidRequests, ContestRequests)
MARK = {
    "hand": 1,
    "own": -50,
    "par": 20,
    "contract": "set",
    "bidding": 12.5,
    "passing": 0,
    "play": 9,
}
WRONG = [None, True, -1, 1.5, 10**40, "", "x", "\ud800", [], [1], [[]], ["x"], {}, {"a": {}}, [{}]]


def reviewing():
    """A table that has played a hand and is reviewing it, with sound fields for any request."""
    finish_hand(game := game_at("single-deck-kitty"))
    table = Table(level=1).open(game).to_a_decision()
    table.ask("review", number=1, seat="S")
    table.ask("appraise", save=table.save, deal=1)
    return table, {
        "text": "single-deck",
        "rules": "single-deck",
        "key": "run",
        "typed": ["15"],
        "query": "widow",
        "answers": ["single-deck"],
        "name": "Ours",
        "called": "Ann",
        "bookmark": "",
        "seed": "1",
        "level": "2",
        "hand": {"day": "2030-01-02", "deck": "single", "number": 1},
        "moves": "",
        "counts": True,
        "deck": "single",
        "marks": [MARK, MARK, MARK],
        "hands": [{"form": "partnership", "rules": "single-deck", "mark": MARK}],
        "form": "",
        "code": table.ask("write_challenge", number=1, seat="S", called="Ann"),
        "deal": 1,
        "competitive": False,
        "people": people_at("S=Ann"),
        "preferences": USUAL_PREFERENCES,
        "lineup": USUAL_LINEUP,
        "tallies": Table().open(game).saving["tallies"],
        "earlier": {"a": {"form": "auction", "counts": {"hands": 1}}},
        "save": table.save,
        "base64": "e30=",
        "revision": table.state["revision"],
        "present": True,
        "action": "bid 300",
        "cards": [],
        "number": 1,
        "seat": "S",
        "step": 1,
    }


def sound_fields(name, sound):
    fields = {field: sound[field] for field in fields_of(EVERY_REQUEST[name])}
    return fields | {"people": "S"} if name == "rules" else fields


def spoiled(value):
    """The value with something wrong in its place, or anywhere inside it."""
    yield from WRONG
    if isinstance(value, dict):
        yield from (value | {key: bad} for key in value for bad in spoiled(value[key]))
        yield from ({k: v for k, v in value.items() if k != key} for key in value)
    elif isinstance(value, list) and value:
        yield from ([bad, *value[1:]] for bad in spoiled(value[0]))


@pytest.mark.parametrize("name", REQUESTS)
@pytest.mark.bulk
def test_a_request_with_anything_wrong_is_answered_and_a_refusal_changes_nothing(name):
    (table, sound), refused = reviewing(), 0
    for wrong in spoiled(sound_fields(name, sound)):
        if isinstance(wrong, dict):
            state, answer = table.state, table.ask(name, **wrong)
            if isinstance(answer, dict) and "error" in answer:
                refused += 1
                assert table.state is state
    assert refused


@pytest.mark.parametrize("name", sorted(FROM_A_GUEST | FROM_A_HOST))
@pytest.mark.bulk
def test_so_is_one_at_a_table_for_several_devices(name):
    home, refused = Home().hold("single-deck"), 0
    guest, knocker = home.seat("Bob"), home.knock("Cy")
    home.ask("deal")
    home.play_until(lambda: guest.state["waiting"] == "you")
    sound = reviewing()[1] | {
        "revision": guest.state["revision"],
        "save": home.save,
        "table": home.kept,
        "device": knocker.device,
        "seats": ["W"],
        "names": ["Di"],
        "saying": "hello",
        "one": "S",
        "other": "N",
        "agrees": True,
        "wanted": False,
        "allowed": True,
    }
    for wrong in spoiled(sound_fields(name, sound)):
        if isinstance(wrong, dict):
            before = home.state, home.room, home.kept
            answer = (guest if name in FROM_A_GUEST else home).ask(name, **wrong)
            if isinstance(answer, dict) and "error" in answer:
                refused += 1
                assert (home.state, home.room, home.kept) == before
    assert refused


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"do": "act", "revision": "1", "action": "pass"}, "act.revision cannot be '1'."),
        ({"do": "act", "revision": 1}, "act.action is missing."),
        ({"do": "start", "rules": "auction", "people": [{"seat": 1}]}, "start.people cannot be"),
        ({"do": "lesson", "seed": "1"}, "The request lesson has no field 'seed'."),
        ({"do": "_aid"}, "'_aid' is not a request."),
    ],
)
def test_a_refusal_names_the_field(fields, cause):
    (reply,) = json.loads(Session().handle(json.dumps(fields)))
    assert reply["why"].startswith(cause)


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"do": []}', "[" * 5000])
def test_what_is_no_request_is_refused(text):
    assert [reply["type"] for reply in json.loads(Session().handle(text))] == ["refusal"]


def test_a_level_that_does_not_exist_is_refused_before_any_computer_needs_it():
    assert "from 1 to 6" in Table().prefer(level=7)["error"]
    assert "passing style" in Table().prefer(passing="x")["error"]


def check_sent(kind, value):
    """As strictly as a request, and with no key that is not declared."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return check_sent(parts[0], value)
    if type(None) in parts and any(map(is_typeddict, parts)):
        kind = type(None) if value is None else parts[0]
    if is_typeddict(kind):
        fields = fields_of(kind)
        assert {name for name in fields if not fields[name][1]} <= set(value) <= set(fields)
        for name, each in value.items():
            check_sent(fields[name][0], each)
    elif origin in (list, Sequence, tuple):
        for at, each in enumerate(value):
            check_sent(parts[at if origin is tuple else 0], each)
    elif kind is not Any:
        check(kind, value, "sent")
    return None


@pytest.mark.parametrize(
    ("rules", "people"),
    [("double-deck&kitty=4", "S"), ("auction&seats=4", "S"), ("two-handed", "S N")],
)
def test_states_and_saves_are_as_declared(rules, people):
    table = Table(level=1, meldPoints="shown").start(rules, people)
    check_sent(Saving, table.to_a_score().saving)
    for message in table.heard:
        if message["type"] == "state":
            check_sent(StateMessage, message)


def test_what_a_guest_is_sent_is_as_declared():
    home = Home().hold("single-deck&game_over=hands&hands=1")
    guest = home.seat("Bob", "Bea")
    home.ask("deal")
    home.play_until(lambda: guest.state["waiting"] == "nobody")
    sights = [each for each in guest.heard if "room" in each]
    assert sights[-1]["finished"]
    for sight in sights:
        check_sent(Sight, sight)


@pytest.mark.parametrize("name", sorted(set(REQUESTS) - {"read_file", "go_on", "reveal", "replay"}))
def test_answers_are_as_declared(name):
    table, sound = reviewing()
    answer = table.ask(name, **sound_fields(name, sound))
    check_sent(get_type_hints(REQUESTS[name])["return"], answer)

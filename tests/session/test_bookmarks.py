"""A long game is taken up at its last hands, and is then the same game as if it had been replayed."""

import pytest

from pinochle.engine.forms.hand import Hand
from tests.support.session import Table

LONG = "&game_over=hands&hands=12"


def played(rules, people="S", hands=6):
    table = Table(level=1).start(rules, people)
    return table.until(lambda state: state["handsScored"] == hands and state["pause"] == "score")


def opened(table, bookmark):
    other = Table(level=1)
    assert other.ask("open", save=table.save, bookmark=bookmark) is None
    return other


@pytest.fixture
def moves(monkeypatch):
    """Every action that any hand is given."""
    made, apply = [], Hand.apply
    monkeypatch.setattr(Hand, "apply", lambda *all: made.append(all[1]) or apply(*all))
    return made


@pytest.mark.parametrize(
    ("rules", "people"),
    [(f"single-deck{LONG}", "S"), ("auction&seats=4", "S W"), ("two-handed&target=3000", "S")],
)
@pytest.mark.bulk
def test_it_replays_little_and_then_plays_the_same(rules, people, moves):
    table = played(rules, people)
    moves.clear()
    whole, in_all = opened(table, ""), len(moves)
    moves.clear()
    quick = opened(table, table.saving["bookmark"])
    assert len(moves) <= in_all / 2
    while whole.state["handsScored"] < 8:
        assert (quick.state, quick.save) == (whole.state, whole.save)
        for each in (whole, quick):
            each.move()
    assert quick.saving == whole.saving
    assert quick.saving["tallies"]


def test_the_skipped_hands_are_there_when_they_are_wanted():
    table = played(f"single-deck{LONG}", hands=4)
    for request, fields in (("pad", {}), ("review", {"number": 1, "seat": "S"})):
        quick = opened(table, table.saving["bookmark"])
        assert quick.ask(request, **fields) == table.ask(request, **fields)
    quick = opened(table, table.saving["bookmark"])
    while "undo" in table.state["aids"]:
        for each in (table, quick):
            each.do("undo")
        assert quick.save["record"] == table.save["record"]
    assert quick.state["handsScored"] == 0


@pytest.mark.bulk
def test_one_that_does_not_fit_is_ignored():
    table = played(f"single-deck{LONG}", hands=4)
    bookmark, scores = table.saving["bookmark"], table.state["scores"]
    other = played(f"double-deck{LONG}", hands=4).saving["bookmark"]
    for bad in (
        other,
        bookmark.replace('"N": ', '"N": 1', 1),
        bookmark[:-5],
        "x",
        "x {}",
        "x [1, []]",
    ):
        assert opened(table, bad).state["scores"] == scores


def test_it_hides_no_damage_to_the_hands_before_it():
    table = played(f"single-deck{LONG}", hands=4)
    save = table.save | {"record": table.save["record"].replace('"pass"', '"moon"', 1)}
    assert "Hand 1" in Table().ask("open", save=save, bookmark=table.saving["bookmark"])["error"]

"""The host paces the computers."""

import pytest

from pinochle.session.pace import PACES
from tests.support.session import Table
from tests.support.tables import SUITED, game_at

NORMAL = PACES["normal"]
ONE_TRICK = "pass; bid 250; pass; pass; trump H; play AH; play 9C; play 9D"


def waiting_for_west():
    return Table(level=1, speed="normal").open(game_at("single-deck", "pass"))


def test_no_computer_thinks_while_a_fresh_table_is_drawn_unless_it_is_hurried():
    table = waiting_for_west()
    assert table.session.delay() == pytest.approx(2 * NORMAL.flight)
    table.do("hurry")
    assert table.session.delay() == 0


def test_a_computer_thinks_at_once_and_moves_after_a_beat():
    table = Table(level=1, speed="normal").open(game_at("single-deck"))
    table.move()
    assert table.session.delay() == 0
    table.advance()
    assert table.session.delay() == pytest.approx(NORMAL.beat)
    table.advance()
    assert len(table.state["auction"]) == 1
    table.now += NORMAL.beat / 1000
    table.advance()
    assert len(table.state["auction"]) == 2


def test_a_finished_trick_stays_unless_it_is_hurried():
    game = game_at("single-deck-no-pass", ONE_TRICK, **SUITED)
    table = Table(level=1, speed="normal").open(game)
    table.move()
    table.advance()
    assert table.session.delay() > NORMAL.hold
    table.do("hurry")
    assert NORMAL.flight < table.session.delay() < NORMAL.hold
    table.do("hurry")
    assert table.session.delay() == 0


def test_the_game_waits_for_a_person_and_for_one_who_has_left():
    table = waiting_for_west()
    table.ask("attend", present=False)
    assert table.session.delay() is None
    table.ask("attend", present=True)
    assert table.to_a_decision().session.delay() is None


def test_undo_may_cross_a_computers_move_but_is_made_once():
    table = Table(level=1).open(game_at("single-deck"))
    seen = table.do("act", action="bid 250")["revision"]
    table.step()
    assert table.ask("undo", revision=seen) is None
    assert table.state["auction"] == []
    assert "moved on" in table.ask("undo", revision=seen)["error"]


def test_a_forced_card_is_played_for_one_who_likes_it_and_is_nothing_to_undo():
    piles = {"W": "AH KS QS", "N": "9H", "E": "JH", "S": "QH AC AC TC TC KC KC QC QC JC JC 9C"}
    opening = "pass; bid 250; pass; pass; trump S; play AH; play 9H; play JH"
    game = game_at("single-deck-no-pass&surrender=never", opening, **piles)
    assert Table().open(game).state["waiting"] == "you"
    table = Table(playForced=True).open(game)
    assert "You play the queen of hearts" in table.step()["news"]
    assert table.do("undo")["phase"] == "bid"

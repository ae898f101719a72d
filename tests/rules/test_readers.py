"""Rules text, links and records, as people send and save them."""

import json
import re
from itertools import product

import pytest

from pinochle import Game, PinochleError, Rules
from pinochle.rules.options import OPTIONS
from pinochle.rules.presets import PRESETS
from pinochle.session.house_rules.editor import editor
from pinochle.session.house_rules.links import read_link, write_link
from tests.support.tables import act, deal, finish_hand, game_at, record

CLUB = "double-deck&pass_cards=3&must_trump=false&moon=allowed"


@pytest.mark.parametrize(
    "text",
    [
        " Double-Deck & MOON = Allowed & pass_cards=3 & must_trump=No ",
        "moon=allowed&must_trump=false&double-deck&pass_cards=3",
        CLUB.replace("&", "&amp;"),
        CLUB.replace("&", "%26").replace("=", "%3D"),
        f"(https://example.org/games/#{CLUB}).",
    ],
)
def test_rules_text_is_forgiven(text):
    assert str(Rules.parse(text)) == CLUB


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("single-deck&min_bid=25", "points are classic; did you mean 250?"),
        ("single-deck&pas_cards=3", "did you mean pass_cards?"),
        ("single-deck&moon=alowed", "did you mean allowed?"),
        ("duble-deck", "did you mean double-deck?"),
        ("single-deck&kitty=4&kitty=0", "given twice"),
        ("single-deck&min_tricks=130", "0 to 125"),
        ("single-deck&" + "x" * 4096, "at most 4096"),
    ],
)
def test_wrong_rules_name_the_nearest_right_ones(text, cause):
    with pytest.raises(PinochleError) as refusal:
        Rules.parse(text)
    assert cause in str(refusal.value)
    assert refusal.type is PinochleError  # a user's doctest names it


def test_a_damaged_link_names_the_part_and_keeps_the_rest():
    link = read_link("double-deck&pass_cards=9&moon=allowed&level=7&seed=42&name=Friday%20club")
    assert (str(link.rules), link.fields) == (
        "double-deck&moon=allowed",
        {"seed": "42", "name": "Friday club"},
    )
    assert [problem.partition(" cannot be")[0] for problem in link.problems] == [
        "“Cards passed”",
        "“Level”",
    ]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("kitty=6", "“Kitty” cannot be '6': that is not one of its choices; did you mean “Four"),
        ("bid_steps=fivs", "did you mean “By 50”?"),
        ("min_bid=25", "“Lowest bid” cannot be '25': links and files count a marriage as 20"),
        ("pas_cards=3", "'pas_cards' is not an option; did you mean “Cards passed”?"),
        ("min_bid=200&min_bid=300", "“Lowest bid” is given twice"),
        ("min_bid", "“Lowest bid” has no value"),
        ("two-handed&pass_cards=3", "“Cards passed” does not apply"),
        ("cuthroat", "did you mean “Cutthroat"),
        ("single-deck&two-handed", "Two presets are named, “Single"),
    ],
)
def test_a_player_is_told_of_a_bad_link_in_the_tables_words(text, told):
    (problem,) = read_link(text).problems
    assert told in problem


def test_no_bad_value_shows_a_player_its_key():
    for preset, (key, option) in product(PRESETS, OPTIONS.items()):
        (problem,) = read_link(f"{preset}&{key}=?").problems
        assert problem.startswith(f"“{option.label}” ")
        assert not re.search(r"[_[]|\b[a-z]+-[a-z]+,", problem)


@pytest.mark.parametrize("name", ["<b>&amp;#=%41+", "Joe’s (old).", "♠" * 80, "a&seed=1"])
def test_a_name_stays_text(name):
    assert read_link(write_link(Rules(), name)).fields == {"name": name}


def test_a_name_has_a_limit():
    assert "at most 80" in read_link("single-deck&name=" + "x" * 81).problems[0]


def test_the_editor_reads_points_in_the_chosen_style():
    assert editor("single-deck", "modern", "min_tricks", "2.5")["text"].endswith("=25")
    assert editor("single-deck", "classic", "min_tricks", "25")["text"].endswith("=25")
    assert editor("single-deck", "", "run", ["16", "30"])["text"].endswith("=160-300-2250-3000")
    assert editor("single-deck&min_bid=300", "", "min_bid")["text"] == "single-deck"
    with pytest.raises(PinochleError, match="Lowest bid: enter 10 to 100"):
        editor("single-deck", "", "min_bid", "250")


def test_the_editor_fits_other_options_to_a_new_deck_and_says_so():
    edited = editor("double-deck", "", "deck", "48")
    assert edited["text"] == "double-deck&deck=48&min_tricks=125"
    assert edited["note"] == "“Trick points to save meld” is now 12.5, to fit."


@pytest.fixture(scope="module")
def saved():
    game = game_at("single-deck-kitty")
    finish_hand(game)
    return game.to_json()


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        str.lower,
        str.upper,
        lambda text: text.replace("TS", "10s").replace("AH", "a♥"),
    ],
)
def test_a_record_reads_alike_however_it_was_saved(saved, resave):
    assert Game.from_json(resave(saved)).to_json() == saved


def damaged(**changes):
    return json.dumps(record("single-deck", deal("single-deck") | changes))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (damaged(actions=["bid 250", "bid 250"]), "Hand 1, action 2: 'bid 250' is not legal"),
        (damaged(actions=["pass", "psas"]), "Hand 1, action 2: 'psas' is not an action"),
        (damaged(deal={"N": "AS"}), "Hand 1: The deal gives N 1 cards, not 12"),
        (damaged().replace('"version": 1', '"version": 2'), "version 2, from a newer release"),
        (damaged()[:-9], "cut short: its end is missing"),
        (damaged().replace(', "seed"', '\n "seed"') + "\n", "it breaks at line 2, column 2"),
        (b"\xff\xd8\xff\xe0\x00\x10JFIF\x00" + bytes(range(256)) * 9, "some other kind of file"),
        (b"%PDF-1.7 <</Type /Catalog>>", "some other kind of file"),
        ("", "it is empty"),
        ("[" * 100_000, "nested too deeply"),
        (" " * (2 * 1024 * 1024 + 1), "the limit is 2 MB"),
    ],
    ids=range(11),
)
def test_a_wrong_record_names_the_fault(text, cause):
    with pytest.raises(PinochleError, match=cause):
        Game.from_json(text)


def test_a_game_of_any_length_reads_what_it_wrote(monkeypatch):
    monkeypatch.setattr("pinochle.engine.record.text.LARGEST", 2000)
    game = act(Game("auction", 1), "pass;" * 60)
    assert len(game.to_json()) > 2000
    assert Game.from_json(game.to_json().encode()).to_json() == game.to_json()


def test_stored_deals_wait_their_turn_and_the_seed_deals_after():
    hands = deal("single-deck"), deal("single-deck", "S", W="AS AS AH AH")
    game = Game.from_json(json.dumps(record("single-deck&target=9000", *hands)))
    game = Game.from_json(game.to_json())
    finish_hand(game)
    assert game.view("W").hand[:2] == ("AS", "AS")
    finish_hand(game)
    assert game.phase == "bid"

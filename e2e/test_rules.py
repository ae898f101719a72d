"""The editor, links, kept rulesets, How to play, and records as files."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e.table import PHONE
from pinochle import Game
from tests.support.tables import game_at

NAME = '<img src=x onerror="alert(1)"> & Joe’s.'


def edit(table, group, label, value):
    section = table("details", has_text=group).first
    if section.get_attribute("open") is None:
        section.locator("summary").first.click()
    control = section.get_by_label(label, exact=True)
    if control.evaluate("(control) => control.tagName") == "SELECT":
        control.select_option(label=value)
    else:
        control.fill(value)
        control.press("Tab")


def test_edited_rules_travel_by_link_and_govern_a_hand(visit):
    home = visit(PHONE, profile={"permissions": ["clipboard-read", "clipboard-write"]})
    home.press("House rules")("#name").fill(NAME)
    edit(home, "Lowest bid", "Lowest bid", "300")
    expect(home("p[role=alert]")).to_have_text("Lowest bid: enter 10 to 100, in steps of 1.")
    edit(home, "Lowest bid", "Lowest bid", "30")
    edit(home, "Cards passed", "Cards passed", "2")
    edit(home, "Meld values", "Dix, single", "2.5")
    expect(home(".changed")).to_have_count(3)
    expect(home(".idle").first).to_have_text("No effect now: there is no kitty.")
    home.press("Keep").press("Share")("#deals").check()
    expect(home("textarea").first).to_have_value(re.compile("seed="))
    expect(home(".qr")).to_be_visible()
    home.press("Copy the link")(".good").wait_for()
    link = home.page.evaluate("navigator.clipboard.readText()")

    away = visit(PHONE, url=link)
    expect(away(".offer h2")).to_have_text(NAME)
    expect(away(".offer li").first).to_have_text("Bidding opens at 30. (usually: 25)")
    game = away.start().play_hand().check_scores()
    assert str(game.rules) == "single-deck&min_bid=300&pass_cards=2&dix=25-20"
    assert game.results[0].bid >= 300
    gives = [a for a in json.loads(away.record)["hands"][0]["actions"] if a.startswith("give")]
    assert [len(action.split()) for action in gives] == [3, 3]
    assert home.press("Close").start().game.seed == game.seed


def test_rulesets_are_kept_renamed_and_deleted_and_never_overwritten(visit, site):
    table = visit(url=f"{site}#single-deck&moon=allowed&name=Club").press("Keep these rules")
    assert table.own_games() == ["Club"]
    playing = table.start().play_until(lambda _: True).record

    table.page.goto(f"{site}#double-deck&moon=alowed&pass_cards=3&name=Club")
    expect(table(".offer [role=alert]")).to_contain_text("did you mean “May be declared before")
    table.press("Keep these rules").press("Keep both")
    assert table.own_games() == ["Club", "Club 2"]

    table.press("House rules")("#name").fill("Fridays")
    table.press("Rename")
    assert table.own_games() == ["Club", "Fridays"]
    table.press("House rules").press("Reset all").press("Clear them")
    expect(table(".changed")).to_have_count(0)
    table.press("Delete").press("Delete")
    assert table.own_games() == ["Club"]
    assert table.click("resume").record == playing


def test_how_to_play_follows_the_rules_in_force(visit):
    table = visit(rules="double-deck-2&scoring_style=classic").press("How to play")
    expect(table("dialog")).to_contain_text("The lowest bid is 500.")
    expect(table(".meld-list li", has_text="Pinochle")).to_contain_text("three: 900, four: 3000")


def test_a_game_goes_to_a_file_and_comes_back(visit):
    table = visit(seed="1").start().play_until(lambda seen: seen["phase"] == "play")
    saved = table.press("Menu").download("Save to a file").decode()
    assert Game.from_json(saved).to_json() == table.record

    other = visit().open_file(game_at("single-deck", "pass").to_json().replace('["pass', '["moon'))
    expect(other("p[role=alert]")).to_contain_text("Hand 1, action 1")
    other.press("Close").open_file(saved.lower().replace("\n", "\r\n").encode("utf-16"))
    assert other.wait_for_phase("play").record == table.record


def test_a_refused_value_stays_and_stops_keep_and_named_rules_are_kept_by_play(visit):
    table = visit(PHONE).press("House rules")
    table("#name").fill("Ours")
    edit(table, "Points to win", "Points to win", "5000")
    edit(table, "Lowest bid", "Lowest bid", "30")
    for button in ("Keep", "Play"):
        expect(table.press(button)("dialog footer")).to_contain_text(
            "Change this first. Points to win"
        )
    expect(table("#target")).to_have_value("5000")
    edit(table, "Points to win", "Points to win", "500")
    table.press("Play").look()
    assert str(table.game.rules) == "single-deck&min_bid=300&target=5000"
    table.page.reload()
    assert table.ready().own_games() == ["Ours"]


@pytest.mark.parametrize("by_link", [False, True])
def test_shared_deals_and_the_level_travel_and_outlast_a_reload(visit, site, by_link):
    home = (
        visit(url=f"{site}#single-deck&level=2")
        if by_link
        else visit().choose_setting("Level", "2: Casual")
    )
    home.press("Share")
    home("#deals").check()
    expect(home("textarea").first).to_have_value(re.compile("level=2&seed="))
    away = visit(url=home("textarea").first.input_value())
    expect(away("[data-action=start]")).to_contain_text("Level 2")
    home.page.reload()
    expect(home.ready()(".offer")).to_contain_text("the deals that you shared")
    expect(home("[data-action=start]")).to_contain_text("Level 2")
    assert home.start().game.seed == away.start().game.seed
    home.page.reload()
    assert home.ready().start().game.seed != away.game.seed


def test_shared_deals_with_no_such_level_are_set_aside(visit, site):
    home = visit(url=f"{site}#single-deck&level=2").press("Share")
    home("#deals").check()
    home.page.evaluate("""() => {
        const key = Object.keys(localStorage).find((key) => key.includes(":deals:"));
        localStorage[key] = localStorage[key].replace('"level":2', '"level":99');
    }""")
    home.page.reload()
    expect(home.ready()(".strip")).to_contain_text("set aside: the deals that you shared")
    expect(home("[data-action=start]")).to_contain_text("Level 2")

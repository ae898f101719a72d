"""A game has one identity through saves, files, backups and tabs, and is counted once."""

import json
import re

from playwright.sync_api import expect

from e2e.table import FILL_STORAGE
from pinochle import Game
from tests.support.tables import act, game_at

SHORT = "single-deck-no-pass&game_over=hands&hands=3"


def item(kind, data):
    return json.dumps({"format": f"pinochle-{kind}", "version": 1, "data": data})


def game_item(game, title="Ours"):
    save = {"record": game.to_json()}
    return item("game", {"place": "", "title": title, "standing": "", "when": 1, "save": save})


def backup_of(**items):
    items = {key.replace("_", ":"): text for key, text in items.items()}
    return json.dumps({"items": items, "version": 1, "format": "pinochle-backup"}, indent=1)


def test_a_later_backup_brings_a_game_and_its_tally_forward(visit):
    home = visit(rules=SHORT + "0", seed="1", level="1").choose_setting("Sounds", True).start()
    first = home.play_hand().backup()
    home.click("resume").next_hand().next_hand()
    third = home.backup()

    away = visit().choose_setting("Four-colour deck", True)
    assert away.restore(first).startswith("Added 1 game and statistics from 1 game.")
    assert "1 game was brought up to date. This device keeps its own settings." in away.restore(
        third
    )
    assert away.restore(first).startswith("Nothing was added. 1 game was here already.")
    assert (away.rows(), away.statistics()["Hands played"]) == (1, ["3"])
    expect(away(".screen")).to_contain_class("four-colours")
    away.open_file(first).press("Use the backup’s settings")
    expect(away(".screen")).not_to_contain_class("four-colours")
    away.press("Close").click("resume").look()
    assert away.record == home.record


def test_a_games_own_file_is_that_game(visit):
    home = visit(rules=SHORT, seed="1", level="1", name="Ours").start().play_hand()
    file, bare = home.press("Menu").download("Save to a file"), home.record
    record = home.press("Close").next_hand().record
    for content in (file, bare):
        home.leave().open_file(content).look()
        expect(home(".strip")).to_contain_text("further than the file")
        assert home.record == record
    assert (home.rows(), home.statistics()["Hands played"]) == (1, ["2"])

    away = visit()
    for _ in range(2):
        away.leave().open_file(file).look()
    expect(away("h1")).to_have_text("Pinochle: Ours")
    assert (away.rows(), away.statistics()["Hands played"]) == (1, ["1"])
    away.open_file(game_at("cutthroat").to_json())
    expect(away(".strip")).to_contain_text("left out of your statistics")
    expect(away.leave()(".strip")).to_have_count(0)


def test_a_stale_tab_takes_nothing_from_a_finished_game(visit):
    first = visit(rules=SHORT, seed="1", level="1").start().play_hand()
    stale = visit(context=first.page.context, level="1").click("resume")
    stale.look()
    finished = first.play_until(lambda seen: seen["finished"]).record
    counted = first.statistics()
    stale.page.wait_for_function("Object.values(localStorage).some((t) => t.includes('\"end\"'))")
    stale.move()
    expect(stale(".strip")).to_contain_text("gone further in another tab")
    stale.press("Catch up").wait_for_phase("over")
    assert (stale.record, stale.rows(), stale.statistics()) == (finished, 1, counted)
    assert counted["Games won"][0].endswith("of 1")


def test_a_backup_that_does_not_fit_says_so(visit):
    games = {f"game_{n}": game_item(Game(seed=n)) for n in range(400)}
    full = visit(script=FILL_STORAGE).open_file(backup_of(**games))
    expect(full("dialog [role=alert]")).to_contain_text(
        "storage is full, so not all of this is saved"
    )
    counting = """window.writes = 0; const { setItem, getItem } = Storage.prototype;
        Storage.prototype.setItem = function (...given) { writes += 1; setItem.apply(this, given) };
        Storage.prototype.getItem = function (key) { writes += 1; return getItem.call(this, key) }"""
    table = visit(script=counting)
    assert (table.restore(backup_of(**games)), table.rows()) == ("Added 400 games.", 400)
    assert table.page.evaluate("writes") < 400 * 25


def test_each_damaged_part_is_named_and_the_rest_opens(visit):
    tally = {"form": "partnership", "level": "4", "style": "modern", "counts": {"hands": 2}}
    game = act(Game(seed=1), "pass")
    items = {
        "settings": item("settings", {"level": {"toString": 1}, "fourColours": True}),
        "statistics": item("statistics", {"a": tally, "b": tally | {"counts": {"meld": 1e308}}}),
        "game_1": game_item(game),
        "game_2": game_item(act(game, "pass"), "Bent").replace('pass\\"]', 'moon\\"]'),
    }
    table = visit()
    assert table.restore(backup_of(**items)).endswith(
        "unreadable: the statistics of one game, the setting “level” and the saved game “Bent”. "
        "The saved game “Bent”: Hand 1, action 2: 'moon' is not legal for South. "
        "It is time to bid or pass."
    )
    table.page.reload()
    expect(table.ready()(".screen")).to_contain_class("four-colours")
    assert table.statistics()["Hands played"] == ["2"]

    planted = {f"pinochle-table:{key}": items[key] for key in ("settings", "statistics")}
    table = visit(script=f"Object.assign(localStorage, {json.dumps(planted)})")
    expect(table(".strip")).to_contain_text("the setting “level”")
    expect(table(".screen")).to_contain_class("four-colours")
    assert table.statistics()["Hands played"] == ["2"]

    cut = backup_of(game_1=items["game_1"], settings=items["settings"])[:-90]
    assert re.match(r"saved.json is cut short.* Added 1 game\.", table.restore(cut))
    table.open_file(b"\xff\xd8\xff\xe0\x00\x10JFIF\x00" * 99)
    expect(table("dialog [role=alert]")).to_contain_text("some other kind of file")


def test_a_damaged_game_is_named_with_its_cause(visit):
    bent = game_item(act(Game(seed=1), "pass"), "Bent").replace('pass\\"]', 'play ZZ\\"]')
    cut = game_item(Game(seed=2), 'Our "Friday"')[:300]
    table = visit()
    said = table.restore(backup_of(game_1=bent, game_2=cut, game_3=game_item(Game(seed=3))))
    assert said.startswith("Added 1 game. Set aside")
    assert 'the saved game “Our "Friday"”' in said
    assert re.search("“Bent”: Hand 1, action 1: .* not a card", said)
    assert table.restore(bent).startswith("Nothing was added.")

    others = {f"game_{n}": game_item(Game(seed=n)) for n in range(10, 50)}
    table.restore(backup_of(game_1=bent, **others))
    table.leave().press("Saved games")(".rows li:has-text('Bent') .primary").click()
    expect(table("dialog [role=alert]")).to_contain_text(re.compile("cannot be opened.*not a card"))


def test_two_tabs_keep_rules_at_once(visit, site):
    """Each tab is deaf to the other's writes, as it is for a moment in a real browser."""
    deaf = """const mine = {}, { setItem } = Storage.prototype;
        Storage.prototype.getItem = (key) => mine[key] ?? null;
        Storage.prototype.setItem = function (key, text) { setItem.call(this, key, (mine[key] = text)) }"""
    one = visit(url=f"{site}#auction&name=One", script=deaf)
    two = visit(url=f"{site}#cutthroat&name=Two", script=deaf, context=one.page.context)
    for tab in (one, two):
        tab.press("Keep these rules")(".good").wait_for()
    assert sorted(visit(context=one.page.context).own_games()) == ["One", "Two"]


def test_erased_hands_stay_erased_and_an_undone_one_counts_once(visit):
    table = visit(rules=SHORT, seed="1", level="1").start().play_hand()
    table.act("undo").look()
    assert table.statistics()["Hands played"] == ["1"]
    table.press("Settings").press("Erase statistics").press("Erase statistics").press("Close")
    table.page.reload()
    table.set(speed="instant", level="1").ready().click("resume").play_hand().next_hand()
    assert table.statistics()["Hands played"] == ["1"]


def test_a_practice_copy_is_marked_ends_and_leads_back(visit):
    game = game_at(SHORT, "bid 300; pass; pass; pass; trump C", S="AS AS TS KS QS JS AH AC AD")
    table = visit(level="1").open_file(game.to_json()).play_hand()
    own = table.record
    table.press("Review")("dialog [aria-label^='Try it from here: ']").first.click()
    table.wait_for_phase("trump")
    expect(table(".strip")).to_contain_text("Practice.")
    assert table.play_hand().look()["actions"] == ["resume"]
    table.press("Back to your game")
    expect(table(".strip")).to_have_count(0)
    assert table.record == own


def test_a_finished_game_is_kept_and_is_not_resumed(visit):
    table = visit(rules=SHORT.replace("=3", "=1"), level="1", seed="1").start()
    table.play_until(lambda seen: seen["finished"]).page.reload()
    expect(table.set(speed="instant").ready()("[data-action=resume]")).to_have_count(0)
    assert table.start().rows() == 2


def test_after_a_link_and_a_reload_the_main_button_resumes(visit, site):
    table = visit(url=f"{site}#cutthroat&seed=1&name=Club").start().play_hand()
    table.page.reload()
    expect(table(".launch .primary")).to_have_attribute("data-action", "resume")
    table.page.goto(f"{site}#auction")
    expect(table(".launch .primary")).to_have_attribute("data-action", "start")


def test_a_competitive_game_shows_no_cards_in_a_backup_and_stays_competitive(visit):
    table = visit(seed="a secret", level="1").choose_setting("Competitive: no aids", True).start()
    table.move()
    table.look()
    table.press("Menu").press("Settings")("#competitive").uncheck()
    expect(table("dialog")).to_contain_text("The one in progress stays competitive.")
    backup = table.press("Close").backup().decode()
    assert not re.search(r"secret|[AKQJT9][SHCD] [AKQJT9][SHCD] ", backup)
    away = visit(level="1")
    away.restore(backup)
    away.click("resume").look()
    assert (away.record, away("[data-action=hint]").count()) == (table.record, 0)

"""No game is lost: not to a reload, bad storage, a second tab or a dead worker."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.table import FILL_STORAGE, STORED, until
from pinochle import Game

SAMPLES = Path(__file__).parent / "stored"
WORKERS = """window.workers = [];
window.Worker = class extends Worker { constructor(...given) { super(...given); workers.push(this) } }"""


def stored(table):
    return table.page.evaluate(STORED)


def reload(table):
    table.page.reload()
    return table.set(speed="instant").ready().click("resume")


def test_a_reload_in_every_phase_resumes_at_the_same_decision(visit):
    table, met = visit(rules="single-deck&kitty=4&surrender=always", seed="2").start(), []
    while "score" not in met:
        seen = table.look()
        moment = (
            "score"
            if seen["scored"]
            else "meld"
            if "continue" in seen["actions"]
            else seen["phase"]
        )
        if moment not in met:
            met.append(moment)
            record = table.record
            assert (reload(table).look(), table.record) == (seen, record)
        table.move(seen, bold=True)
    assert met == ["bid", "discard", "trump", "pass", "meld", "decide", "play", "score"]


@pytest.mark.parametrize(
    ("name", "stored_as", "games", "hands"),
    [
        ("version-1", "storage", 1, 1),
        ("version-1-played", "storage", 3, 3),
        ("version-1-played", "backup", 3, 3),
        ("version-2", "backup", 3, 3),
        ("version-2-people", "storage", 2, 3),
    ],
)
def test_what_every_release_stored_still_opens(visit, name, stored_as, games, hands):
    backup = (SAMPLES / f"{name}.json").read_text("utf-8")
    items = json.loads(backup)["items"]
    planted = (
        {f"pinochle-table:{key}": text for key, text in items.items()}
        if stored_as == "storage"
        else {}
    )
    table = visit(script=f"Object.assign(localStorage, {json.dumps(planted)})")
    said = table.restore(backup)
    assert said.startswith("Nothing was added" if planted else f"Added {games} games, 1 set")
    assert table.own_games() == ["Friday club"]
    expect(table(".screen")).to_contain_class("four-colours")
    assert (table.rows(), sum(map(int, table.statistics()["Hands played"]))) == (games, hands)

    saves = [json.loads(text)["data"]["save"] for key, text in items.items() if key[:4] == "game"]
    opened = []
    for row in range(games):
        table.leave().press("Saved games")(".rows li .primary").nth(row).click()
        table.look()
        opened.append(table.record)
    assert {save["record"] for save in saves if "record" in save} <= set(opened)
    expect(table(".strip")).to_have_count(0)
    table.play_hand() if not table(".summary").count() else table.next_hand()
    people = 2 if "people" in name else 1
    assert sum(map(int, table.statistics()["Hands played"])) == hands + people


def test_a_backup_carries_everything_to_another_browser(visit, site):
    table = visit(url=f"{site}#double-deck&pass_cards=3&name=Club").press("Keep these rules")
    table.choose_setting("Four-colour deck", True).start().move()
    table.look()
    table.press("Menu").press("Leave the table").press("Saved games")
    backup = table.download("Save a backup of everything")

    other = visit().open_file(backup)
    other(".good").wait_for()
    other.press("Close").open_file(backup)(".good").wait_for()
    expect(other(".rows li")).to_have_count(1)
    assert other.press("Close").own_games() == ["Club"]
    expect(other(".screen")).to_contain_class("four-colours")
    other.click("resume").look()
    assert other.record == table.record


@pytest.mark.parametrize(
    ("key", "text", "words"),
    [
        ("game:1", '{"format": "pinochle-game", "vers', "is damaged"),
        ("rulesets", '{"format": "pinochle-rulesets", "version": 1, "data": [7]}', "is damaged"),
        ("settings", '{"format": "pinochle-settings", "version": 2, "data": {}}', "newer version"),
    ],
)
def test_unreadable_data_is_set_aside_and_offered(visit, key, text, words):
    table = visit(script=f"localStorage['pinochle-table:{key}'] = {json.dumps(text)}")
    expect(table(".strip")).to_contain_text(words)
    assert table.download("Save as a file").decode() == text
    table.choose_setting("Sounds", True).start().move()
    assert text in stored(table).values()


def test_a_saved_game_with_an_illegal_move_is_set_aside(visit):
    table = visit(seed="1").start()
    table.move()
    table.look()
    key, text = next(item for item in stored(table).items() if ":game:" in item[0])
    text = text.replace('\\"pass\\"', '\\"moon\\"')
    table.page.evaluate("([key, text]) => localStorage[key] = text", [key, text])
    expect(reload(table)(".strip")).to_contain_text("is damaged")
    assert text in stored(table).values()


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (
            FILL_STORAGE,
            "storage is full",
        ),
        (
            "for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError') } })",
            "blocks storage",
        ),
    ],
    ids=["full", "blocked"],
)
def test_play_goes_on_without_storage(visit, script, words):
    table = visit(script=script, seed="1").start().play_hand()
    expect(table(".strip")).to_contain_text(words)
    assert table.check_scores().seed == "1"
    assert b"pinochle-record" in table.download("Save as a file")
    expect(table.press("Dismiss")(".strip")).to_have_count(0)
    expect(table.leave()(".strip")).to_contain_text(words)
    expect(table.press("Dismiss").press("Saved games")("dialog")).to_contain_text(words)


def test_a_second_tab_cannot_clobber_the_first(visit):
    first = visit(seed="1").start().play_until(lambda seen: seen["phase"] == "play")
    second = visit(context=first.page.context).click("resume")
    first.play_hand()
    while not (seen := second.look())["scored"]:
        second.act([action for action in seen["actions"] if action != "claim"][-1])
    expect(second(".strip")).to_contain_text("Both are kept")
    games = [json.loads(text) for key, text in stored(first).items() if ":game:" in key]
    assert {game["data"]["save"]["record"] for game in games} == {first.record, second.record}
    record = first.record
    reload(first).look()
    assert first.record == record


def test_a_tab_that_is_slow_to_open_a_game_does_not_take_it_back(visit):
    first = visit(seed="1").start().play_until(lambda seen: seen["phase"] == "play")
    slow = visit(context=first.page.context, script=WORKERS)
    slow.page.evaluate("() => { workers[0].postMessage = (request) => (window.held = request) }")
    slow.click("resume").page.wait_for_function("window.held")
    record = first.play_hand().record
    until(lambda: stored(slow) == stored(first))
    slow.page.evaluate("delete workers[0].postMessage; workers[0].postMessage(held)")
    expect(slow(".strip")).to_contain_text("gone further in another tab")
    assert slow.press("Catch up").play_hand().record == record


@pytest.mark.parametrize("how", ["dies", "hangs"])
def test_a_lost_worker_is_restarted_from_the_record(visit, how):
    table = visit(seed="1", script=WORKERS)
    table.page.clock.install()
    table.start().play_until(lambda seen: seen["phase"] == "play")
    record = table.record
    if how == "dies":
        table.page.workers[0].evaluate("setTimeout(() => { throw new Error('planted') })")
    else:
        table.page.evaluate("workers[0].terminate()")
        table.move()
        table.page.clock.run_for(21_000)
    expect(table(".strip")).to_contain_text("has been restarted")
    report = table.press("Report")("textarea").input_value()
    assert Game.from_json(report).to_json() == record
    cause = "planted" if how == "dies" else "silent-for-20-seconds"
    assert cause in json.loads(report)["fault"]["cause"]
    assert table.press("Close").play_hand().check_scores().results
    table.problems[:] = [problem for problem in table.problems if "planted" not in problem]

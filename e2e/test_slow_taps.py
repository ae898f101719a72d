"""The second of two slow taps lands on nothing that has just taken the button's place."""

from random import Random

import pytest
from playwright.sync_api import expect

from e2e.table import PHONE, SIDEWAYS
from tests.support.tables import game_at

ONE_HAND = "game_over=hands&hands=1"
LIKED = ("continue", "confirm", "play-on", "play ", "meld", "draw", "bid", "trump", "pass")
SHOWING = """(element) => [element.record, element.dataset.phase,
  ...[".table", ".controls .buttons", "dialog"].map((part) => element.shadowRoot.querySelector(part))
    .map((part) => part && (part.dataset.position ?? part.textContent)), Object.keys(localStorage).sort()]"""
BENEATH = """(element, [x, y]) => element.shadowRoot.elementsFromPoint(x, y).find((each) => each.matches("button"))?.innerText"""


class SlowTapper:
    """The page's clock stands still except when it is told, so the gaps are exact.

    Make it before any other tap, whose timer would be on the real clock.
    """

    def __init__(self, table):
        self.table, self.page, self.luck, self.spared = table, table.page, Random(1), []
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)

    def tap(self, control, settled, taps=2):
        """And then so many times more, 300 ms apart."""
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        across = (
            12 if control.get_attribute("data-card") else box["width"] * self.luck.uniform(0.1, 0.9)
        )
        spot = box["x"] + across, box["y"] + 22
        self.page.mouse.click(*spot)
        settled()
        shown = self.table.element.evaluate(SHOWING)
        self.spared.append(self.table.element.evaluate(BENEATH, spot))
        for _ in range(taps):
            self.page.clock.run_for(300)
            self.page.mouse.click(*spot)
            settled()
            assert self.table.element.evaluate(SHOWING) == shown
        self.page.clock.run_for(800)

    def move(self, action):
        self.tap(self.table(f'[data-action="{action}"]').first, self.table.look)

    def press(self, name):
        self.tap(self.table.button(name), lambda: None)

    def play_until(self, end):
        while not (seen := self.table.look())[end]:
            if "confirm" in seen["actions"]:
                self.table.act("hint")("[data-action=confirm]:enabled").wait_for()
            self.move(next(a for like in LIKED for a in seen["actions"] if a.startswith(like)))


@pytest.mark.parametrize("size", [PHONE, (1180, 820)])
def test_through_a_whole_game_and_its_dialogs(visit, size):
    rules = f"single-deck&kitty=4&surrender=always&moon=allowed&{ONE_HAND}"
    table = visit(size, rules=rules, seed="2", level="1")
    tapper = SlowTapper(table)
    tapper.move("start")
    tapper.play_until("finished")
    assert len(table.game.results) == 1
    assert {"Surrender", "Shoot the moon", "Play on", "Play again", "Home"} & set(tapper.spared)
    for name in ("Menu", "Leave the table", "Saved games", "Delete", "Cancel", "Close"):
        tapper.press(name)
    for name in ("Settings", "Erase statistics", "Cancel", "Close"):
        tapper.press(name)
    tapper.move("start")


@pytest.mark.parametrize("size", [(390, 844), SIDEWAYS])
def test_conceding_and_calling_out(visit, size):
    table = visit(size, rules="auction&hands=1", seed="2", level="1")
    tapper = SlowTapper(table)
    table.open_file(game_at("two-handed", dealer="N").to_json()).look()
    for _ in range(4):
        tapper.move("out")
        expect(table(".controls")).to_contain_text("Call out anyway")
        tapper.press("Go back")
    assert {"Call out anyway", "Go back"} & set(tapper.spared[::2])
    tapper.press("Menu")
    tapper.press("Leave the table")
    tapper.move("start")
    tapper.play_until("scored")
    tapper.move("continue")
    assert (table.game.results[0].declarer, len(table.game.results)) == ("S", 1)
    assert table.game.results[0].outcome != "surrendered"


def test_tapping_on_and_on_does_not_concede(visit):
    table = visit((390, 844), rules="auction&hands=1", seed="2", level="1")
    tapper = SlowTapper(table)
    table.act("start").play_until(lambda seen: "continue" in seen["actions"], bold=True)
    tapper.luck.uniform = lambda *_: 0.9  # the right end of Continue
    tapper.tap(table("[data-action=continue]"), table.look, taps=6)
    assert (tapper.spared[0].split()[0], table.game.phase) == ("Concede", "decide")
    tapper.move("surrender")
    assert table.game.results[0].outcome == "surrendered"


def test_a_script_and_a_keypad_do_not_wait(visit):
    table = visit(PHONE)
    SlowTapper(table)
    table.open_file(game_at("single-deck").to_json()).look()
    table.go("Other bid").go("3")
    box = table.button("3").bounding_box()
    table.page.mouse.click(box["x"] + 20, box["y"] + 20)
    table.page.mouse.click(box["x"] + 20, box["y"] + 20)
    expect(table(".typed b")).to_have_text("333")
    table.go("Erase").click("bid 330").look()
    expect(table(".shield")).to_be_visible()
    before = table.record
    table.move()
    table.look()
    assert table.record != before

"""Whatever keeps the game from starting is said in plain words. And what Apple's devices need."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from e2e.table import PHONE
from tools.common import read_tree
from tools.serve import serving

pytestmark = pytest.mark.first_visit

IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
WATCH = """window.calls = [];
let during = "no tap";
addEventListener("click", () => during = "click", true);
addEventListener("click", () => during = "no tap");
window.AudioContext = class extends AudioContext { constructor() { super(); calls.push(`sound in ${during}`) } };
navigator.storage.persist = async () => calls.push("persist");
navigator.wakeLock.request = async () => (calls.push("awake"), { release: () => calls.push("sleep") });"""


@pytest.fixture
def context(browser):
    with browser.new_context(service_workers="block") as context:
        yield context


@pytest.mark.parametrize("file", ["*.wasm", "worker.js"])
def test_a_stalled_download_says_so_and_can_be_tried_again(visit, context, file):
    held = []
    context.route(f"**/{file}", lambda route: held.append(route) if not held else route.continue_())
    context.clock.install()
    table = visit(context=context, wait=False).click("start")
    while not table("[role=alert]").filter(visible=True).count():
        context.clock.run_for(5000)
    expect(table(".launch [role=alert]")).to_contain_text("download has stalled")
    assert table.press("Try again").ready().start().look()["phase"] == "bid"


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda route: route.abort(), "could not be downloaded"),
        (lambda route: route.fulfill(body="a ?? ?", content_type="text/javascript"), "too old"),
        (lambda route: None, "the download has stalled"),
    ],
    ids=["missing", "unreadable", "stalled"],
)
def test_the_page_is_not_blank_without_its_script(context, site, answer, words):
    context.route("**/pinochle-table.js", answer, times=1)
    page = context.new_page()
    page.goto(site, wait_until="commit")
    expect(page.get_by_role("alert")).to_contain_text(words)
    page.get_by_role("button", name="Try again").click()
    page.locator("[data-phase=menu]").wait_for()
    expect(page.locator("#fallback")).to_be_hidden()


def test_the_playground_says_when_its_script_did_not_come(context, site):
    context.route("**/playground.js", lambda route: route.abort(), times=1)
    page = context.new_page()
    page.goto(site + "playground.html")
    expect(page.locator("#status")).to_contain_text("could not be downloaded")
    page.reload()
    expect(page.locator("#run")).to_be_enabled()


@pytest.mark.parametrize(
    "lack",
    ["CSSStyleSheet.prototype.replaceSync", "window.DecompressionStream", "window.WebAssembly"],
)
def test_an_old_browser_is_told_what_is_needed(visit, lack):
    table = visit(script=f"delete {lack}", wait=False).wait_for_phase("error")
    expect(table("p[role=alert]")).to_contain_text(re.compile("too old.*iOS 16.4", re.DOTALL))


def test_nothing_shipped_needs_a_newer_browser_than_pyodide_does(site_folder):
    script = (site_folder / "pinochle/pinochle-table.js").read_text("utf-8")
    styles = re.search(r":host\{display:block.*?\}\s*[`'\"]", script, re.DOTALL)[0]
    assert "@container" in styles
    assert not re.search(r":has\(|&", styles)
    # An old browser must get far enough to say that it is old.
    assert not re.search(r"\(\?<[!=]|\?\?=|\w\?\.[a-z]|this\.#", script)


def test_webkit_is_spared_wasm_gc(visit, site_folder, tmp_path):
    folder = shutil.copytree(site_folder, tmp_path / "site")
    (worker,) = folder.glob("pinochle/app-*/worker.js")
    spy = """self.refused = 0; WebAssembly.CompileError = class extends WebAssembly.CompileError {
        constructor() { super(); refused += 1 } };"""
    worker.write_bytes(spy.encode() + read_tree(worker.parent)["worker.js"])
    with serving(folder) as url:
        for profile, refused in [({"user_agent": IPAD}, 2), ({}, 0)]:
            table = visit(url=url, profile=profile, seed="1").start().play_hand()
            assert table.page.workers[0].evaluate("refused") == refused


def test_sound_starts_in_a_tap_and_the_game_asks_to_be_kept_and_left_awake(visit):
    table = visit(PHONE, script=WATCH, seed="1").choose_setting("Sounds", True).start()
    table.play_hand().leave()
    table.page.wait_for_function("calls.includes('sleep')")
    assert table.page.evaluate("calls") == ["sound in click", "awake", "persist", "sleep"]

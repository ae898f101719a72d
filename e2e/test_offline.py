"""Offline, updates, the single file and the playground."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from build import build
from e2e.table import OFFLINE_COPIES, until
from tools import pages
from tools.common import read_tree
from tools.serve import QuietHandler, serving

pytestmark = pytest.mark.first_visit

OFFLINE = {"service_workers": "allow"}
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise((next) => (worker.onstatechange = next));
  return registration.waiting ? "installed" : "failed";
}"""


def playground_kept(table):
    [copy] = table.page.evaluate(OFFLINE_COPIES)
    return [url for url in copy if re.search("pinochle/(playground|pyscript)-", url)]


def ready_offline(table):
    expect(table(".small-print")).to_have_text("Ready to play offline.")
    return table


def run_example(page, number, status="Done"):
    page.select_option("#example", index=number)
    page.click("#run")
    expect(page.locator("#status")).to_have_text(status)
    return page.inner_text("#output")


def test_the_whole_site_works_once_the_server_has_stopped(visit, site_folder):
    with serving(site_folder) as url:
        table = ready_offline(visit(url=url, profile=OFFLINE))
        cdp = table.page.context.new_cdp_session(table.page)
        faults = cdp.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
        assert playground_kept(table) == []
        table.go("Learn").page.get_by_role("link", name="Python playground").click()
        wanted = [
            *site_folder.glob("pinochle/playground-*/*"),
            *site_folder.glob("pinochle/pyscript-*/*"),
        ]
        until(lambda: len(playground_kept(table)) >= len(wanted))
        cdp.send("Network.clearBrowserCache")
    table = visit(url=url + "#single-deck-kitty&seed=1", context=table.page.context)
    assert table.start().play_hand().check_scores().results
    table.page.goto(url + "playground")  # as some hosts name it
    assert "Total 220" in run_example(table.page, 0)


def release(folder):
    """Turns a copy of the site into its next version, with new table code and the same runtime."""
    old = next(folder.glob("pinochle/app-*"))
    old.rename(folder / "pinochle/app-0123456789")
    entry = folder / "pinochle/pinochle-table.js"
    script = entry.read_bytes().replace(b'pinochle:"Pinochle"', b'pinochle:"Pinochle Two"')
    entry.write_bytes(script.replace(old.name.encode(), b"app-0123456789"))
    for name in ("service-worker.js", "pinochle.html"):
        (folder / name).unlink()
    pages.write(folder)


def test_an_update_comes_whole_or_not_at_all(visit, site_folder, tmp_path):
    asked, broken = [], []

    class Host(QuietHandler):
        def do_GET(self):
            asked.append(self.path)
            del self.headers["If-Modified-Since"]  # both versions may date from one second
            self.send_error(503) if self.path.endswith(tuple(broken)) else super().do_GET()

    folder = shutil.copytree(site_folder, tmp_path / "site")
    with serving(folder, Host) as url:
        table = ready_offline(visit(url=url, profile=OFFLINE))
        table.page.evaluate("caches.open('someone-else')")
        release(folder)
        asked.clear()
        broken.append("app-0123456789/worker.js")
        assert table.page.evaluate(UPDATE) == "failed"
        table.page.reload()
        expect(table.set(speed="instant", seed="1").ready()("h1")).to_have_text("Pinochle")

        table.start().look()
        broken.clear()
        while (
            table.page.evaluate(UPDATE) != "installed"
        ):  # the page's own attempt may be failing still
            assert asked.count("/service-worker.js") < 6
        expect(table(".strip")).to_have_count(0)
        record = table.play_hand().record
        table.press("Update")
        expect(table("h1")).to_have_text("Pinochle Two")
        table.ready().click("resume").look()
        assert table.record == record
        assert not [path for path in asked if re.search("/(runtime|pyscript)-", path)]
        assert len(table.page.evaluate(OFFLINE_COPIES)) == 1
        assert table.page.evaluate("caches.has('someone-else')")
        table.problems[:] = [p for p in table.problems if "worker.js" not in p and "503" not in p]


def test_the_single_file_plays_from_a_disk(visit, site, tmp_path):
    table = visit()
    with table.page.expect_download() as download:
        table.go("Saved games").page.get_by_role("link", name="Download as one file").click()
    download.value.save_as(path := tmp_path / "my game.html")
    table = visit(url=path.as_uri() + "#double-deck&seed=1", profile={"offline": True})
    assert table.start().play_hand().check_scores().rules.deck == 80
    table.press("Menu").press("Share")("#deals").check()
    expect(table("textarea")).to_have_value("double-deck&level=4&seed=1")
    (sent := tmp_path / "sent.html").write_bytes(table.download("Save a copy to send"))
    friend = visit(url=sent.as_uri(), profile={"offline": True}).start()
    assert (str(friend.game.rules), friend.game.seed) == ("double-deck", "1")


def test_the_playground_runs_its_examples_and_costs_the_game_nothing(visit):
    table = visit()
    page = table.page
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert not [name for name in fetched if re.search("playground|pyscript", name)]
    table.go("Learn").page.get_by_role("link", name="Python playground").click()
    assert "Total 220" in run_example(page, 0)
    assert re.match(r"[3-6]\.\d% of 2000", run_example(page, 1))
    assert "HighCard against level 3: 8 games" in run_example(page, 2)

    page.fill("#code", "print('<b>looping</b>')\nwhile True: pass")
    page.click("#run")
    expect(page.locator("#output")).to_contain_text("<b>looping</b>")
    page.click("#stop")
    for code, words in [("import statistics\n1 / 0", "line 2"), ("input()", "cannot be used here")]:
        page.fill("#code", code)
        assert words in run_example(page, 2, "Stopped by an error")
    page.fill("#code", "help(Game)")
    assert "legal_actions" in run_example(page, 2)

    page.fill("#code", "while True: print(end=''), print(1)")
    page.click("#run")
    expect(page.locator("#output")).to_contain_text("The rest is not shown")
    page.click("#stop")
    expect(page.locator("#status")).to_have_text("Stopped")


def test_two_builds_are_identical(site_folder, tmp_path, monkeypatch):
    monkeypatch.setattr("tools.runtime.CACHE", tmp_path / "cache")
    build(tmp_path / "again")
    first, second = read_tree(site_folder), read_tree(tmp_path / "again")
    assert [name for name in first | second if first.get(name) != second.get(name)] == []

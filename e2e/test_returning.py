"""A return visit starts from a snapshot made on the device, or in the ordinary way if that fails."""

import pytest
from playwright.sync_api import expect

from e2e.snapshot import HAS_SNAPSHOT, KEPT
from e2e.table import until

pytestmark = pytest.mark.first_visit

NOTE_BOOTS = """window.boots = [];
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message, ...rest) {
  if (message.boot) boots.push(message.boot.fromSnapshot ? "snapshot" : "ordinary");
  postMessage.call(this, message, ...rest);
};"""
SPOIL = f"""async (how) => {{
  const kept = await {KEPT}, headers = new Headers(kept.headers);
  let bytes = new Uint8Array(await kept.arrayBuffer());
  if (how === "a changed byte") bytes[bytes.length >> 1] ^= 1;
  if (how === "cut short") bytes = bytes.slice(0, 1001);
  if (how === "another build") headers.set("x-build", "other");
  if (how === "out of place") headers.set("x-contents", headers.get("x-contents").replace("[[", "[[1"));
  await (await caches.open("pinochle-table-snapshot")).put("https://snapshot.invalid/", new Response(bytes, {{ headers }}));
}}"""


def come_back(table):
    until(lambda: table.page.evaluate(HAS_SNAPSHOT))
    table.page.reload()
    return table.set(speed="instant").ready().page.evaluate("boots")


def test_a_return_visit_plays_the_same_from_the_snapshot_and_draws_new_deals(visit, site):
    table = visit(script=NOTE_BOOTS, url=f"{site}#single-deck&seed=1&level=6")
    first = table.start().play_hand().record
    assert come_back(table) == ["snapshot"]
    assert table.start().play_hand().record == first
    assert table.leave().open_file(first.encode("utf-16")).look()  # which needs a lazy module

    seeds = set()
    for _ in range(2):  # in tabs that are not given their seeds
        page = table.page.context.new_page()
        page.goto(site)
        page.click("[data-action=start]")
        page.wait_for_selector("[data-card]")
        seeds.add(page.evaluate("JSON.parse(document.querySelector('pinochle-table').record).seed"))
    assert len(seeds) == 2


def test_the_worker_that_the_page_starts_early_is_the_one_that_plays(visit):
    table = visit(script=NOTE_BOOTS, profile={"service_workers": "allow"})
    expect(table(".small-print")).to_contain_text("offline")
    assert come_back(table) == ["snapshot"]
    assert [worker.evaluate("name")[:8] for worker in table.page.workers] == ["runtime-"]
    assert table.start().look()["phase"] == "bid"


def test_a_bad_snapshot_gives_way_to_an_ordinary_start_and_is_made_again(visit):
    table = visit(script=NOTE_BOOTS)
    for how in ("a changed byte", "cut short", "out of place", "another build"):
        until(lambda: table.page.evaluate(HAS_SNAPSHOT))
        table.page.evaluate(SPOIL, how)
        assert come_back(table)[-1] == "ordinary", how
    until(
        lambda: table.page.evaluate(f"async () => (await {KEPT}).headers.get('x-build')") != "other"
    )
    assert come_back(table) == ["snapshot"]
    assert table.start().look()["phase"] == "bid"


def test_a_first_visit_shows_how_much_has_come(visit, browser):
    with browser.new_context(service_workers="block") as context:
        held = []
        context.route("**/*.wasm", lambda route: held.append(route))
        table = visit(context=context, wait=False)
        until(lambda: table("progress").evaluate("(bar) => bar.value") > 0.1)
        assert table("progress").evaluate("(bar) => bar.value") < 0.5
        expect(table.press("Change")(".families")).to_be_visible()
        context.unroute("**/*.wasm")
        table.ready()

"""The two lines in other people's pages."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from e2e.conftest import SUB_PATH
from e2e.table import Table
from tools.common import ROOT
from tools.serve import QuietHandler, serving

pytestmark = pytest.mark.first_visit

TABLE = '<pinochle-table rules="single-deck-no-nines" seed="1" speed="instant"></pinochle-table>'
HOSTILE = """<style>
  html { font-size: 4px } body { direction: rtl; width: 320px; margin: 0 }
  * { color: lime !important; font: italic 40px/3 serif !important; letter-spacing: 9px !important;
      text-transform: uppercase !important; box-sizing: content-box !important }
  button, svg, div, dialog, .card { display: none !important }
</style>"""


class Shared(QuietHandler):
    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()


@pytest.fixture
def embed(visit, web_root, request):
    """Opens a page in another folder of the site's own host."""

    def open_page(site, body, head="", **options):
        name = re.sub(r"\W", "-", request.node.name) + ".html"
        (web_root / name).write_text(
            f'<!doctype html><head>{head}<link rel="icon" href="/{SUB_PATH}/icon.svg"></head>'
            f'<script type="module" src="{site}pinochle/pinochle-table.js"></script>{body}'
        )
        return visit(url=request.getfixturevalue("site").replace(f"{SUB_PATH}/", name), **options)

    return open_page


def test_from_another_origin_under_the_documented_policy(embed, site_folder):
    policy = re.search("default-src 'none'[^`]+", (ROOT / "docs/embedding.md").read_text("utf-8"))
    with serving(site_folder, Shared) as site:
        allowed = (
            policy[0].replace("https://games.example", site).replace("img-src", "img-src 'self'")
        )
        meta = f'<meta http-equiv="Content-Security-Policy" content="{allowed}">'
        assert embed(site, TABLE, meta).start().play_hand().check_scores().results


def test_in_a_narrow_column_under_hostile_css(embed, site):
    table = embed(site, TABLE, HOSTILE).start()
    style = "(e) => ['fontSize', 'textTransform', 'direction'].map((p) => getComputedStyle(e)[p])"
    assert table(".team-name").first.evaluate(style) == ["14.7px", "none", "ltr"]
    assert table.play_hand().check_scores().results


def test_twice_on_a_page_and_removed_and_added_again(embed, site):
    first = embed(
        site, TABLE + TABLE.replace("single-deck-no-nines", "cutthroat"), size=(900, 1500)
    )
    second = Table(first.page, first.page.locator("pinochle-table").last).ready()
    first.start().play_until(lambda seen: seen["phase"] == "play")
    record = first.record
    assert len(second.start().play_hand().check_scores().seats) == 3

    with first.page.workers[0].expect_event("close"), first.page.workers[1].expect_event("close"):
        first.page.evaluate(
            "window.held = [...document.body.children]; document.body.replaceChildren()"
        )
    first.page.evaluate("document.body.append(...held)")
    assert first.wait_for_phase("play").record == record
    record = first.play_hand().record
    first.page.reload()
    first.ready().click("resume").look()
    assert first.record == record


def test_in_an_iframe(embed, site):
    frame = f'<iframe src="{site}#single-deck-no-nines&seed=1&speed=instant" width="400" height="640"></iframe>'
    page = embed(site, frame + "<pinochle-table hidden></pinochle-table>", wait=False).page
    table = Table(page, page.frame_locator("iframe").locator("pinochle-table")).ready()
    assert table.start().play_hand().check_scores().results


def test_two_frames_resume_their_own_games_and_offer_only_what_they_may(embed, site_folder):
    can_share = "navigator.share = async () => {}; navigator.canShare = () => document.featurePolicy.allowsFeature('camera')"
    with serving(site_folder, Shared) as other:
        frame = f'<iframe src="{other}#speed=instant&level=1" width="400" height="640"></iframe>'
        body = frame + frame.replace("<iframe", '<iframe allow="camera; web-share"')
        page = embed(
            other, body + "<pinochle-table hidden></pinochle-table>", wait=False, script=can_share
        ).page
        left, right = (
            Table(page, page.frame_locator("iframe").nth(n).locator("pinochle-table"))
            for n in (0, 1)
        )
        record = left.ready().start().play_hand().record
        page.reload()
        expect(right.ready()("[data-action=resume]")).to_have_count(0)
        left.ready().click("resume").look()
        assert left.record == record
        for table, buttons in [(left, 0), (right, 1)]:
            table.leave().press("Share")(".qr").wait_for()
            expect(table("button", has_text="Send the link")).to_have_count(buttons)
        expect(left.press("Close").press("Saved games")("dialog")).to_contain_text(
            "inside another site"
        )


def test_a_new_upload_in_a_numbered_folder_resumes_the_game(visit, site_folder, tmp_path):
    for number in ("1234567", "1239999"):
        shutil.copytree(site_folder, tmp_path / "html" / number)
    with serving(tmp_path) as url:
        table = visit(url=f"{url}html/1234567/index.html", seed="1").start().play_hand()
        later = visit(url=f"{url}html/1239999/index.html", context=table.page.context)
        later.click("resume").look()
        assert later.record == table.record


def test_the_host_keeps_its_url_scroll_keys_and_focus(embed, site):
    body = f'<input autofocus><p style="height: 3000px"></p>{TABLE}'
    table = embed(site, body, wait=False, profile={"service_workers": "allow"})
    page, url = table.page, table.page.url
    table(".menu").wait_for()
    fetched = (
        "performance.getEntriesByType('resource').some(({ name }) => name.includes('runtime'))"
    )
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert not page.evaluate(fetched)

    table.element.scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    table.ready().element.evaluate(
        "(e) => e.shadowRoot.querySelector('[data-action=start]').click()"
    )
    table.look()
    assert page.evaluate(fetched)
    assert page.evaluate("[document.activeElement.tagName, scrollY]") == ["INPUT", scrolled]
    table.press("Menu")
    assert page.evaluate("scrollY") == scrolled
    page.locator("body > input").press_sequentially("typed")
    expect(page.locator("body > input")).to_have_value("typed")
    assert (page.url, page.evaluate("navigator.serviceWorker.getRegistrations()")) == (url, [])
    assert all(
        key.startswith("pinochle-table:") for key in page.evaluate("Object.keys(localStorage)")
    )


def test_the_shared_snippet_embeds_the_same_rules(visit, embed, site):
    table = visit(rules="double-deck&pass_cards=3", name='"Al" & <Bo>').press("Share")
    lines = table("details textarea").input_value()
    embedded = embed(site, lines)
    expect(embedded(".offer h2")).to_have_text('"Al" & <Bo>')
    assert str(embedded.start().game.rules) == "double-deck&pass_cards=3"

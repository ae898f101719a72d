"""Bidding by one tap, dragging, the browser's Back, the looks and the sounds."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e.positions import at
from e2e.table import PHONE, until
from tests.rules.test_options import NO_MELD
from tests.support.tables import game_at
from tools.common import WEB

LEADING = ("bid 250; pass; pass; pass; trump S", "single-deck-no-pass")
COUNT_SOUNDS = """window.heard = { noise: 0, beeps: 0 };
for (const [kind, Source] of [["noise", AudioBufferSourceNode], ["beeps", OscillatorNode]]) {
  const { start } = Source.prototype;
  Source.prototype.start = function (...rest) { heard[kind]++; start.apply(this, rest) };
}"""


def actions_of(table):
    return json.loads(table.record)["hands"][0]["actions"]


def test_each_of_the_next_five_bids_takes_one_tap_and_says_what_it_shows(visit):
    table = visit(PHONE).open_file(game_at("double-deck").to_json())
    meanings = ["to play", "aces", "20 meld", "30 meld", "40 meld"]
    expect(table(".next-bids small")).to_have_text(meanings)
    for amount in range(500, 550, 10):
        table.click(f"bid {amount}").look()
        assert actions_of(table)[0] == f"bid {amount}"
        while actions_of(table):
            position = table(".table").get_attribute("data-position")
            expect(table.act("undo")(".table")).not_to_have_attribute("data-position", position)


def test_with_no_marriage_it_is_pass_that_stands_out(visit):
    table = visit(PHONE).open_file(game_at("double-deck-club", "", "E", **NO_MELD).to_json())
    expect(table(".controls .primary")).to_have_text(["Pass"])


def test_the_keypad_reaches_the_rest_and_names_the_nearest_bids(visit):
    table = visit(PHONE).open_file(game_at("double-deck").to_json())
    table.look()
    table.press("Other bid").page.keyboard.type("63")
    expect(table(".typed")).to_contain_text("The nearest bids are 60 and 65.")
    expect(table.button("Bid")).to_be_disabled()
    table.press("Erase").press("5").press("Bid 65").look()
    assert actions_of(table)[0] == "bid 650"


def drag(table, card, across, up):
    box, mouse = table(f"[data-card={card}]").first.bounding_box(), table.page.mouse
    mouse.move(box["x"] + 12, box["y"] + 22)
    mouse.down()
    mouse.move(box["x"] + 12 + across, box["y"] + 22 - up, steps=4)
    mouse.up()


def test_a_card_is_played_by_dragging_and_a_change_of_mind_puts_it_back(visit):
    table = at(visit, *LEADING)
    before = table.record
    drag(table, "AH", 60, 10)
    expect(table("[data-dragged]")).to_have_count(0)
    table.act("hint")(".hinted").wait_for()  # by when any move would have been answered
    assert table.record == before
    drag(table, "AH", 20, 200)
    expect(table("[data-card=AH]")).to_have_count(0)
    assert actions_of(table)[5] == "play AH"


def test_an_unsteady_tap_is_still_a_tap(visit):
    table = at(visit, *LEADING)
    drag(table, "AH", 6, 8)
    expect(table("[data-card=AH]")).to_have_count(0)


def test_a_finger_drags_too(visit):
    table = at(visit, *LEADING, profile={"has_touch": True})
    box = table("[data-card=AH]").bounding_box()
    touches = table.page.context.new_cdp_session(table.page)
    for kind, up in (("Start", 0), ("Move", 40), ("Move", 200), ("End", None)):
        points = [] if up is None else [{"x": box["x"] + 12, "y": box["y"] + 22 - up}]
        touches.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(table("[data-card=AH]")).to_have_count(0)


def test_a_small_phone_can_undo_while_the_meld_is_shown(visit):
    table = at(visit, "bid 250; pass; pass; pass", "single-deck-no-pass").act("trump S")
    table(".melds").wait_for()
    table.go("Undo")
    expect(table("[data-action='trump H']")).to_be_visible()


def test_back_closes_one_thing_at_a_time_and_then_leaves(visit, site):
    table = visit(url=site + "#double-deck&seed=1").start()
    address, back = table.page.url, lambda: table.page.evaluate("history.back()")
    table.look()
    table.go("More").go("Replay this hand")
    back()
    expect(table("dialog h2")).to_have_text("Aids")
    back()
    expect(table("dialog")).to_have_count(0)
    table.go("Menu").go("Close").go("Other bid")
    back()
    expect(table(".next-bids")).to_be_visible()
    back()
    expect(table(".home [data-action=resume]")).to_be_visible()
    assert table.page.url == address
    table.go("Settings").go("Close")
    back()
    table.page.wait_for_url("about:blank")


def test_an_embedded_table_leaves_the_history_alone(visit, site, web_root):
    script = f'<script type="module" src="{site}pinochle/pinochle-table.js"></script>'
    icon = f'<link rel="icon" href="{site}icon.svg">'
    (web_root / "history.html").write_text(f"<!doctype html>{icon}{script}<pinochle-table>")
    table = visit(url=re.sub(r"(//[^/]+/).*", r"\1history.html", site))
    entries = table.page.evaluate("history.length")
    table.start().go("Menu")
    assert table.page.evaluate("[history.length, history.state]") == [entries, None]


def colour_of(part, name="backgroundColor"):
    return part.first.evaluate("(part, name) => getComputedStyle(part)[name]", name)


def test_the_looks_are_chosen_and_kept_and_a_page_still_sets_its_colours(visit):
    table = at(visit)
    table.element.evaluate(
        "(e) => e.style.cssText = '--pinochle-felt: #010203; --pinochle-red: #040506'"
    )
    assert colour_of(table(".rail")) == "rgb(1, 2, 3)"
    assert colour_of(table("[data-card=AD] .card"), "color") == "rgb(4, 5, 6)"
    usual_rank = colour_of(table(".held .index"), "fontSize")

    table.go("Menu").go("Settings")
    table(".swatch.felt-blue input").check()
    table(".swatch.back-navy input").check()
    for setting in ("#largeIndex", "#fourColours"):
        table(setting).check()
    table("#names").select_option(label="North, West, East")
    table.page.reload()
    table.ready().click("resume").look()
    assert colour_of(table(".rail")) == "rgb(31, 86, 136)"
    assert colour_of(table.go("Menu").go("Settings")(".back-navy > .card")) == "rgb(29, 58, 120)"
    assert colour_of(table("[data-card=AD] .card"), "color") == "rgb(21, 83, 196)"
    assert float(colour_of(table(".held .index"), "fontSize")[:-2]) > 1.3 * float(usual_rank[:-2])
    expect(table(".seat.at-top")).to_contain_text("North")


def test_only_the_tokens_name_a_colour():
    for path in WEB.glob("styles/**/*.css"):
        colours = re.findall(r"(?<!, )#[0-9a-f]{3,6}\b|\b(?:rgb|hsl)a?\(", path.read_text("utf-8"))
        assert colours == [], path.name
        assert path.name == "tokens.css" or not re.search(
            r", #[0-9a-f]{3}", path.read_text("utf-8")
        )


def test_both_fonts_are_in_use(visit):
    loaded = "[...document.fonts].filter((font) => font.status === 'loaded').length === 2"
    table = visit()
    table.page.wait_for_function(loaded)
    assert colour_of(table("h1"), "fontFamily").startswith('"Pinochle Serif"')


def test_the_sounds_are_of_cards(visit):
    table = at(visit, *LEADING, script=COUNT_SOUNDS).choose_setting("Sounds", True)
    table.click("play AS").page.wait_for_function("heard.noise > 0")
    assert table.page.evaluate("heard.beeps") == 0


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_move_unless_motion_is_reduced(visit, motion, moves):
    count = "window.flights = 0; const { animate } = Element.prototype; Element.prototype.animate = function (...all) { flights++; return animate.apply(this, all) }"
    table = at(visit, *LEADING, script=count, profile={"reduced_motion": motion})
    table.check_layout = False  # cards in flight may be anywhere
    table.set(speed="fast").act("play AS")(".pile .card").first.wait_for(state="attached")
    assert bool(table.page.evaluate("flights")) == moves


def test_a_card_that_is_tapped_before_the_hand_is_drawn_again_is_the_one_played(visit):
    table = at(visit, *LEADING).act("play AS")
    table.look()
    position = table(".table").get_attribute("data-position")
    table.set(speed="slow").page.evaluate(
        "() => { scheduler.postTask = () => {} }"
    )  # as if very slow
    expect(table.act("undo")(".table")).not_to_have_attribute("data-position", position)
    assert table(".held").count() == 11
    table("[data-card=JS]").evaluate("(card) => card.click()")
    until(lambda: "play JS" in actions_of(table))
    assert "play AS" not in actions_of(table)


def test_a_card_has_as_many_pips_as_its_rank_and_the_lower_ones_are_upside_down(visit):
    boxes = """(path) => path.getAttribute("d").split(/(?=M)/).map((d) => {
      const pip = path.parentNode.appendChild(path.cloneNode());
      pip.setAttribute("d", d);
      const { x, y, width, height } = pip.getBBox(), middle = y + height / 2;
      return [Math.round(x + width / 2), Math.round(middle), pip.getPointAtLength(0).y < middle];
    })"""
    pips = at(visit, *LEADING)("[data-card=TS] .every-pip").evaluate(boxes)
    places = [(x, y) for y in (28, 56, 84, 112) for x in (40, 60)] + [(50, 42), (50, 98)]
    assert pips == [[x, y, y < 70] for x, y in places]

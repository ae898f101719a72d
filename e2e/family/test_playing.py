"""Whole games on several devices, and what people do at such a table."""

import json

from playwright.sync_api import expect

from e2e.conftest import need
from e2e.family.gathering import (
    PLAY_ON,
    admit,
    deal,
    hand,
    invitation,
    knock,
    open_table,
    play_moves,
    play_on,
    play_to_the_end,
    to_a_card_of,
    to_move,
)
from e2e.table import PATIENCE, PHONE, until
from tests.support import mosquitto

ONE_HAND = "single-deck&game_over=hands&hands=1"
WEBKIT_JOINS = f"""const table = document.querySelector("pinochle-table"), done = arguments[0];
  const find = (selector) => table.shadowRoot?.querySelector(selector);
  const joining = setInterval(() => {{
    if (!find("[data-action=join]")) return;
    clearInterval(joining);
    Object.assign(find("#person-0"), {{ value: "Bob" }}).dispatchEvent(new Event("input"));
    table.setAttribute("speed", "instant");
    find("[data-action=join]").click();
    done(({PLAY_ON})(table));
  }}, 20);"""
WEBKIT_FINISHES = """const table = document.querySelector("pinochle-table"), done = arguments[0];
  const files = () => performance.getEntriesByType("resource").map(({ name }) => name);
  setInterval(() => table.shadowRoot.querySelector(".finish") && done([table.record, files()]), 20);"""
COUNT_TONES = """window.tones = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...rest) { tones++; start.apply(this, rest) };"""


def test_four_profiles_play_a_whole_partnership_game(gather):
    host, *guests = screens = gather(
        "Ann", "Bob", "Cy", "Di", rules="single-deck&game_over=hands&hands=2"
    )
    play_moves(12, *screens)
    assert [guest.record for guest in guests] == [None] * 3
    assert {invitation(screen) for screen in screens} == {invitation(host)}
    game = play_to_the_end(*screens)
    assert len(game.results) > 1
    assert [guest.page.workers for guest in guests] == [[]] * 3


def test_two_play_two_handed_through_mosquitto_with_a_webkit_guest(visit, webkit, tmp_path):
    need(mosquitto.PROGRAM, "Mosquitto")
    with mosquitto.mosquitto(tmp_path) as (address, _):
        trusting = {"ignore_https_errors": True}
        host = visit(rules="two-handed", seed="1", relay=address, profile=trusting)
        webkit.open(open_table(host, "Ann"))
        webkit.run(WEBKIT_JOINS)
        expect(host(".knock")).to_contain_text("Bob asks for a seat.")
        deal(host.click("admit"))
        play_on(host)
        host(".finish").wait_for(timeout=4 * PATIENCE)
        record, files = webkit.run(WEBKIT_FINISHES)
        assert record == host.record
        assert host.check_scores().is_over
        assert any("relay.js" in name for name in files)
        assert not any("pyodide" in name for name in files)
        host.leave()


def test_a_guest_sees_the_rules_and_the_host_arranges_the_table(visit, relay):
    host = visit(rules="single-deck&kitty=4&pass_cards=0", seed="1", relay=relay)
    assert invitation(host) is None
    link = open_table(host, "Ann")
    expect(host("[data-action=start]")).to_have_count(0)
    bob = visit(PHONE, link).press("See the rules")
    expect(bob("h1")).to_have_text("Ann’s table")
    expect(bob(".offer li")).to_have_count(2)
    expect(bob(".offer")).to_contain_text("aids are on")
    expect(bob.press("How to play")(".meld-list").first).to_be_visible()
    knock(bob.press("Close"), "Bob")
    host.press("Not now")
    expect(bob(".problem")).to_contain_text("no seat for you")
    admit(host, bob.click("join"))
    cy = admit(host, knock(visit(PHONE, link), "Cy"))
    host("#partner").select_option(label="Cy")
    expect(bob(".members li", has_text="Cy").last).to_contain_text("partner of")
    expect(cy(".members li", has_text="host")).to_contain_text("partner of Cy")
    host("#allow-aids").click()
    expect(bob(".offer")).to_contain_text("aids are off")
    deal(host, bob, cy)
    for _ in range(3):
        screen = to_move(host, bob, cy)
        expect(screen("[data-action=hint], [data-action=undo]")).to_have_count(0)
        screen.move()


def test_two_at_one_device_sit_with_two_at_another(gather):
    host, guest = gather("Ann Bob", "Cy Di", rules=ONE_HAND)
    assert hand(host) == hand(guest) == []
    play_to_the_end(host, guest, bids=False)  # or the host's two would bid to the limit


def test_each_reviews_and_keeps_the_game_and_a_rematch_is_one_tap(gather):
    host, guest = gather("Ann", "Bob", rules=ONE_HAND)
    play_to_the_end(host, guest)
    record = host.record
    for screen in (host, guest):
        screen.element.evaluate("(element) => clearInterval(element.playing)")
        screen.press("Menu").press("Score pad")("dialog").get_by_role(
            "button", name="Review"
        ).click()
        screen(".verdict").wait_for()
        while screen("dialog").count():
            screen.go("Close")
    guest.press("Ask for a rematch")
    expect(host("[role=log]")).to_contain_text("Bob: Shall we play again?")
    host.press("Play again")
    expect(guest(".hand [data-card]")).to_have_count(12)
    assert guest.record is None
    assert json.loads(host.record)["seed"] != json.loads(record)["seed"]
    assert guest.leave().rows() == 1
    guest.go("Saved games")(".rows li .primary").click()
    guest(".finish").wait_for()
    assert guest.record == record


def test_undo_waits_for_everyone(gather):
    host, bob, cy = screens = gather("Ann", "Bob", "Cy")
    cards, before = to_a_card_of(bob, *screens), host.record
    bob.move()
    expect(bob(".hand [data-card]")).to_have_count(len(cards) - 1)
    bob.click("undo")
    expect(host(".status")).to_contain_text("Bob asks to take back a move")
    host.press("Agree")
    expect(bob(".status")).to_contain_text("Waiting for Cy")
    cy.press("No")
    expect(bob("[role=log]")).to_contain_text("Cy would rather play on.")
    assert host.record != before
    bob.click("undo")
    for screen in (host, cy):
        screen.press("Agree")
    expect(bob(".hand [data-card]")).to_have_count(len(cards))
    assert (host.record, hand(bob)) == (before, cards)


def test_a_chime_calls_only_the_one_whose_turn_it_is(visit, relay):
    host = visit(rules="two-handed", seed="1", relay=relay, script=COUNT_TONES)
    guest = visit(PHONE, open_table(host, "Ann"), script=COUNT_TONES)
    deal(host, admit(host, knock(guest, "Bob")))

    def tones(screen):
        return screen.page.evaluate("tones")

    first = to_move(host, guest)
    second = guest if first is host else host
    before = {screen: tones(screen) for screen in (first, second)}
    first.move()
    until(lambda: tones(second) > before[second])
    assert tones(first) == before[first]
    second.press("People and table talk").press("Nicely played!")
    expect(first("[role=log]")).to_contain_text(": Nicely played!")

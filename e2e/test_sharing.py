"""Several people pass one device round."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e.table import DESKTOP, PHONE, SIDEWAYS, until

COUPLES = [
    ("single-deck", "S,N", PHONE),
    ("cutthroat", "S,E", DESKTOP),
    ("auction&seats=4", "W,N", PHONE),
    ("two-handed", "N,S", SIDEWAYS),
]
# The whole page, at every change that is made to it while the cover is down.
WATCH = """(element) => {
  const root = element.shadowRoot;
  window.covered = new Set();
  new MutationObserver(() => root.querySelector(".cover") && covered.add(document.body.outerHTML + root.innerHTML))
    .observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
}"""
A_CARD = re.compile(
    r'data-card|class="card\b|\b[9JQKTA][SHCD]\b|(nine|jack|queen|king|ten|ace)s? of '
)
PLAY_AND_PRESS = """({ shadowRoot: root }, name) => {
  root.querySelector(".playable").click();
  [...root.querySelectorAll("button")].find((each) => (each.ariaLabel ?? each.textContent.trim()) === name).click();
}"""
SAVED_NAMES = """Object.keys(localStorage).filter((key) => key.includes(":game:"))
  .flatMap((key) => JSON.parse(localStorage[key]).data.save.people.map(({ name }) => name))"""
HELD = "(cards) => cards.map((card) => card.dataset.card).sort()"
NOTE_FLIGHTS = """window.flown = new Set();
const { animate } = Element.prototype;
Element.prototype.animate = function (...all) {
  if (this.matches(".held")) flown.add(this.dataset.key);
  return animate.apply(this, all);
};"""


def held_keys(table):
    return set(table(".held").evaluate_all("(cards) => cards.map((card) => card.dataset.key)"))


def seat_of(table):
    return table.element.get_attribute("data-seat")


@pytest.mark.parametrize(("rules", "people", "size"), COUPLES)
def test_two_play_a_hand_with_no_card_in_the_page_under_the_cover(visit, rules, people, size):
    table, turns = visit(size, rules=rules, people=people, seed="3", level="3"), []
    table.element.evaluate(WATCH)
    table.start()
    while not ((seen := table.look())["scored"] and table.game.results):
        if seen["actions"] == ["reveal"]:
            assert seat_of(table) is None
            turns.append(None)
        elif seat := seat_of(table):
            assert turns[-1] in (None, seat), "another hand, with no cover before it"
            assert table("[data-card]").evaluate_all(HELD) == sorted(table.game.view(seat).hand)
            turns.append(seat)
            shown = table.element.evaluate("(element) => element.shadowRoot.innerHTML")
        else:
            assert not table("[data-card]").count()
        table.move(seen)
    assert set(turns) == {None, *people.split(",")}
    assert len(table.check_scores().results) == 1
    covered = table.page.evaluate("[...covered]")
    assert len(covered) >= turns.count(None) > 10
    assert [found[0] for found in map(A_CARD.search, covered) if found] == []
    assert A_CARD.search(shown)


def test_a_couple_are_named_and_come_back_tomorrow_to_a_covered_table(visit):
    table = visit(PHONE, seed="2", level="1").seat_people(S="Ann", N="<i>Bob</i>")
    expect(table("label[for=seat-S]")).to_contain_text("partner of <i>Bob</i>")
    table.press("Play").play_until(lambda _: seat_of(table) == "N" and table(".since").count())
    expect(table(".since")).to_contain_text("Ann")
    expect(table(".seat.at-top")).to_contain_text("Ann")
    record = table.record

    table.page.reload()
    expect(table.set(speed="instant").ready()(".new-game")).to_contain_text("Ann and <i>Bob</i>")
    expect(table.click("resume")(".cover h2")).to_contain_text("<i>Bob</i>")
    assert (table.record, seat_of(table), table("i").count()) == (record, None, 0)

    table.play_hand().press("Review")("#reviewed").select_option(label="Ann")
    expect(table(".verdict")).to_be_visible()
    table.press("Close").leave().press("Statistics")
    expect(table("dialog h3")).to_have_text([re.compile("^<i>Bob</i>: "), re.compile("^Ann: ")])


def test_undo_asks_before_it_takes_back_another_persons_move(visit):
    table = visit(rules="two-handed", people="S,N", seed="2").start()
    table.play_until(lambda _: table(".since").count() and table("[data-action=undo]").count())
    record, seat = table.record, seat_of(table)
    expect(table.act("undo")("dialog")).to_contain_text("It also takes back all that")
    assert table.go("Cancel").record == record
    table.act("undo").go("Undo")
    until(lambda: len(table.record) < len(record))
    expect(table("[data-action=undo]")).to_have_count(0)
    assert (table.game.to_act, seat_of(table)) == (seat, seat)


def test_the_cover_closes_only_a_dialog_about_the_cards(visit):
    table = visit(rules="two-handed", people="S,N", seed="2").start()
    for way, stays in [("Menu", 1), ("Look back", 0)]:
        table.play_until(
            lambda _: table(".playable").count() and not table(".played .card").count()
        )
        table.element.evaluate(PLAY_AND_PRESS, way)
        table(".cover").wait_for()
        assert table("dialog").count() == stays
        if stays:
            table.go("Close")


def test_the_report_of_a_fault_shows_no_hand(visit):
    table = visit(people="S,N", seed="2").start()
    table(".cover").wait_for()
    table.page.workers[0].evaluate("setTimeout(() => { throw new Error('planted') })")
    report = table.press("Report")("textarea").input_value()
    assert set(json.loads(report)) == {"sealed", "fault"}
    table.problems[:] = [problem for problem in table.problems if "planted" not in problem]


def test_people_who_cannot_sit_are_told_why_and_keep_what_they_typed(visit):
    table = visit(PHONE).seat_people(S="Ann", N="ann").press("Done")
    expect(table("dialog .problem")).to_contain_text("Two players are called")
    table("#seat-N").select_option(label="The computer")
    table("#seat-S").select_option(label="The computer")
    expect(table("dialog .problem")).to_contain_text("at least one person")
    expect(table("#seat-S option:checked")).to_have_text("A person")
    expect(table("#name-S")).to_have_value("Ann")
    table.set(rules="cutthroat", people="S,N")
    expect(table(".offer .problem")).to_contain_text("'N' is not a seat in this game")


def test_partners_are_remembered_through_other_games_and_an_evening_off(visit):
    table = visit(PHONE).seat_people(S="Ann", N="Bob").press("Done")
    table(".families button", has_text="Cutthroat").click()
    expect(table(".company")).to_contain_text("Ann against Bob")
    table(".company").click()
    table("#name-W").fill("Robert")
    table.press("Done")(".families button", has_text="Partnership").click()
    expect(table(".company")).to_contain_text("Ann and Robert, as partners")
    table(".company").click()
    table("#seat-N").select_option(label="The computer")

    table.page.reload()
    table.set(speed="instant").ready().press("Daily deals").press("Play: Hand 1").look()
    assert table.page.evaluate(SAVED_NAMES) == ["Ann"]
    table.leave().go("Change")(".company").click()
    table("#seat-N").select_option(label="A person")
    expect(table("#name-N")).to_have_value("Robert")


def test_the_wrong_person_can_put_the_cover_back(visit):
    table = visit(rules="two-handed", people="S,N", seed="2").start().act("reveal")
    table("[data-card]").first.wait_for()
    expect(table.press("Menu").press("Cover my cards")(".cover")).to_be_visible()
    expect(table("dialog, [data-card]")).to_have_count(0)


def test_cards_are_dealt_at_the_first_look_and_not_after_every_cover(visit):
    moving = {"reduced_motion": "no-preference"}
    table = visit(PHONE, rules="two-handed", people="N,S", script=NOTE_FLIGHTS, profile=moving)
    table.check_layout = False  # cards in flight may be anywhere
    table.set(seed="3", speed="fast").start()
    seen, returns = {}, 0
    while returns < 3:
        table.play_until(lambda now: now["actions"] == ["reveal"])
        table.page.evaluate("flown.clear()")
        table.act("reveal")(".held").first.wait_for()
        table.look()
        table.page.evaluate("new Promise(requestAnimationFrame)")
        before = seen.get(seat_of(table), set())
        assert set(table.page.evaluate("[...flown]")) == held_keys(table) - before
        returns += bool(before)
        while (now := table.look())["actions"] != ["reveal"]:
            seen[seat_of(table)] = held_keys(table)
            table.move(now)


def test_a_link_seats_one_person_anywhere_and_may_allow_no_aids(visit, site):
    table = visit(url=site + "#single-deck&people=W&competitive=true&seed=2").start()
    table.look()
    assert table("[data-card]").evaluate_all(HELD) == sorted(table.game.view("W").hand)
    assert (seat_of(table), table("[data-action=hint]").count()) == ("W", 0)
    expect(table(".seat.at-top")).to_have_attribute("aria-label", "Hector")
    expect(table(".seat.at-left")).to_have_attribute("aria-label", "Judith")


def test_the_computers_play_on_behind_a_dialog(visit):
    table = visit(seed="2", speed="slow", level="1").start()
    table.check_layout = False  # cards in flight may be anywhere
    table.look()
    before = len(table.game.view("S").calls)
    table.act("pass")(".team").first.click()
    until(lambda: len(table.game.view("S").calls) > before + 1)
    expect(table("dialog")).to_be_visible()

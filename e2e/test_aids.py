import json
import re

from playwright.sync_api import expect

from e2e.positions import at
from e2e.table import CORNER, PHONE
from tests.support.tables import game_at

# Holds the answers to hints back, until the test lets them go.
SLOW_HINTS = """window.late = [];
window.Worker = class extends Worker {
  hints = new Set();
  postMessage(message, moved) {
    if (message.request?.includes('"hint"')) this.hints.add(message.id);
    super.postMessage(message, moved);
  }
  set onmessage(receive) {
    super.onmessage = (event) => this.hints.has(event.data.id) ? late.push(() => receive(event)) : receive(event);
  }
}"""


def test_the_aids_before_play(visit):
    table = at(visit).click("hint")
    expect(table(".prompt")).to_contain_text("Your turn. Bid 25: with spades as trump")
    table.click("analyze")("#analyzed").select_option(label="100")
    expect(table(".panel")).to_contain_text(re.compile(r"100 makes \d% of the time"))
    expect(table(".chart polyline")).to_have_count(4)
    table.press("Close").press("More").press("Your meld")
    table(".meld-row button", has_text="Aces around").first.click()
    lit = table(".held.hinted").evaluate_all("(cards) => cards.map((card) => card.dataset.card)")
    assert lit == ["AS", "AH", "AC", "AD"]
    table.press("Close").choose_setting("Meld points", "Shown")
    expect(table(".meld-points")).to_contain_text("spades 25")
    table.choose_setting("Ranks", "Low to high")
    expect(table("[data-card]").first).to_have_attribute("data-card", "JS")


def test_a_hint_is_read_at_once_though_a_panel_was_open(visit):
    table = at(visit).press("Meld")
    table(".meld-row").first.wait_for()
    expect(table.click("hint")(".prompt")).to_contain_text("Bid 25: with spades as trump")


def test_the_aids_in_play_and_undo(visit):
    table = at(visit, "bid 250; pass; pass; pass; trump S", "single-deck-no-pass")
    start = table.record
    table.click("hint")
    expect(table(".estimate")).to_have_count(11)  # two aces of spades share one
    table.click("play AS").look()
    table.press("More").press("Cards out")
    expect(table(".counter tbody td").first).to_have_text("– (1)")
    table("#deduce").check()
    expect(table(".known")).to_have_count(3)
    table.press("Close").press("More").press("All hands")
    expect(table(".face-up .card")).to_have_count(33)
    table.press("Close").play_hand().click("undo").look()
    assert not table.game.results
    while table.record != start:
        position = table(".table").get_attribute("data-position")
        expect(table.click("undo")(".table")).not_to_have_attribute("data-position", position)
    table.press("More").press("Replay this hand").press("Replay").wait_for_phase("bid")
    assert json.loads(table.record)["hands"][0]["actions"] == []


def test_hints_when_the_move_is_worse_and_always(visit):
    table = at(visit, "bid 300; pass; pass; pass")
    table.choose_setting("Hints", "When my move is worse")
    before = table.record
    expect(table.click("trump C")(".prompt")).to_contain_text("Name spades")
    assert table.record == before
    table.press("Keep my move").wait_for_phase("pass").look()
    assert table.game.view("S").trump == "C"
    table.click("undo").click("trump C").press("Take the hint").wait_for_phase("pass").look()
    assert table.game.view("S").trump == "S"
    table.click("undo").click("trump S").wait_for_phase("pass")

    table.choose_setting("Hints", "Always")
    expect(table(".held.hinted")).to_have_count(4)


def test_a_late_hint_is_dropped_and_play_goes_on_meanwhile(visit):
    table = at(visit, script=SLOW_HINTS).click("hint")
    table.page.wait_for_function("late.length")
    table.click("bid 250").look()
    table.page.evaluate("late.pop()()")
    expect(table(".prompt")).not_to_contain_text("Bid 25")
    expect(table(".hinted")).to_have_count(0)


def test_a_competitive_game_has_no_aids_and_is_counted(visit):
    table = visit(PHONE, rules="single-deck&game_over=hands&hands=1", seed="abc", level="2")
    table.choose_setting("Hints", "Always").press("Change")("#menu-competitive").check()
    table.start().look()
    expect(table.press("Menu")(".seal")).to_contain_text("ba78-16bf")
    table.press("Close")
    expect(
        table(".hinted, [data-action=hint], [data-action=undo], [data-action=analyze]")
    ).to_have_count(0)
    table.play_until(lambda seen: seen["finished"])
    expect(table.press("Menu")(".seal")).to_contain_text("seed abc")
    table.press("Leave the table").press("Statistics")
    expect(table("dialog")).to_contain_text(re.compile("level 2.*Unaided.*of 1", re.DOTALL))

    table.press("Close").press("Settings").press("Reset settings").press("Reset settings")
    expect(table("#hints")).to_have_value("0")
    expect(table.press("Close").press("Statistics")("dialog")).to_contain_text("Unaided")
    table.press("Close").press("Settings").press("Erase statistics").press("Erase statistics")
    expect(table.press("Close").press("Statistics")("dialog")).to_contain_text("Play a hand")


def test_review_and_trying_again(visit):
    table = at(visit, "bid 300; pass; pass; pass; trump C", "single-deck-no-pass")
    table.play_hand().press("Review")
    expect(table(".verdict")).to_contain_text("the coach scores")
    expect(table("dialog .face-up .card")).to_have_count(48)
    table.press("Next").press("Next").press("Why?")
    expect(table(".step")).to_contain_text("David")
    table("dialog [aria-label^='Try it from here: ']").first.click()
    table.wait_for_phase("trump")
    assert not table.game.results


def test_the_first_game_is_won_by_following_it(visit):
    table = visit(PHONE).press("Learn to play")
    expect(table(".teaching")).to_contain_text("Judith is your partner")
    while not (seen := table.look())["finished"]:
        if "continue" in seen["actions"]:
            table.click("continue")
        elif "confirm" in seen["actions"]:
            table.click("hint").click("confirm")
        else:
            table(".hinted").click(position=CORNER)
    expect(table(".finish h2")).to_have_text("You and Judith win!")


def test_settings_says_whose_thinking_sets_the_hints(visit):
    help_text = visit().press("Settings")("dialog .help", has_text="strength of hints")
    expect(help_text).to_have_count(0)
    help_text.page.get_by_role("dialog").get_by_label("Level", exact=True).select_option("Custom")
    expect(help_text).to_have_count(1)


def test_the_leadback_signal_is_a_setting(visit):
    hand = "AH AH AH KH QH JH TS KS JS JS AC TC KC QC JC TD KD QD JD JD"
    actions = "pass; pass; bid 500; pass; trump S; play AH; play JH"
    rules = "double-deck&surrender=never&min_meld=0"
    game = game_at(rules, actions, S=hand, N="KS QS AH", E="JH")
    table = visit(PHONE).open_file(game.to_json())
    table.look()
    expect(table.click("hint")(".prompt")).to_contain_text("jack of hearts: it signals")
    table.press("Menu").press("Settings")("#leadback").uncheck()
    expect(table.press("Close")(".prompt")).not_to_contain_text("signals")
    expect(table.click("hint")(".prompt")).to_contain_text("king of hearts")


def test_each_step_of_the_lesson_is_read_from_its_top(visit, site):
    table = visit(PHONE, url=site)
    table.page.evaluate("document.documentElement.style.fontSize = '200%'")
    table.go("Learn to play").look()
    first = table(".teaching").inner_text()
    assert table(".notice").evaluate("(part) => (part.scrollTop = 999) && part.scrollTop") > 0
    table.click("bid 250").look()
    expect(table(".teaching")).not_to_have_text(first)
    assert table(".notice").evaluate("(part) => part.scrollHeight > part.clientHeight")
    assert table(".notice").evaluate("(part) => part.scrollTop") == 0

import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from e2e.table import CORNER, DESKTOP, PHONE, SIDEWAYS
from pinochle.rules.presets import PRESETS

CLUB_HANDS = {"double-deck-club": 20, "cutthroat-double-deck": 25}
EVENTS = """window.heard = [];
for (const type of ["ready", "hand", "game-over"])
  addEventListener(`pinochle-${type}`, (event) => heard.push([type, event.detail]))"""


def test_a_whole_game(visit):
    table = visit(PHONE, seed="4", level="3", script=EVENTS).start()
    while not (seen := table.look())["finished"]:
        if seen["scored"]:
            table.check_scores()
        table.move(seen)
    game = table.check_scores()
    assert game.is_over
    table.wait_for_phase("over")
    heard = table.page.evaluate("heard")
    assert [kind for kind, _ in heard] == ["ready", *["hand"] * len(game.results), "game-over"]
    assert heard[-1][1] == {"scores": game.scores, "winners": list(game.winners)}

    table(".team").first.click()
    expect(table(".pad tbody tr")).to_have_count(len(game.results))
    table.press("Close").press("Play again").wait_for_phase("bid")
    assert table.game.seed != game.seed


@pytest.mark.parametrize(
    ("preset", "size"),
    [each for each in zip(PRESETS, cycle([SIDEWAYS, DESKTOP, PHONE])) if each[0] not in CLUB_HANDS],
)
def test_a_hand_of_every_other_preset(visit, preset, size):
    table = visit(size, seed="2").choose_game(preset)
    table.tapping = not preset.startswith(("single-deck-", "double-deck-"))  # once for each game
    game = (
        table.start().play_until(lambda seen: seen["scored"] and table.game.results).check_scores()
    )
    assert (str(game.rules), len(game.results)) == (preset, 1)


@pytest.mark.parametrize(("preset", "held"), CLUB_HANDS.items())
def test_a_club_game_to_its_end_on_a_small_phone(visit, preset, held):
    table = visit(PHONE, rules=preset, seed="2", level="1").start()
    table.tapping = True
    table.play_until(lambda _: table(".playable").count(), bold=True)
    expect(table(".hand [data-card]")).to_have_count(held)
    table.play_hand().check_scores()
    table.tapping = False
    assert table.play_until(lambda seen: seen["finished"], bold=True).check_scores().is_over


def test_the_largest_hand_fits_the_smallest_table(visit):
    table = visit(
        (320, 640), rules="double-deck&kitty=4&pass_cards=5&require_marriage=false", seed="2"
    )
    table.start().play_until(lambda seen: seen["phase"] == "pass", bold=True)
    lefts = table("[data-card]").evaluate_all(
        "(cards) => cards.map((c) => c.getBoundingClientRect().left)"
    )
    assert len(lefts) == 24
    assert min(abs(a - b) for a, b in zip(lefts, lefts[1:], strict=False)) >= 28  # noqa: RUF007
    assert table.play_hand().check_scores().results[0].declarer == "S"


def test_a_barred_card_says_why_and_is_not_played(visit):
    table = visit(PHONE, seed="1").start()
    table.play_until(lambda _: table(".barred").count())
    before = table.record
    table(".barred").first.click(position=CORNER)
    expect(table(".prompt")).to_contain_text(re.compile("You must|so you must trump"))
    assert table.record == before


def test_classic_scoring_and_a_second_tap(visit):
    table = visit(seed="1").choose_setting("Scoring", "Classic: a marriage is 20")
    table.choose_setting("Confirm each card with a second tap", True).start()
    table.play_until(lambda _: table(".playable").count())
    before, card = table.record, table(".playable").first
    card.click(position=CORNER)
    expect(card).to_have_attribute("aria-pressed", "true")
    assert table.record == before
    table.play_hand().check_scores("classic")


def test_a_double_click_with_animation_makes_one_move(visit):
    table = visit(seed="1", speed="fast").start()
    table.check_layout = False  # cards in flight may be anywhere
    table.play_until(lambda _: table(".playable").count())
    held = table("[data-card]").count()
    table(".playable").first.dblclick(position=CORNER, delay=60)
    expect(table("[data-card]")).to_have_count(held - 1)
    table.look()
    assert len(table.game.view("S").hand) == held - 1


def test_a_failed_load_says_why_and_can_be_tried_again(visit, browser):
    with browser.new_context(service_workers="block") as context:
        context.route("**/*.wasm", lambda route: route.fulfill(body=b"cut short"))
        table = visit(context=context, wait=False).wait_for_phase("error")
        expect(table("p[role=alert]")).to_contain_text("arrived damaged")
        context.unroute("**/*.wasm")
        assert table.press("Try again").ready().start().look()["phase"] == "bid"


def test_the_menu_shows_and_play_waits_while_the_engine_loads(visit, browser):
    with browser.new_context(service_workers="block") as context:
        held = []
        context.route("**/*.wasm", lambda route: held.append(route))
        table = visit(context=context, wait=False).wait_for_phase("loading")
        expect(table("progress")).to_be_visible()
        table.click("start")
        context.unroute("**/*.wasm")  # lets the held request go on
        table.wait_for_phase("bid")

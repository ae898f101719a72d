"""Play by keyboard alone. The layout check has axe, and large text."""

import pytest
from playwright.sync_api import expect

from e2e.table import DESKTOP
from tests.support.tables import game_at

FOCUSED = "(e) => e.shadowRoot.activeElement && (e.shadowRoot.activeElement.dataset.action ?? e.shadowRoot.activeElement.dataset.card ?? '')"


def test_a_hand_by_keyboard_with_its_events_spoken(visit):
    table = visit(DESKTOP, seed="2", level="1")
    keys = table.page.keyboard

    def tab_to(action):
        for _ in range(40):
            if table.element.evaluate(FOCUSED) == action:
                return
            keys.press("Tab")
        pytest.fail(f"Tab does not reach {action}")

    tab_to("start")
    keys.press("Enter")
    while not (seen := table.look())["scored"]:
        assert table.element.evaluate(FOCUSED) is not None
        position = table(".table").get_attribute("data-position")
        if "confirm" in seen["actions"]:
            tab_to(table("[data-card]").first.get_attribute("data-card"))
            for key in ["Space", "ArrowRight"] * 4:
                keys.press(key)
            tab_to("confirm")
        assert table.element.evaluate(FOCUSED) in seen["actions"]
        keys.press("Enter")
        expect(table(".table")).not_to_have_attribute("data-position", position)
    assert table.game.results[0].declarer == "S"
    expect(table("[role=log]")).to_contain_text(
        table(".summary h2").inner_text().replace("\n", " ")
    )

    expect(table("[role=log]")).to_contain_text("This hand: We ")
    table(".team").first.press("Enter")
    expect(table(".dialog-body")).to_be_focused()
    keys.press("Escape")
    expect(table(".team").first).to_be_focused()


def test_the_keyboard_goes_to_continue_once_the_last_trick_has_been_swept_up(visit):
    game = game_at("single-deck-no-pass&surrender=never", "bid 250; pass; pass; pass; trump S")
    while game.to_act != "S" or len(game.view("S").hand) > 2:
        game.apply(next(each for each in game.legal_actions() if each.startswith("play ")))
    table = visit(DESKTOP, level="1").open_file(game.to_json())
    table.look()
    table.set(speed="fast").check_layout = False  # cards in flight may be anywhere
    while not table.look()["scored"]:
        table(".hand [data-action]").first.press("Enter")
    expect(table("[data-action=continue]")).to_be_focused()

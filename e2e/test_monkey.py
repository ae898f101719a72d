"""A seeded monkey, with animation on. MONKEY_GAMES=2 plays that many whole games of each form."""

import os
from random import Random

import pytest

from e2e.table import CORNER, DESKTOP, PHONE, SIDEWAYS
from pinochle import Game
from pinochle.engine.game import history_of

GAMES = int(os.environ.get("MONKEY_GAMES", "0"))
SHORT_RUN = 8  # turns
FORMS = [
    "single-deck&target=500",
    "cutthroat&target=500",
    "auction&hands=2&seats=4",
    "two-handed&target=500",
]
SETTINGS = [
    ("Four-colour deck", [True, False]),
    ("Scoring", ["Modern: a marriage is 2", "Classic: a marriage is 20"]),
    ("Level", ["1: Beginner", "3: Sound"]),
    ("Hints", ["When I ask", "Always"]),
    ("Ranks", ["High to low", "Low to high"]),
]


def own_choices(record):
    """South's moves, less those that the table makes unasked."""
    moves = []
    for whole in history_of(Game.from_json(record)).hands:
        hand = whole.rewound(0)
        for action in whole.actions:
            is_last_card = hand.phase == "play" and len(hand.held["S"]) == 1
            asked = len(hand.legal_actions().simple) != 1 and not (
                is_last_card and "out" not in hand.legal_actions()
            )
            moves += [action] * (hand.to_act == "S" and asked)
            hand.apply(action)
    return moves


def meddle(table, luck):
    match luck.choice(["resize", "settings", "reload", "felt", "hint"]):
        case "resize":
            width, height = luck.choice([PHONE, SIDEWAYS, DESKTOP])
            table.page.set_viewport_size({"width": width, "height": height})
        case "settings":
            label, values = luck.choice(SETTINGS)
            table.choose_setting(label, luck.choice(values))
        case "reload" if not table.game.is_over:
            table.page.reload()
            table.set(speed="fast").ready().click("resume")
        case "felt":
            table(".prompt").dispatch_event("click")
        case "hint":
            table("[data-action=hint]").evaluate_all("(all) => all.forEach((each) => each.click())")


def tap(table, luck, seen):
    """One move, by a tap or a double tap. Returns the action, if it is known."""
    actions = [a for a in seen["actions"] if a not in ("out", "claim")]
    if "confirm" in actions:
        table.click("hint").click("confirm")
        return None
    action = luck.choice(
        [a for a in actions if not a.startswith("bid") or luck.random() < 0.4] or actions
    )
    target = table(f'[data-action="{action}"]').first
    target.click(
        position=CORNER if action.startswith("play ") else None,
        click_count=luck.choice([1, 2]),
        delay=20,
    )
    return action


@pytest.mark.parametrize("rules", FORMS)
@pytest.mark.parametrize("seed", range(max(GAMES, 1)))
def test_no_move_is_lost_or_doubled(visit, rules, seed):
    luck, moves = Random(seed), []
    table = visit(PHONE, rules=rules, seed=str(seed), speed="fast", level="2").start()
    table.check_layout = False  # cards in flight may be anywhere
    table.most_looks = 5000
    for _ in range(table.most_looks if GAMES else SHORT_RUN):
        seen, now = table.look(), own_choices(table.record)
        assert len(now) == len(moves)
        assert all(meant in (None, made) for meant, made in zip(moves, now, strict=True))
        if seen["finished"]:
            break
        position = table(".table").get_attribute("data-position")
        if luck.random() < 0.08 and table("[data-action=undo]").count():
            table.click("undo")
            moves.pop()
        elif (action := tap(table, luck, seen)) != "continue":
            moves.append(action)
            if table("button", has_text="Go back").count():
                table.click(action)
        table(f'.table:not([data-position="{position}"])').wait_for()
        if luck.random() < 0.25:
            meddle(table, luck)
    table.look()  # the last meddling may have been a reload
    assert table.check_scores().is_over or not GAMES

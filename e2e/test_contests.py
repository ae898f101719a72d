"""Daily deals, challenges and Progress, across midnight, time zones and profiles."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e.table import PHONE
from tests.session.test_contests import RELEASED

SHORT = "single-deck-no-pass&game_over=hands&hands=2"
A_CARD = re.compile(r"spade|heart|club|diamond|\bbid\b|meld", re.IGNORECASE)
# While `held` is a list, requests wait in it.
SLOW_WORKER = """window.held = null;
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (...all) {
  const send = () => postMessage.apply(this, all);
  held ? held.push(send) : send();
};
window.release = () => { for (const send of held) send(); held = null };"""


def at_home(visit, zone, time, **options):
    table = visit(PHONE, profile={"timezone_id": zone}, **options)
    return set_clock(table, time)


def set_clock(table, time):
    table.page.clock.set_fixed_time(time)
    return table


def first_deal(table):
    hand = json.loads(table.record)["hands"][0]
    return {"dealer": hand["dealer"], "deal": hand["deal"]}


def play(table, name):
    table.go(name)("dialog").wait_for(state="detached")
    table.look()
    return table


def next_hand(table):
    table.act("start")(".summary").wait_for(state="detached")
    return table.play_hand()


def test_a_day_has_the_same_cards_everywhere_and_turns_at_ones_own_midnight(visit):
    auckland = at_home(visit, "Pacific/Auckland", "2030-01-02T03:00:00Z").go("Daily deals")
    california = at_home(visit, "America/Los_Angeles", "2030-01-02T07:59:00Z").go("Daily deals")
    expect(auckland(".daily h3")).to_have_text("Today, January 2, 2030")
    expect(california(".daily h3")).to_have_text("Today, January 1, 2030")
    expect(california.button("January 2")).to_be_disabled()
    set_clock(california, "2030-01-02T08:01:00Z")  # with the page left open
    expect(california(".daily h3")).to_have_text("Today, January 2, 2030")
    for table in (auckland, california):
        assert first_deal(play(table, "Play: Hand 1")) == RELEASED
    seal = auckland.press("Menu")(".seal")
    expect(seal).to_contain_text("Fair deal code")
    expect(seal).not_to_contain_text("seed")  # which a single hand never shows
    auckland.press("Close")

    # Nor do the computers depend on anyone's settings.
    california.set(level="1")
    assert auckland.play_hand().record == california.play_hand().record
    verdicts = [
        table(".prompt", has_text="Your margin").text_content() for table in (auckland, california)
    ]
    assert verdicts[0] == verdicts[1]
    expect(auckland("[role=log]")).to_contain_text(verdicts[0])
    play(auckland.go("Results").go("Double Deck"), "Play: Hand 1")
    expect(auckland("[data-card]")).to_have_count(20)


def test_only_the_first_try_counts_and_a_streak_outlasts_midnight_and_a_backup(visit):
    table = at_home(visit, "America/New_York", "2030-01-03T04:50:00Z").go("Daily deals")
    play(table, "Play: Hand 1").move()
    table.look()
    begun = table.record
    expect(table("[data-action=hint], [data-action=undo]")).to_have_count(0)
    table.leave().go("Saved games").go("Delete").go("Delete").go("Close")
    table.page.reload()
    table.set(speed="instant").ready().go("Daily deals")
    assert play(table, "Resume: Hand 1").record == begun

    set_clock(table.play_hand(), "2030-01-03T05:10:00Z")
    next_hand(next_hand(table)).go("Results")
    expect(table(".daily h3")).to_have_text("January 2, 2030")
    expect(table(".streak")).to_have_text("1 day in a row")
    shared = table(".daily textarea").input_value()
    assert re.fullmatch(
        r"Pinochle daily deals, Single Deck, January 2, 2030\n[🟩⚪🔻]{3} .* par\nhttp\S+", shared
    )
    assert not A_CARD.search(shared.rpartition("\n")[0])
    expect(table.go("Review: Hand 3")("dialog h2")).to_have_text("Daily deal 3")
    table.go("Close")

    play(table, "Play again, for practice: Hand 1").play_hand(bold=True)
    expect(table(".prompt")).to_contain_text("Your first try stands")
    expect(table.go("Results")(".daily textarea")).to_have_value(shared)
    assert table.go("Close").statistics()["Hands played"] == ["3"]

    friend = at_home(visit, "Europe/London", "2030-01-03T12:00:00Z", url=shared.split()[-1])
    friend.page.reload()
    expect(friend.ready()(".daily h3")).to_have_text("January 2, 2030")
    assert "the daily deals of 1 day" in friend.go("Close").restore(table.backup())
    expect(friend(".tiles")).to_contain_text("1 day in a row")
    friend.page.reload()  # the link has done its work
    expect(friend.ready()("dialog")).to_have_count(0)
    set_clock(friend, "2030-01-04T12:00:00Z").go("Daily deals")
    expect(friend(".streak")).to_have_text("Start a streak today")
    expect(friend.button("January 2, played on the day")).to_be_enabled()


def test_yesterdays_deal_is_resumed_under_its_own_date(visit):
    table = at_home(visit, "Europe/London", "2030-01-02T12:00:00Z").go("Daily deals")
    play(table, "Play: Hand 1")
    expect(table(".table h1")).to_contain_text("Daily deal, Jan 2")
    set_clock(table, "2030-01-03T12:00:00Z").page.reload()
    expect(table.ready()("[data-action=resume]")).to_contain_text("Daily deal, Jan 2")


@pytest.mark.parametrize("size", [PHONE, (390, 844)])
def test_home_has_room_for_its_tiles_under_two_games_to_resume(visit, size):
    table = visit(size, seed="3").start()
    table.move()
    table.look()
    play(table.leave().go("Daily deals"), "Play: Hand 1").leave()
    expect(table(".launch .lead")).to_have_count(3)
    expect(table(".tile").last).to_be_in_viewport(ratio=0.99)


def challenge_from(table, way, name):
    table.go(way)("#challenger-name").fill(name)
    expect(table.button("Copy the link")).to_be_enabled()
    link = table("dialog textarea").input_value()
    table.go("Close")
    return link


def test_a_link_cannot_be_taken_until_it_has_the_last_change(visit):
    table = visit(rules=SHORT, seed="3", level="1", script=SLOW_WORKER).start().play_hand()
    for ways, change in [
        (["Challenge"], lambda: table("#challenger-name").fill("Ann")),
        (["Menu", "Share"], lambda: table("#deals").check()),
    ]:
        for way in ways:
            table.go(way)
        expect(table.button("Copy the link")).to_be_enabled()
        before = table("dialog textarea").first.input_value()
        table.page.evaluate("held = []")
        change()
        expect(table.button("Copy the link")).to_be_disabled()
        table.page.evaluate("release()")
        expect(table.button("Copy the link")).to_be_enabled()
        assert table("dialog textarea").first.input_value() != before
        table.close_all()
    expect(table.go("Challenge")("#challenger-name")).to_have_value("Ann")


def test_a_friend_plays_a_hand_sees_both_results_and_answers(visit):
    ann = visit(PHONE, rules=SHORT, seed="3", level="2").start().play_hand().next_hand()
    link = challenge_from(ann, "Challenge", "<i>Ann")
    bob = visit(PHONE, url=f"{link}).")
    expect(bob("dialog h3")).to_contain_text("<i>Ann has played one hand")
    bob.act("start").look()
    assert (len(bob.game.results), bob.game.results) == (1, ann.game.results[:1])
    bob.move(bold=True)
    bob.look()
    bob.page.reload()
    bob.set(speed="instant").ready()
    expect(bob("[data-action=resume]")).to_contain_text("Challenge")
    bob.click("resume")
    bob.play_hand(bold=True).go("Compare results")
    expect(bob(".comparison thead")).to_have_text("You<i>Ann")
    expect(bob(".comparison dd")).to_have_text([re.compile("Bid"), "Pass"])
    scores = [
        f"{each.game.results[1].scores['S'] // 10:+}".replace("+0", "0") for each in (bob, ann)
    ]
    expect(bob(".comparison tr", has_text="Own side’s score").locator("td")).to_have_text(scores)

    bob.go("Send your result back")("#challenger-name").fill("Bob")
    bob.go("Close")
    ann.page.goto(challenge_from(bob, "Challenge", "Bob"))
    expect(ann(".comparison dd")).to_have_text(["Pass", re.compile("Bid")])
    expect(ann(".comparison thead")).to_have_text("YouBob")


def test_a_whole_game_is_a_challenge_and_a_damaged_link_says_so(visit):
    ann = visit(rules=SHORT, seed="3", level="1").start().play_until(lambda seen: seen["finished"])
    link = challenge_from(ann, "Challenge a friend", "Ann")
    bob = visit(url=link[:-9])
    expect(bob("dialog [role=alert]")).to_contain_text("cut short or damaged")
    bob.go("Close").go("Saved games")("#link").fill(link)
    bob.go("Open the link")("dialog [data-action=start]").click()
    bob.play_until(lambda seen: seen["finished"]).go("Compare results")
    expect(bob(".comparison")).to_contain_text(
        re.compile("You and Ann are level.*every move was the same", re.DOTALL)
    )
    assert bob.record == ann.record


def test_progress_marks_hands_unasked_leads_to_their_review_and_is_erased(visit):
    table = visit(PHONE, rules=SHORT, seed="3", level="1").start().play_hand(bold=True)
    table.set(speed="fast").page.wait_for_function(
        "Object.keys(localStorage).some((key) => key.includes(':marks:'))"
    )
    table.set(speed="instant").next_hand().leave().go("Progress")
    expect(table(".plots p").first).to_contain_text("over 2 hands")
    expect(table(".plots h3")).to_have_text(
        ["Against par", "Contracts made", "Mistakes in bidding", "Mistakes in play"]
    )
    worst = table(".plots section", has_text="Mistakes in bidding").locator("li").first
    number = re.search(r"hand (\d)", worst.inner_text())[1]
    worst.locator("button").click()
    expect(table("dialog h2")).to_have_text(f"Hand {number}")
    expect(table(".review li").first).to_contain_text("cost")
    table.go("Close")(".plots").wait_for()
    table.go("Close").go("Settings").go("Erase statistics").go("Erase statistics").go("Close")
    table.page.reload()
    expect(table.ready().go("Progress")("dialog")).to_contain_text("Play a hand on your own")

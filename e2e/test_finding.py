"""Finding one's own game: the questions, the editor's search, and the sheet to print."""

import re

import pytest
from playwright.sync_api import expect

from e2e.table import PHONE
from pinochle import Rules

# A club's rules, and the words on each button that leads there from Home.
CLUBS = {
    "double-deck&min_bid=510&stuck_bid=500&board_set=true": (
        "Four, as; double deck; No extra; 51; stuck at 50; board set; 500; higher"
    ),
    "single-deck-kitty&misdeal=six-nines&trump_first=true": (
        "Four, as; with nines; kitty; Before; 20; stuck at 20; With six nines; points"
    ),
    "single-deck&min_bid=260&stuck_bid=250&save_meld=trick": (
        "Four, as; with nines; Four cards; 26; stuck at 25; No; Any trick; 150"
    ),
}
COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++, true)"
# Nearly every rule that takes a sentence of its own.
WORDIEST = (
    "double-deck-club&kitty=4&pass_cards=3&pass_order=together&trump_first=true"
    "&kitty_counts=false&buried_trump=announced&min_bid=510&stuck_bid=500&bid_needs_marriage=true"
    "&misdeal=thirteen-low&mandatory_bids=runs-aces-pinochles&run_marriage=counts"
    "&min_meld_declarer=250&min_tricks_declarer=250&initial_lead=trump&made_score=bid"
    "&set_penalty=nothing&set_award=bid&set_bonus=100&surrender=always&surrender_bonus=50"
    "&moon=allowed&lose_at=spread"
)


def answer(table, words):
    asked = table(".question .help").first.inner_text()
    table(".answers button", has_text=words).first.click()
    expect(table(".question .help").first).not_to_have_text(asked)


def test_three_clubs_games_are_each_set_from_home_in_under_twelve_taps(visit):
    table = visit(PHONE, script=COUNT_TAPS)
    for rules, buttons in CLUBS.items():
        table.leave().page.evaluate("taps = 0")
        table.press("Rules").press("Which game do you play?")
        for words in buttons.split("; "):
            answer(table, words)
        table.press("Use these rules")
        assert table.page.evaluate("taps") < 12
        table.act("start")
        assert table.wait_for_phase("bid").game.rules == Rules.parse(rules)
    assert table.leave().own_games() == [
        "My Double Deck",
        "My Single Deck, Kitty",
        "My Single Deck",
    ]


def test_the_questions_go_back_and_change_nothing_until_the_end(visit):
    table = visit(PHONE, rules="double-deck").press("Which game do you play?")
    answer(table, "Two")
    expect(table.press("Back")(".question h3")).to_have_text("How many play?")
    answer(table, "each alone")
    assert str(table.close_all().start().game.rules) == "double-deck"


def test_the_editor_opens_on_what_differs_and_finds_a_rule_by_a_players_word(visit, site):
    link = "#single-deck&kitty=4&pass_cards=0&min_bid=200&misdeal=six-nines"
    table = visit(PHONE, url=site + link).press("House rules")
    expect(table(".differs h3")).to_contain_text("Kitty")
    expect(table(".differs li span")).to_have_text([re.compile("^A player with six nines")])
    expect(table(".folded [data-option=pass_order]")).to_be_hidden()

    table("#search").fill("dropped")
    expect(table("[data-option=stuck_bid] .example")).to_contain_text("at 25.")
    for typed, reason in (("21", "cannot owe more than the lowest bid, which is 20"), ("19", "")):
        table("#stuck_bid").fill(typed)
        table("#stuck_bid").press("Tab")
        expect(table("[data-option=stuck_bid] [role=alert]")).to_have_text(
            [re.compile(reason)] if reason else []
        )
    table("#search").fill("xylophone")
    expect(table("dialog [role=status]")).to_contain_text("No rule of")
    table.press("Play").look()
    assert str(table.game.rules) == "single-deck-kitty&misdeal=six-nines&stuck_bid=190"


def sheets_printed(table, paper):
    return len(re.findall(rb"/Type\s*/Page\b", table.page.pdf(format=paper)))


@pytest.mark.parametrize("rules", ["two-handed", WORDIEST], ids=["shortest", "wordiest"])
@pytest.mark.painted
def test_our_rules_print_on_one_sheet_with_their_code(visit, site, rules):
    table = visit(PHONE, url=f"{site}#{rules}&name=%3Cb%3EFridays")
    expect(table(".offer [role=alert]")).to_have_count(0)
    expect(table.press("Our rules")(".rule-sheet h3")).to_have_text("<b>Fridays")
    expect(table(".rule-sheet .qr")).to_be_visible()
    table.page.locator("[data-pinochle-printed]").wait_for(state="attached")
    assert [sheets_printed(table, paper) for paper in ("A4", "Letter")] == [1, 1]

    table.page.emulate_media(media="print")
    expect(table.element).to_be_hidden()
    table.page.emulate_media(media="screen")
    table.close_all().page.emulate_media(media="print")
    expect(table.element).to_be_visible()

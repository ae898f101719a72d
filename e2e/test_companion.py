"""The score pad and the adviser, on a small phone."""

import csv

import pytest
from playwright.sync_api import expect

from e2e.table import PHONE
from pinochle import ScorePad
from pinochle.coach import analyze_bid, hint

SUITS = {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds"}
NAMES = ["Ann & Bob", "=<i>Cy"]
AWAKE = """navigator.wakeLock.request = async () => {
  window.isAwake = true;
  return { release: () => (window.isAwake = false) };
}"""


class Scorer:
    """Taps a hand in, and counts the taps."""

    def __init__(self, table):
        self.table, self.taps = table, 0

    def start(self, names=NAMES):
        self.table.press("Score pad")
        for at, name in enumerate(names):
            self.table(f"#team-{at}").fill(name)
        self.table.press("Start a new pad")(".score-sheet").wait_for()
        return self

    def tap(self, *names, how="press"):
        for name in names:
            for key in name if name.isdecimal() else [name]:
                getattr(self.table, how)(key)
                self.taps += 1
        return self

    def hand(self, bidder, bid, melds, tricks, how="press"):
        """In modern points, with the bidder's meld and tricks first."""
        self.tap(NAMES[bidder], how=how).table(".entry").wait_for()
        self.tap(bid, "hearts", melds[0], "Next", melds[1], "Next", tricks, "Save", how=how)
        self.table(".score-sheet").wait_for()
        return self

    def expect_scores(self, *scores):
        expect(self.table(".scores-now dd")).to_have_text([str(score) for score in scores])


@pytest.mark.first_visit
def test_a_whole_game_is_scored_offline_and_a_reload_loses_nothing(visit):
    table = visit(PHONE, profile={"service_workers": "allow"}, script=AWAKE)
    page, pad = table.page, ScorePad("single-deck", NAMES)
    page.wait_for_function("navigator.serviceWorker.controller")
    page.context.set_offline(True)
    page.reload()
    scorer = Scorer(table.ready()).start()
    expect(table(".score-sheet")).to_contain_text("Ann deals.")
    page.wait_for_function("window.isAwake")

    scorer.hand(0, "30", ["12", "10"], "17").expect_scores(-30, 18)
    assert scorer.taps <= 15
    expect(table(".summary")).to_contain_text("A total of 29 is 1 short")

    scorer.tap(NAMES[1], "35", "clubs", "24", "Next", "6")
    expect(table(".so-far")).to_contain_text("need 11 in tricks")
    expect(table.button("Meld for Ann & Bob 6")).to_be_visible()
    page.reload()
    table.ready().press("Score pad")
    expect(table("dialog footer")).to_contain_text("need 11 in tricks")
    scorer.tap("Go on with hand 2", "15", "Save").expect_scores(-14, 57)

    scorer.tap("Hand 1", "Correct")
    table.button("Tricks for Ann & Bob 17").click()
    scorer.tap("18", "Save").expect_scores(46, 56)
    for _ in range(2):
        scorer.hand(0, "40", ["35", "4"], "20", how="go")
    expect(table(".outcome")).to_contain_text("Ann & Bob reached 150.")

    pad.add(0, 300, [120, 100], [180, 70])
    pad.add(1, 350, [60, 240], [100, 150])
    for _ in range(2):
        pad.add(0, 400, [350, 40], [200, 50])
    page.reload()
    table.ready().go("Saved games")(".kept-pads").get_by_role("button", name="Open").click()
    scorer.expect_scores(*(score // 10 for score in pad.scores))
    table.go("Close")
    page.wait_for_function("!window.isAwake")


def test_a_doubtful_hand_is_questioned_and_meld_can_be_tapped_by_name(visit):
    scorer = Scorer(table := visit(PHONE)).start()
    scorer.tap(NAMES[0], how="go").table(".entry").wait_for()
    table.page.keyboard.type("30")
    scorer.tap("spades", "Meld by name", "Run 15", "Dix 1", "Pinochle 4", "Undo", how="go")
    scorer.tap("Meld is 16", "Next", "17", how="go")
    table.button("Tricks for =<i>Cy 8").click()
    scorer.tap("9", "Save", how="go")
    expect(table("dialog")).to_contain_text("The tricks add up to 26, but a hand has 25.")
    scorer.tap("Cancel", "Erase", "Save", how="go").expect_scores(33, 8)
    scorer.tap(NAMES[1], "45", "clubs", "Surrender", "2", "Next", "12", "Save", how="go")
    scorer.expect_scores(45, -37)


def test_classic_figures_take_no_more_taps_and_two_tabs_lose_no_hand(visit):
    table = visit(PHONE).choose_setting("Scoring", "Classic: a marriage is 20")
    scorer = Scorer(table).start()
    scorer.tap(NAMES[0], "300", "hearts", "120", "100", "180", "Save", how="go").expect_scores(
        300, 170
    )
    assert scorer.taps <= 15
    other = Scorer(visit(PHONE, context=table.page.context).go("Score pad"))
    other.expect_scores(300, 170)
    scorer.tap("Hand 1", "Correct", "310", how="go")
    other.hand(1, "250", ["150", "20"], "150", how="go")
    other.tap("Hand 1", "Delete", "Delete", how="go").expect_scores(120, 300)
    scorer.tap("Save", how="go").expect_scores(120, 300)
    expect(table("dialog footer")).to_contain_text("changed in another tab")
    other.tap("Change the names", how="go").table("#team-1").fill("Di")
    other.tap("Save", how="go")
    expect(table(".scores-now dt")).to_have_text([NAMES[0], "Di"])


def test_a_hand_of_cutthroat_takes_no_more_taps(visit):
    scorer = Scorer(visit(PHONE, rules="cutthroat")).start(["Ann", "Bob", "Cy"])
    scorer.tap("Ann", "30", "hearts", "16", "Next", "6", "Next", "4", "Next", how="go")
    scorer.tap("15", "6", "Save", how="go").expect_scores(31, 12, 8)
    assert scorer.taps <= 15


def test_a_sheet_goes_by_link_backup_spreadsheet_and_paper(visit, site):
    scorer = Scorer(table := visit(PHONE)).start().hand(1, "30", ["12", "6"], "18", how="go")
    heading, row = csv.reader(
        table.download("Save for a spreadsheet (CSV)").decode("utf-8-sig").splitlines()
    )
    assert (heading[5], row[1], row[-1]) == ("Meld: Ann & Bob", "'=<i>Cy", "30")
    table.page.emulate_media(media="print")
    expect(table.element).to_be_hidden()
    expect(table.page.locator("[data-pinochle-printed]")).to_be_visible()
    table.page.emulate_media(media="screen")
    link = table.go("Send as a link")("textarea").input_value()

    friend = Scorer(visit(PHONE, url=link))
    friend.expect_scores(13, 30)
    expect(friend.table(".scores-now dt")).to_have_text(NAMES)
    table.go("Close")
    scorer.hand(0, "25", ["10", "2"], "15", how="go").expect_scores(38, 42)
    backup = table.close_all().backup()
    assert "1 score pad was brought up to date" in friend.table.close_all().restore(backup)
    assert "Nothing was added" in friend.table.restore(backup)
    friend.table.page.goto(link[:-12])
    expect(friend.table("dialog footer")).to_contain_text("cut short or damaged")
    friend.table.go("Close").go("Score pad")
    friend.expect_scores(38, 42)
    friend.hand(0, "25", ["10", "2"], "15", how="go")
    assert "brought up to date" in table.restore(friend.table.close_all().backup())


def test_the_adviser_says_what_the_table_then_says(visit):
    table = visit(PHONE).press("Bid adviser")
    table("#typed-hand").fill("s A A A k q j")
    expect(table.press("Read")("dialog footer")).to_contain_text(
        "ace of spades, AS, appears 3 times"
    )
    table("#typed-hand").fill("♠ A, A, 10, K, Q, J\n♥ A K\n♦ A J")
    expect(table.go("Read")(".asked-hand")).to_contain_text("10 of 12 cards")
    table.press("Q clubs").press("9 clubs").press("9 clubs 1 held")
    expect(table.go("Advise me")("dialog footer")).to_contain_text("too many cards: 13")
    table.go("9 clubs 2 held").go("J clubs")
    table("summary", has_text="The bids so far").click()
    table("#dealer").select_option(label="Partner")
    table("#call-0:has(option:text('Pass'))").select_option(label="28")
    table.page.reload()
    verdict = table.ready().go("Bid adviser").press("Advise me")(".counsel").inner_text()
    table("summary").click()
    link = table("textarea").input_value()

    friend = visit(PHONE, url=link)
    expect(friend(".counsel")).to_have_text(verdict)
    said = friend(".counsel + p").inner_text()
    friend.press("Play this hand").look()
    view = friend.game.view("S")
    assert " ".join(view.hand) == "AS AS TS KS QS JS AH KH QC JC AD JD"
    assert [call.amount for call in view.calls] == [280]
    bid = 10 * int(verdict.split()[4].rstrip(","))
    found = analyze_bid(view, bid)
    assert verdict.endswith(f"in {SUITS[found.trump]}. That makes {found.chance:.0%} of the time.")
    assert said == f"Start lower. {hint(view).reason}"

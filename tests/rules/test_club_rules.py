"""Where club and family rules meet each other, and what the table says of them."""

import pytest

from pinochle import Game, PinochleError, Rules, count_meld
from pinochle.engine.bidding import Bidding, Call
from pinochle.engine.ledger import Ledger
from pinochle.engine.meld_bids import signal_of
from pinochle.engine.results import Result, SideResult, Standing
from pinochle.engine.scoring import Contract, Facts
from pinochle.engine.scoring.ending import by_the_options
from pinochle.session.present.bid_chart import BidChart
from pinochle.words.guide import Guide
from pinochle.words.score_sheet import headline, notes, why_over
from pinochle.words.voice import voice_for
from tests.rules.test_options import (
    ACES_ALONE,
    BARE,
    BURIES,
    DOUBLE_ACES,
    NO_MELD,
    NO_PASS,
    WINS_KITTY,
    wins_bid,
)
from tests.support.session import Table
from tests.support.tables import act, game_at

JUMPS = "single-deck&meld_bidding=on"
SET_UNMARRIED = "You have no marriage: set at 500"
FROM_510 = "double-deck&min_bid=510&stuck_bid=500"


def test_the_presets_are_as_their_sheets_say():
    club = "board_set=true&no_marriage=no-trump&declare_aces=true&winner=declarers"
    assert vars(Rules.preset("double-deck-club")).items() - vars(
        Rules.parse(f"double-deck&{club}")
    ).items() == {("preset_name", "double-deck-club"), ("_text", "double-deck-club")}
    rules = Rules.preset("cutthroat-double-deck")
    assert (rules.deck, rules.kitty, rules.trump_first, rules.min_bid) == (80, 5, True, 500)
    assert (rules.surrender, rules.surrender_bonus, rules.target) == ("always", 100, 4550)


@pytest.mark.parametrize(
    "text",
    [
        *("single-deck&kitty=5", "cutthroat&kitty=2", "cutthroat-double-deck&kitty=0"),
        *("auction&set_bonus=10", "two-handed&board_set=true", "cutthroat&pass_order=together"),
        *("single-deck&chips=2-2-3-5-10-15-20-25-30", "single-deck&double_pinochle=true"),
        *(
            "single-deck&stuck_bid=50",
            "auction&chips=1-2-3",
            "auction&chips=0-2-3-5-10-15-20-25-30",
        ),
    ],
)
def test_a_value_that_cannot_work_is_refused_by_its_name(text):
    with pytest.raises(PinochleError, match=text.split("&")[1].split("=")[0]):
        Rules.parse(text)


def test_a_mandatory_bid_binds_a_stuck_dealer_and_a_hand_with_no_marriage():
    rules = f"{FROM_510}&mandatory_bids=runs-aces&bid_needs_marriage=true"
    hand = DOUBLE_ACES + " TS TH TC" * 4
    assert list(game_at(rules, "pass; pass; pass", E=hand).legal_actions()) == ["bid 1000"]
    assert game_at(rules, S=hand).legal_actions()[0] == "bid 1000"


def test_a_player_who_may_not_bid_is_told_why():
    game = game_at(f"{NO_PASS}&bid_needs_marriage=true", **BARE)
    with pytest.raises(PinochleError, match="You have no marriage, so you may not bid"):
        game.apply("bid 150")
    assert Table().open(game).step()["news"] == "You have no marriage, so you pass."
    assert "marriage" not in Table().open(act(game, "pass"), people="W").state["news"]


@pytest.mark.parametrize(
    ("rules", "calls", "shown"),
    [
        (
            JUMPS,
            [],
            {250: None, 260: ("more", 100), 270: ("aces", 100), 280: None, 290: ("run", 0)},
        ),
        (JUMPS, [300], {310: None, 320: ("more", 100), 330: ("aces", 100), 350: ("run", 0)}),
        (JUMPS, [0, 250], {270: None}),  # partner has passed
        (JUMPS, [250, 260, 270, 280], {300: None}),  # no first bid
        (JUMPS + "&forced_opening=true&bidding_rounds=single", [], {260: None}),
        (JUMPS + "&bid_break=300", [300], {350: None, 400: None}),  # the least step is no jump
        (FROM_510, [], {510: None, 520: ("meld", 200), 590: ("more", 900), 600: None}),
        (FROM_510, [510], {520: None, 540: ("meld", 300)}),
        ("double-deck&min_bid=510", [], {520: None, 530: None}),
    ],
)
def test_what_a_first_bid_shows(rules, calls, shown):
    order = ("S", "W", "N", "E")
    before = Bidding(Rules.parse(rules), order, tuple(map(Call, order, calls)))
    assert {bid: signal_of(before, before.speaker, bid) for bid in shown} == shown


def test_trump_first_goes_on_to_the_kitty_the_pass_and_the_meld():
    rules = "single-deck-kitty&trump_first=true&pass_cards=2&buried_trump=announced"
    table = Table().open(game := game_at(rules, WINS_KITTY, **BURIES))
    assert table.state["kitty"]["cards"] == [""] * 4
    act(game, "trump H; discard TH TH 9S JC")
    assert (game.phase, game.to_act) == ("pass", "N")
    assert [(e.kind, e.amount, e.cards) for e in game.view("W").events[-2:]] == [
        ("discard", 4, ()),
        ("buried-trump", 2, ()),
    ]


def test_the_meld_is_shown_after_a_discard_with_the_trumps_that_it_held():
    rules = "single-deck-kitty&trump_first=true&buried_trump=announced&surrender=never"
    table = Table().open(game_at(rules, WINS_KITTY + "; trump S", **BURIES))
    state = table.do("act", action="discard TH TH 9S JC")
    assert (state["pause"], state["news"]) == (
        "meld",
        "You discard 4 cards. You discarded 1 trump.",
    )
    assert state["melds"][0]["note"].endswith("1 trump discarded")
    assert Table().open(table.game, pause="meld").state["pause"] == "meld"


def test_cards_passed_together_cannot_come_straight_back():
    game = game_at("single-deck&pass_order=together", wins_bid(250) + "; give AH AH AC AC", **BARE)
    assert not [event for event in game.view("S").events if event.cards]
    with pytest.raises(PinochleError, match="do not hold the ace of hearts"):
        game.apply("give AH 9H 9H 9C")
    game.apply("give JH 9H 9H 9C")
    assert game.view("S").received == ("AH", "AH", "AC", "AC")
    assert game.view("N").received == ("JH", "9H", "9H", "9C")


def test_a_spare_marriage_is_laid_down_once_and_yields_to_better_extras():
    cards, rules = "AS TS KS QS JS KS QS", f"{NO_PASS}&run_marriage=counts"
    assert len(count_meld(cards, "S", rules).cards) == 7
    assert count_meld(cards, "S", rules + "&royal_marriage=40-60-0-0&run_extra=40").total == 230
    assert count_meld("AS TS KS QS JS " * 2 + "KS QS", "S", rules + "&deck=80").total == 1620


def test_a_declarer_with_no_marriage_is_shown_the_meld_and_then_the_score():
    table = Table(style="classic").open(
        game_at("double-deck-club", "pass; pass; pass", dealer="S", **NO_MELD)
    )
    shown = table.step()
    assert (shown["pause"], shown["prompt"]["text"]) == ("meld", SET_UNMARRIED + ".")
    summary = table.do("go_on")["summary"]
    assert summary["title"] == SET_UNMARRIED
    assert "With no marriage, no trump is named. The bid of 500 is lost." in str(summary["notes"])
    assert Game.from_json(table.game.to_json()).results == table.game.results


def test_declared_aces_lie_on_the_table_and_score_nothing():
    game = game_at("double-deck-club", "bid 500; pass; pass; pass", **ACES_ALONE)
    melds = Table().open(game).do("act", action="trump S")["melds"]
    west = next(each for each in melds if each["seat"] == "W")
    assert (west["cards"], west["total"]) == (["AS", "AH", "AC", "AD"], "0")
    assert west["note"] == "Aces around declared. Nothing scores: the side has under 20"


def test_a_bid_covered_by_meld_is_not_called_made_before_a_trick():
    game = game_at(f"{NO_PASS}&save_meld=trick", wins_bid(150), S="AS TS KS QS JS")
    assert Table().open(game).state["needs"][0]["text"] == "We need a trick"


def test_a_double_pinochle_needs_four_cards_that_have_been_in_no_pinochle():
    hands = {"S": "AH AH QS QS JD JD KS", "N": "9C 9C", "stock": "JH TH TH"}
    begun = "play AH; play 9C; {}; draw; play AH; play 9C"
    for first, may in (("meld QS JD", False), ("meld KS QS", True)):
        game = game_at("two-handed&double_pinochle=true", begun.format(first), "N", **hands)
        assert ("meld QS QS JD JD" in game.legal_actions()) == may


@pytest.mark.parametrize(
    ("changes", "facts", "told"),
    [
        (
            "set_penalty=nothing&set_award=bid&set_bonus=50",
            Facts((120, 40), (170, 80)),
            "0 470. A total of 290 is 10 short, so nothing is scored. "
            "A bonus of 50 for the set. The bid, 300, is added for the set.",
        ),
        (
            "set_bonus=50",
            Facts((20, 40), (250, 0)),
            "-300 50. A total of 270 is 30 short, so the bid is lost. Meld and tricks do not "
            "count: no points were taken in tricks. A bonus of 50 for the set.",
        ),
        (
            "made_score=bid&kitty=4&kitty_counts=false",
            Facts((120, 40), (190, 40)),
            "300 80. The discards held 20, which count for nobody. "
            "A total of 310 makes it, and scores just the bid.",
        ),
        (
            "save_meld=trick",
            Facts((120, 40), (250, 0), took=(1, 0)),
            "370 0. Nothing scored: it takes a trick to save meld.",
        ),
        ("save_meld=trick", Facts((120, 40), (250, 0), took=(1, 1)), "370 40."),
        (
            "board_set=true&min_meld=100&set_award=bid&surrender_award=nothing",
            Facts((0, 140), (0, 0)),
            "-300 300. No meld: 0 is under the 100 needed to show. That is a board set, so the "
            "bid of 300 is lost. The defenders’ meld does not count on a surrender. "
            "The bid, 300, is added for the set.",
        ),
    ],
)
def test_the_score_explains_all_that_does_not_simply_add_up(changes, facts, told):
    rules = Rules.parse(f"{NO_PASS}&scoring_style=classic&{changes}")
    result, voice = Ledger(rules).score("W", "N", Contract(300, "S"), facts), voice_for(rules)
    said = [note for _, note in notes(result, rules, voice)]
    assert " ".join(["{N} {E}.".format(**result.scores), *said]) == told
    assert ("board set" in headline(result, voice)) == rules.board_set


@pytest.mark.parametrize(
    ("lose_at", "why"),
    [
        ("minus-half", "have fallen to -250 or below."),
        ("spread", "have fallen 500 or more behind."),
    ],
)
def test_an_early_end_is_explained_and_foreseen(lose_at, why):
    rules = Rules.parse(f"{NO_PASS}&scoring_style=classic&target=500&lose_at={lose_at}")
    ledger, hand = Ledger(rules), (Contract(300, "S"), Facts((20, 100), (100, 150)))
    standing = ledger.after(ledger.score("W", "N", *hand)).standing
    assert why_over(standing.end, standing, rules, voice_for(rules)) == f"North and South {why}"
    foreseen = ledger.forecast(ledger.form.sides_against("N"), "N", ledger.settle(*hand))
    assert foreseen[1] == standing.winners == ("E", "W")


@pytest.mark.parametrize("last", ["", "; bid 250"])
def test_a_stuck_dealers_own_bid_is_analysed(last):
    rules = "single-deck&min_bid=260&stuck_bid=250"
    view = game_at(rules, "pass; pass; pass" + last, dealer="S").view("S")
    assert BidChart(view).bids[:2] == (250, 260)


def test_a_stuck_bid_is_below_the_lowest_that_can_be_said():
    rules = "single-deck&bid_break=300&min_bid=310&stuck_bid=340"
    assert list(game_at(rules, "pass; pass; pass").legal_actions()) == ["bid 340"]


@pytest.mark.parametrize(("lowest", "is_told"), [(290, True), (300, False), (460, False)])
def test_jumps_are_told_of_only_where_one_can_be_made(lowest, is_told):
    rules = Rules.parse(f"{JUMPS}&bid_break=300&min_bid={lowest}")
    assert bool(list(Guide(rules, voice_for(rules)).meld_bids())) == is_told


def test_a_spread_does_not_take_the_game_from_a_declarer_who_goes_out():
    teams = (("S",), ("W",), ("E",))
    last = Result("E", "S", "made", (SideResult(teams[0], 0, 0, 0),), "S")
    standing = Standing({"S": 1520, "W": 1580, "E": -10}, dict.fromkeys("SWE", 0), 1500, 4)
    rules = Rules.parse("cutthroat&lose_at=spread")
    assert by_the_options(rules, teams, standing, last).winners == ("S",)


@pytest.mark.parametrize(
    ("rules", "moves", "dealer", "words"),
    [
        ("double-deck-club", "", "E", "With no marriage, you are set if you win it"),
        (FROM_510, "pass; pass; pass; bid 500", "S", "You are stuck at 500. Name trump"),
        ("double-deck&pass_cards=3&pass_order=together", wins_bid(500) + "; give AC AC AC", "E",
         "You both pass at once"),
    ],
)  # fmt: skip
def test_the_table_says_what_cannot_be_seen(rules, moves, dealer, words):
    table = Table(style="classic").open(game_at(rules, moves, dealer, **NO_MELD))
    assert words in table.state["prompt"]["text"]


def test_analysis_says_that_a_bid_with_no_marriage_cannot_be_made():
    view = game_at("double-deck-club", **NO_MELD).view("S")
    assert "no marriage" in BidChart(view).at(500, voice_for(view.rules))["text"]

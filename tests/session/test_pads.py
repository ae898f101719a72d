"""The score pad, as a screen asks for it."""

import csv

import pytest

from tests.support.real_cards import check_pad
from tests.support.session import Table


class Kitchen:
    def __init__(self, rules="single-deck", teams=("We", "They"), **settings):
        self.table = Table(**settings)
        self.sheet = self.table.ask("new_pad", rules=rules, teams=teams)

    def ask(self, name, /, **fields):
        return self.table.ask(name, pad=self.sheet["pad"], **fields)

    def draft(self, bidder=0, bid="", melds=(), tricks=(), marks=(), trump="S"):
        figures = {f"meld {at}": each for at, each in enumerate(melds)}
        figures |= {f"tricks {at}": each for at, each in enumerate(tricks)} | {"bid": bid}
        given = {"bidder": bidder, "trump": trump, "figures": figures, "marks": marks}
        return self.sheet["blank"] | given

    def form(self, *facts, **more):
        return self.ask("pad_form", draft=self.draft(*facts, **more), at=None)

    def write(self, *facts, at=None, **more):
        self.sheet = self.ask("write_hand", draft=self.draft(*facts, **more), at=at)
        return self.sheet


def test_it_asks_for_each_thing_in_turn_and_fills_in_the_last_tricks():
    kitchen = Kitchen()
    assert kitchen.form(1)["missing"] == "Type the bid."
    form = kitchen.form(1, "30", ["", "12"])
    assert form["cells"] == ["bid", "meld 1", "meld 0", "tricks 1", "tricks 0"]
    assert (form["missing"], form["status"]) == ("Type the meld for We.", "They need 18 in tricks.")
    form = kitchen.form(1, "30", ["6", "12"], ["", "17"])
    assert (form["missing"], form["filled"], form["doubts"]) == ("", {"tricks 0": "8"}, [])
    assert form["status"] == "They are set at 30 in spades. We +14, They -30."


def test_classic_figures_all_lose_their_last_nought_or_none_does():
    kitchen = Kitchen(style="classic")
    form = kitchen.form(0, "35", ["20", "120"], ["10"])
    assert form["filled"] == {"bid": "350", "meld 0": "200", "tricks 0": "100", "tricks 1": "150"}
    form = kitchen.form(0, "350", ["20", "120"], ["10"])
    assert (form["filled"], form["full"]) == ({"tricks 1": "240"}, ["meld 1"])
    form = Kitchen("auction", ["A", "B", "C"]).form(0, "25", ["19"], ["63"])
    assert form["status"] == "A makes 250 in spades. A +8, B -4, C -4."


def test_a_correction_adds_no_nought_and_refills_whichever_tricks_were_left():
    kitchen = Kitchen(style="classic")
    (hand,) = kitchen.write(0, "5", ["120", "6"], ["170"])["hands"]
    draft = hand["draft"]
    assert kitchen.ask("write_hand", draft=draft, at=0)["hands"] == [hand]
    draft["figures"]["tricks 1"] = "140"
    assert kitchen.ask("pad_form", draft=draft, at=0)["filled"] == {"tricks 0": "110"}


def test_in_auction_only_the_bidder_has_figures_and_the_dealer_sits_out():
    kitchen = Kitchen("auction", ["A", "B", "C", "D"])
    assert kitchen.form(0, "300", ["190"], ["160"])["doubts"] == [
        "A dealt this hand, and so sat it out."
    ]
    assert kitchen.form(1, "300", marks=["surrendered"])["status"].startswith("B concedes at 300")
    kitchen.write(1, "300", ["", "190"], ["", "160"])
    assert (
        kitchen.ask("pad_csv")
        .splitlines()[1]
        .endswith('"","",-6,-6,190,160,18,18,"","",-6,-6,"","",-6,-6')
    )


def test_hands_that_a_correction_has_put_after_the_end_are_said_not_to_count():
    kitchen = Kitchen()
    for _ in range(2):
        kitchen.write(0, "25", ["15", "6"], ["17"])
    why = kitchen.write(0, "25", ["150", "6"], ["17"], at=0)["why"]
    assert why == "We reached 150. That was at hand 1, so the later ones do not count."


def test_half_points_can_be_typed_where_the_rules_have_them():
    kitchen = Kitchen("single-deck&card_points=10-10-5-5")
    form = kitchen.form(0, "25", ["12", "6"], ["13.5"])
    assert (form["hasPoint"], form["filled"]) == (True, {"tricks 1": "11.5"})
    assert not Kitchen().form()["hasPoint"]


@pytest.mark.parametrize(
    ("facts", "doubt"),
    [
        (("30", ["12", "6"], ["17", "9"]), "The tricks add up to 26, but a hand has 25."),
        (("30", ["12", "6"], ["170"]), "The tricks add up to 170, but a hand has 25."),
        (("30", ["240", "6"], ["17"]), "Is the meld really 240? Here a marriage counts 2."),
        (("3", ["12", "6"], ["17"]), "The lowest bid is 25, not 3."),
        (("300", ["12", "6"], ["17"]), "Is the bid really 300? Here a marriage counts 2."),
    ],
)
def test_a_figure_that_cannot_be_is_questioned_but_may_be_kept(facts, doubt):
    kitchen = Kitchen()
    assert kitchen.form(0, *facts)["doubts"] == [doubt]
    assert len(kitchen.write(0, *facts)["hands"]) == 1


def test_no_tricks_are_asked_for_in_a_hand_that_is_not_played():
    club = Kitchen("double-deck-club")
    form = club.form(0, "50", ["12", "24"])
    assert form["cells"] == ["bid", "meld 0", "meld 1"]
    assert form["status"] == "We are board set at 50 in spades. We -50, They +24."
    form = club.form(0, "50", ["30", "24"], marks=["unmarried"], trump="")
    assert form["status"] == "We have no marriage: set at 50. We -50, They +24."


def test_a_trick_with_no_points_is_asked_about_only_where_it_matters():
    facts = 0, "25", ["12", "6"], ["25"]
    assert dict(Kitchen().form(*facts)["marks"]) == {"surrendered": "Surrender"}
    kitchen = Kitchen("single-deck&save_meld=trick")
    assert dict(kitchen.form(*facts)["marks"])["trick 1"] == "They took a trick with no points"
    assert kitchen.write(*facts)["scores"] == ["37", "0"]
    assert kitchen.write(*facts, marks=["trick 1"], at=0)["scores"] == ["37", "6"]


def test_the_deal_goes_round_the_players_and_can_be_passed_on():
    kitchen, dealers = Kitchen(teams=["Ann & Bob", "Cy and Di"]), []
    for _ in range(2):
        dealers += [kitchen.sheet["dealer"], kitchen.write(0, "25", ["12", "6"], ["17"])["dealer"]]
        kitchen.sheet = kitchen.ask("pass_the_deal")
    assert dealers == ["Ann deals.", "Cy deals.", "Bob deals.", "Di deals."]
    assert Kitchen().sheet["dealer"] == "We deal."


@pytest.mark.parametrize(
    ("rules", "melds", "why"),
    [
        ("single-deck", ["150", "6"], "We win. We reached 150."),
        ("single-deck", ["150", "170"], "They win. More than one side reached 150, and They have"),
        (
            "single-deck&winner=declarers",
            ["150", "170"],
            "We win. More than one side reached 150, and We had the bid.",
        ),
        ("single-deck&game_over=hands&hands=1", ["12", "6"], "We win. We lead after 1 hand."),
    ],
)
def test_the_winner_comes_with_the_reason(rules, melds, why):
    sheet = Kitchen(rules).write(0, "25", melds, ["17"])
    assert f"{sheet['winner']}. {sheet['why']}".startswith(why)


@pytest.mark.parametrize(("meld", "scores"), [("113", ["165", "160"]), ("123", ["165", "170"])])
def test_a_side_that_must_set_the_bidder_to_win_is_said_to_have(meld, scores):
    kitchen = Kitchen("single-deck&winner=must-bid-or-set")
    kitchen.write(1, "25", ["180", "12"], ["10"])
    sheet = kitchen.write(0, "25", ["2", meld], ["5"])
    assert (sheet["scores"], sheet["winner"]) == (scores, "They win")
    assert sheet["why"].endswith("They set the bidder.")


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.bulk) for n in range(1, 40))]
)
def test_any_hand_typed_again_as_it_is_shown_scores_the_same(seed):
    pad, table = check_pad(seed, most_hands=5)[0], Table(style=["modern", "classic"][seed % 2])
    sheet = table.ask("read_pad", pad=pad.to_json())
    for at, hand in enumerate(sheet["hands"]):
        form = table.ask("pad_form", pad=sheet["pad"], draft=hand["draft"], at=at)
        assert form["missing"] == ""
        again = table.ask("write_hand", pad=sheet["pad"], draft=hand["draft"], at=at)
        assert again["hands"][at]["totals"] == hand["totals"]


def test_meld_by_name_has_the_values_of_the_rules():
    melds = {each["name"]: each["shown"] for each in Kitchen("double-deck-2").sheet["melds"]}
    wanted = {"Run": "15", "Triple pinochle": "90", "Roundhouse": "24", "Double roundhouse": "240"}
    assert melds.items() >= wanted.items()
    assert not {"Dix", "Two marriages"} & melds.keys()


@pytest.mark.parametrize("name", ["=1+1", "+1", "-A1", "@SUM(A1)", "007", "1/2", "Mar 1", "true"])
def test_a_name_stays_text_in_a_spreadsheet(name):
    kitchen = Kitchen(teams=[name, 'Di, "Dot"; é'])
    kitchen.write(0, "30", ["12", "6"], ["17"])
    heading, row = csv.reader(kitchen.ask("pad_csv").splitlines())
    assert (heading[5], heading[9]) == (f"Meld: {name}", 'Meld: Di, "Dot"; é')
    assert row == [
        "1",
        f"'{name}",
        "30",
        "spades",
        "Set",
        "12",
        "17",
        "-30",
        "-30",
        "6",
        "8",
        "14",
        "14",
    ]


def test_a_link_holds_the_whole_pad_and_a_cut_one_says_so():
    kitchen = Kitchen(teams=["<b>Ann</b>", "Cy & Di#"])
    sheet = kitchen.write(0, "30", ["12", "6"], ["18"])
    code = kitchen.ask("pad_link", name="Friday")
    assert kitchen.table.ask("read_pad_link", code=code) == {"name": "Friday", "sheet": sheet}
    for length in range(len(code) - 1):
        assert "cut short" in kitchen.table.ask("read_pad_link", code=code[:length])["error"]

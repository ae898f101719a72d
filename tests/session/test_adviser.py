"""The adviser, as a screen asks it, against Hint and Analyze at a table."""

from random import Random

import pytest

from pinochle import Game
from pinochle.coach import analyze_bid, hint
from pinochle.coach.adviser import SOUND
from pinochle.engine.meld import meld_of
from pinochle.rules.bids import bids_from
from tests.support.session import Table
from tests.support.tables import random_rules

STRONG = "AS AS TS KS QS JS AH KH QC JC AD JD"


def asking(rules="single-deck", cards=STRONG, **more):
    blank = {"dealer": "", "calls": [], "scores": [], "trump": ""}
    return {"rules": str(rules), "cards": cards.split()} | blank | more


def at_souths_turn(rules, seed):
    """A real game's position, after a hand has been scored and the others have had their say."""
    game = Game(rules, seed)
    while not game.results or game.to_act != "S" or game.phase != "bid":
        legal = game.legal_actions()
        game.apply(Random(f"{seed} {len(game.to_json())}").choice(legal.simple[:2] or legal[:1]))
    return game


PRESETS = ("single-deck", "double-deck", "cutthroat", "auction&seats=4", "single-deck&min_bid=370")


@pytest.mark.bulk
@pytest.mark.parametrize("seed", range(10))
def test_it_agrees_with_hint_and_analyze(seed):
    game, table = at_souths_turn(PRESETS[seed % 5], seed), Table(style="classic")
    view = game.view("S")
    seats = "SW" if view.form.seating.partners_of("S") else "SWNE"
    asked = asking(
        game.rules,
        " ".join(view.hand),
        dealer=view.dealer,
        calls=[call.amount for call in view.calls],
        scores=[str(view.scores[seat]) for seat in seats if seat in view.scores],
    )
    counsel, advised = table.ask("counsel", asked=asked), hint(view).action
    table.open(game)
    bid = counsel["analysis"]["bid"]
    assert counsel["analysis"] == table.about("analyze", action=f"bid {bid}")
    assert counsel["trump"] == analyze_bid(view, bid).trump
    assert (
        counsel["reason"].removeprefix("Start lower. ").split()[:2]
        == table.about("hint")["reason"].split()[:2]
    )
    assert [each["total"] for each in counsel["meld"]] == [
        str(meld_of(view.hand, suit, game.rules).total) for suit in "SHCD"
    ]
    if advised == "pass":
        assert counsel["verdict"].startswith(("No bid is sound", "Do not bid"))
    elif "pass" in view.legal_actions:
        assert bid >= advised.amount
        assert analyze_bid(view, bids_from(game.rules, bid + 1)[0]).chance < SOUND


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        (asking(cards=STRONG + " 9S"), "too many cards: 13. A hand has 12, or 16 with partner’s"),
        (asking("auction", "AS"), "only 1 card. A hand has 15, or 18 with the widow."),
        (asking("double-deck", "AS " * 5), "ace of spades, AS, appears 5 times"),
        (asking("double-deck", "9S"), "it has no nines"),
        (asking("two-handed"), "Nobody bids in this game"),
        (asking(dealer="N", calls=[255]), "Call 1 cannot be 'bid 25.5' there"),
        (asking(scores=["12x"]), "'12x' is not a number of points"),
    ],
    ids=range(7),
)
def test_what_is_wrong_with_a_question_is_named(asked, cause):
    table = Table()
    assert cause in table.ask("question_form", asked=asked)["problem"]
    assert cause in table.ask("counsel", asked=asked)["error"]


def test_the_auction_is_filled_in_up_to_the_askers_turn():
    form = Table().ask("question_form", asked=asking(dealer="S", calls=[250]))
    said = [(row["who"], row["amount"]) for row in form["calls"]]
    assert said == [("On your left", 250), ("Partner", 0), ("On your right", 0), ("You", -1)]
    assert form["calls"][1]["options"][:2] == [[0, "Pass"], [260, "26"]]


def test_the_advice_says_what_it_took_for_granted():
    asked = asking(dealer="N", calls=[250, 260], scores=["1,200", "900"])
    assert Table(style="classic").ask("counsel", asked=asked)["given"] == (
        "The player on your right bid 250. The score is 1200 to 900. "
        "The bid is yours, so this is the advice for your last turn to speak."
    )


def test_text_that_could_mean_two_hands_gives_both():
    assert Table().ask("read_hand", rules="single-deck", text="S A D") == [["AS"], ["AD"]]


@pytest.mark.parametrize(
    ("rules", "more", "heading"),
    [
        ("auction", "9S TS AC 9H 9D 9C", "Bury these"),
        ("single-deck", "TS AC 9H 9D", "Pass these back"),
    ],
)
def test_with_the_cards_picked_up_it_says_which_to_part_with_as_hint_does(rules, more, heading):
    table, asked = Table(), asking(rules, f"{STRONG} {more}")
    spare = table.ask("counsel", asked=asked)["spare"]
    table.ask("open", save=table.ask("deal_around", asked=asked, called=""))
    assert spare == {"name": heading, "cards": table.about("hint")["cards"]}


def test_what_to_pass_is_what_hint_would():
    table, asked = Table(), asking()
    passed = table.ask("what_to_pass", asked=asked, trump="H")
    game = Game.from_json(table.ask("deal_around", asked=asked, called="")["record"])
    for action in ("pass", "pass", "bid 250", "pass", "trump H"):
        game.apply(action)
    assert passed["cards"] == list(hint(game.view("S")).action.cards)


def test_playing_the_hand_deals_the_others_what_they_bid_on(monkeypatch):
    table = Table()
    cards = "AS TS KS QS JS JS AH TH KH QH JH JH TC TC JC JC TD TD JD JD"
    asked = asking("double-deck", cards, dealer="W", calls=[540, 0], scores=["120", "-50"])
    seeds = iter("12345")
    monkeypatch.setattr("pinochle.session.companion.questions.read_seed", lambda _: next(seeds))
    saves = [table.ask("deal_around", asked=asked, called="Ann") for _ in range(5)]
    games = [Game.from_json(save["record"]) for save in saves]
    assert {(" ".join(game.view("S").hand), game.to_act) for game in games} == {(cards, "S")}
    assert games[0].scores == {"N": 1200, "E": -500, "S": 1200, "W": -500}
    assert len({game.view("N").hand for game in games}) == 5
    melds = [max(meld_of(g.view("N").hand, s, g.rules).total for s in "SHCD") for g in games]
    assert min(melds) >= 300, melds  # an opening 54 shows about 40


def test_a_link_carries_the_question():
    table = Table()
    asked = asking("single-deck&pass_cards=3", dealer="N", calls=[250], scores=["120", "-9"])
    link = table.ask("counsel", asked=asked)["link"]
    cards = STRONG.replace(" ", "")
    assert link == f"single-deck&pass_cards=3&dealer=N&calls=250&scores=1200_-90&advise={cards}"
    for sent in (link, f"(https://example.org/#{link.lower().replace('&', '&amp;')})."):
        assert table.ask("read_question", link=sent) == asked
    assert "damaged: That is only 11 cards" in table.ask("read_question", link=link[:-2])["error"]


@pytest.mark.bulk
def test_it_answers_under_any_rules():
    table = Table(level="custom", coach={"bid": 3, "play": 3, "aggressiveness": 0})
    for seed in range(12):
        rules = random_rules(Random(seed))
        hand = Game(rules, seed).view("S").hand
        if hand and rules.form != "two-handed":
            asked = asking(rules, " ".join(hand), dealer="S")
            assert "verdict" in table.ask("counsel", asked=asked), rules
            assert "record" in table.ask("deal_around", asked=asked, called=""), rules

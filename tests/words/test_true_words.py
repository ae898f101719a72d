"""Reasons quote the figures that decided, and the table and the guide say only what is so."""

import os
import re
from collections import Counter
from random import Random

import pytest

from pinochle import Game, Rules, count_meld
from pinochle.ai import Player
from pinochle.coach import hint
from pinochle.session.house_rules.links import read_link
from tests.support.session import Table, people_at
from tests.support.tables import act, finish_hand, game_at, kept_record, random_action

NUMBER = r"([-+]?\d+(?:\.\d)?)"
# Each way of quoting figures, as the move's own and, if it is given, the rival's.
COMPARISONS = [
    rf"averages {NUMBER} (?:points|chips) for .*, against {NUMBER} for",
    rf"others score about {NUMBER} points? less(?:, and you.* only {NUMBER} less)?",
    rf"bid {NUMBER}% of the time, against {NUMBER}%",
    rf"about {NUMBER} more times? in 100",
    rf"about {NUMBER} points? (?:better|worse|more)",
]
FORMS = ["single-deck-kitty", "single-deck", "double-deck", "cutthroat", "auction", "two-handed"]
HINTS = int(os.environ.get("HINTS", "200"))  # for each form


def kept(name, **settings):
    return Table(**settings).open(Game.from_json(kept_record(name)))


def check_figures(reason):
    quoted = 0
    for pattern in COMPARISONS:
        if found := re.search(pattern, reason):
            ours, *theirs = (float(each or 0) for each in found.groups())
            assert ours > sum(theirs), reason
            quoted += 1
    assert quoted or not re.search("against|ompared|averag", reason), reason
    assert "risk." not in reason
    return quoted


def most_at_stake(view, better, played):
    """A generous bound on what one move can cost the player."""
    bid = max(
        view.bid, *(int(each[4:]) for each in (better, played, "bid 0") if each[:4] == "bid ")
    )
    if view.rules.form != "auction":
        return 2 * (bid + view.rules.hand_points) + 1500
    value = next(chips for low, chips in [(350, 30), (300, 3), (0, 2)] if bid >= low)
    return 2 * (2 + 4) * value  # two opponents, and from made in spades to double bete in spades


@pytest.mark.parametrize("preset", FORMS)
def test_the_figures_in_a_hint_support_it_and_a_cost_has_a_unit_and_a_possible_size(preset):
    luck, sound, seen = Random(preset), Player(3), Counter()
    game = Game(preset, luck.getrandbits(32))
    while seen["hints"] < HINTS * (1 if seen["figures"] > 25 else 2):
        game = Game(preset, luck.getrandbits(32)) if game.is_over else game
        view = game.view(game.to_act)
        if view.phase != "play" or luck.random() < 0.6:
            level = luck.choice([2, 3, 3, 5, 6, 6]) if view.phase != "play" else 6
            seen.update(hints=1, figures=check_figures(hint(view, level).reason))
        if view.seat == "S" and luck.random() < 0.4:
            table, move = Table(style="classic").open(game), random_action(game, luck)
            if table.state["waiting"] == "you" and (found := table.about("check", action=move)):
                unit = "chip" if preset == "auction" else "point"
                cost = re.match(
                    rf"“.*” would cost (?:.*?about {NUMBER} {unit}|you the game|you a sure)",
                    found["reason"],
                )
                assert cost, found["reason"]
                assert 0 < float(cost[1] or 1) <= most_at_stake(view, found["action"], move)
                seen.update(costs=1, figures=check_figures(found["reason"]))
        game.apply(sound.choose(view))
    assert seen["figures"] > 25
    assert seen["costs"] > 2


def test_a_sure_bid_is_passed_because_defending_is_worth_as_much():
    game, reasons = Game("double-deck", 62), []
    while game.phase == "bid":
        advice = hint(game.view(game.to_act), level=3)
        reasons.append(advice.reason)
        game.apply(advice.action)
    passes = [each for each in reasons if each.startswith("Pass: you would")]
    assert passes
    assert all(check_figures(each) and "worth the risk" not in each for each in passes)


@pytest.mark.parametrize(
    ("name", "action"), [("auction-review", "bid 260"), ("auction-play-on", "surrender")]
)
def test_auctions_hint_follows_the_chips(name, action):
    advice = hint(Game.from_json(kept_record(name)).view("S"))
    assert advice.action == action
    assert "chips" in advice.reason
    assert check_figures(advice.reason)


def test_a_hint_does_not_hedge_what_is_certain():
    aces_and_tens = " ".join(["AS AH AC AD TS"] * 4)
    unmarried = game_at("double-deck", "bid 500; pass; pass; pass", S=aces_and_tens)
    assert "you are set whatever you name" in hint(unmarried.view("S")).reason
    rules = "single-deck-no-pass&surrender=always&min_tricks=0"
    made = game_at(rules, "bid 250; pass; pass; pass; trump S", S="AS TS KS QS JS " * 2)
    assert hint(made.view("S")).reason == "Play on: you already have enough for the bid."


def test_playing_on_in_a_lost_contract_is_called_so():
    actions = (
        "bid 250; bid 280; bid 310; bid 320; bid 350; bid 360; pass; pass; bid 370; bid 380; pass;"
        "trump C; give AS AH TC JC; give TS KH KD JD"
    )
    game = Game("single-deck", 8103)
    for action in actions.split(";"):
        game.apply(action.strip())
    reason = hint(game.view("W")).reason
    assert reason.startswith("Play on, though you will be set: you need 28 of the 25 in tricks.")


def test_a_cost_is_the_players_own_chips():
    (slip,) = kept("auction-review", level=1).findings(2)["slips"]
    chips = re.fullmatch(r"you about ([\d.]+) chips", slip["cost"])
    assert slip["move"] == "Concede"
    assert 11.5 < float(chips[1]) <= 12  # the contract is all but sure


def test_review_compares_with_the_card_that_was_played():
    compared = 0
    for seed in range(20):
        game = Game("single-deck-no-pass&surrender=never", seed)
        finish_hand(game)
        table = Table(level=1).open(game)
        for slip in table.findings()["slips"]:
            why = table.ask("why", step=slip["step"] + 1)
            for reason in (slip["better"], why):
                if rival := re.search(r"(?:for|than|with) (the \w+ of \w+)[.,]", reason):
                    assert slip["move"] == f"Play {rival[1]}"
                    compared += 1
        if compared:
            break
    assert compared


def test_one_who_sits_out_is_told_so_pays_and_is_not_judged():
    table = Table(level=1).open(game_at("auction&seats=4", dealer="S"))
    assert next(seat["out"] for seat in table.state["seats"] if seat["seat"] == "S") == "sit out"
    assert "You sit out, but pay or collect" in table.state["prompt"]["text"]
    table.open(game_at("auction&seats=4", "bid 250; pass; pass", dealer="S"))
    while table.state["pause"] != "score":
        table.move()
    assert "the dealer sits out, but counts" in table.state["summary"]["notes"][-1]["text"]
    found = table.findings()
    assert ("sat it out" in found["verdict"], found["slips"]) == (True, [])
    assert table.state["about"]["unit"] == "chips"
    assert table.state["contract"]["progress"] == "Hand 1 of 12"
    assert table.do("go_on")["contract"]["progress"] == "Hand 2 of 12"


def test_the_last_meld_gets_no_warning_about_a_second():
    buttons = kept("last-meld-run").state["prompt"]["buttons"]
    assert [each["warning"] for each in buttons if each["label"] == "Run"] == [""]


def test_the_last_draw_is_shown():
    table = kept("last-draw")
    table.do("act", action="play JD")
    while table.state["waiting"] != "you":
        table.move()
    assert table.state["prompt"]["text"].startswith("North drew the ten of spades.")


def test_a_turned_dix_is_explained():
    table = Table().open(game_at("two-handed", dealer="N", stock="9H"))
    assert table.state["prompt"]["text"] == "North scores 10 for turning up the dix. Your lead"


def test_review_of_two_handed_shows_trump_the_stock_and_tabled_cards():
    finish_hand(game := game_at("two-handed", dealer="N", stock="AH", S="AS KC QC", N="9S"))
    steps = Table().open(game).ask("review", number=1, seat="S")
    piles = {pile["name"]: pile["cards"] for pile in steps[0]["hands"]}
    assert (steps[0]["trump"], piles["Turned up"]) == ("Trump is hearts.", ["AH"])
    assert len(piles["Stock, top first"]) == 23
    assert any(pile["name"].startswith("Tabled") for step in steps for pile in step["hands"])


def test_it_is_the_earlier_bid_that_showed_meld():
    game = game_at("double-deck", "bid 520; bid 530; bid 540; pass; pass")
    south = next(seat for seat in Table().open(game).state["seats"] if seat["seat"] == "S")
    assert (south["call"]["call"], south["call"]["shows"]) == ("Pass", "52 showed about 20 meld")


def test_being_stuck_is_nothing_to_undo():
    table = Table().open(game_at("single-deck", "pass; pass; pass; bid 250", dealer="S"))
    assert "undo" not in table.state["aids"]
    assert "undo" in table.do("act", action="trump S")["aids"]


def guide(rules):
    sections = Table(style="classic").ask("guide", text=rules, people=people_at("S"))
    return " ".join(paragraph for section in sections for paragraph in section["paragraphs"])


@pytest.mark.parametrize("lowest", [200, 250, 300, 420])
def test_auctions_guide_gives_what_the_lowest_bid_really_pays(lowest):
    rules = f"auction&min_bid={lowest}"
    game = game_at(
        rules, f"bid {lowest}; pass; pass", S="9S 9S 9H 9H 9C 9C 9D 9D", kitty="JS JS JH"
    )
    act(game, "discard JS JS JH; trump H; surrender")
    assert f"{game.scores['W']} at {lowest}" in guide(rules)


@pytest.mark.parametrize("rules", ["auction", "single-deck&kings=100-1-1-1&marriage=30-1-1-1"])
def test_the_guide_counts_a_round_trip_by_the_rules(rules):
    total = count_meld("KS QS KH QH KC QC KD QD", "S", rules).total
    assert f"score {total} in all. A run beside it adds only 110" in guide(rules)


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("two-handed", "You play against North"),
        ("auction", "Bids rise by 10;"),
        ("double-deck", "Bids rise by 10 and above 600 by 50;"),
        ("double-deck-2&min_bid=700", "lowest bid is 700. Bids rise by 50 and above 1000 by 100;"),
    ],
)
def test_the_guide_is_written_from_the_rules(rules, words):
    assert words in guide(rules)


def test_a_link_says_which_of_its_values_have_no_effect():
    offer = Table().ask("rules", text="two-handed&pinochle=40-300-600-900")
    assert [(each["sentence"], each["idle"]) for each in offer["differences"]] == [
        ("Pinochle: 40.", "Only the first value counts in this game; the rest have no effect.")
    ]
    (idle,) = Table().ask("rules", text="single-deck&kitty_shown=no")["differences"]
    assert idle["idle"] == "No effect: there is no kitty."


@pytest.mark.parametrize("address", ["https://example.org/games/", "example.org", "www.a.org/b"])
def test_a_bare_address_is_said_to_hold_no_rules(address):
    assert read_link(address).problems == [
        "This address holds no rules. A link to rules has them after a #."
    ]


@pytest.mark.parametrize("text", ["hello", "single-deck&colour=red", "single-deck&moon=xyz"])
def test_no_guess_is_made_at_a_word_like_no_other(text):
    with pytest.raises(ValueError, match=r"\.$") as refusal:
        Rules.parse(text)
    assert "did you mean" not in str(refusal.value)

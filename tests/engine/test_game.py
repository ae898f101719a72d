import pytest

from pinochle import Game, PinochleError, Rules
from pinochle.engine.ledger import Ledger
from pinochle.engine.scoring import Contract, Facts
from tests.support.tables import SUITED, act, finish_hand, game_at, legal_cards

SOUTH_BIDS = "bid 250; pass; pass; pass;"


def test_a_seed_gives_the_same_deals_for_ever():
    game = Game(Rules.preset("single-deck"), seed=7)
    assert (game.view("S").dealer, " ".join(game.view("S").hand)) == (
        "W",
        "TS KS TH KH 9H KC KC JC AD TD QD JD",
    )
    assert (
        " ".join(Game("double-deck", "club night").view("N").hand)
        == "AS KS KS JS KH QH QH AC AC AC KC KC KC QC JC AD KD QD QD JD"
    )
    assert Game(seed="7").to_json() == game.to_json()


def test_new_games_have_wide_fresh_seeds():
    assert Game().seed != Game().seed
    assert len(Game().seed) == 32


def test_a_stuck_dealer_has_only_the_minimum():
    game = game_at("single-deck", "pass; pass; pass")
    assert (game.to_act, list(game.legal_actions())) == ("E", ["bid 250"])


def test_a_pass_is_final_and_bids_may_jump():
    game = game_at("single-deck", "pass; bid 300; bid 400; pass")
    assert game.to_act == "W"
    assert "bid 400" not in game.legal_actions()
    act(game, "pass")
    assert (game.phase, game.to_act, game.view("S").bid) == ("trump", "N", 400)


def test_no_bid_exceeds_ten_thousand():
    assert list(game_at("single-deck", "bid 10000").legal_actions()) == ["pass"]


def test_partner_gives_first_and_the_same_cards_may_come_back():
    game = game_at("single-deck", SOUTH_BIDS + "trump S", **SUITED)
    assert (game.phase, game.to_act) == ("pass", "N")
    assert "give tc ac, 9c AC" in game.legal_actions()
    act(game, "give TC AC 9C AC")
    assert len(game.view("S").hand) == 16
    assert game.view("S").received == ("AC", "AC", "TC", "9C")
    assert game.view("E").received == game.view("E").given == ()
    act(game, "give AC AC TC 9C")
    assert game.view("W").melds["S"].total == 1520


def test_every_listed_pass_is_legal_and_listed_once():
    legal = game_at("single-deck", SOUTH_BIDS + "trump S", **SUITED).legal_actions()
    assert len(legal) == len(set(legal)) == 15 + 60 + 15
    assert all(action in legal for action in legal)


def test_discards_count_for_the_declarers_and_cannot_be_melded():
    hands = {seat: cards[:-3] for seat, cards in SUITED.items()}
    game = game_at("single-deck-kitty", "bid 200; pass; pass; pass", **hands)
    assert game.view("W").kitty == ("9S", "9H", "9C", "9D")
    act(game, "discard AS 9H 9C 9D; trump S")
    assert game.view("W").melds["S"].total == 150 + 40 + 20
    assert (game.view("S").taken["S"], game.view("W").taken["S"]) == (10, 0)
    assert finish_hand(game).sides[0].tricks == 250


def test_the_first_of_two_equal_cards_wins_and_an_equal_card_does_not_beat():
    game = game_at("single-deck-no-pass", SOUTH_BIDS + "trump S", S="AH", W="AH 9H", N="9H", E="JH")
    if game.phase == "decide":
        game.apply("play-on")
    act(game, "play AH")
    assert {"AH", "9H"} <= set(legal_cards(game).split())
    act(game, "play AH; play 9H; play JH")
    assert game.to_act == "S"


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("play 9H", "You must beat the king"),
        ("play AD", "You must follow suit: play hearts"),
        ("play KH", "You do not hold the king of hearts"),
        ("claim", "only on lead"),
        ("pass", "It is time to play a card"),
        ("plya AH", "did you mean 'play'"),
        (None, "not an action"),
    ],
)
def test_a_refusal_says_why(action, cause):
    rules = "single-deck-no-pass&surrender=never"
    game = game_at(rules, SOUTH_BIDS + "trump S; play KH", S="KH KH", W="AH 9H AD")
    with pytest.raises(PinochleError, match=cause):
        game.apply(action)


@pytest.mark.parametrize(("tricks", "score"), [(200, 320), (180, 300), (170, -300)])
def test_declarers_score_their_total_or_lose_the_bid(tricks, score):
    settled = Ledger(Rules()).settle(Contract(300, "S"), Facts((120, 40), (tricks, 250 - tricks)))
    assert settled.scores == (score, 290 - tricks)


def test_the_next_hand_is_dealt_at_once_by_the_next_dealer():
    game = game_at("single-deck-no-pass&target=5000", SOUTH_BIDS + "trump S", **SUITED)
    finish_hand(game)
    assert game.scores == {"N": 1810, "E": 0, "S": 1810, "W": 0}
    assert (game.phase, game.view("S").dealer, game.to_act) == ("bid", "S", "W")


def test_a_finished_game_takes_no_action_but_can_be_undone():
    game = game_at("single-deck-no-pass", SOUTH_BIDS + "trump S; claim", **SUITED)
    assert (game.phase, game.winners, game.to_act) == ("over", ("N", "S"), None)
    with pytest.raises(PinochleError, match="game is over"):
        game.apply("pass")
    game.undo()
    assert (game.phase, game.scores["S"], game.results) == ("play", 0, [])


def test_a_new_game_has_nothing_to_undo():
    with pytest.raises(PinochleError, match="nothing to undo"):
        Game().undo()


def test_changing_a_view_does_not_change_the_game():
    game = Game(seed=1)
    game.view("S").scores["S"] = game.scores["S"] = game.view("S").taken["S"] = 99
    assert game.view("S").scores["S"] == game.scores["S"] == game.view("S").taken["S"] == 0


def test_nothing_that_a_player_is_given_can_change_the_game():
    game = game_at("single-deck")
    for legal in (game.view("S").legal_actions, game.legal_actions()):
        legal.simple = (*legal.simple, "bid 10")
    view = game.view("S")
    for part in (view.scores, view.standing.sets, view.taken, view.hand_sizes, game.scores):
        part["S"] = 999
    assert game.view("S") == game_at("single-deck").view("S")
    with pytest.raises(PinochleError, match="not legal"):
        game.apply("bid 10")

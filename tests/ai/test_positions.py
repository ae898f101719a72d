"""Positions that a partner must get right, at levels 3 to 6. Most come from other programs' bug reports."""

import pytest

from pinochle import Game, count_meld
from pinochle.ai import Player
from pinochle.coach import analyze_bid
from pinochle.engine.cards import without
from pinochle.engine.tricks import winning_place
from tests.support.tables import act, game_at

NORTH_DECLARES = "pass; pass; bid 250; pass;"
SOUTH_DECLARES = "bid 250; pass; pass; pass;"
PLAIN = "single-deck-no-pass&surrender=never"


@pytest.fixture(params=[3, 4, 5, 6])
def choices(request):
    """What the level does in a position, over several seeds."""

    def choose(game, **settings):
        view = game.view(game.to_act)
        return {Player(request.param, seed, **settings).choose(view) for seed in range(3)}

    return choose


def passing(trump, hand):
    return game_at("single-deck", f"{NORTH_DECLARES} trump {trump}", S=hand)


def test_trumps_go_even_at_the_cost_of_jacks_around(choices):
    game = passing("D", "AD TD JD JD JS JH JC AS 9H 9C TC KH")
    assert choices(game) == {"give AD TD JD JD"}


@pytest.mark.parametrize("trump", "SHCD")
def test_a_double_pinochle_stays_whole(choices, trump):
    for action in choices(passing(trump, "QS QS JD JD AH TH 9H AC KC 9C TS 9D")):
        assert sum(card in ("QS", "JD") for card in action.cards) in (0, 4)


def test_the_jack_of_diamonds_goes_with_spades(choices):
    assert choices(passing("S", "TS KS AH JD 9H JH TC QC 9C KD 9D TH")) == {"give TS KS AH JD"}


def test_a_useful_card_goes_before_a_plain_nine(choices):
    for action in choices(passing("H", "AH KH AS 9S 9S 9C 9C 9D KD TC QC JS")):
        assert {"AH", "KH", "AS"} <= set(action.cards)
        assert not [card for card in action.cards if card[0] == "9"]


def test_a_discard_keeps_the_double_pinochle(choices):
    piles = {"S": "QS QS KS JH QH KH AH QC JD JD QD", "kitty": "KD TD AD AD"}
    for action in choices(game_at("single-deck-kitty", SOUTH_DECLARES, **piles)):
        assert not {"QS", "JD"} & set(action.cards)


def test_the_pass_back_keeps_trump_aces_and_meld(choices):
    piles = {"S": "AH TH KH QH 9H AS AC KC QC 9D TD JS", "N": "JH AH AD 9C"}
    game = game_at("single-deck", SOUTH_DECLARES + "trump H; give JH AH AD 9C", **piles)
    for action in choices(game):
        kept = without(game.view("S").hand, action.cards)
        assert count_meld(kept, "H").total + count_meld(action.cards, "H").total == 280
        assert not [card for card in action.cards if card[1] == "H" or card[0] == "A"]


def test_sure_meld_bids_partner_up(choices):
    hand = "AS TS KS QS JS AH AC AD 9H 9C 9D JC"
    game = game_at("single-deck", "pass; bid 250; pass", dealer="S", S=hand)
    assert choices(game) == {"bid 260"}


def test_partner_is_not_bid_up_otherwise(choices):
    hand = "AS TS KS QS 9S AH AC TD 9H 9C 9D JC"
    assert choices(game_at("single-deck", "pass; bid 250; pass", dealer="S", S=hand)) == {"pass"}


def test_a_player_opens_to_save_a_partner_who_would_be_stuck(choices):
    hand = "AS TS KS QS 9S AH TC TD 9H 9C 9D JC"
    assert choices(game_at("single-deck", "pass", dealer="N", S=hand)) == {"bid 250"}


def test_no_contract_is_bought_for_two_cards(choices):
    hand = "KS QS AH TH JH 9H TC JC 9C TD JD 9D"
    assert "trump S" not in choices(game_at("single-deck", SOUTH_DECLARES, S=hand))


def test_a_defender_does_not_lead_trump(choices):
    piles = {
        "E": "AC AC TC TC AD TD TD JD AS TS KS QS",
        "S": "9C 9C JC JC 9D 9D JD AD AS JS 9S AH",
        "W": "KC KC QC QC KD KD QD QD TS KS 9H TH",
        "N": "9H JH JH QH QH KH KH TH QS JS 9S AH",
    }
    # North is out of clubs and diamonds, and these rules let it keep its trumps.
    rules = PLAIN + "&must_trump=false&must_beat=never"
    game = game_at(rules, "bid 150; pass; pass; pass; trump S", dealer="N", **piles)
    for cards in zip(*(piles[seat].split()[:8] for seat in "ESWN"), strict=True):
        act(game, ";".join(f"play {card}" for card in cards))
    assert (game.to_act, game.view("S").hand) == ("S", ("AS", "JS", "9S", "AH"))
    assert choices(game) == {"play AH"}


def test_a_counter_goes_to_partners_trump(choices):
    piles = {"S": "KH QH AC AC TC TC KC KC QC QC JC JC", "W": "AH", "E": "JH JH 9H"}
    piles["N"] = "9S 9S JS JS QS QS KS KS TS TS AS AS"
    game = game_at(PLAIN, "pass; bid 150; pass; pass; trump S; play AH; play 9S; play JH", **piles)
    assert choices(game) == {"play KH"}


def test_a_jack_of_trump_is_played_under_the_ten(choices):
    piles = {"S": "JC JC JC " + "AS TS KS QS JS " * 3 + "AH AH", "N": "TD KC QC"}
    piles["E"] = "TC AS TS KS QS JS " + "TH KH QH " * 4 + "JH JH"
    rules = "double-deck-2"
    game = game_at(rules, "pass; pass; bid 500; pass; trump C; play TD; play TC", **piles)
    assert choices(game) == {"play JC"}


def test_a_hopeless_hand_is_surrendered_and_a_sure_moon_is_shot(choices):
    weak = "AS JS 9S 9H 9H JH 9C 9C JC 9D 9D TD"
    game = game_at("single-deck-no-pass", "bid 700; pass; pass; pass; trump S", S=weak)
    assert choices(game) == {"surrender"}
    strong = "AS AS TS TS KS KS QS JS 9S AH AH AC"
    game = game_at(PLAIN + "&moon=allowed", SOUTH_DECLARES + "trump S", S=strong)
    assert choices(game) == {"moon"}


def test_a_hand_of_nines_is_thrown_in(choices):
    hand = "9S 9S 9H 9H 9C 9D JS JH TC TD QC KD"
    assert choices(game_at(PLAIN + "&misdeal=five-nines", S=hand)) == {"misdeal"}


@pytest.mark.parametrize(
    ("rules", "hand", "bid"),
    [
        ("double-deck", "QS QS JD JD TS TS TS JS JS TH TH TH JH JH TC TC TC KC TD TD", 530),
        ("double-deck", "AS AH AC AD TS TS TS JS JS TH TH TH JH JH TC TC TC KC TD TD", 510),
        (
            "double-deck&meld_bidding=double-aces",
            "AS AS AH AH AC AC AD AD TS TS JS JS TH TH JH JH TC TC TD TD",
            590,
        ),
    ],
)
def test_meld_bids_are_truthful(choices, rules, hand, bid):
    assert choices(game_at(rules, S=hand)) == {f"bid {bid}"}


def test_partners_meld_bid_is_believed(choices):
    hand = "AS AS TS TS KS QS QS JS AH AH TH JH AC TC JC JC TD TD KD KD"
    assert choices(game_at("double-deck", "bid 580; bid 750", dealer="W", S=hand)) == {"bid 800"}
    assert choices(game_at("double-deck", "pass; bid 750", dealer="W", S=hand)) == {"pass"}


@pytest.mark.parametrize(
    ("style", "cards"),
    [
        ("unique-trump-aces", "AS KS AH AC"),
        ("trump-aces", "AS KS KS AH"),
        ("trump-pinochle-aces", "AS KS KS JD"),
        ("keep-aces", "KS KS 9S TH"),
        ("keep-runs-aces", "KS KS 9S TH"),
        ("keep-runs-aces-kings", "KS KS 9S TH"),
        ("keep-runs", "AS KS AH AC"),
    ],
)
def test_a_chosen_passing_style_binds_every_level(choices, style, cards):
    game = passing("S", "AS KS KS 9S AH TH 9H AC 9C AD JD 9D")
    assert choices(game, passing=style) == {f"give {cards}"}


def test_few_hands_are_thrown_in():
    thrown = 0
    for seed in range(20):
        game = Game("single-deck&all_pass=redeal", seed)
        calls = (Player(3).choose(game.view(game.to_act)) for _ in range(4))
        thrown += all(call == "pass" and act(game, call) for call in calls)
    assert thrown <= 2


def test_aggressiveness_moves_the_last_bid():
    def limit(aggressiveness):
        player, hand = (
            Player(3, aggressiveness=aggressiveness),
            "AS TS KS QS 9S AH AC KD QD JD 9C 9H",
        )
        views = (
            game_at("single-deck", f"bid {n}", dealer="N", S=hand).view("S")
            for n in range(250, 600, 10)
        )
        return next(view.bid for view in views if player.choose(view) == "pass")

    assert limit(-2) < limit(0) < limit(2)


@pytest.mark.parametrize("rules", ["single-deck", "double-deck"])
def test_search_never_wastes_an_ace_or_feeds_a_lost_trick(rules):
    game, follows = Game(rules, "read8"), 0
    while not game.results:
        view = game.view(game.to_act)
        action, usual = Player(6).choose(view), Player(3).choose(view)
        if view.trick and action != usual:
            trick, card = [play.card for play in view.trick], action.cards[0]
            place = winning_place([*trick, card], view.trump)
            if place < len(trick):
                follows += 1
                assert card[0] != "A"
                assert card[0] != "T" or f"play K{card[1]}" not in view.legal_actions
                assert not (
                    len(trick) == 3 and place != 1 and card[0] in "KT" and usual[5] in "9JQ"
                )
        game.apply(action)
    assert follows


def test_a_thin_hand_leaves_the_bidding_to_partner(choices):
    hand = "TS TS KS QH JH JC 9C KD QD QD JD 9D"
    assert choices(game_at("single-deck", "bid 320; bid 330; bid 340", dealer="S", S=hand)) == {
        "pass"
    }


def test_a_plain_nine_does_not_go_beside_the_dix(choices):
    for action in choices(passing("C", "TS TS KS QH JH JC 9C KD QD QD JD 9D")):
        assert "9D" not in action.cards


@pytest.mark.parametrize(("duty", "chance"), [("runs-aces", 1), ("off", 0)])
def test_partners_mandatory_bid_is_understood(duty, chance):
    hand = "AS TS TS KS QS QS JS JS TH TH JH JH TC TC JC JC TD TD KD KD"
    game = game_at(f"double-deck&mandatory_bids={duty}", "bid 1000; pass", dealer="W", S=hand)
    assert analyze_bid(game.view("S"), 1050).chance == pytest.approx(chance, abs=0.25)

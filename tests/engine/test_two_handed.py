from random import Random

import pytest

from pinochle import Game, PinochleError
from pinochle.ai import Player
from pinochle.ai.two_handed.ending import FAR, Ending
from pinochle.ai.two_handed.prospects import Prospects
from pinochle.engine.game import history_of
from pinochle.engine.ledger import Ledger
from pinochle.engine.results import Result, SideResult, Standing
from tests.support.session import Table
from tests.support.tables import act, game_at, legal_cards

# Spades are trump. South leads, and North has nothing that can take a diamond.
RUN = "AS TS KS QS JS "
NORTH = "9H 9H 9C 9C JC JC QC QC KC KC TC TC"


def game(south, actions="", stock="JS", rules="two-handed"):
    south += " AD AD TD TD KD KD 9D 9D AH AH AC AC"
    south = " ".join(south.split()[:12])
    return game_at(rules, actions, dealer="N", S=south, N=NORTH, stock=stock + " TH TH JH JH")


def wins(card):
    return f"play {card}; play 9C;"


def melded(game):
    return game.view("S").melds["S"].total


def offers(game):
    return [action for action in game.legal_actions() if action != "draw"]


def test_the_deal():
    view = game(RUN).view("S")
    assert (view.trump, view.turned, view.stock, view.to_act) == ("S", "JS", 23, "S")
    assert view.hand_sizes == {"S": 12, "N": 12}


def test_a_turned_nine_scores_for_the_dealer():
    assert game(RUN, stock="9S").view("S").melds["N"].total == 10


def test_any_card_may_be_played_while_the_stock_lasts():
    assert legal_cards(game("AC", "play AC")) == "9H TC KC QC JC 9C"


def test_the_winner_melds_once_and_draws_first():
    played = game("KH QH KS QS", wins("AD") + "meld KH QH", stock="JS AC 9S")
    assert (played.phase, offers(played)) == ("meld", [])
    with pytest.raises(PinochleError, match="only one meld"):
        played.apply("meld KS QS")
    act(played, "draw")
    assert (played.view("S").received, played.view("N").received) == (("AC",), ("9S",))


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        (RUN, 150),
        ("KS QS", 40),
        ("KH QH", 20),
        ("QS JD", 40),
    ],
)
def test_meld_values(cards, points):
    assert melded(game(cards, wins("AD") + "meld " + cards)) == points


@pytest.mark.parametrize(("rank", "points"), [("A", 100), ("K", 80), ("Q", 60), ("J", 40)])
def test_arounds(rank, points):
    cards = " ".join(rank + suit for suit in "SHCD")
    played = game_at("two-handed", dealer="N", S=cards + " TD", N="9C", stock="TH")
    assert melded(act(played, "play TD; play 9C; meld " + cards)) == points


def test_the_marriage_and_then_the_run_make_190():
    played = game(RUN, wins("AD") + "meld KS QS; draw;" + wins("AD") + "meld " + RUN)
    assert melded(played) == 190


def test_the_run_first_forfeits_the_marriage_and_the_table_warns():
    played = game(RUN, wins("AD"))
    buttons = Table().open(played).state["prompt"]["buttons"]
    assert [(each["label"], bool(each["warning"])) for each in buttons[:2]] == [
        ("Run", True),
        ("Royal marriage", False),
    ]
    assert offers(act(played, f"meld {RUN}; draw;" + wins("AD"))) == []


def test_a_tabled_card_is_used_again_in_another_class():
    assert melded(game("KS QS JD", f"{wins('AD')}meld KS QS; draw; {wins('AD')}meld QS JD")) == 80


def test_the_same_meld_again_needs_wholly_new_cards():
    script = f"{wins('AD')}meld KH QH; draw; {wins('AD')}"
    assert "meld KH QH" not in offers(game("KH QH KH", script))
    assert melded(game("KH QH KH QH", script + "meld KH QH")) == 40


def test_every_meld_needs_a_fresh_card():
    played = game_at(
        "two-handed",
        dealer="N",
        S="KS QS JS JH JC JD AD AD TD 9D 9D TD",
        N="9C 9C 9H",
        stock="TS TH TH AH AH",
    )
    act(played, "play AD; play 9C; meld KS QS; draw; play AD; play 9C; meld JS JH JC JD; draw")
    assert "meld QS JD" not in offers(act(played, "play TD; play 9H"))


def test_the_tabled_copy_is_played():
    played = game("KH QH KH", wins("AD") + "meld KH QH; draw; play KH")
    assert [each.card for each in played.view("N").tabled["S"]] == ["QH"]


def test_the_dix_swaps_and_the_card_taken_melds_at_once():
    played = game("9S KS", wins("AD") + "dix swap; meld KS QS", stock="QS")
    assert (melded(played), played.view("N").turned) == (50, "9S")


def test_each_dix_scores_once_and_a_nine_is_not_swapped():
    played = game("9S 9S", wins("AD") + "dix swap")
    assert offers(played) == ["dix"]
    assert offers(act(played, "dix; draw;" + wins("AD"))) == []
    assert melded(played) == 20


def to_the_ending(rules="two-handed", seed=1):
    played, luck = Game(rules, seed), Random(seed)
    while len(played.view("S").tricks) < 12:
        played.apply(luck.choice(played.legal_actions().of_kind("play") or ["draw"]))
    return played


def test_the_last_draw_is_shown_and_the_loser_takes_the_turned_card():
    played = to_the_ending()
    winner, loser = played.to_act, "NS".replace(played.to_act, "")
    stock = history_of(played).hands[0].deal.piles["stock"]
    assert played.phase == "meld"
    assert act(played, "draw").view(loser).seen == {winner: (stock[-1],), loser: (stock[0],)}
    phases = set()
    while not played.results:
        phases.add(played.phase)
        played.apply(played.legal_actions()[0])
    assert phases == {"play"}
    assert sum(side.tricks for side in played.results[0].sides) == 250


@pytest.mark.parametrize(
    ("beat", "lead", "legal"),
    [
        ("never", "KS", "AS 9S"),
        ("trump-led", "KS", "AS"),
        ("trump-led", "KH", "AH 9H"),
        ("never", "KD", "AS 9S"),
    ],
)
def test_the_last_twelve_tricks_are_strict(beat, lead, legal):
    played = act(to_the_ending(f"two-handed&must_beat={beat}"), "draw")
    hand, follower = history_of(played).hands[0], "NS".replace(played.to_act, "")
    hand.trump, hand.held = "S", {played.to_act: (lead,), follower: ("AS", "9S", "AH", "9H")}
    assert legal_cards(act(played, f"play {lead}")) == legal


@pytest.mark.parametrize(("marriage", "winner"), [(489, "S"), (488, "N")])
def test_calling_out_counts_the_meld_and_the_cards_won(marriage, winner):
    rules = f"two-handed&target=500&marriage={marriage}-0-0-0"
    played = game("KH QH", wins("AD") + "meld KH QH; draw", rules=rules)
    assert (Player(1).choose(played.view("S")) == "out") == (winner == "S")
    assert act(played, "out").winners == (winner,)
    assert played.scores["S"] == marriage + 11


def test_only_the_player_on_lead_may_call_out():
    with pytest.raises(PinochleError, match="only on lead"):
        game(RUN, "play AD; out")


@pytest.mark.parametrize(
    ("north", "outcome", "target", "winners"),
    [(990, "played", 1000, ("S",)), (1100, "played", 1250, ()), (1100, "called-out", 1000, ("S",))],
)
def test_the_end_of_a_game(north, outcome, target, winners):
    before = Standing({"N": north, "S": 900}, {"N": 0, "S": 0}, 1000)
    sides = SideResult(("S",), 0, 100, 100), SideResult(("N",), 0, 0, 0)
    result = Result("N", "S", outcome, sides, forfeit=("N",) * (outcome == "called-out"))
    standing = Ledger(Game("two-handed").rules, before).after(result).standing
    assert (standing.target, standing.winners) == (target, winners)


def test_drawing_takes_no_tap_with_nothing_to_meld():
    table = Table(countTricks=False).open(game("TS TS JD JD 9D 9D AD AD TD TD KD KD", wins("AD")))
    assert table.state["waiting"] == "others"
    assert table.state["teams"][0]["tricks"] == ""
    assert table.state["needs"][0]["text"] == "You need at most 1000"


@pytest.mark.parametrize("level", [3, 6])
def test_the_player_melds_in_order_and_keeps_its_melds(level):
    player = Player(level)
    assert player.choose(game(RUN, wins("AD")).view("S")) == "meld KS QS"
    assert player.choose(game("AS TS KS QS KH QH JD").view("S")) in (
        "play 9D",
        "play TD",
        "play AD",
    )


def test_the_player_knows_a_dead_meld():
    def worth(played):
        return Prospects(played.view("S"), 3, 10).worth([card], ())[0]

    card, dead = "KC", game("")  # North is about to play both queens of clubs
    alive = worth(dead)
    act(dead, "play AD; play QC; draw; play AD; play QC; draw")
    assert worth(dead) < alive - 3


def best_margin(game, seat):
    """By trying everything on the real engine."""
    if game.results:
        return sum(
            side.tricks * (1 if seat in side.seats else -1) for side in game.results[0].sides
        )
    margins = []
    for action in game.legal_actions().of_kind("play"):
        game.apply(action)
        margins.append(best_margin(game, seat))
        game.undo()
    return (max if game.to_act == seat else min)(margins)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.bulk
def test_the_ending_is_solved_exactly(seed):
    played = act(
        to_the_ending(f"two-handed&must_beat={['never', 'always'][seed % 2]}", seed), "draw"
    )
    while len(played.view("S").tricks) < 20:
        played.apply(played.legal_actions()[0])
    seat, other = played.to_act, "NS".replace(played.to_act, "")
    view, best = played.view(seat), best_margin(played, seat)
    rest = Ending(view).margin(view.hand, played.view(other).hand, 4, -FAR, FAR)
    assert view.taken[seat] - view.taken[other] + rest == best
    assert best_margin(act(played, Player(6).choose(view)), seat) == best

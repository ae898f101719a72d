"""A program written against the first release. It uses every name in docs/python.md."""

import copy
import pickle
from pathlib import Path
from tempfile import TemporaryDirectory

import pinochle
from pinochle import Game, PinochleError, Rules, View, count_meld
from pinochle.ai import Player
from pinochle.arena import match
from pinochle.cli import main
from pinochle.coach import analyze_bid, hint

IN_EVERY_VIEW = "rules seat seats sides dealer scores phase to_act hand hand_sizes trump taken"
WITH_BIDDING = "calls declarer bid kitty discarded given received moon"


class FirstLegal:
    def choose(self, view):
        return view.legal_actions[0]


def show(thing, names):
    for name in names.split():
        print(f"{name}: {getattr(thing, name)}")


def rules_and_meld():
    rules = Rules.preset("single-deck").replace(pass_cards=3, min_bid="300")
    print(rules, rules.min_bid, rules.deck, Rules.parse(str(rules)) == rules)
    meld = count_meld("a♠ 10s KS QS JS JD", "S", rules=rules)
    show(meld, "total cards")
    for part in meld:
        show(part, "name points cards")
    try:
        Rules.parse("single-deck&min_bid=25")
    except PinochleError as error:
        print(isinstance(error, ValueError), error)


def a_game(rules, more):
    game, player = Game(rules=rules, seed=7), Player(2, seed=1, aggressiveness=1, passing="best")
    while len(game.view("S").tricks) < 4 or not game.view("S").trick:
        game.apply(player.choose(game.view(game.to_act)))
    view, legal = game.view(game.to_act), game.legal_actions()
    print(isinstance(view, View), list(view.legal_actions) == list(legal), legal[0] in legal)
    show(view, f"{IN_EVERY_VIEW} trick tricks {more}")
    print({seat: meld.total for seat, meld in view.melds.items()})
    show(legal.of_kind("play")[0], "kind cards")
    show(hint(view, level=3), "action reason estimates")
    while not game.results:
        game.apply(player.choose(game.view(game.to_act)))
    show(game, "phase to_act seats rules seed is_over winners scores")
    show(game.results[0], "dealer declarer bid trump outcome is_set scores")
    copies = Game.from_json(game.to_json()), copy.deepcopy(game), pickle.loads(pickle.dumps(game))
    print([each.to_json() == game.to_json() for each in copies])
    record = game.to_json()
    game.undo()
    print(record, game.results)
    return record


def coach_and_arena():
    game = Game("single-deck", 7)
    show(analyze_bid(game.view(game.to_act), 300), "chance trump by_suit")
    short = "single-deck-no-pass&game_over=hands&hands=1"
    result = match(FirstLegal, 1, rules=short, games=4, seed=1, cores=1, progress=print)
    print(result)
    show(result, "games par contracts made")
    for estimate in (result.wins, result.margin):
        print(f"{estimate.mean:.3f} {estimate.low:.3f} {estimate.high:.3f}")
    main(["arena", "1", "2", "--rules", short, "--games", "2", "--seed", "3", "--cores", "1"])


def the_command(record):
    for flags in ([], ["--json"], ["--rules", "auction"]):
        main(["meld", "AS TS KS QS JS JD", "--trump", "S", *flags])
    with TemporaryDirectory() as folder:
        (path := Path(folder) / "game.json").write_text(record)
        for flags in ([], ["--moves"], ["--json"]):
            main(["replay", str(path), *flags])


if __name__ == "__main__":
    print(sorted({"Game", "PinochleError", "Rules", "View", "count_meld"} & set(pinochle.__all__)))
    rules_and_meld()
    a_game("two-handed", "tabled stock turned")
    the_command(a_game("single-deck&kitty=4", WITH_BIDDING))
    coach_and_arena()

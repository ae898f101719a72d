"""10,000 hands over random rulesets, by random play with a computer's move now and then."""

import sys
from random import Random

from pinochle import Game
from pinochle.ai import Player
from tests.support.tables import random_action, random_rules

COMPUTER_MOVES = 0.02


def main() -> None:
    wanted, hands, games = int(sys.argv[1]) if sys.argv[1:] else 10_000, 0, 0
    while hands < wanted:
        luck = Random(games)
        game = Game(random_rules(luck), games)
        while not game.is_over and len(game.results) < 10:
            if luck.random() < COMPUTER_MOVES:
                game.apply(Player(luck.randint(1, 5)).choose(game.view(game.to_act)))
            else:
                game.apply(random_action(game, luck))
        if Game.from_json(game.to_json()).results != game.results:
            raise SystemExit(f"Game {games} of {game.rules} does not replay as it was played.")
        hands, games = hands + len(game.results), games + 1
    print(f"{hands} hands of {games} rulesets were played, and replayed alike")


if __name__ == "__main__":
    main()

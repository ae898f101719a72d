"""How often four level-3 players make the contracts that they chose to bid, in every preset."""

from math import sqrt

from pinochle import Game, Rules
from pinochle.ai import Player
from pinochle.rules.presets import PRESETS

CONTRACTS = 300


def main() -> None:
    for preset in PRESETS:
        made: list[bool] = []
        while len(made) < CONTRACTS:
            game, player = (
                Game(Rules.preset(preset), f"contracts/{len(made)}"),
                Player(3, len(made)),
            )
            while not game.is_over:
                game.apply(player.choose(game.view(game.to_act)))
            if not game.results[0].declarer:
                break  # this form has no bidding
            made += [not result.is_set for result in game.results if not result.forced]
        else:
            share = sum(made) / len(made)
            error = 1.96 * sqrt(share * (1 - share) / len(made))
            print(f"{preset:22} {share:.1%} ± {error:.1%} of {len(made)}", flush=True)


if __name__ == "__main__":
    main()

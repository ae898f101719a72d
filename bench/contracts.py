"""The auctions of a table of one level, in whole games. Rewrites its table in docs/players.md.

Arguments choose rows by their words: `python3 -m bench.contracts "level 6" double`.
"""

from functools import partial

from bench import kept, pages
from pinochle import Game
from pinochle.ai import Player
from pinochle.ai.learned.taught import TAUGHT
from pinochle.engine.game import history_of

GAMES = {(preset, 3): 60 for preset in TAUGHT} | {
    ("single-deck", 6): 100,
    ("single-deck-kitty", 6): 60,
    ("double-deck", 6): 60,
}


def hands_of(preset: str, level: int, seed: str) -> list[tuple[int, bool, bool, bool]]:
    """For each: the calls, and whether the contract was free, was made, and was given up."""
    game = Game(preset, seed)
    while game.to_act:
        game.apply(Player(level, seed).choose(game.view(game.to_act)))
    hands = ((hand.view(hand.seats[0]), hand.result) for hand in history_of(game).hands)
    return [
        (len(view.calls), not result.forced, not result.is_set, result.is_set and not view.tricks)
        for view, result in hands
        if result and result.declarer
    ]


def main() -> None:
    for preset, level in GAMES:
        if not pages.is_wanted(preset, name := f"level {level}"):
            continue
        games = kept.results(
            f"{preset} {name}", partial(hands_of, preset, level), GAMES[preset, level]
        )
        hands = [hand for game in games for hand in game]
        free = [hand for hand in hands if hand[1]]
        calls = sum(hand[0] for hand in hands) / len(hands)
        made, given_up = (pages.proportion([hand[at] for hand in free]) for at in (2, 3))
        figures = [f"{calls:.1f}", str(len(free)), made, given_up]
        pages.update_table("players.md", "contracts", [preset, name, *figures])


if __name__ == "__main__":
    main()

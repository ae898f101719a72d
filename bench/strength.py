"""The levels against each other and against `plain`. Rewrites the table and chart in docs/players.md.

Arguments choose rows by their words: `python3 -m bench.strength kitty plain`.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

from bench import pages
from bench.kept import CORES, SEED
from bench.plain import Plain
from pinochle import Game
from pinochle.ai import Player
from pinochle.arena import estimate, match
from pinochle.engine.actions import read_action
from pinochle.engine.game import history_of

PARTNERSHIP = ("single-deck", "single-deck-kitty", "double-deck")
PLAIN = "bench.plain:Plain"
# For each pairing, the games of each preset. Levels below 6 ignore the score, so one-hand games
# measure them more cheaply.
WHOLE_GAMES: dict[tuple[int, int | str], dict[str, int]] = {
    (6, PLAIN): dict(zip(PARTNERSHIP, (200, 200, 60), strict=True)),
    (6, 3): dict(zip(PARTNERSHIP, (80, 80, 60), strict=True))
    | {"cutthroat": 240, "auction": 120, "two-handed": 200}
    | {"double-deck-club": 40, "cutthroat-double-deck": 180},
    (6, 5): dict(zip(PARTNERSHIP, (600, 600, 160), strict=True)),
    (3, 1): {"cutthroat": 600, "auction": 150, "two-handed": 200},
}
SINGLE_HANDS = {
    (5, 4): (1000, 1000, 400),
    (4, 3): (600, 600, 400),
    (3, 2): (500, 500, 1000),
    (2, 1): (500, 2000, 1000),
}
CONTRACTS = (300, 300, 120)


def _match(a: int, b: int | str, rules: str, games: int, unit: str) -> list[str]:
    result = match(a, b, rules, games, SEED, cores=CORES)
    wins = pages.share(result.wins) if unit == "game" else "–"
    made = (
        f"{made / bid:.0%}" for made, bid in zip(result.made, result.contracts, strict=True) if bid
    )
    return [f"{result.games} {unit}s", wins, pages.signed(result.margin), ", ".join(made) or "–"]


def _both_ways(preset: str, number: int) -> tuple[float, float] | None:
    """Level 6's margin in score and in trick points, declaring and defending one of level 3's contracts."""
    game = Game(preset, f"{SEED}/play/{number}")
    while game.phase != "play" and not game.results:
        game.apply(Player(3).choose(game.view(game.to_act)))
    if game.results:
        return None
    contract, score, tricks = history_of(game).hands[0], 0.0, 0.0
    for side, half in zip(contract.sides, (0.5, -0.5), strict=True):
        hand = contract.rewound(len(contract.actions))
        while not hand.result:
            player = Player(6) if hand.to_act in side else Plain()
            hand.apply(read_action(player.choose(hand.view(hand.to_act))))
        declarers, defenders = hand.result.sides
        score += half * (declarers.score - defenders.score)
        tricks += half * (declarers.tricks - defenders.tricks)
    return score, tricks


def _card_play(preset: str, deals: int) -> list[str]:
    with ProcessPoolExecutor(CORES) as pool:
        margins = list(filter(None, pool.map(partial(_both_ways, preset), range(deals))))
    score, tricks = (pages.signed(estimate(each)) for each in zip(*margins, strict=True))
    return [f"{2 * len(margins)} hands", "–", f"{score}; in tricks {tricks}", "–"]


def _chart(rows: list[list[str]]) -> None:
    rows = [row for row in rows if row[3] != "–"]
    parts, bottom = [], 44 + 22 * len(rows)
    for percent in range(0, 101, 25):
        x = 250 + 4 * percent
        parts += [pages.line(x, 36, x, bottom), pages.text(x, bottom + 16, f"{percent}%")]
    for place, (pairing, preset, _, wins, *_) in enumerate(rows):
        y, (mean, low, high) = 52 + 22 * place, (250 + 4 * n for n in pages.figures(wins))
        par = 250 + 400 / len(Game(preset).view("S").sides)
        parts += [
            pages.text(240, y + 4, f"{pairing}, {preset}", "end"),
            pages.line(par, y - 9, par, y + 9, pages.BRASS, 3),
            pages.line(low, y, high, y, pages.FELT, 2),
            pages.dot(mean, y),
        ]
    title = "Games won, with 95% intervals. The brass mark is par."
    pages.write_chart("strength.svg", title, 680, bottom + 28, parts)


def main() -> None:
    rows = {
        (f"{a} against {'plain' if b == PLAIN else b}", preset): partial(
            _match, a, b, preset, games, "game"
        )
        for (a, b), presets in WHOLE_GAMES.items()
        for preset, games in presets.items()
    }
    for preset, deals in zip(PARTNERSHIP, CONTRACTS, strict=True):
        rows["6 against plain, card play", preset] = partial(_card_play, preset, deals)
    for (a, b), sizes in SINGLE_HANDS.items():
        for preset, games in zip(PARTNERSHIP, sizes, strict=True):
            rules = f"{preset}&game_over=hands&hands=1"
            rows[f"{a} against {b}", preset] = partial(_match, a, b, rules, games, "hand")
    for key, measure in rows.items():
        if pages.is_wanted(*key):
            _chart(pages.update_table("players.md", "strength", [*key, *measure()]))


if __name__ == "__main__":
    main()

"""Whether Analyze's chances come true. Rewrites the table and chart in docs/coach.md.

Four level-6 players bid, and Analyze is asked about the winning bid just before it is made. They
seldom buy a poor contract, so at half the tables one of them now and then bids instead of passing.
Of the commoner bands, only a share is played out. They never open with a great jump, which is what
the adviser is asked about, so those are made for them and counted apart.
"""

from functools import partial
from itertools import takewhile
from random import Random
from statistics import fmean

from bench import kept, pages
from pinochle import Game, View
from pinochle.ai import Player
from pinochle.ai.learned.bids import chances_of_making
from pinochle.coach import analyze_bid
from pinochle.coach.analysis import Analyst
from pinochle.engine.actions import PASS
from pinochle.engine.cards import SUITS
from pinochle.engine.meld import meld_of

# With a pass to come, few contracts are hopeless, so the lowest band is slow to fill.
CONTRACTS = {"single-deck": 9600, "double-deck": 2400}
JUMPS = 800
RASHNESS = 0.6
PLAYED = (1, 1, 0.35, 0.15, 0.3)  # of each band


def _band(chance: float) -> int:
    return min(int(chance * len(PLAYED)), len(PLAYED) - 1)


def _auction(game: Game, luck: Random) -> tuple[View, int]:
    """The winning bid, and what its bidder saw."""
    rash, bids = luck.choice([*game.seats, *[""] * len(game.seats)]), []
    while game.phase == "bid":
        view = game.view(game.to_act)
        action = Player(6).choose(view)
        if action == PASS and view.seat == rash and luck.random() < RASHNESS:
            action = view.legal_actions.of_kind("bid")[0]
        game.apply(action)
        bids += [(view, action.amount)] if action != PASS else []
    return bids[-1]


def contract(preset: str, seed: str) -> tuple[float, bool]:
    luck = Random(seed)
    while True:
        game = Game(preset, f"{seed}/{luck.getrandbits(32)}")
        view, bid = _auction(game, luck)
        if luck.random() < PLAYED[_band(chances_of_making(view).get(bid, 0.5))]:
            break
    return analyze_bid(view, bid).chance, _is_made(game)


def _is_made(game: Game) -> bool:
    while not game.results:
        game.apply(Player(6).choose(game.view(game.to_act)))
    return not game.results[0].is_set


def jump(preset: str, seed: str) -> tuple[float, bool]:
    """An opening bid past the network's highest, which is in doubt, and which all leave alone."""
    luck = Random(seed)
    while True:
        game = Game(preset, f"{seed}/{luck.getrandbits(32)}")
        view = game.view(game.to_act)
        meld = max(meld_of(view.hand, suit, view.rules).total for suit in SUITS)
        if 2 * meld < view.rules.min_bid or not (analyst := Analyst(view)).learnt:
            continue
        far = (bid for bid in view.legal_actions.of_kind("bid") if bid.amount > max(analyst.learnt))
        likely = takewhile(lambda bid: analyst.at(bid.amount).chance > 0.3, far)
        if not (bids := [bid for bid in likely if analyst.at(bid.amount).chance < 0.9]):
            continue
        game.apply(bid := luck.choice(bids))
        while game.phase == "bid" and Player(6).choose(game.view(game.to_act)) == PASS:
            game.apply(PASS)
        if game.phase != "bid":
            return analyst.at(bid.amount).chance, _is_made(game)


def _figures(results: list[tuple[float, bool]]) -> list[str]:
    predicted, made = zip(*results, strict=True)
    return [str(len(results)), f"{fmean(predicted):.1%}", pages.proportion(made)]


def _chart(rows: list[list[str]]) -> None:
    parts = [pages.line(60, 340, 360, 40, "#888"), pages.text(210, 378, "predicted")]
    for percent in range(0, 101, 20):
        x, y = 60 + 3.0 * percent, 340 - 3.0 * percent
        parts += [pages.line(x, 40, x, 340), pages.text(x, 358, f"{percent}%")]
        parts += [pages.line(60, y, 360, y), pages.text(54, y + 4, f"{percent}%", "end")]
    colours = zip(CONTRACTS, (pages.FELT, pages.BRASS), strict=True)
    for place, (preset, colour) in enumerate(colours):
        parts += [
            pages.dot(76, 56 + 20 * place, colour),
            pages.text(86, 60 + 20 * place, preset, "start"),
        ]
        for row in (row for row in rows if row[0] == preset):
            (predicted,), (made, error) = pages.figures(row[3]), pages.figures(row[4])
            x, y = 60 + 3 * predicted, 340 - 3 * made
            parts += [
                pages.line(x, y - 3 * error, x, y + 3 * error, colour, 2),
                pages.dot(x, y, colour),
            ]
    pages.write_chart(
        "calibration.svg", "Contracts made, against the chance predicted", 400, 390, parts
    )


def main() -> None:
    for preset in filter(pages.is_wanted, CONTRACTS):
        results = kept.results(f"{preset} chances", partial(contract, preset), CONTRACTS[preset])
        for place in range(len(PLAYED)):
            band = [each for each in results if _band(each[0]) == place]
            row = [preset, f"{20 * place} to {20 * place + 20}%", *_figures(band)]
            _chart(pages.update_table("coach.md", "calibration", row))
    for preset in (each for each in CONTRACTS if pages.is_wanted(each, "jumps")):
        results = kept.results(f"{preset} jumps", partial(jump, preset), JUMPS)
        for span, is_high in (("30 to 60%", False), ("60 to 90%", True)):
            found = [each for each in results if (each[0] >= 0.6) == is_high]
            pages.update_table("coach.md", "jumps", [preset, span, *_figures(found)])


if __name__ == "__main__":
    main()

"""The `pinochle` command."""

import argparse
import json
import os
import re
import sys
from collections.abc import Sequence
from contextlib import nullcontext, redirect_stdout
from io import StringIO
from pathlib import Path

from . import __version__
from .ai import Player
from .arena import match
from .bad_input import read_figures
from .coach.adviser import counsel, voice_of_adviser
from .coach.hints import JUDGE, hint
from .engine import staging
from .engine.actions import PASS
from .engine.card_text import read_cards, read_suit
from .engine.cards import SUITS
from .engine.dealing import fingerprint
from .engine.game import Game, history_of
from .engine.meld import count_meld, meld_of
from .engine.real_hand import RealHand
from .engine.record import is_ours
from .engine.record.text import LARGEST
from .errors import PinochleError
from .phrases import adviser, names, show_points
from .rules import Rules
from .rules.bids import LEAST_BID, TO_MODERN
from .rules.presets import DEFAULT_PRESET
from .words.question import given_in_words
from .words.transcript import score_sheet, transcript

BAR = 30


def _meld(arguments: argparse.Namespace) -> tuple[str, object]:
    rules = Rules.parse(arguments.rules)
    meld = count_meld(" ".join(arguments.cards), arguments.trump, rules)
    rows = [(part.name, part.points, " ".join(part.cards)) for part in meld]
    lines = [
        f"{name:26}{show_points(points, rules.scoring_style):>6}  {cards}".rstrip()
        for name, points, cards in [*rows, ("Total", meld.total, "")]
    ]
    if rules.scoring_style == "modern":
        lines[-1] += f"  ({meld.total} in classic points)"
    return "\n".join(lines), {"total": meld.total, "parts": [part._asdict() for part in meld]}


def _question(arguments: argparse.Namespace) -> RealHand:
    question = RealHand(Rules.parse(arguments.rules), tuple(read_cards(" ".join(arguments.cards))))
    question.check()
    if arguments.trump:
        question = question._replace(trump=read_suit(arguments.trump))
    if arguments.score:
        question = question.at_scores(read_figures(arguments.score))
    bids = read_figures(re.sub(rf"\b{PASS}\b", "0", arguments.bids.lower()))
    if any(0 < bid < LEAST_BID for bid in bids):
        return question._replace(style="modern").after([bid * TO_MODERN for bid in bids])
    return question.after(bids)


def _advise(arguments: argparse.Namespace) -> tuple[str, object]:
    question = _question(arguments)
    view = staging.view_of(question)
    voice = voice_of_adviser(view)
    found = counsel(Player(JUDGE), view, voice)
    meld = {suit: meld_of(view.hand, suit, view.rules).total for suit in SUITS}
    passing = {suit: staging.view_for_passing(question, suit) for suit in SUITS}
    passes = {suit: hint(then).action.cards for suit, then in passing.items() if then}
    lines = [
        *filter(None, [given_in_words(question, view, voice)]),
        "Meld: "
        + ", ".join(f"{voice.points(meld[suit])} in {names.SUITS[suit]}" for suit in SUITS),
        found.verdict,
        found.reason,
        *([f"{found.spare_heading}: {' '.join(found.spare)}"] if found.spare else []),
        *(
            f"{voice.say(adviser.TO_PARTNER, suit=names.SUITS[suit])}: {' '.join(cards)}"
            for suit, cards in passes.items()
        ),
    ]
    return "\n".join(lines), {
        "trump": found.trump,
        "bid": found.bid,
        "chance": found.chance,
        "meld": meld,
        "hint": found.action,
        "spare": found.spare,
        "pass": passes,
    }


def _read(name: str) -> bytes:
    """One byte past the limit is enough to refuse a file, however large."""
    if name == "-" and not sys.stdin:
        raise PinochleError("Standard input is closed.")
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            start = file.read(LARGEST + 1)
            return start + file.read() if is_ours(start) else start
    except OSError as error:
        raise PinochleError(f"{name} cannot be read: {error.strerror}.") from None


def _replay(arguments: argparse.Namespace) -> tuple[str, object]:
    game = Game.from_json(_read(arguments.record))
    hands = [
        {
            "dealer": result.dealer,
            "declarer": result.declarer,
            "bid": result.bid,
            "trump": result.trump,
            "outcome": result.outcome,
            "sides": [side._asdict() for side in result.sides],
            "scores": result.scores,
        }
        for result in game.results
    ]
    fair = history_of(game).deals_fit_seed
    return (transcript if arguments.moves else score_sheet)(game), {
        "rules": str(game.rules),
        "hands": hands,
        "scores": game.scores,
        "over": game.is_over,
        "winners": game.winners,
        "deals_from_seed": fair,
        "fingerprint": fingerprint(game.seed) if fair else None,
    }


def _show_progress(done: int, games: int) -> None:
    bar = ("#" * (BAR * done // games)).ljust(BAR, ".")
    print(f"\r[{bar}] {done} of {games} games", end="\n" * (done == games), file=sys.stderr)


def _arena(arguments: argparse.Namespace) -> tuple[str, object]:
    sys.path.append(os.getcwd())  # where a bot most likely is
    result = match(
        arguments.a,
        arguments.b,
        arguments.rules,
        arguments.games,
        arguments.seed,
        cores=arguments.cores,
        progress=_show_progress if sys.stderr.isatty() else None,
    )
    return str(result), vars(result) | {
        "rules": str(result.rules),
        "wins": result.wins._asdict(),
        "margin": result.margin._asdict(),
    }


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "pinochle", description="Count meld, ask about a bid, replay a game, or match two players."
    )
    parser.add_argument("--version", action="version", version=f"pinochle {__version__}")
    commands = parser.add_subparsers(title="commands", dest="command", required=True)

    meld = commands.add_parser("meld", help="count the meld in some cards")
    meld.add_argument("cards", nargs="+", help='such as "AS 10S KS QS JS JD"')
    meld.add_argument("--trump", required=True, metavar="SUIT", help="S, H, C or D")

    advise = commands.add_parser("advise", help="say what a hand is worth bidding")
    advise.add_argument("cards", nargs="+", help='a whole hand, such as "S AATKQJ H AK C QJ D AJ"')
    advise.add_argument("--bids", default="", metavar="CALLS", help='so far, such as "250 pass"')
    advise.add_argument(
        "--score", metavar="POINTS", help='yours first, in classic points: "1200 900"'
    )
    advise.add_argument("--trump", metavar="SUIT", help="if you named it before picking cards up")

    replay = commands.add_parser("replay", help="check a record and print its score sheet")
    replay.add_argument("record", help="a saved game, or - for standard input")
    replay.add_argument("--moves", action="store_true", help="print every deal and move too")

    arena = commands.add_parser("arena", help="match two players on duplicate deals")
    for name in "ab":
        arena.add_argument(name, metavar=name.upper(), help="a level from 1 to 6, or module:Class")
    arena.add_argument("--games", type=int, default=100, metavar="N", help="default: 100")
    arena.add_argument("--seed", default="0", metavar="N", help="default: 0")
    arena.add_argument("--cores", type=int, metavar="N", help="default: all")

    for command in (meld, advise, arena):
        command.add_argument(
            "--rules", default=DEFAULT_PRESET, metavar="TEXT", help=f"default: {DEFAULT_PRESET}"
        )
    for command, run in ((meld, _meld), (advise, _advise), (replay, _replay), (arena, _arena)):
        command.add_argument("--json", action="store_true", help="print JSON, in classic points")
        command.set_defaults(run=run)
    return parser


def _write(text: str) -> None:
    if not sys.stdout:
        raise PinochleError("The output cannot be written: it is closed.")
    encoding = sys.stdout.encoding or "utf-8"
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
    except OSError as error:
        # Or Python would try again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # a reader such as `head` has had enough
            raise PinochleError(f"The output cannot be written: {error.strerror}.") from None


def _read_arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    """argparse would lose its help without a word, if it could not be written."""
    try:
        with redirect_stdout(StringIO()) as said:
            return _parser().parse_args(argv)
    finally:
        if said.getvalue():
            _write(said.getvalue().rstrip("\n"))


def main(argv: Sequence[str] | None = None) -> int:
    try:
        arguments = _read_arguments(argv)
        text, data = arguments.run(arguments)
        _write(json.dumps(data) if arguments.json else text)
    except PinochleError as error:
        print(f"pinochle: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0

"""A game as plain text: its score sheet, or every deal and move."""

from collections.abc import Iterator

from pinochle.engine.dealing import fingerprint
from pinochle.engine.forms import form_of
from pinochle.engine.forms.hand import Hand
from pinochle.engine.game import Game, deals_fit_seed, hands_of, replay
from pinochle.engine.results import Result

from . import score_sheet as sheet
from .voice import Voice, voice_for


def score_sheet(game: Game) -> str:
    voice, teams = voice_for(game.rules), form_of(game.rules).teams(game.rules)
    lines = [f"Rules: {game.rules}", "", "Hand" + "".join(f"{voice.team(t):>16}" for t in teams)]
    totals = dict.fromkeys(game.seats, 0)
    for number, result in enumerate(game.results, 1):
        gains = result.scores
        totals = {seat: total + gains[seat] for seat, total in totals.items()}
        cells = (
            f"{voice.gain(gains[seat]):>9}{voice.score(totals[seat]):>7}" for seat, *_ in teams
        )
        lines.append(f"{number:4}{''.join(cells)}   {sheet.headline(result, game.rules, voice)}")
    lines.append("")
    if game.is_over:
        lines.append(f"{voice.does(game.winners, 'win')}.")
    else:
        lines.append(f"Unfinished: it is {voice.whose(game.to_act or '')} turn.")
    if deals_fit_seed(game):
        lines.append(
            f"Every deal came from seed {game.seed}, fingerprint {fingerprint(game.seed)}."
        )
    else:
        lines.append("Not every deal came from the seed: the cards or the dealer were set by hand.")
    return "\n".join(lines)


def transcript(game: Game) -> str:
    voice, lines = voice_for(game.rules), []
    for number, hand in enumerate(hands_of(game), 1):
        lines.append(f"Hand {number}, dealt by {voice.who(hand.deal.dealer)}")
        lines += [f"  {name:6}{' '.join(cards)}" for name, cards in hand.deal.piles.items()]
        lines += [f"  {line}" for line in _moves(hand, voice)]
        if hand.result:
            lines += [f"  {line}" for line in _score(hand, hand.result, voice)]
        lines.append("")
    return "\n".join([*lines, score_sheet(game)])


def _moves(whole: Hand, voice: Voice) -> Iterator[str]:
    """A line for the auction, for each trick, and for each other move."""
    hand, line = replay(whole, 0), []
    for action in whole.actions:
        seat, phase = hand.to_act, hand.phase
        hand.follow(whole)
        line.append(f"{seat} {action.removeprefix('play ')}")
        if action.kind == "play" and not hand.trick:
            yield f"{len(hand.tricks):2}. {'  '.join(line)}  to {hand.tricks[-1].winner}"
        elif hand.trick or phase == hand.phase == "bid":
            continue
        elif action != "draw":
            yield ", ".join(line)
        line = []
        if phase in ("trump", "pass"):
            for owner, meld in hand.view(seat).melds.items():
                parts = ", ".join(f"{part.name} {voice.points(part.points)}" for part in meld)
                yield f"{owner} melds {parts or 'nothing'}"
    if line:
        yield ", ".join(line)


def _score(hand: Hand, result: Result, voice: Voice) -> Iterator[str]:
    yield sheet.headline(result, hand.rules, voice) + "."
    for side in result.sides:
        yield (
            f"{voice.team(side.seats)}: meld {voice.points(side.meld)}, "
            f"tricks {voice.points(side.tricks)}, score {voice.gain(side.score)}"
        )
    for side, note in sheet.notes(result, hand.rules, voice):
        yield f"{voice.team(side.seats)}: {note}"

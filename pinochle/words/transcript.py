"""A game as plain text: its score sheet, or every deal and move."""

from collections.abc import Iterator

from pinochle.engine.dealing import fingerprint
from pinochle.engine.forms import form_of
from pinochle.engine.forms.hand import Hand
from pinochle.engine.game import Game, history_of
from pinochle.engine.results import Result
from pinochle.engine.view import View
from pinochle.phrases import scores

from .score_sheet import headline, notes
from .voice import Voice, voice_for


def score_sheet(game: Game) -> str:
    voice, teams = voice_for(game.rules), form_of(game.rules).seating.teams
    heading = scores.HAND + "".join(f"{voice.team(team):>16}" for team in teams)
    lines = [voice.say(scores.RULES, rules=game.rules), "", heading]
    totals = history_of(game).hands[0].ledger.standing.scores
    if any(totals.values()):
        lines.append(" " * 4 + "".join(f"{voice.score(totals[seat]):>16}" for seat, *_ in teams))
    for number, result in enumerate(game.results, 1):
        gains = result.scores
        totals = {seat: total + gains[seat] for seat, total in totals.items()}
        cells = (
            f"{voice.gain(gains[seat]):>9}{voice.score(totals[seat]):>7}" for seat, *_ in teams
        )
        lines.append(f"{number:4}{''.join(cells)}   {headline(result, voice)}")
    lines.append("")
    if game.to_act:
        lines.append(voice.say(scores.UNFINISHED, whose=voice.whose(game.to_act)))
    else:
        lines.append(voice.say(scores.WINS, who=voice.who(*game.winners)) + ".")
    phrase = scores.FROM_SEED if history_of(game).deals_fit_seed else scores.NOT_FROM_SEED
    return "\n".join(
        [*lines, voice.say(phrase, seed=game.seed, fingerprint=fingerprint(game.seed))]
    )


def transcript(game: Game) -> str:
    voice, lines = voice_for(game.rules), []
    for number, hand in enumerate(history_of(game).hands, 1):
        lines.append(voice.say(scores.DEALT_BY, number=number, who=voice.who(hand.deal.dealer)))
        lines += [f"  {name:6}{' '.join(cards)}" for name, cards in hand.deal.piles.items()]
        lines += [f"  {line}" for line in _moves(hand, voice)]
        if hand.result:
            lines += [f"  {line}" for line in _score(hand, hand.result, voice)]
        lines.append("")
    return "\n".join([*lines, score_sheet(game)])


def _moves(whole: Hand, voice: Voice) -> Iterator[str]:
    """A line for the auction, for each trick, and for each other move."""
    hand, line = whole.rewound(0), []
    for action in whole.actions:
        seat, phase = hand.to_act, hand.phase
        hand.follow(whole)
        line.append(f"{seat} {action.removeprefix('play ')}")
        if action.kind == "play" and not hand.trick:
            trick = voice.say(scores.TRICK, plays="  ".join(line), seat=hand.tricks[-1].winner)
            yield f"{len(hand.tricks):2}. {trick}"
        elif hand.trick or phase == hand.phase == "bid":
            continue
        elif action != "draw":
            yield ", ".join(line)
        line = []
        if hand.has_just_melded:
            yield from _melds(hand.view(seat), voice)
    if line:
        yield ", ".join(line)


def _melds(view: View, voice: Voice) -> Iterator[str]:
    if view.buried_trumps is not None:
        yield voice.say(scores.BURIED_TRUMPS, seat=view.declarer, count=view.buried_trumps)
    for owner, meld in view.melds.items():
        parts = ", ".join(f"{part.name} {voice.points(part.points)}" for part in meld)
        yield voice.say(scores.MELDS, seat=owner, melds=parts or scores.NOTHING)
    for owner, aces in view.aces.items():
        yield voice.say(scores.DECLARES, seat=owner, aces=aces.name.lower())


def _score(hand: Hand, result: Result, voice: Voice) -> Iterator[str]:
    yield headline(result, voice) + "."
    for side in result.sides:
        team, score = voice.team(side.seats), voice.gain(side.score)
        yield voice.say(scores.SIDE, team=team, meld=side.meld, tricks=side.tricks, score=score)
    for side, note in notes(result, hand.rules, voice):
        yield f"{voice.team(side.seats)}: {note}"

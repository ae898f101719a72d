"""Two plays of the same cards, side by side, with the first move that differed."""

from collections.abc import Iterator

from pinochle.engine.forms.hand import Hand
from pinochle.engine.history import History
from pinochle.engine.seating import Seat
from pinochle.phrases import capitalised, contests, names, scores, table
from pinochle.session.host import Host
from pinochle.session.protocol.answers import Pile
from pinochle.session.protocol.choices import Preferences
from pinochle.session.protocol.contests import Comparison, Parting
from pinochle.session.protocol.state import RowKind, SumRow
from pinochle.session.viewer import preferred_voice
from pinochle.words.news import in_words
from pinochle.words.voice import Voice

from .appraisal import margin_of
from .challenge import as_played
from .terms import Challenge


def compare(challenge: Challenge, host: Host, preferences: Preferences) -> Comparison | None:
    """Nothing, unless this game has played the challenge's cards to the end."""
    theirs, ours, seat, deal = (
        as_played(challenge),
        host.history,
        challenge["seat"],
        challenge["hand"],
    )
    if not _has_played(host, theirs, seat, deal):
        return None
    rival = challenge["name"] or contests.FRIEND
    voice = preferred_voice(ours.rules, preferences, seat, {seat: challenge["name"]})
    plays = [[each.hands[deal - 1]] if deal else list(each.hands) for each in (ours, theirs)]
    margins = [sum(margin_of(hand.result, seat, hand.form) for hand in hands) for hands in plays]
    rows = list(
        _of_a_hand([hands[0] for hands in plays], seat, voice)
        if deal
        else _of_a_game([ours, theirs], seat, voice)
    )
    rows.append(_row("total", contests.MARGIN, list(map(voice.gain, margins))))
    if any(aided := [seat in host.aided, challenge["aided"]]):
        rows.append(
            _row(
                "part",
                contests.AIDS,
                [contests.USED if each else contests.UNUSED for each in aided],
            )
        )
    lead = margins[0] - margins[1]
    verdict = contests.YOU_LEAD if lead > 0 else contests.THEY_LEAD if lead else contests.LEVEL_WITH
    return {
        "title": voice.say(verdict, rival=rival, points=voice.score(abs(lead))),
        "columns": [names.YOU, capitalised(rival) if not challenge["name"] else rival],
        "rows": rows,
        "parting": _parting(plays[0], plays[1], seat, voice),
    }


def _has_played(host: Host, theirs: History, seat: Seat, deal: int) -> bool:
    ours, at = host.history, max(deal - 1, 0)
    if ours.rules != theirs.rules or seat not in host.own_people or len(ours.hands) <= at:
        return False
    is_own = host.setup.only_hand in (0, deal)  # and not one that a challenger played before it
    is_done = ours.hands[at].is_over if deal else ours.is_over
    return is_own and is_done and ours.hands[at].deal == theirs.hands[at].deal


def _row(kind: RowKind, label: str, cells: list[str]) -> SumRow:
    return {"kind": kind, "label": label, "cells": cells}


def _of_a_hand(hands: list[Hand], seat: Seat, voice: Voice) -> Iterator[SumRow]:
    """A hand that was thrown in has no figures."""

    def figures(hand: Hand) -> dict[str, str]:
        if not (result := hand.result):
            return {}
        side = next((each for each in result.sides if seat in each.seats), result.sides[-1])
        contract = {
            scores.BID: voice.points(result.bid),
            contests.BIDDER: contests.SAME_SEAT
            if result.declarer == seat
            else voice.name(result.declarer or ""),
            contests.TRUMP: capitalised(names.SUITS.get(result.trump, "")),
            contests.OUTCOME: scores.SET if result.is_set else scores.MADE,
        }
        found = (contract if result.declarer else {}) | {
            contests.OWN_MELD: voice.points(side.meld),
            contests.OWN_TRICKS: voice.points(side.tricks),
            contests.OWN_SCORE: voice.gain(result.scores[seat]),
        }
        if not hand.form.scoring.zero_sum:
            label = contests.OTHER_SCORE if len(result.sides) == 2 else contests.MEAN_OF_OTHERS
            found[label] = voice.gain(result.scores[seat] - margin_of(result, seat, hand.form))
        return found

    each = list(map(figures, hands))
    for label in each[1]:
        yield _row("part", label, [found.get(label, "") for found in each])


def _of_a_game(games: list[History], seat: Seat, voice: Voice) -> Iterator[SumRow]:
    for at in range(max(len(game.hands) for game in games)):
        results = [game.hands[at].result if at < len(game.hands) else None for game in games]
        if any(results):
            cells = [
                voice.gain(margin_of(each, seat, games[0].ledger.form)) if each else ""
                for each in results
            ]
            yield _row("part", voice.say(contests.DEAL, number=at + 1), cells)
    won = [seat in game.ledger.standing.winners for game in games]
    yield _row("gain", scores.GAME, [contests.WON if each else contests.LOST for each in won])


def _parting(ours: list[Hand], theirs: list[Hand], seat: Seat, voice: Voice) -> Parting | None:
    for number, (own, other) in enumerate(zip(ours, theirs, strict=False), 1):
        for step, moves in enumerate(zip(own.actions, other.actions, strict=False)):
            if moves[0] != moves[1]:
                hand = own.rewound(step)
                where = contests.AT_TRICK if hand.phase == "play" else contests.AT_PHASE[hand.phase]
                where = voice.say(where, number=len(hand.tricks) + 1)
                if len(ours) > 1:
                    where = voice.say(contests.IN_DEAL, where=where, number=number)
                phrase = contests.PARTED if hand.to_act == seat else contests.PARTED_BY
                piles: list[Pile] = [{"name": contests.HELD, "cards": hand.held[hand.to_act]}]
                if hand.trick:
                    piles.insert(
                        0, {"name": contests.TRICK, "cards": [play.card for play in hand.trick]}
                    )
                trump = hand.trump and voice.say(table.TRUMP_IS, suit=names.SUITS[hand.trump])
                text = voice.say(phrase, where=where, whose=voice.whose(hand.to_act))
                return {
                    "text": f"{text} {trump}".strip(),
                    "moves": [in_words(move, voice) for move in moves],
                    "piles": piles,
                }
    return None

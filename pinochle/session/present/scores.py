"""The scores as the table shows them: the running totals, one hand's arithmetic, the pad."""

from functools import lru_cache

from pinochle.engine.cards import cards_by_suit, without
from pinochle.engine.results import Result
from pinochle.engine.seating import Side
from pinochle.session.host import Sitting
from pinochle.session.protocol import YOU, Json
from pinochle.words import score_sheet as sheet
from pinochle.words.voice import Voice


def _teams(sitting: Sitting) -> list[Side]:
    return sorted(sitting.hand.teams(sitting.game.rules), key=lambda team: YOU not in team)


def teams(sitting: Sitting) -> list[Json]:
    view, voice, scores = sitting.view, sitting.voice, sitting.game.scores
    # Where calling out is a test of memory, the count may be kept in the head.
    counted = sitting.hand.BIDS or sitting.hand.is_over or sitting.settings.get("countTricks", True)
    return [
        {
            "name": voice.team(team),
            "seats": team,
            "score": voice.score(scores[team[0]]),
            "meld": ""
            if voice.chips and view.declarer not in team
            else voice.points(view.meld_shown(team)),
            "tricks": voice.points(sum(view.taken[seat] for seat in team)) if counted else "?",
        }
        for team in _teams(sitting)
    ]


def summary(sitting: Sitting) -> Json:
    result, voice = sitting.hand.result, sitting.voice
    if result is None:
        misdeal = sitting.hand.actions[-1] == "misdeal"
        why = "The same player deals again." if misdeal else "Nobody bid, so the deal moves on."
        notes = [{"side": "", "text": why}]
        return {"title": "The hand is thrown in", "columns": [], "rows": [], "notes": notes}
    order = _teams(sitting)
    sides = sorted(result.sides, key=lambda side: YOU not in side.seats)
    declarers = result.sides[0]
    rows = [("Meld", [voice.points(side.meld) for side in sides])]
    if result.was_played:
        rows.append(("Tricks", [voice.points(side.tricks) for side in sides]))
    if result.declarer:
        rows.append(("Bid", [voice.points(result.bid) if s is declarers else "" for s in sides]))
    gains = [voice.gain(s.score) + " each" * (voice.chips and len(s.seats) > 1) for s in sides]
    rows.append(("Chips" if voice.chips else "This hand", gains))
    if len(sides) == len(order):
        rows.append(("Game", [voice.score(sitting.game.scores[side.seats[0]]) for side in sides]))
    notes = [
        {"side": voice.team(side.seats), "text": note}
        for side, note in sheet.notes(result, sitting.game.rules, voice)
    ]
    for seat in without(sitting.game.seats, sitting.hand.seats):
        verb = "pay" if result.scores[seat] < 0 else "collect"
        out = f"{voice.does(seat, verb)} too: the dealer sits out, but counts as an opponent."
        notes.append({"side": "", "text": out})
    target = sitting.game.view(YOU).standing.target
    if target != sitting.hand.standing.target:
        risen = voice.text(f"Both have reached the target, so it rises to [{target}].")
        notes.append({"side": "", "text": risen})
    if sitting.hand.actions[-1] == "claim":
        claimant = sitting.hand.to_act
        shown = cards_by_suit(sitting.hand.held[claimant])
        claim = f"{voice.who(claimant)} claimed the rest of the tricks, with {shown}."
        notes.insert(0, {"side": "", "text": claim})
    return {
        "title": sheet.headline(result, sitting.game.rules, voice),
        "columns": [voice.team(side.seats) for side in sides],
        "rows": [{"label": label, "cells": cells} for label, cells in rows],
        "notes": notes,
    }


@lru_cache(maxsize=512)
def _line(result: Result, voice: Voice, order: tuple[Side, ...]) -> Json:
    bidder = f"{voice.who(result.declarer)} {voice.points(result.bid)}" if result.declarer else ""
    return {
        "bid": bidder,
        "trump": result.trump,
        "set": result.is_set,
        "gains": [voice.gain(result.scores[team[0]]) for team in order],
    }


def pad(sitting: Sitting) -> Json:
    rules, voice, order = sitting.game.rules, sitting.voice, tuple(_teams(sitting))
    totals, lines = [0] * len(order), []
    for result in sitting.game.results:
        gains = result.scores
        totals = [total + gains[team[0]] for total, team in zip(totals, order, strict=True)]
        lines.append(_line(result, voice, order) | {"totals": list(map(voice.score, totals))})
    goal = f"Playing to [{sitting.view.standing.target}]"
    if rules.game_over == "hands":
        goal = f"Playing {rules.hands} hand{'s' * (rules.hands > 1)}"
    return {"goal": voice.text(goal), "lines": lines}


def finish(sitting: Sitting) -> Json | None:
    game, voice = sitting.game, sitting.voice
    if not game.is_over:
        return None
    return {
        "won": YOU in game.winners,
        "title": voice.does(game.winners, "win") + ("!" if YOU in game.winners else ""),
        "seed": game.seed,
        "why": voice.text(_why_over(sitting)),
    }


def _why_over(sitting: Sitting) -> str:
    game, voice, last = sitting.game, sitting.voice, sitting.game.results[-1]
    standing, rules = sitting.hand.standing.after(last), game.rules
    teams = sitting.hand.teams(rules)
    if last.outcome in ("called-out", "called-wrongly"):
        (caller,) = last.sides[0].seats
        count = f"[{standing.scores[caller]}] of the [{standing.target}] needed"
        return f"{voice.who(caller)} called out with {count}."
    for team in teams:
        if team[0] in standing.forfeited:
            return f"{voice.does(team, 'forfeit')} the game."
        if 0 < rules.set_limit <= standing.sets[team[0]]:
            return f"{voice.does(team, 'have')} been set {rules.set_limit} times."
    lowest = min(teams, key=lambda team: standing.scores[team[0]])
    if rules.game_over == "points" and standing.scores[lowest[0]] <= -standing.target:
        return f"{voice.does(lowest, 'have')} fallen to [{-standing.target}]."
    if standing.scores[game.winners[0]] < max(standing.scores.values()):
        return "Going out from behind wins by these rules."
    return f"After {standing.hands} hand{'s' * (standing.hands > 1)}."

"""A hand's score, the score pad, and the end of the game."""

from pinochle.engine.cards import without
from pinochle.engine.results import Result
from pinochle.phrases import scores
from pinochle.session.protocol.answers import Pad, PadLine
from pinochle.session.protocol.state import GameOver, Summary
from pinochle.session.viewer import Scene
from pinochle.words import score_sheet
from pinochle.words.cards import cards_by_suit
from pinochle.words.voice import Voice

from .arithmetic import Reckoning
from .board import teams_in_order


def summary(scene: Scene, voice: Voice) -> Summary:
    if not (result := scene.result):
        why = scores.SAME_DEALER if scene.view.events[-1].kind == "misdeal" else scores.NOBODY_BID
        return {
            "title": scores.THROWN_IN,
            "columns": [],
            "rows": [],
            "notes": [{"side": "", "text": why}],
            "claimed": (),
            "stamp": "",
            "set": False,
        }
    view, last = scene.view, scene.view.events[-1]
    discards = view.discards_score if view.discarded or view.discards_score else None
    reckoning = Reckoning(result, view.rules, teams_in_order(scene), voice, view.taken, discards)
    shown = reckoning.summary(view.standing, scene.standing)
    if last.kind == "claim":
        claim = voice.say(scores.CLAIMED, who=voice.who(last.seat), cards=cards_by_suit(last.cards))
        shown["notes"].insert(0, {"side": "", "text": claim})
        shown["claimed"] = last.cards
    for seat in without(view.form.seating.seats, view.seats):
        phrase = scores.DEALER_PAYS if result.scores[seat] < 0 else scores.DEALER_COLLECTS
        shown["notes"].append({"side": "", "text": voice.say(phrase, who=voice.who(seat))})
    return shown


def pad(results: list[Result], scene: Scene, voice: Voice) -> Pad:
    rules, teams = scene.view.rules, teams_in_order(scene)
    now, lines = scene.standing.scores, list[PadLine]()
    # A position may have started from any score.
    totals = [now[seat] - sum(each.scores[seat] for each in results) for seat, *_ in teams]
    for result in results:
        gains = [result.scores[team[0]] for team in teams]
        totals = [total + gain for total, gain in zip(totals, gains, strict=True)]
        who = result.declarer and voice.label(result.declarer)
        lines.append(
            {
                "bid": voice.say(scores.BIDDER, who=who, bid=result.bid) if who else "",
                "trump": result.trump,
                "set": result.is_set,
                "gains": list(map(voice.gain, gains)),
                "totals": list(map(voice.score, totals)),
            }
        )
    target = scene.view.standing.target
    goal = voice.say(scores.GOALS[rules.game_over], target=target, hands=rules.hands)
    return {"goal": goal, "lines": lines}


def finish(scene: Scene, voice: Voice) -> GameOver | None:
    if not (end := scene.standing.end):
        return None
    won = any(seat in scene.here for seat in end.winners)
    return {
        "won": won,
        "title": voice.say(scores.CHEER if won else scores.WINS, who=voice.who(*end.winners)),
        "why": score_sheet.why_over(end, scene.standing, scene.view.rules, voice),
        "seed": scene.seed,
    }

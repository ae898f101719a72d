"""Hints, as the table shows them."""

from dataclasses import replace

from pinochle.ai import Player
from pinochle.coach.hints import Hint, advise, second_look
from pinochle.engine.actions import LegalActions, read_action
from pinochle.engine.view import View
from pinochle.phrases import table
from pinochle.session.protocol.answers import Advice
from pinochle.session.viewer import Scene
from pinochle.words.news import in_words
from pinochle.words.voice import Voice


def hint(scene: Scene, coach: Player, voice: Voice) -> Advice:
    view = scene.view
    if scene.kind == "lesson" and (plays := view.legal_actions.of_kind("play")):
        view = replace(view, legal_actions=LegalActions(plays))  # a beginner plays every trick
    return _shown(advise(coach, view, voice), view, voice)


def objection(view: View, action: str, coach: Player, voice: Voice) -> Advice | None:
    """The hint, if it is clearly better than the move that the person is about to make."""
    if action not in view.legal_actions:
        return None
    move = read_action(action)
    if not (found := second_look(coach, view, move, voice)):
        return None
    better, played = found.better, in_words(move, voice)
    reason = voice.say(table.OBJECTION, move=played, cost=found.cost, reason=better.reason)
    return _shown(replace(better, reason=reason), view, voice)


def _shown(advice: Hint, view: View, voice: Voice) -> Advice:
    show = voice.points if view.declarer else voice.gain  # with no contract, they are margins
    return {
        "action": advice.action,
        "cards": advice.action.cards,
        "reason": advice.reason,
        "estimates": {action: show(round(points)) for action, points in advice.estimates.items()},
    }

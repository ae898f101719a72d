"""A few words for whatever happens in the first game."""

from pinochle.engine.view import View
from pinochle.phrases import lesson
from pinochle.session.viewer import Scene
from pinochle.words.voice import Voice

FOLLOWS_TAUGHT = 2


def teaching(scene: Scene, voice: Voice) -> str:
    if scene.pause:
        return lesson.PAUSES[scene.pause.removeprefix("last-")]
    if scene.standing.end:
        return voice.say(lesson.THE_END)
    partner = voice.name(scene.view.form.seating.partner_of(scene.view.seat))
    return voice.say(_for_decision(scene.view), partner=partner) if scene.is_asked else ""


def _for_decision(view: View) -> str:
    if view.phase == "bid" and not view.calls:
        return lesson.FIRST_BID
    if view.phase == "pass" and view.received:
        return lesson.PASS_BACK
    if view.phase != "play":
        return lesson.DECISIONS[view.phase]
    led = sum(trick.plays[0].seat == view.seat for trick in view.tricks)
    if not view.trick:
        return lesson.LEADS[led] if led < len(lesson.LEADS) else ""
    return lesson.FOLLOWING if len(view.tricks) - led < FOLLOWS_TAUGHT else ""

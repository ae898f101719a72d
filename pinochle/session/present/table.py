"""The whole state."""

from pinochle.coach.analysis import can_analyze
from pinochle.engine.seating import Seat
from pinochle.phrases import table
from pinochle.session.protocol.state import About, AidName, ShownPerson, State, Uncovered, Waiting
from pinochle.session.viewer import Scene, Viewer
from pinochle.words.news import in_words, latest_news
from pinochle.words.voice import Voice

from . import board, felt, melds, scores
from .catching_up import since_own_turn
from .hand import held_cards
from .needs import needs
from .prompt import prompt
from .teaching import teaching

NO_CARDS: Uncovered = {
    "news": "",
    "since": [],
    "prompt": {"text": "", "detail": "", "buttons": [], "bids": [], "selection": None},
    "hand": [],
    "seats": [],
    "kitty": None,
    "stock": None,
    "trick": None,
    "lastTrick": None,
    "melds": [],
    "meldPoints": [],
    "summary": None,
    "teaching": "",
}


def present(scene: Scene, viewer: Viewer) -> State:
    view, voice = scene.view, scene.voice(viewer.preferences)
    return {
        **(NO_CARDS if viewer.covered_for else _uncovered(scene, viewer, voice)),
        "revision": scene.revision,
        "about": _about(scene, voice),
        "seat": viewer.seat,
        "cover": _person(viewer.covered_for, scene, voice) if viewer.covered_for else None,
        "waiting": _waiting(scene, viewer),
        "pause": "score" if scene.pause == "score" else "meld" if scene.pause else "",
        "phase": scene.phase,
        "handNumber": scene.hand_number,
        "begun": scene.has_moved,
        "over": scene.is_finished,
        "teams": board.teams(scene, viewer, voice),
        "contract": board.contract(scene, voice),
        "needs": needs(scene, viewer, voice),
        "auction": felt.calls(view, voice),
        "handsScored": scene.standing.hands,
        "finish": scores.finish(scene, voice),
        "aids": usable_aids(scene, viewer),
        "undoWarning": _undo_warning(scene, voice),
        "scores": scene.standing.scores,
        "winners": scene.standing.winners,
    }


def _uncovered(scene: Scene, viewer: Viewer, voice: Voice) -> Uncovered:
    view, preferences = scene.view, viewer.preferences
    meld_shown = preferences["meldPoints"] == "shown" and "meld" in usable_aids(scene, viewer)
    return {
        "news": latest_news(view, voice) if scene.has_news else "",
        "since": since_own_turn(scene, voice) if viewer.just_back else [],
        "prompt": prompt(scene, viewer, voice),
        "hand": held_cards(scene, preferences),
        "seats": felt.seats(scene, viewer, voice),
        "kitty": felt.kitty(view, voice),
        "stock": {"cards": view.stock + 1, "turned": view.turned} if view.stock else None,
        "trick": felt.trick(view, voice),
        "lastTrick": felt.last_trick(view, voice),
        "melds": melds.laid_down(view, voice),
        "meldPoints": melds.in_each_suit(view, voice) if meld_shown else [],
        "summary": scores.summary(scene, voice) if scene.pause == "score" else None,
        "teaching": teaching(scene, voice) if scene.kind == "lesson" else "",
    }


def _undo_warning(scene: Scene, voice: Voice) -> str:
    if not scene.undo_takes_back:
        return ""
    who = voice.who(*scene.undo_takes_back)
    if not scene.last_move:
        return voice.say(table.TAKES_BACK, who=who)
    return voice.say(table.ALSO_TAKES_BACK, who=who, move=in_words(scene.last_move, voice))


def _person(seat: Seat, scene: Scene, voice: Voice) -> ShownPerson:
    name, here = scene.people[seat], seat in scene.here
    return {"seat": seat, "name": name, "called": voice.name(seat), "here": here}


def _about(scene: Scene, voice: Voice) -> About:
    return {
        "rules": str(scene.view.rules),
        "preset": scene.view.rules.preset_name,
        "name": scene.name,
        "kind": scene.kind,
        "people": [_person(seat, scene, voice) for seat in scene.people],
        "competitive": scene.competitive,
        "practice": scene.practice,
        "daily": scene.daily,
        "oneHand": scene.is_one_hand,
        "unit": voice.say("{unit}"),
        "fingerprint": scene.fingerprint,
    }


def _waiting(scene: Scene, viewer: Viewer) -> Waiting:
    if viewer.covered_for:
        return "reveal"
    if scene.pause:
        return "others" if scene.waits_for_others else "continue"
    return "nobody" if scene.standing.end else "you" if scene.is_asked else "others"


def usable_aids(scene: Scene, viewer: Viewer) -> list[AidName]:
    if scene.competitive:
        return ["review"] if scene.is_finished else []
    view, seated = scene.view, bool(viewer.seat)
    under_way = seated and view.phase != "over"
    before_meld = view.phase in ("bid", "discard", "trump", "pass") and bool(view.hand)
    # By then the other devices have the seed, and so every deal.
    may_go_back = not (scene.is_apart and scene.standing.end)
    usable: dict[AidName, bool] = {
        "hint": scene.is_asked,
        "undo": scene.has_moved and may_go_back,
        "analyze": scene.is_asked and can_analyze(view),
        "meld": before_meld and melds.may_count(scene, viewer.preferences),
        "counter": under_way,
        "hands": under_way and len(scene.people) == 1,
        "replay": bool(view.events) and may_go_back,
        "review": True,
    }
    return [name for name, now in usable.items() if now]

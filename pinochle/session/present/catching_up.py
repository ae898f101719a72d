"""What a person missed while the screen was someone else's."""

from pinochle.engine.events import Event
from pinochle.engine.view import View
from pinochle.phrases import table
from pinochle.session.protocol.state import Happening
from pinochle.session.viewer import Scene
from pinochle.words.news import tell
from pinochle.words.score_sheet import headline
from pinochle.words.voice import Voice

# These name a seat that may not have moved.
_CONSEQUENCES = ("wins-bid", "kitty", "no-trump", "buried-trump", "trick", "draw")
_CALLS = ("bid", "pass")  # once the auction is over, its winner is enough
_ON_THE_TRICK = ("lead", "play")  # a finished trick shows its cards, and the rest are on the felt


def since_own_turn(scene: Scene, voice: Voice) -> list[Happening]:
    view, missed = scene.view, list[Happening]()
    own = [event for event in view.events if _is_move_by(event, view)]
    if not own and scene.last_result:
        score = voice.say(table.LAST_SCORE, headline=headline(scene.last_result, voice))
        missed.append({"text": score, "cards": ()})
    last_step = own[-1].step if own else -1
    for event in view.events:
        if event.step > last_step and _is_news(event, view) and (text := tell(event, view, voice)):
            missed.append({"text": text, "cards": event.cards if event.kind == "trick" else ()})
    return missed


def _is_news(event: Event, view: View) -> bool:
    if event.kind == "draw":  # the other's is seen only as the stock ends, and the prompt tells it
        return event.seat == view.seat
    return event.kind not in _ON_THE_TRICK + (_CALLS if view.declarer else ())


def _is_move_by(event: Event, view: View) -> bool:
    is_handed_over = event.kind == "give" and view.rules.pass_order == "together"
    if is_handed_over and event.seat != view.declarer:  # it was put down earlier
        return False
    return event.seat == view.seat and event.kind not in _CONSEQUENCES

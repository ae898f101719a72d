"""What a person missed while the screen was someone else's."""

from pinochle.engine.events import Event
from pinochle.engine.view import View
from pinochle.session.protocol.state import Happening
from pinochle.words.news import tell
from pinochle.words.voice import Voice

_CONSEQUENCES = ("wins-bid", "kitty", "trick", "draw")  # which name a seat that may not have moved
_CALLS = ("bid", "pass")  # once the auction is over, its winner is enough
_ON_THE_TRICK = ("lead", "play")  # a finished trick shows its cards, and the rest are on the felt


def since_own_turn(view: View, voice: Voice) -> list[Happening]:
    own = [at for at, event in enumerate(view.events) if _is_move_by(event, view.seat)]
    last_step = view.events[own[-1]].step if own else -1
    unsaid = _ON_THE_TRICK + (_CALLS if view.declarer else ())
    return [
        {"text": text, "cards": event.cards if event.kind == "trick" else ()}
        for event in view.events
        if event.step > last_step and event.kind not in unsaid
        if (text := tell(event, view, voice))
    ]


def _is_move_by(event: Event, seat: str) -> bool:
    return event.seat == seat and event.kind not in _CONSEQUENCES

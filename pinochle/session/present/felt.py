"""The seats, their calls, the kitty and the trick."""

from pinochle.engine.cards import in_order
from pinochle.engine.meld_bids import signals
from pinochle.engine.seating import Seat, starting_at
from pinochle.engine.tricks import Play, winning_place
from pinochle.engine.view import View
from pinochle.phrases import table
from pinochle.session.protocol.state import ShownCall, ShownKitty, ShownSeat, ShownTrick
from pinochle.session.viewer import Scene, Viewer
from pinochle.words.voice import Voice


def seats(scene: Scene, viewer: Viewer, voice: Voice) -> list[ShownSeat]:
    view, auction = scene.view, calls(scene.view, voice)
    side = view.side_of(view.seat) if view.seat in view.seats else ()

    def shown(seat: Seat) -> ShownSeat:
        partner = seat != view.seat and seat in side and seat in view.seats
        own_calls = [call for call in auction if call["seat"] == seat]
        # A plate has the name over these words, and "You" only on a screen for one.
        who = voice.who(seat) if len(scene.here) == 1 else voice._replace(you="").who(seat)
        return {
            "seat": seat,
            "name": voice.label(seat),
            "face": voice.face(seat),
            "own": seat == view.seat,
            "partner": partner,
            "computer": len(scene.people) > 1 and seat not in scene.people,
            "cards": view.hand_sizes.get(seat, 0),
            "tabled": in_order(each.card for each in view.tabled.get(seat, ())),
            "out": "" if seat in view.seats else voice.say(table.SITS_OUT, who=who),
            "dealer": seat == view.dealer,
            "declarer": seat == view.declarer,
            "turn": seat == view.to_act and not scene.pause,
            "call": _standing_call(own_calls, view.phase, partner, voice),
        }

    return list(map(shown, starting_at(viewer.facing, view.form.seating.seats)))


def _standing_call(
    made: list[ShownCall], phase: str, partner: bool, voice: Voice
) -> ShownCall | None:
    """A seat's last call, with what its first showed. Partner's matters until trump is named."""
    shows = made[0]["shows"] if made else ""
    if not made or not (phase == "bid" or (partner and shows and phase in ("discard", "trump"))):
        return None
    if shows and len(made) > 1:
        shows = voice.say(table.SHOWED, call=made[0]["call"], signal=shows)
    return {**made[-1], "shows": shows}


def calls(view: View, voice: Voice) -> list[ShownCall]:
    return [
        {
            "seat": seat,
            "name": voice.label(seat),
            "call": voice.points(amount) if amount else table.PASSED,
            "passed": not amount,
            "shows": voice.signal(signal) if signal else "",
        }
        for (seat, amount), signal in zip(view.calls, signals(view.bidding), strict=True)
    ]


def kitty(view: View, voice: Voice) -> ShownKitty | None:
    """While it matters: for whoever took it, until they have discarded."""
    name = voice.say(table.KITTY)
    if view.kitty_is_down:
        return {"cards": [""] * view.rules.kitty, "name": name, "caption": name}
    if not (view.kitty and view.declarer) or view.plays or view.discarded:
        return None
    caption = voice.say(table.TOOK_KITTY, who=voice.who(view.declarer))
    return {"cards": view.kitty, "name": name, "caption": caption}


def trick(view: View, voice: Voice) -> ShownTrick | None:
    """The one being played, or the one that the last card won."""
    if view.trick:
        return _shown(len(view.tricks), view.trick, "", view, voice)
    return last_trick(view, voice) if view.events and view.events[-1].kind == "trick" else None


def last_trick(view: View, voice: Voice) -> ShownTrick | None:
    if not view.tricks:
        return None
    return _shown(len(view.tricks) - 1, view.tricks[-1].plays, view.tricks[-1].winner, view, voice)


def _shown(
    number: int, plays: tuple[Play, ...], winner: Seat, view: View, voice: Voice
) -> ShownTrick:
    phrase = table.YOUR_TRICK if winner == voice.you else table.WHOSE_TRICK
    return {
        "number": number,
        "plays": [{"seat": seat, "name": voice.label(seat), "card": card} for seat, card in plays],
        "winning": plays[winning_place([card for _, card in plays], view.trump)].seat,
        "winner": winner,
        "caption": winner and voice.say(phrase, whose=voice.whose(winner)),
    }

"""The state that the table draws. Everything about the hand comes from the person's view."""

from .. import scoring
from ..cards import SUIT_NAMES
from ..meld import Meld, meld_of
from ..meld_bids import signals
from ..presets import PRESETS
from ..seats import Seat
from ..tricks import Play
from ..view import View
from ..voice import Voice
from . import scorepad
from .prompt import hand_cards, prompt
from .sitting import Sitting
from .wire import YOU, Json


def picture(sitting: Sitting) -> Json:
    game, view, voice = sitting.game, sitting.view, sitting.voice
    actions = sitting.hand.actions
    just_won = bool(view.tricks and not view.trick and actions[-1].kind == "play")
    auction = _auction(view, voice)
    return {
        "position": sitting.position,
        "save": sitting.save(),
        "rules": str(game.rules),
        "begun": sitting.begun,
        "title": sitting.name or PRESETS[game.rules.preset_name].title,
        "phase": game.phase,
        "handNumber": sitting.hand_number,
        "waiting": sitting.waiting,
        "pause": sitting.pause,
        "news": sitting.news,
        "prompt": prompt(sitting),
        "hand": hand_cards(sitting),
        "seats": [_seat(seat, sitting, view, auction) for seat in game.seats],
        "teams": scorepad.teams(sitting),
        "trump": view.trump,
        "facts": _facts(view, voice),
        "kitty": _kitty(view),
        "trick": _plays(view.tricks[-1].plays if just_won else view.trick, voice),
        "trickNumber": len(view.tricks) - just_won,
        "trickWinner": view.tricks[-1].winner if just_won else "",
        "lastTrick": _last_trick(view, voice),
        "auction": auction,
        "melds": melds(view, voice),
        "summary": scorepad.summary(sitting) if sitting.pause == "score" else None,
        "pad": scorepad.pad(sitting),
        "finish": scorepad.finish(sitting),
        "scores": game.scores,
        "winners": game.winners,
    }


def _seat(seat: Seat, sitting: Sitting, view: View, auction: list[Json]) -> Json:
    calls = [call for call in auction if call["seat"] == seat]
    shown = calls[0]["shows"] if calls else ""
    bidding = view.phase in ("bid", "discard", "trump")
    return {
        "seat": seat,
        "name": sitting.voice.who(seat),
        "partner": seat != YOU and seat in view.side_of(YOU),
        "cards": view.hand_sizes.get(seat, 0),
        "out": seat not in view.seats,
        "dealer": seat == view.dealer,
        "declarer": seat == view.declarer,
        "turn": seat == view.to_act and not sitting.pause,
        "call": calls[-1]["call"] if calls and bidding else "",
        "shows": "showed " * (len(calls) > 1) + shown if bidding and shown else "",
    }


def _facts(view: View, voice: Voice) -> list[Json]:
    high = view.bidding.high
    need = "–"
    if view.declarer and (view.phase in ("decide", "play") or view.tricks):
        declarers = view.sides[0]
        left = scoring.need(view.rules, view.bid, view.meld_shown(declarers))
        left -= sum(view.taken[seat] for seat in declarers)
        need = "Every trick" if view.moon else voice.points(left) if left > 0 else "Made"
    needs = f"{voice.team(view.sides[0])} need" if len(view.sides[0]) > 1 else "Bidder needs"
    return [
        {
            "label": "Trump",
            "value": SUIT_NAMES.get(view.trump, "–").capitalize(),
            "suit": view.trump,
        },
        {
            "label": "Bid",
            "value": f"{voice.points(high.amount)} {voice.who(high.seat)}" if high else "–",
        },
        {"label": needs if view.declarer else "Needed", "value": need},
    ]


def _kitty(view: View) -> list[str]:
    """The kitty's cards, with "" for one that is face down, while it matters."""
    if not view.declarer:
        return [""] * view.rules.kitty
    return list(view.kitty) if not view.plays else []


def _plays(plays: tuple[Play, ...], voice: Voice) -> list[Json]:
    return [{"seat": seat, "name": voice.who(seat), "card": card} for seat, card in plays]


def _last_trick(view: View, voice: Voice) -> Json | None:
    if not view.tricks:
        return None
    return {"plays": _plays(view.tricks[-1].plays, voice), "winner": view.tricks[-1].winner}


def _auction(view: View, voice: Voice) -> list[Json]:
    return [
        {
            "seat": seat,
            "name": voice.who(seat),
            "call": voice.points(amount) if amount else "Pass",
            "shows": voice.text(signal.words) if signal else "",
        }
        for (seat, amount), signal in zip(view.calls, signals(view.bidding), strict=True)
    ]


def meld_parts(meld: Meld, voice: Voice) -> list[Json]:
    return [
        {
            "name": part.name.partition(" in ")[0],
            "suit": part.cards[0][1] if part.key == "marriage" else "",
            "points": voice.points(part.points),
            "cards": part.cards,
        }
        for part in meld
    ]


def melds(view: View, voice: Voice) -> list[Json]:
    """Each seat's meld, once it has been counted."""
    if not view.melds and not (view.declarer and view.phase in ("decide", "play")):
        return []
    laid_out = []
    for seat in view.seats:
        meld, note = view.melds.get(seat), "No meld"
        if meld is None:
            minimum = scoring.meld_minimum(view.rules, seat in view.sides[0])
            if not minimum:
                continue  # in this form the seat does not meld
            note = f"Not shown: the side has under [{minimum}]"
            if seat == YOU:
                played = [card for player, card in view.plays if player == YOU]
                own = meld_of([*view.hand, *played], view.trump, view.rules).total
                note = f"Your [{own}] is not shown: the side has under [{minimum}]"
        laid_out.append(
            {
                "seat": seat,
                "name": voice.who(seat),
                "total": voice.points(meld.total if meld else 0),
                "cards": meld.cards if meld else (),
                "parts": meld_parts(meld or Meld(), voice),
                "note": "" if meld else voice.text(note),
            }
        )
    return laid_out

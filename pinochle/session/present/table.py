"""The state that the table draws. Everything about the hand comes from the person's view."""

from pinochle.engine.cards import SUIT_NAMES, in_order
from pinochle.engine.dealing import fingerprint
from pinochle.engine.forms import form_of
from pinochle.engine.game import deals_fit_seed
from pinochle.engine.meld_bids import signals
from pinochle.engine.seating import Seat
from pinochle.engine.tricks import Play
from pinochle.engine.view import View
from pinochle.rules.presets import PRESETS
from pinochle.session import aids
from pinochle.session.host import Sitting
from pinochle.session.lesson import teaching
from pinochle.session.protocol import YOU, Json
from pinochle.session.statistics import tally as statistics
from pinochle.words.voice import Voice

from . import scores as scorepad
from .hand import hand_cards
from .melds import melds
from .prompt import prompt


def picture(sitting: Sitting) -> Json:
    game, view, voice = sitting.game, sitting.view, sitting.voice
    actions = sitting.hand.actions
    just_won = bool(view.tricks and not view.trick and actions[-1].kind == "play")
    auction = _auction(view, voice)
    offered = _aids(sitting, view)
    shown = "meld" in offered and sitting.settings.get("meldPoints") == "shown"
    meld_points = aids.meld(sitting) if shown else []
    return {
        "position": sitting.position,
        "save": sitting.save(),
        "rules": str(game.rules),
        "begun": sitting.begun,
        "over": sitting.is_finished,
        "unit": "chips" if voice.chips else "points",
        "title": sitting.details["name"] or PRESETS[game.rules.preset_name].title,
        "phase": game.phase,
        "handNumber": sitting.hand_number,
        "waiting": sitting.waiting,
        "pause": sitting.pause.removeprefix("last-"),
        "news": sitting.news,
        "prompt": prompt(sitting),
        "hand": hand_cards(sitting),
        "seats": [_seat(seat, sitting, view, auction) for seat in game.seats],
        "teams": scorepad.teams(sitting),
        "trump": view.trump,
        "facts": _facts(view, voice) + _progress(view),
        "kitty": _kitty(view),
        "kittyName": sitting.hand.KITTY.capitalize(),
        "stock": {"cards": view.stock + 1, "turned": view.turned} if view.stock else None,
        "trick": _plays(view.tricks[-1].plays if just_won else view.trick, voice),
        "trickNumber": len(view.tricks) - just_won,
        "trickWinner": view.tricks[-1].winner if just_won else "",
        "lastTrick": _last_trick(view, voice),
        "auction": auction,
        "melds": melds(view, voice),
        "summary": scorepad.summary(sitting) if sitting.pause == "score" else None,
        "pad": scorepad.pad(sitting),
        "finish": scorepad.finish(sitting),
        "aids": offered,
        "meldPoints": meld_points,
        "teaching": teaching(sitting),
        "fingerprint": fingerprint(game.seed) if deals_fit_seed(game) else "",
        "tally": statistics.tally(sitting) if sitting.hand.is_over or not sitting.news else None,
        "scores": game.scores,
        "winners": game.winners,
    }


def _aids(sitting: Sitting, view: View) -> list[str]:
    """Those that can be used now."""
    if sitting.details["competitive"]:
        return ["review"] * sitting.game.is_over
    yours, under_way = sitting.waiting == "you", not sitting.hand.is_over
    before_meld = view.phase in ("bid", "discard", "trump", "pass") and bool(view.hand)
    usable = {
        "hint": yours,
        "undo": bool(aids.undo_point(sitting)),
        "analyze": yours and view.phase in ("bid", "discard", "trump"),
        "meld": before_meld and sitting.counts_meld,
        "counter": under_way,
        "hands": under_way,
        "replay": bool(sitting.hand.actions),
        "review": True,
    }
    return [name for name, now in usable.items() if now]


def _seat(seat: Seat, sitting: Sitting, view: View, auction: list[Json]) -> Json:
    calls = [call for call in auction if call["seat"] == seat]
    shown = calls[0]["shows"] if calls else ""
    earlier = f"{calls[0]['call']} showed " if len(calls) > 1 else ""
    partner = seat != YOU and {seat, YOU} <= set(view.side_of(YOU)) & set(view.seats)
    # What partner showed still matters when trump is named.
    bidding = view.phase == "bid" or (
        partner and bool(shown) and view.phase in ("discard", "trump")
    )
    return {
        "seat": seat,
        "name": sitting.voice.who(seat),
        "partner": partner,
        "cards": view.hand_sizes.get(seat, 0),
        "tabled": in_order(each.card for each in view.tabled.get(seat, ())),
        "out": "" if seat in view.seats else "sit out" if seat == YOU else "sits out",
        "dealer": seat == view.dealer,
        "declarer": seat == view.declarer,
        "turn": seat == view.to_act and not sitting.pause,
        "call": calls[-1]["call"] if calls and bidding else "",
        "shows": earlier + shown if bidding and shown else "",
    }


def _facts(view: View, voice: Voice) -> list[Json]:
    name = SUIT_NAMES.get(view.trump, "–").capitalize()
    trump = {"label": "Trump", "value": name, "suit": view.trump}
    if not form_of(view.rules).BIDS:
        return [
            trump,
            {"label": "Stock", "value": f"{view.stock + 1} cards" if view.stock else "Gone"},
            {"label": "Playing to", "value": voice.points(view.standing.target)},
        ]
    high = view.bidding.high
    need = "–"
    if view.declarer and (view.phase in ("decide", "play") or view.tricks):
        left = view.tricks_needed
        need = "Every trick" if view.moon else voice.points(left) if left > 0 else "Made"
    needs = f"{voice.team(view.sides[0])} need" if len(view.sides[0]) > 1 else "Bidder needs"
    return [
        trump,
        {
            "label": "Bid",
            "value": f"{voice.points(high.amount)} {voice.who(high.seat)}" if high else "–",
        },
        {
            "label": "The bid is" if need == "Made" else needs if view.declarer else "Needed",
            "value": need,
        },
    ]


def _progress(view: View) -> list[Json]:
    number, rules = view.standing.hands + 1, view.rules
    if rules.game_over != "hands" or number == rules.hands == 1:
        return []
    value = f"{number} of {rules.hands}" if number <= rules.hands else "Tie-break"
    return [{"label": "Hand", "value": value}]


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

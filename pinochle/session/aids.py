"""The aids. A competitive game refuses them, and any other is marked as aided by them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, wraps
from typing import Concatenate, ParamSpec, TypeVar

from pinochle.coach.analysis import Analysis, Analyst
from pinochle.coach.counter import deductions, still_out
from pinochle.coach.hints import Hint, advise, second_look
from pinochle.engine.actions import LegalActions, read_action
from pinochle.engine.bidding import bids_from
from pinochle.engine.cards import RANKS, SUIT_NAMES, SUITS, full_deck, in_order
from pinochle.engine.forms.hand import Hand
from pinochle.engine.meld import meld_of
from pinochle.errors import PinochleError, listed
from pinochle.words.news import in_words
from pinochle.words.voice import Voice

from .host import Sitting
from .present.melds import meld_parts
from .protocol import YOU, Json

P = ParamSpec("P")
T = TypeVar("T")
LISTED_BIDS = 4  # times the lowest
CHART_BIDS = 16
CHART_SPAN = 1.2  # of a hand's trick points, past the lowest bid open


def aid(
    use: Callable[Concatenate[Sitting, P], T],
) -> Callable[Concatenate[Sitting, P], T]:
    @wraps(use)
    def allowed(sitting: Sitting, /, *arguments: P.args, **keywords: P.kwargs) -> T:
        if sitting.details["competitive"]:
            raise PinochleError("There are no aids in a competitive game.")
        answer = use(sitting, *arguments, **keywords)
        sitting.details["aided"] = True
        return answer

    return allowed


def _check_turn(sitting: Sitting) -> None:
    if sitting.waiting != "you":
        raise PinochleError("It is not your turn.")


def _shown(hint: Hint, sitting: Sitting) -> Json:
    voice = sitting.voice
    show = voice.points if sitting.hand.BIDS else voice.gain
    return {
        "action": hint.action,
        "cards": hint.action.cards,
        "reason": hint.reason,
        "estimates": {action: show(round(points)) for action, points in hint.estimates.items()},
    }


@aid
def hint(sitting: Sitting) -> Json:
    _check_turn(sitting)
    view = sitting.view
    if sitting.details["lesson"] and (plays := view.legal_actions.of_kind("play")):
        view = replace(view, legal_actions=LegalActions(plays))  # a beginner plays every trick
    return _shown(advise(sitting.player(view), view, sitting.voice), sitting)


@aid
def check(sitting: Sitting, action: str) -> Json | None:
    """The hint, if it is clearly better than the move that the person is about to make."""
    _check_turn(sitting)
    view = sitting.view
    if action not in view.legal_actions:
        return None
    move, voice = read_action(action), sitting.voice
    if not (found := second_look(sitting.player(view), view, move, voice)):
        return None
    objection = f"“{in_words(move, view.rules, voice)}” would cost {found.cost}."
    return _shown(replace(found.better, reason=f"{objection} {found.better.reason}"), sitting)


@aid
def meld(sitting: Sitting) -> list[Json]:
    """The hand's meld for each possible trump."""
    view, voice = sitting.view, sitting.voice
    melds = {suit: meld_of(view.hand, suit, view.rules) for suit in view.trump or SUITS}
    return [
        {"suit": suit, "total": voice.points(meld.total), "parts": meld_parts(meld, voice)}
        for suit, meld in melds.items()
    ]


@aid
def counter(sitting: Sitting) -> Json:
    view, voice = sitting.view, sitting.voice
    played, out = Counter(play.card for play in view.plays), Counter(still_out(view))
    ranks = [rank for rank in reversed(RANKS) if rank + "S" in full_deck(view.rules.deck)]
    return {
        "ranks": ranks,
        "suits": [
            {
                "suit": s,
                "out": [out[r + s] for r in ranks],
                "played": [played[r + s] for r in ranks],
            }
            for s in SUITS
        ],
        "seats": [
            {
                "name": voice.who(seat),
                "cards": known.holds,
                "note": f"Out of {listed(SUIT_NAMES[s] for s in known.voids)}."
                if known.voids
                else "",
            }
            for seat, known in deductions(view).items()
        ],
    }


@lru_cache(maxsize=1)
def _chart(sitting: Sitting, position: str) -> tuple[Analyst, tuple[int, ...], dict[int, Analysis]]:
    view = sitting.view
    analyst, bids = (
        Analyst(view),
        bids_from(view.rules, view.bid + (view.phase == "bid")) or (view.bid,),
    )
    near = [each for each in bids if each <= bids[0] + CHART_SPAN * view.rules.hand_points]
    return analyst, bids, {each: analyst.at(each) for each in near[:: -(-len(near) // CHART_BIDS)]}


@aid
def analysis(sitting: Sitting, action: str = "") -> Json:
    """The chance of one bid, and a chart of those from the lowest that is open."""
    if sitting.hand.is_over or not sitting.hand.BIDS:
        raise PinochleError("There is no bid to analyze.")
    voice, (analyst, bids, charted) = sitting.voice, _chart(sitting, sitting.position)
    found = analyst.at(bid := read_action(action).amount if action else bids[0])
    return {
        "bid": bid,
        "bids": [
            [each, voice.points(each)] for each in bids if each <= max(bid, LISTED_BIDS * bids[0])
        ],
        "text": voice.text(
            f"[{bid}] makes {found.chance:.0%} of the time, best in {SUIT_NAMES[found.trump]}."
        ),
        "axis": [[each, voice.points(each)] for each in charted],
        "curves": [
            {
                "suit": s,
                "chance": f"{found.by_suit[s]:.0%}",
                "chances": [c.by_suit[s] for c in charted.values()],
            }
            for s in SUITS
        ],
    }


@aid
def all_hands(sitting: Sitting) -> list[Json]:
    return [held for held in face_up(sitting.hand, sitting.voice) if held["seat"] != YOU]


def face_up(hand: Hand, voice: Voice) -> list[Json]:
    """Every hand, and the kitty until it is taken."""
    piles = {seat: (voice.who(seat), hand.held[seat]) for seat in "NEWS" if seat in hand.seats}
    if hand.phase == "bid" and "kitty" in hand.deal.piles:
        piles["kitty"] = hand.KITTY.capitalize(), hand.deal.piles["kitty"]
    return [
        {"seat": seat, "name": name, "cards": in_order(cards)}
        for seat, (name, cards) in piles.items()
    ]


@aid
def undo(sitting: Sitting) -> None:
    if not (decision := undo_point(sitting)):
        raise PinochleError("There is nothing to undo.")
    sitting.go_back(*decision)


def undo_point(sitting: Sitting) -> tuple[int, int] | None:
    """The person's last decision. A card that was played for them was none."""
    return sitting.last_decision(forced_cards=not sitting.settings.get("playForced"))


@aid
def replay_hand(sitting: Sitting) -> None:
    sitting.go_back(sitting.hand_number, 0)

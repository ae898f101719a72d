"""What each side still needs: to make its bid, to save its meld, or to go out."""

from typing import NamedTuple

from pinochle.engine.scoring.points import trick_minimum
from pinochle.engine.seating import Side
from pinochle.engine.view import View
from pinochle.phrases import Subject, table
from pinochle.session.protocol.state import ShownNeed
from pinochle.session.viewer import Scene, Viewer
from pinochle.words.voice import Voice

from .board import counts_tricks, teams_in_order


class Aim(NamedTuple):
    phrase: str
    need: int  # in trick points
    meld: int  # that counts towards it
    tricks: int
    detail: str


def needs(scene: Scene, viewer: Viewer, voice: Voice) -> list[ShownNeed]:
    view = scene.view
    if view.phase not in ("decide", "play") and not view.tricks:
        return []
    shown = list[ShownNeed]()
    on_the_board = [seat for team in teams_in_order(scene) for seat in team]
    for side in sorted(view.sides, key=lambda side: min(map(on_the_board.index, side))):
        meld, tricks = view.meld_shown(side), sum(view.taken[seat] for seat in side)
        if not view.declarer:
            aim = _to_go_out(view, side, meld, tricks if counts_tricks(view, viewer) else None)
        elif view.declarer in side:
            aim = _to_make(view, meld, tricks)
        elif view.form.defenders_meld:
            aim = _to_save(view, side, meld, tricks)
        else:
            continue
        whole = aim.meld + aim.tricks + max(aim.need, 0) or 1
        facts = {"meld": meld, "tricks": tricks, "points": meld + tricks, "need": aim.need}
        facts["least"] = trick_minimum(view.rules, declaring=True)
        shown.append(
            {
                "seats": side,
                "text": voice.say(aim.phrase, who=_subject(side, view, voice), **facts),
                "detail": voice.say(aim.detail, **facts),
                "meld": 100 * aim.meld // whole,
                "tricks": 100 * aim.tricks // whole,
            }
        )
    return shown


def _subject(side: Side, view: View, voice: Voice) -> Subject:
    """Two people's names would not fit."""
    if len(side) > 1 and not voice.we:
        return Subject(table.BIDDERS if view.declarer in side else table.DEFENDERS)
    subject = Subject(voice.team(side))
    subject.is_one = len(side) == 1 and (voice.shared or side[0] != voice.you)
    return subject


def _to_make(view: View, meld: int, tricks: int) -> Aim:
    need, rules = view.tricks_needed, view.rules
    if view.moon:
        is_on = all(trick.winner in view.sides[0] for trick in view.tricks)
        phrase = table.NEEDS_EVERY_TRICK if is_on else table.MISSED_MOON
        return Aim(phrase, rules.hand_points - tricks, 0, tricks, table.ONLY_TRICKS)
    if need > 0:  # only the bidder knows what the discards are worth
        is_bound = rules.kitty and rules.kitty_counts and view.seat != view.declarer
        phrase = table.NEEDS_AT_MOST if is_bound else table.NEEDS_MORE
    else:
        phrase = table.NEEDS_A_TRICK if view.needs_a_trick else table.HAS_MADE
    # Where the minimum is what must be reached, meld and tricks would seem not to add up.
    if trick_minimum(rules, declaring=True) > max(view.bid - meld, tricks):
        return Aim(phrase, need, meld, tricks, table.OF_THE_MINIMUM)
    detail = table.WITH_DISCARDS if view.discards_score else table.MELD_AND_TRICKS
    return Aim(phrase, need, meld, tricks, detail)


def _to_save(view: View, side: Side, meld: int, tricks: int) -> Aim:
    rules, need = view.rules, trick_minimum(view.rules, declaring=False) - tricks
    has_a_trick = any(trick.winner in side for trick in view.tricks)
    if meld and rules.save_meld == "trick" and not has_a_trick:
        return Aim(table.NEEDS_A_TRICK, 1, 0, 0, table.TO_SAVE)
    if need > 0 and meld:
        return Aim(table.NEEDS_TO_SAVE, need, 0, tricks, table.MELD_AND_TRICKS)
    if need > 0 and rules.unsaved_meld == "nothing":
        return Aim(table.NEEDS_TO_SCORE, need, 0, tricks, table.ONLY_TRICKS)
    had_to_save = meld and (rules.save_meld == "trick" or trick_minimum(rules, declaring=False))
    phrase = table.HAS_SAVED if had_to_save else table.HAS
    return Aim(phrase, 0, meld, tricks, table.MELD_AND_TRICKS)


def _to_go_out(view: View, side: Side, meld: int, tricks: int | None) -> Aim:
    """`tricks` are None where they go uncounted."""
    banked = view.scores[side[0]] + meld
    need = view.standing.target - banked - (tricks or 0)
    detail = table.ONLY_MELD if tricks is None else table.MELD_AND_TRICKS
    phrase = table.NEEDS_AT_MOST if tricks is None else table.NEEDS_MORE
    return Aim(phrase if need > 0 else table.HAS_ENOUGH, need, banked, tricks or 0, detail)

"""The daily deals. Each hand stands alone, at no score, so that par is the same for everyone."""

from pinochle.phrases import contests, fill
from pinochle.rules import Rules
from pinochle.session.people import read_persons_name, usual_seat
from pinochle.session.protocol.contests import DailyLine, DailySheet, Mark
from pinochle.session.protocol.saved import DailyHand, Save
from pinochle.words.voice import Voice, voice_for

from .moves import played_through
from .terms import DAILY_RULES, daily_seed


def daily_save(hand: DailyHand, moves: str, name: str, is_first_try: bool) -> Save:
    """A hint is level 6's own move, so the try that counts has no aids."""
    history = played_through(Rules.preset(DAILY_RULES[hand["deck"]]), daily_seed(hand), [moves])
    seat, first = usual_seat(history.ledger.form.seating), history.hands[0]
    return {
        "record": history.to_json(),
        "pause": "score" if first.is_over else "meld" if first.has_just_melded else "",
        "name": "",
        "kind": "daily",
        "people": [{"seat": seat, "name": read_persons_name(name), "aided": False}],
        "competitive": is_first_try,
        "practice": not is_first_try,
        "level": "",
    }


def against_par(points: int, voice: Voice) -> str:
    phrase = contests.OVER_PAR if points > 0 else contests.UNDER_PAR if points else contests.AT_PAR
    return voice.say(phrase, points=voice.score(abs(points)))


def daily_sheet(deck: str, marks: list[Mark | None], style: str) -> DailySheet:
    """What is shared says nothing of the cards, the bid or the score."""
    voice = voice_for(Rules.preset(DAILY_RULES[deck]), style)
    leads = [mark["own"] - mark["par"] for mark in marks if mark]
    if len(leads) < len(marks):
        return {"lines": [_line(mark, voice) for mark in marks], "total": "", "shared": ""}
    total = against_par(sum(leads), voice)
    squares = "".join(contests.SQUARES[(lead > 0) - (lead < 0) + 1] for lead in leads)
    shared = fill(contests.SHARED, squares=squares, total=total)
    return {"lines": [_line(mark, voice) for mark in marks], "total": total, "shared": shared}


def _line(mark: Mark | None, voice: Voice) -> DailyLine | None:
    if not mark:
        return None
    lead = mark["own"] - mark["par"]
    return {
        "verdict": against_par(lead, voice),
        "detail": voice.say(
            contests.OWN_AND_PAR, own=voice.gain(mark["own"]), par=voice.gain(mark["par"])
        ),
        "lead": lead,
    }

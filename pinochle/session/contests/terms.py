"""What makes a daily deal or a challenge the same for everyone who plays it."""

import re
from typing import NotRequired, TypedDict, cast

from pinochle.engine.history import History
from pinochle.errors import PinochleError, refusal
from pinochle.phrases import contests
from pinochle.session import packing
from pinochle.session.computers import MASTER, USUAL_LINEUP
from pinochle.session.protocol.checking import check
from pinochle.session.protocol.choices import Lineup
from pinochle.session.protocol.saved import HANDS_A_DAY, DailyHand

_DAY = "[0-9]{4}-[01][0-9]-[0-3][0-9]"
DAILY_RULES = {"single": "single-deck", "double": "double-deck"}
DAILY_LINEUP: Lineup = {**USUAL_LINEUP, "level": MASTER["play"]}


def daily_seed(hand: DailyHand) -> str:
    """The first is the first release's deal of the day."""
    day, deck, number = hand["day"], hand["deck"], hand["number"]
    if not re.fullmatch(_DAY, day) or not 1 <= number <= HANDS_A_DAY:
        raise refusal(contests.NO_SUCH_DAILY)
    return f"day {day}" if (deck, number) == ("single", 1) else f"day {day} {deck} {number}"


def daily_hand_of(history: History) -> DailyHand | None:
    """Nothing for the first release's, which was a game of one hand."""
    found = re.fullmatch(rf"day ({_DAY})(?: (single|double) ([1-3]))?", history.seed)
    if (
        not found
        or not history.deals_fit_seed
        or history.starting_score
        or str(history.rules) != DAILY_RULES[found[2] or "single"]
    ):
        return None
    return {
        "day": found[1],
        "deck": "double" if found[2] == "double" else "single",
        "number": int(found[3] or 1),
    }


class Challenge(TypedDict):
    """`hand` is the one deal to be played, or 0 for the whole game. `moves` are all that were made in each
    hand up to there. `deals` are given, as a record has them, only where the seed would not deal them."""

    rules: str
    seed: str
    deals: list[dict[str, str]]
    moves: list[str]
    hand: int
    seat: str
    name: str
    competitive: bool
    aided: bool
    level: int
    aggressiveness: int
    passing: str
    leadback: bool
    start: NotRequired[dict[str, int]]  # the score, if the game began at one


def write_challenge(challenge: Challenge) -> str:
    fields = dict(challenge)
    code = packing.pack([fields[name] for name in Challenge.__annotations__ if name in fields])
    if len(code) > packing.LONGEST_CODE:
        raise refusal(contests.TOO_LONG)
    return code


def read_challenge(code: str) -> Challenge:
    if packing.is_newer(code):
        raise refusal(contests.NEWER_CHALLENGE)
    try:
        fields = dict(zip(Challenge.__annotations__, packing.unpack(code), strict=False))
        check(Challenge, fields, "")
    except (TypeError, PinochleError):
        raise refusal(contests.BAD_CHALLENGE) from None
    challenge = cast(Challenge, fields)
    if not challenge["moves"] or challenge["hand"] not in (0, len(challenge["moves"])):
        raise refusal(contests.BAD_CHALLENGE)
    return challenge


def lineup_of(challenge: Challenge) -> Lineup:
    return {
        **USUAL_LINEUP,
        "level": challenge["level"],
        "aggressiveness": challenge["aggressiveness"],
        "passing": challenge["passing"],
        "leadback": challenge["leadback"],
    }

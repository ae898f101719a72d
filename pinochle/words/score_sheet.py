"""A scored hand in words: what happened, and why anything was lost."""

from collections.abc import Iterator

from pinochle.engine.results import End, Result, SideResult, Standing
from pinochle.engine.scoring import chips, points
from pinochle.phrases import names, scores
from pinochle.rules import Rules

from .voice import Voice

Notes = Iterator[tuple[SideResult, str]]


def headline(result: Result, voice: Voice) -> str:
    first = result.sides[0].seats
    declarer = voice.who(result.declarer or first[0])
    return voice.say(
        scores.HEADLINES[result.outcome],
        who=voice.who(*first),
        declarer=declarer,
        verb=voice.verb("surrender", declarer),
        bid=result.bid,
        trump=names.SUITS[result.trump],
    )


def notes(result: Result, rules: Rules, voice: Voice) -> Notes:
    """A sentence for everything that a side's score does not simply add up to."""
    if result.declarer:
        yield from {"points": _on_points, "chips": _on_chips}[voice.unit](result, rules, voice)


def why_over(end: End, standing: Standing, rules: Rules, voice: Voice) -> str:
    facts = {"hands": standing.hands, "target": standing.target, "sets": rules.set_limit}
    if not end.side:
        return voice.say(scores.ENDS[end.why], **facts)
    who, count = voice.who(*end.side), standing.scores[end.side[0]]
    return voice.say(scores.ENDS[end.why], who=who, count=count, depth=-standing.target, **facts)


def _on_points(result: Result, rules: Rules, voice: Voice) -> Notes:
    for side in result.sides:
        declaring = side is result.sides[0]
        if side.meld and not points.eligible(rules, side.meld, declaring):
            least = points.meld_minimum(rules, declaring)
            yield side, voice.say(scores.TOO_LITTLE_MELD, meld=side.meld, least=least)
        least = points.trick_minimum(rules, declaring)
        if result.was_played and side.tricks < least:
            phrase = scores.TOO_FEW_TRICKS[rules.unsaved_meld]
            yield side, voice.say(phrase, tricks=side.tricks, least=least)
        if note := (_on_declarers if declaring else _on_defenders)(result, rules, voice):
            yield side, note


def _on_declarers(result: Result, rules: Rules, voice: Voice) -> str:
    side, phrase = result.sides[0], scores.CONTRACTS.get(result.outcome, "")
    total = points.side_total(rules, side.meld, side.tricks, declaring=True)
    if result.outcome == "set" and not total:
        phrase = scores.SET_WITH_NOTHING
    elif result.forfeit:
        phrase = scores.GAME_LOST
    moon = points.moon_value(rules)
    return voice.say(phrase, bid=result.bid, total=total, short=result.bid - total, moon=moon)


def _on_defenders(result: Result, rules: Rules, voice: Voice) -> str:
    if result.outcome not in ("surrendered", "no-marriage"):
        return ""
    if rules.surrender_award == "nothing":
        return scores.NO_AWARD
    return voice.say(scores.BONUS, bonus=rules.surrender_bonus) if rules.surrender_bonus else ""


def _on_chips(result: Result, rules: Rules, voice: Voice) -> Notes:
    bidder, others = result.sides
    doubled = chips.is_doubled(rules, result.trump) and result.outcome != "surrendered"
    by_meld = result.outcome == "made" and not result.was_played
    worth = scores.WORTH_DOUBLED if doubled else scores.WORTH
    happened = scores.MADE_BY_MELD if by_meld else scores.CHIPS[result.outcome]
    value, short = chips.chip_value(result.bid), result.bid - bidder.meld - bidder.tricks
    facts = {"bid": result.bid, "value": value, "short": short, "chips": abs(others.score)}
    yield bidder, voice.say(f"{worth} {happened}", **facts)

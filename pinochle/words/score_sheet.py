"""A scored hand in words: what happened, and why anything was lost."""

from collections.abc import Iterator

from pinochle.engine.results import SURRENDERS, End, Result, SideResult, Standing
from pinochle.engine.scoring import Facts, chips, ending, points
from pinochle.engine.seating import Side
from pinochle.phrases import names, scores
from pinochle.rules import Rules

from .voice import Voice

Notes = Iterator[tuple[SideResult, str]]


def headline(result: Result, voice: Voice) -> str:
    first = result.sides[0].seats
    declarer = voice.who(result.declarer or first[0])
    suit = names.SUITS.get(result.trump)  # a score pad need not have been told
    return voice.say(
        scores.NO_TRUMP if _named_no_trump(result) else scores.HEADLINES[result.outcome],
        who=voice.who(*first),
        declarer=declarer,
        verb=voice.verb("surrender", declarer),
        bid=result.bid,
        in_trump=voice.say(scores.IN_TRUMP, trump=suit) if suit else "",
    )


def _named_no_trump(result: Result) -> bool:
    return result.outcome == "no-marriage" and not result.trump


def notes(result: Result, rules: Rules, voice: Voice) -> Notes:
    """A sentence for everything that a side's score does not simply add up to."""
    if result.declarer:
        yield from {"points": _on_points, "chips": _on_chips}[voice.unit](result, rules, voice)


def counted(result: Result, rules: Rules, voice: Voice) -> dict[Side, int]:
    """How much of each side's meld and tricks counts."""
    if result.declarer and result.was_played and voice.unit == "points":
        facts = _facts_of(result)
        return {s.seats: points.side_total(rules, facts, at) for at, s in enumerate(result.sides)}
    return {side.seats: side.meld + side.tricks for side in result.sides}


def why_over(end: End, standing: Standing, rules: Rules, voice: Voice) -> str:
    facts = {"hands": standing.hands, "target": standing.target, "sets": rules.set_limit}
    if not end.side:
        return voice.say(scores.ENDS[end.why], **facts)
    who, count = voice.who(*end.side), standing.scores[end.side[0]]
    depth = ending.losing_depth(rules, standing.target)
    return voice.say(scores.ENDS[end.why], who=who, count=count, depth=depth, **facts)


def _facts_of(result: Result) -> Facts:
    _, melds, tricks, _ = zip(*result.sides, strict=True)
    took = tuple(side.seats[0] not in result.trickless for side in result.sides)
    return Facts(melds, tricks, took=took)


def _on_points(result: Result, rules: Rules, voice: Voice) -> Notes:
    for side in result.sides:
        declaring = side is result.sides[0]
        too_little = side.meld < points.meld_minimum(rules, declaring)
        if too_little and (side.meld or (declaring and result.outcome == "board-set")):
            least = points.meld_minimum(rules, declaring)
            yield side, voice.say(scores.TOO_LITTLE_MELD, meld=side.meld, least=least)
        least, is_paid = points.trick_minimum(rules, declaring), side.score > 0  # as for a set
        if result.was_played and side.tricks < least:
            phrase = scores.UNSAVED[rules.unsaved_meld]
            if is_paid and rules.unsaved_meld == "nothing":
                phrase = scores.NEITHER_SAVED
            why = scores.TOO_FEW_TRICKS if side.tricks else scores.NO_POINTS
            yield side, voice.say(phrase, why=voice.say(why, tricks=side.tricks, least=least))
        if rules.save_meld == "trick" and side.seats[0] in result.trickless:
            yield side, scores.NO_TRICK_FOR_MELD if is_paid else scores.NO_TRICK
        for note in (_on_declarers if declaring else _on_defenders)(result, rules, voice):
            yield side, note


def _on_declarers(result: Result, rules: Rules, voice: Voice) -> Iterator[str]:
    lost = rules.hand_points - sum(side.tricks for side in result.sides)
    if result.was_played and lost:
        yield voice.say(scores.DISCARDS_LOST, lost=lost)
    total, moon = points.side_total(rules, _facts_of(result), 0), points.moon_value(rules)
    if phrase := _on_the_contract(result, rules, total):
        yield voice.say(phrase, bid=result.bid, total=total, short=result.bid - total, moon=moon)


def _on_the_contract(result: Result, rules: Rules, total: int) -> str:
    if result.forfeit:
        return scores.GAME_LOST
    if _named_no_trump(result):
        return f"{scores.NO_MARRIAGE_AT_ALL} {scores.SET_WITH_NOTHING[rules.set_penalty]}"
    if result.outcome == "set" and not total:
        return scores.SET_WITH_NOTHING[rules.set_penalty]
    if result.outcome == "made":
        return scores.JUST_THE_BID if result.sides[0].score < total else ""
    is_free = result.is_set and rules.set_penalty == "nothing"
    return (scores.FREE_SETS if is_free else scores.CONTRACTS)[result.outcome]


def _on_defenders(result: Result, rules: Rules, voice: Voice) -> Iterator[str]:
    award = points.set_award(rules, result.bid) if result.is_set else 0
    if result.outcome not in SURRENDERS:
        if result.is_set and rules.set_bonus:
            yield voice.say(scores.SET_BONUS, bonus=rules.set_bonus)
    elif rules.surrender_award == "nothing":
        yield scores.NO_MELD_AWARD if award else scores.NO_AWARD
    elif rules.surrender_bonus:
        yield voice.say(scores.BONUS, bonus=rules.surrender_bonus)
    if award:
        yield voice.say(scores.SET_AWARD, bid=award)


def _on_chips(result: Result, rules: Rules, voice: Voice) -> Notes:
    bidder, others = result.sides
    doubled = chips.is_doubled(rules, result.trump) and result.outcome != "surrendered"
    by_meld = result.outcome == "made" and not result.was_played
    worth = scores.WORTH_DOUBLED if doubled else scores.WORTH
    happened = scores.MADE_BY_MELD if by_meld else scores.CHIPS[result.outcome]
    value, short = chips.chip_value(rules, result.bid), result.bid - bidder.meld - bidder.tricks
    facts = {"bid": result.bid, "value": value, "short": short, "chips": abs(others.score)}
    yield bidder, voice.say(f"{worth} {happened}", **facts)

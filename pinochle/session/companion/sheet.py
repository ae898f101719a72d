"""A score pad as it is drawn."""

from pinochle.engine.ledger import Ledger
from pinochle.engine.pad.entries import Entry, result_of
from pinochle.engine.pad.melds import named_melds
from pinochle.engine.pad.pages import SEATS, Pages
from pinochle.phrases import capitalised, pad, scores
from pinochle.session.present.arithmetic import Reckoning
from pinochle.session.protocol.companion import NamedMeld, PadDraft, PadSheet, SheetHand
from pinochle.words import score_sheet
from pinochle.words.voice import Voice

from .drafts import draft_of
from .teams import voice_of, whose_deal


def sheet_of(pages: Pages, style: str) -> PadSheet:
    voice = voice_of(pages, style)
    ledgers = [pages.start, *(each.after for each in pages.scored)]
    standing = ledgers[-1].standing
    blank: PadDraft = {
        "style": voice.style,
        "bidder": None,
        "trump": "",
        "figures": {},
        "exact": [],
        "marks": [],
    }
    goal = scores.GOALS[pages.rules.game_over]
    why = _why_over(pages, voice)
    if len(pages.scored) < len(pages.entries):
        why = voice.say(pad.LATER_HANDS, why=why, number=len(pages.scored))
    return {
        "pad": pages.to_json(),
        "preset": pages.rules.preset_name,
        "teams": [name for _, name in voice.people],
        "scores": list(map(voice.score, pages.scores)),
        "goal": voice.say(goal, target=standing.target, hands=pages.rules.hands),
        "dealer": "" if standing.end else whose_deal(pages, voice),
        "winner": voice.say(scores.WINS, who=voice.who(*standing.winners)) if standing.end else "",
        "why": why,
        "hasBidding": pages.start.form.has_bidding,
        "hands": [
            _hand(at + 1, entry, ledgers[min(at, len(pages.scored))], voice)
            for at, entry in enumerate(pages.entries)
        ],
        "blank": blank,
        "melds": _melds(pages, voice),
    }


def _melds(pages: Pages, voice: Voice) -> list[NamedMeld]:
    return [
        {
            "name": capitalised(voice.say(name)),
            "points": points,
            "shown": voice.points(points),
            "isRare": is_rare,
        }
        for name, points, is_rare in named_melds(pages.rules)
        if points
    ]


def _hand(number: int, entry: Entry, before: Ledger, voice: Voice) -> SheetHand:
    result, counts = result_of(before, entry), not before.standing.end
    standing = before.after(result).standing if counts else before.standing
    teams = list(before.form.seating.teams)
    summary = Reckoning(result, before.rules, teams, voice).summary(before.standing, standing)
    if result.outcome == "played":  # nobody has said who took the last trick
        summary["title"] = voice.say(pad.HAND, number=number)
    if not counts:
        summary["notes"].append({"side": "", "text": pad.NOT_COUNTED})
    who = result.declarer and voice.name(result.declarer)
    return {
        "bid": voice.say(scores.BIDDER, who=who, bid=entry.bid) if who else "",
        "trump": entry.trump,
        "set": result.is_set,
        "gains": [voice.gain(result.scores[seat]) for (seat,) in teams],
        "totals": [voice.score(standing.scores[seat]) if counts else "" for (seat,) in teams],
        "counts": counts,
        "summary": summary,
        "draft": draft_of(before, entry, voice.style),
    }


def _why_over(pages: Pages, voice: Voice) -> str:
    if not pages.winners:
        return ""
    (winner,), rules, last = pages.winners, pages.rules, pages.scored[-1]
    standing = last.after.standing
    if standing.end and standing.end.why not in ("score", "from-behind"):
        return score_sheet.why_over(standing.end, standing, rules, voice)
    others = [each for team, each in enumerate(pages.scores) if team != winner]
    bidder_is_out = standing.scores.get(last.result.declarer or "", 0) >= standing.target
    if rules.game_over == "hands":
        why = "hands"
    elif max(others) < standing.target:
        why = "target"
    elif rules.winner != "highest" and last.result.declarer == SEATS[winner]:
        why = "bidder"
    elif rules.winner == "must-bid-or-set" and bidder_is_out:
        why = "set"
    else:
        why = "ahead"
    facts = {"target": standing.target, "hands": standing.hands}
    return voice.say(pad.WHY[why], who=voice.who(SEATS[winner]), **facts)

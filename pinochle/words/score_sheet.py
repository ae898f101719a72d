"""A scored hand in words: what happened, and why anything was lost."""

from pinochle.engine.cards import SUIT_NAMES
from pinochle.engine.forms import form_of
from pinochle.engine.results import Result, SideResult
from pinochle.engine.scoring import points as scoring
from pinochle.rules import Rules

from .voice import Voice

_UNPLAYED = ("surrendered", "no-marriage")


def headline(result: Result, rules: Rules, voice: Voice) -> str:
    first, declarer = result.sides[0].seats, result.declarer or ""
    contract = f"[{result.bid}] in {SUIT_NAMES[result.trump]}"
    given_up = f"{voice.does(declarer or first, form_of(rules).SURRENDER)} at {contract}"
    return voice.text(
        {
            "made": f"{voice.does(first, 'make')} {contract}",
            "set": f"{voice.does(first, 'are')} set at {contract}",
            "surrendered": given_up,
            "no-marriage": given_up,
            "moon": f"{voice.does(first, 'shoot')} the moon",
            "moon-missed": f"{voice.does(first, 'fall')} short of the moon",
            "played": f"{voice.does(first, 'take')} the last trick",
            "called-out": f"{voice.does(first, 'call')} out",
            "called-wrongly": f"{voice.does(first, 'call')} out too soon",
        }[result.outcome]
    )


def notes(result: Result, rules: Rules, voice: Voice) -> list[tuple[SideResult, str]]:
    """A sentence for everything that a side's score does not simply add up to."""
    own = form_of(rules).settlement_note(rules, result)
    if own is not None:
        return [(result.sides[0], voice.text(own))] * bool(own)
    return [
        (side, voice.text(note))
        for side in result.sides
        for note in _notes(result, side, rules, side is result.sides[0])
    ]


def _notes(result: Result, side: SideResult, rules: Rules, declaring: bool) -> list[str]:
    found = []
    if side.meld and not scoring.eligible(rules, side.meld, declaring):
        minimum = scoring.meld_minimum(rules, declaring)
        found.append(f"No meld: [{side.meld}] is under the [{minimum}] needed to show.")
    to_save = scoring.trick_minimum(rules, declaring)
    if result.was_played and side.tricks < to_save:
        lost = "Meld not saved" if rules.unsaved_meld == "tricks" else "Nothing scored"
        found.append(f"{lost}: [{side.tricks}] in tricks is under the [{to_save}] needed.")
    if declaring:
        found += _contract_notes(result, side, rules)
    elif result.outcome in _UNPLAYED and rules.surrender_award == "nothing":
        found.append("The defenders score nothing for a surrender.")
    elif result.outcome in _UNPLAYED and rules.surrender_bonus:
        found.append(f"A bonus of [{rules.surrender_bonus}] for the surrender.")
    return found


def _contract_notes(result: Result, side: SideResult, rules: Rules) -> list[str]:
    total, moon = scoring.side_total(rules, side.meld, side.tricks, True), scoring.moon_value(rules)
    match result.outcome:
        case "set" if not total:
            return [f"The bid of [{result.bid}] is lost."]
        case "set":
            return [f"A total of [{total}] is [{result.bid - total}] short, so the bid is lost."]
        case "surrendered":
            return [f"A surrender loses the bid of [{result.bid}]."]
        case "no-marriage":
            return [f"There is no marriage in trump, so the bid of [{result.bid}] is lost."]
        case "moon":
            return [f"Every trick: the moon is worth [{moon}]."]
        case "moon-missed" if result.forfeit:
            return ["A trick was lost, and with it the game."]
        case "moon-missed":
            return [
                f"A trick was lost: that costs the bid, [{result.bid}], and the moon, [{moon}]."
            ]
    return []

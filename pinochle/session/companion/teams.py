"""The teams of a score pad: what they are called, and whose deal it is."""

import re

from pinochle.engine.forms import form_of
from pinochle.engine.pad.pages import LONGEST_NAME, SEATS, Pages, team_counts
from pinochle.phrases import Subject, fill, pad
from pinochle.rules import Rules
from pinochle.session.people import read_name
from pinochle.session.protocol.companion import PadTeams
from pinochle.words.voice import Voice, voice_for


def _are_pairs(rules: Rules) -> bool:
    return len(form_of(rules).seating.teams[0]) > 1


def usual_teams(rules: Rules) -> PadTeams:
    def names(count: int) -> list[str]:
        if _are_pairs(rules) and count == len(pad.USUAL_TEAMS):
            return list(pad.USUAL_TEAMS)
        return [fill(pad.PLAYER, number=at + 1) for at in range(count)]

    counts = team_counts(rules)
    return {
        "counts": counts,
        "usual": len(form_of(rules).seating.teams),
        "arePairs": _are_pairs(rules),
        "names": {str(count): names(count) for count in counts},
        "unnamed": [*pad.USUAL_TEAMS, *names(len(SEATS))],
    }


def _players(team: str) -> list[str]:
    """Such as Ann and Bob, of "Ann & Bob"."""
    parts = re.split("|".join(map(re.escape, pad.BETWEEN_PARTNERS)), team)
    return [part.strip() for part in parts] if all(map(str.strip, parts)) else [team]


def voice_of(pages: Pages, style: str) -> Voice:
    teams = dict(zip(SEATS, (read_name(name, LONGEST_NAME) for name in pages.teams), strict=False))
    all_are = _are_pairs(pages.rules) and len(teams) == len(pad.USUAL_TEAMS)
    plural = (
        seat
        for seat, name in teams.items()
        if all_are or len(_players(name)) > 1 or name.lower() in pad.TAKE_PLURAL
    )
    return voice_for(pages.rules, style)._replace(people=tuple(teams.items()), plural=tuple(plural))


def whose_deal(pages: Pages, voice: Voice) -> str:
    """It goes round the players, of a team whose name has several."""
    teams = [_players(name) for _, name in voice.people]
    rounds, team = divmod(pages.deals, len(teams))
    who = voice.who(SEATS[team])
    if len(teams[team]) > 1:
        who = Subject(teams[team][rounds % len(teams[team])])
        who.is_one = who.lower() not in pad.TAKE_PLURAL
    sits_out = form_of(pages.rules).seating.dealer_sits_out
    return voice.say(pad.SITS_OUT if sits_out else pad.DEALS, who=who)

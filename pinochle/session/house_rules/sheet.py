"""“Our rules”: all that goes on one sheet of paper."""

from pinochle.engine.forms import times_counted
from pinochle.phrases import house_rules
from pinochle.rules import Rules
from pinochle.rules.kinds import MeldValues
from pinochle.rules.options import OPTIONS
from pinochle.rules.presets import PRESETS
from pinochle.rules.ruleset import differences, nearest
from pinochle.session.people import read_name
from pinochle.session.protocol.answers import RuleSheet, SheetMeld
from pinochle.words.rule_sheet import Brief
from pinochle.words.voice import voice_for

from .links import LONGEST_TITLE, write_link


def rule_sheet(rules: Rules, name: str, style: str) -> RuleSheet:
    voice, based = voice_for(rules, style), nearest(rules)
    options = [o for o in OPTIONS.values() if isinstance(o, MeldValues) and not o.idle(rules)]
    melds: list[SheetMeld] = [
        {
            "name": option.label,
            "help": option.help,
            "points": [
                voice.points(points)
                for points in getattr(rules, option.key)[: times_counted(rules, option.key)]
            ],
        }
        for option in options
    ]
    game = house_rules.OWN_RULES if differences(based) else house_rules.USUAL_RULES
    return {
        "title": read_name(name, LONGEST_TITLE) or house_rules.OUR_RULES,
        "subtitle": voice.say(game, preset=PRESETS[based.preset_name].title),
        "headings": list(options[0].headings[: max(len(meld["points"]) for meld in melds)]),
        "melds": melds,
        "sections": [
            {"title": house_rules.SHEET_TITLES[key], "sentences": sentences}
            for key, sentences in Brief(rules, voice).sections().items()
        ],
        "link": write_link(rules, name),
    }

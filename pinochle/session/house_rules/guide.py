"""How to play, with its table of melds."""

from pinochle.engine.forms import times_counted
from pinochle.engine.meld import combination, patterns, value_of
from pinochle.phrases import capitalised, names
from pinochle.phrases.guide import MULTIPLE, TITLES
from pinochle.rules import Rules
from pinochle.rules.options import OPTIONS
from pinochle.session.protocol.answers import GuideMeld, GuideSection
from pinochle.words.guide import Guide
from pinochle.words.voice import Voice

PICTURED_TRUMP = "H"


def guide(rules: Rules, voice: Voice) -> list[GuideSection]:
    return [
        {
            "title": TITLES[key],
            "paragraphs": paragraphs,
            "melds": _melds(rules, voice) if key == "meld" else [],
        }
        for key, paragraphs in Guide(rules, voice).sections().items()
    ]


def _melds(rules: Rules, voice: Voice) -> list[GuideMeld]:
    examples = dict(reversed(patterns(PICTURED_TRUMP)))  # the first of each kind
    return [
        {
            "name": OPTIONS[key].label,
            "help": OPTIONS[key].help,
            "cards": combination(rules, key, examples[key]).cards,
            "points": voice.points(value_of(rules, key, 1)),
            "multiples": _multiples(key, rules, voice),
        }
        for key in dict(patterns(PICTURED_TRUMP))
        if not OPTIONS[key].idle(rules)
    ]


def _multiples(key: str, rules: Rules, voice: Voice) -> str:
    each = (
        voice.say(MULTIPLE, times=names.NUMBERS[times], points=value_of(rules, key, times))
        for times in range(2, times_counted(rules, key) + 1)
    )
    return capitalised(", ".join(each))

"""Rules as the menu shows them."""

from typing import Any

from pinochle.engine.cards import copies
from pinochle.engine.forms import form_of
from pinochle.rules import Rules
from pinochle.rules.kinds import MeldValues, Option
from pinochle.rules.options import OPTIONS
from pinochle.rules.presets import PRESETS
from pinochle.rules.ruleset import differences
from pinochle.session.protocol import Json
from pinochle.words.points import in_style
from pinochle.words.voice import Voice, voice_for

from .links import read_link


def presets() -> list[Json]:
    """For the menu, which is on screen before the engine has loaded."""
    return [
        {
            "name": name,
            "title": preset.title,
            "summary": {
                style: in_style(preset.summary, style or Rules.preset(name).scoring_style)
                for style in ("", *Rules.scoring_style.values)
            },
        }
        for name, preset in PRESETS.items()
    ]


def summary(rules: Rules, style: str) -> Json:
    voice = voice_for(rules, style)
    return {
        "text": str(rules),
        "preset": rules.preset_name,
        "title": PRESETS[rules.preset_name].title,
        "differences": [_difference(OPTIONS[key], rules, voice) for key in differences(rules)],
    }


def _difference(option: Option[Any], rules: Rules, voice: Voice) -> Json:
    value, usual = (getattr(each, option.key) for each in (rules, Rules.preset(rules.preset_name)))
    reason = option.idle(rules)
    idle = f"No effect: {reason}." if reason else ""
    if isinstance(option, MeldValues) and not idle:
        most = times_counted(rules)
        if value[most:] != usual[most:]:
            first = "value counts" if most == 1 else "two values count"
            idle = f"Only the first {first} in this game; the rest have no effect."
        value, usual = value[:most], usual[:most]
    return {
        "label": voice.text(option.label),
        "value": voice.text(option.describe(value)),
        "usual": voice.text(option.describe(usual)),
        "idle": voice.text(idle),
    }


def times_counted(rules: Rules) -> int:
    """How many of a meld's values, single, double and so on, can ever be scored."""
    return copies(rules.deck) if form_of(rules).MULTIPLE_MELDS else 1


def offer(text: str, attributes: dict[str, str], style: str) -> Json:
    """What a link, or an element's attributes, put on the menu."""
    rules, fields, problems = read_link(text, attributes)
    return summary(rules, style) | fields | {"problems": problems}

"""Rules as the menu shows them."""

from ..options import OPTIONS
from ..points import in_style
from ..presets import PRESETS
from ..rules import Rules, differences
from ..voice import voice_for
from .links import read_link
from .wire import Json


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
    voice, preset = voice_for(rules, style), Rules.preset(rules.preset_name)
    return {
        "text": str(rules),
        "preset": rules.preset_name,
        "title": PRESETS[rules.preset_name].title,
        "differences": [
            {
                "label": voice.text(OPTIONS[key].label),
                "value": voice.text(OPTIONS[key].describe(value)),
                "usual": voice.text(OPTIONS[key].describe(getattr(preset, key))),
            }
            for key, value in differences(rules).items()
        ],
    }


def offer(text: str, attributes: dict[str, str], style: str) -> Json:
    """What a link, or an element's attributes, put on the menu."""
    rules, fields, problems = read_link(text, attributes)
    return summary(rules, style) | fields | {"problems": problems}

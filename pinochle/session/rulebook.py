"""Rules as the menu shows them."""

from ..options import OPTIONS
from ..points import in_style
from ..presets import PRESETS
from ..rules import Rules, differences
from .sitting import Json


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


def summary(text: str, style: str) -> Json:
    rules = Rules.parse(text)
    style = style or rules.scoring_style
    return {
        "text": str(rules),
        "preset": rules.preset_name,
        "title": PRESETS[rules.preset_name].title,
        "differences": [
            in_style(f"{OPTIONS[key].label}: {OPTIONS[key].describe(value)}", style)
            for key, value in differences(rules).items()
        ],
    }

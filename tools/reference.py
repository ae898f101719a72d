"""Writes the pages that are made from the code: `python3 -m tools.reference`."""

from typing import Any

from pinochle import Game, Rules
from pinochle.ai import Player
from pinochle.rules.kinds import Choice, MeldValues, Option
from pinochle.rules.options import EVERY_FORM, GROUPS, OPTIONS
from pinochle.rules.presets import PRESETS
from pinochle.words.points import in_style
from pinochle.words.transcript import transcript

from .common import ROOT, write_tree

HEAD = """# Options

<!-- Written by `python3 -m tools.reference` from pinochle/rules/options/. -->

Rules as text are a preset and then each difference: `double-deck&pass_cards=3&moon=allowed`. All points are classic.
Defaults are in bold. An option that the others make idle is kept, and has no effect.

## Presets

| preset | game | differs from the defaults |
|---|---|---|"""


def _values(option: Option[Any]) -> str:
    if isinstance(option, Choice):
        return "<br>".join(
            "{0}`{1}`{0}: {2}".format("**" * (value == option.default), option.write(value), words)
            for value, words in option.values.items()
        )
    usual = f"**`{option.write(option.default)}`**"
    if isinstance(option, MeldValues):
        return f"{usual}: once, twice and so on"
    single, double = (option.span(Rules.preset(name)) for name in ("single-deck", "double-deck"))
    span = single if single == double else f"{single}; with 80 cards, {double}"
    return f"{usual}; {span.replace('blank', '`target`')}"


def options_page() -> str:
    lines = [HEAD]
    for name, preset in PRESETS.items():
        values = (f"`{k}={OPTIONS[k].write(value)}`" for k, value in preset.values.items())
        lines.append(f"| `{name}` | {preset.summary} | {', '.join(values) or 'nothing'} |")
    for group in GROUPS:
        lines.append(f"\n## {group}\n\n| key | meaning | values | forms |\n|---|---|---|---|")
        for key, option in OPTIONS.items():
            forms = "all" if option.forms == EVERY_FORM else ", ".join(option.forms)
            if option.group == group:
                meaning = f"{option.label}. {option.help}"
                lines.append(f"| `{key}` | {meaning} | {_values(option)} | {forms} |")
    return in_style("\n".join(lines) + "\n", "classic")


def playthrough(preset: str) -> str:
    """Two hands by level 3. A change to the rules or the players shows here as a difference."""
    game, player = Game(preset, "playthrough"), Player(3)
    while len(game.results) < 2 and not game.is_over:
        game.apply(player.choose(game.view(game.to_act)))
    return transcript(game) + "\n"


def pages() -> dict[str, str]:
    played = {f"docs/playthroughs/{preset}.txt": playthrough(preset) for preset in PRESETS}
    return {"docs/options.md": options_page(), **played}


if __name__ == "__main__":
    write_tree(ROOT, {name: text.encode() for name, text in pages().items()})

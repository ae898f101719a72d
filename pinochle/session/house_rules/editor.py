"""The house rules editor: every option that applies, in the player's words and scoring style."""

import re
from typing import Any

from pinochle.errors import PinochleError, quoted
from pinochle.rules import Rules
from pinochle.rules.kinds import Choice, MeldValues, Number, Option, PointsOrTarget
from pinochle.rules.options import GROUPS, OPTIONS
from pinochle.rules.ruleset import differences, from_fields
from pinochle.session.protocol import Json
from pinochle.words.voice import Voice, voice_for

from .summary import summary, times_counted


def editor(text: str, style: str, key: str = "", typed: str | list[str] | None = None) -> Json:
    """The editor after one change. With nothing typed, the option goes back to the preset's value."""
    before = Rules.parse(text)
    if key and key not in OPTIONS:
        raise PinochleError(f"{quoted(key)} is not an option.")
    rules = _changed(before, OPTIONS[key], typed, voice_for(before, style)) if key else before
    voice = voice_for(rules, style)
    options = [option for option in OPTIONS.values() if rules.form in option.forms]
    return summary(rules, style) | {
        "groups": [
            {"name": group, "options": [_field(option, rules, voice) for option in members]}
            for group in GROUPS
            if (members := [option for option in options if option.group == group])
        ],
        "note": " ".join(
            voice.text(f"“{option.label}” is now {option.describe(value)}, to fit.")
            for option in options
            if option.key != key
            and (value := getattr(rules, option.key)) != getattr(before, option.key)
        ),
    }


def _changed(
    rules: Rules, option: Option[Any], typed: str | list[str] | None, voice: Voice
) -> Rules:
    changes = {key: OPTIONS[key].write(value) for key, value in differences(rules).items()}
    if typed is None:
        changes.pop(option.key, None)
    else:
        changes[option.key] = option.write(_read(option, typed, rules, voice))
    # An option that no longer fits, as after a change of deck, falls back to one that does.
    return from_fields([(rules.preset_name, None), *changes.items()], lambda error: None)


def _read(option: Option[Any], typed: str | list[str], rules: Rules, voice: Voice) -> object:
    """What was typed, which is in the player's scoring style, as the option's value."""
    try:
        if isinstance(typed, list) and not isinstance(option, MeldValues):
            raise PinochleError("not one value")
        if isinstance(typed, list):
            values = [_classic(each, voice) for each in typed]
            return option.read([*values, *getattr(rules, option.key)[len(values) :]], rules)
        if isinstance(option, PointsOrTarget):
            return option.read(_classic(typed, voice) if typed.strip() else "target", rules)
        in_points = isinstance(option, Number) and option.points
        return option.read(_classic(typed, voice) if in_points else typed, rules)
    except PinochleError:
        raise PinochleError(voice.text(f"{option.label}: enter {option.span(rules)}.")) from None


def _classic(typed: str, voice: Voice) -> str:
    if voice.style == "classic":
        return typed
    if not (found := re.fullmatch(r"([0-9]{1,9})(?:[.,]([0-9]))?", typed.strip())):
        raise PinochleError("not a number")
    return found[1] + (found[2] or "0")


def _field(option: Option[Any], rules: Rules, voice: Voice) -> Json:
    value, usual = (getattr(each, option.key) for each in (rules, Rules.preset(rules.preset_name)))
    idle = option.idle(rules)
    field: Json = {
        "key": option.key,
        "label": voice.text(option.label),
        "help": voice.text(option.help),
        "usual": voice.text(option.describe(usual)) if value != usual else "",
        "idle": voice.text(f"No effect now: {idle}.") if idle else "",
    }
    if isinstance(option, MeldValues):
        return field | {"cells": [voice.points(each) for each in value[: times_counted(rules)]]}
    if isinstance(option, Choice):
        offered = option.offered(rules)
    elif isinstance(option, Number) and option.highest(rules) - option.low < 10:
        offered = list(range(option.low, option.highest(rules) + 1))
    else:
        shown = "" if value == "target" else voice.text(option.describe(value))
        return field | {"value": shown, "span": voice.text(option.span(rules))}
    choices = [[option.write(each), voice.text(option.describe(each))] for each in offered]
    return field | {"value": option.write(value), "choices": choices}

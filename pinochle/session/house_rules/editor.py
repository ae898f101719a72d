"""The house rules editor: every option that applies, in the player's words and scoring style."""

from typing import Any

from pinochle.bad_input import quoted, read_points
from pinochle.engine.forms import times_counted
from pinochle.errors import PinochleError, refusal
from pinochle.phrases import bad_text, house_rules
from pinochle.rules import Rules
from pinochle.rules.bids import lowest_bid
from pinochle.rules.kinds import MeldValues, Number, OneOf, Option, PointsOrTarget, Series
from pinochle.rules.options import BY_GROUP, OPTIONS
from pinochle.rules.options.groups import MELD_VALUES
from pinochle.rules.ruleset import applies, differences, from_fields, nearest, usual_values
from pinochle.session.protocol.answers import Editor, EditorField
from pinochle.words.voice import Voice, voice_for

from .summary import summary

FEW_VALUES = 10  # a number with fewer is picked from a list


def editor(text: str, style: str, key: str = "", typed: str | list[str] | None = None) -> Editor:
    """The editor after one change. With nothing typed, the option goes back to the preset's value.

    With no change, it opens on the nearest preset.
    """
    before = Rules.parse(text) if key else nearest(Rules.parse(text))
    if key and key not in OPTIONS:
        raise refusal(bad_text.NOT_AN_OPTION, key=quoted(key), end=".")
    rules = _changed(before, OPTIONS[key], typed, voice_for(before, style)) if key else before
    voice = voice_for(rules, style)
    options = [option for option in OPTIONS.values() if applies(option, rules)]
    fitted = (
        voice.say(
            house_rules.CHANGED_TO_FIT,
            label=voice.say(option.label),
            value=voice.say(option.describe(value)),
        )
        for option in options
        if option.key != key
        and (value := getattr(rules, option.key)) != getattr(before, option.key)
    )
    return {
        **summary(rules, style),
        "groups": [
            {
                "name": group,
                "isTable": group == MELD_VALUES,
                "options": [_field(option, rules, voice) for option in members],
            }
            for group, declared in BY_GROUP.items()
            if (members := [option for option in declared if option in options])
        ],
        "note": " ".join(fitted),
    }


def _changed(
    rules: Rules, option: Option[Any], typed: str | list[str] | None, voice: Voice
) -> Rules:
    usual = usual_values(rules.preset_name)
    changes = {
        key: OPTIONS[key].write(value)
        for key, value in differences(rules).items()
        if value != OPTIONS[key].fit(usual[key], rules)  # else it only gave way, and may come back
    }
    if typed is None:
        changes.pop(option.key, None)
    else:
        value = _read(option, typed, rules, voice)
        _check_stuck_bid(option.key, value, rules, voice)
        changes[option.key] = option.write(value)
    # An option that no longer fits, as after a change of deck, falls back to one that does.
    return from_fields([(rules.preset_name, None), *changes.items()], lambda error: None)


def _check_stuck_bid(key: str, value: object, rules: Rules, voice: Voice) -> None:
    """Rules text may say so, to no effect. Whoever types it has made a slip."""
    if key == "stuck_bid" and isinstance(value, int) and value > lowest_bid(rules):
        raise PinochleError(voice.say(house_rules.STUCK_TOO_HIGH, lowest=lowest_bid(rules)))


def _read(option: Option[Any], typed: str | list[str], rules: Rules, voice: Voice) -> object:
    """What was typed, which is in the player's scoring style, as the option's value."""
    try:
        if isinstance(typed, list):
            if not isinstance(option, Series):
                raise PinochleError
            values = [_classic(each, voice) if option.points else each for each in typed]
            return option.read([*values, *getattr(rules, option.key)[len(values) :]], rules)
        if isinstance(option, PointsOrTarget):
            return option.read(_classic(typed, voice) if typed.strip() else "target", rules)
        if isinstance(option, Number) and option.zero and not typed.strip():
            return 0
        in_points = isinstance(option, Number) and option.points
        return option.read(_classic(typed, voice) if in_points else typed, rules)
    except PinochleError:
        label, span = voice.say(option.label), voice.say(option.span(rules))
        raise refusal(house_rules.ENTER, label=label, span=span) from None


def _classic(typed: str, voice: Voice) -> str:
    return str(read_points(typed, voice.style))


def _example(option: Option[Any], rules: Rules, voice: Voice) -> str:
    example = option.double_deck_example if rules.pack.copies > 2 else ""
    once = getattr(rules, option.key)[0] if isinstance(option, MeldValues) else 0
    return voice.say(example or option.example, once=once)


def _field(option: Option[Any], rules: Rules, voice: Voice) -> EditorField:
    value, usual = getattr(rules, option.key), usual_values(rules.preset_name)[option.key]
    idle = option.idle(rules)
    field: EditorField = {
        "key": option.key,
        "label": voice.say(option.label),
        "help": voice.say(option.help),
        "example": _example(option, rules, voice),
        "usual": voice.say(option.describe(usual)) if value != usual else "",
        "idle": voice.say(house_rules.IDLE_NOW, why=voice.say(idle)) if idle else "",
    }
    if isinstance(option, Series):
        count = times_counted(rules, option.key) if isinstance(option, MeldValues) else len(value)
        return field | {
            "cells": [voice.say(option.describe((each,))) for each in value[:count]],
            "headings": [voice.say(each) for each in option.headings[:count]],
        }
    if isinstance(option, OneOf):
        offered = option.offered(rules)
    elif isinstance(option, Number) and option.highest(rules) - option.low < FEW_VALUES:
        offered = list(range(option.low, option.highest(rules) + 1))
    else:
        is_blank = value == "target" or (isinstance(option, Number) and option.zero and not value)
        shown = "" if is_blank else voice.say(option.describe(value))
        return field | {"value": shown, "span": voice.say(option.span(rules))}
    choices = [(option.write(each), voice.say(option.describe(each))) for each in offered]
    return field | {"value": option.write(value), "choices": choices}

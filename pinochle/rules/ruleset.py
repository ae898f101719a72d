"""A set of house rules: a preset, and the options that differ from it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NoReturn

from pinochle.errors import PinochleError, listed, quoted, suggestion

from .options import OPTIONS, Options
from .presets import DEFAULT_PRESET, PRESETS
from .text import split_fields

Complain = Callable[[PinochleError], None]


def _raise(error: PinochleError) -> NoReturn:
    raise error


class Rules(Options):
    """The rules of a game. They never change; each option is an attribute.

    >>> rules = Rules.preset("single-deck").replace(pass_cards=3)
    >>> str(rules), rules.min_bid
    ('single-deck&pass_cards=3', 250)
    >>> Rules.parse("Single-Deck & pass_cards = 3") == rules
    True
    """

    preset_name: str
    _text: str

    def __init__(self) -> None:
        self._fill(DEFAULT_PRESET, {}, _raise)

    @classmethod
    def preset(cls, name: str) -> "Rules":
        return cls._build(_preset_name(name), {}, _raise)

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read what `str(rules)` writes."""
        fields = split_fields(text)
        if not fields:
            raise PinochleError("The rules are empty: name a preset, such as single-deck.")
        return from_fields(fields, _raise)

    def replace(self, /, **changes: object) -> "Rules":
        """These rules with some options changed. Values may be given as text."""
        return self._build(self.preset_name, {**differences(self), **changes}, _raise)

    @classmethod
    def _build(cls, preset: str, changes: Mapping[str, object], complain: Complain) -> "Rules":
        rules = object.__new__(cls)
        rules._fill(preset, changes, complain)
        return rules

    def _fill(self, name: str, changes: Mapping[str, object], complain: Complain) -> None:
        preset, values, parts = PRESETS[name], vars(self), [name]
        values.update(preset_name=name, form=preset.form)
        for key in changes:
            if key not in OPTIONS:
                complain(_unknown_key(key))
        for key, option in OPTIONS.items():
            values[key] = usual = preset.values.get(key, option.default)
            try:
                if preset.form in option.forms:
                    # The preset's own value is read too: another deck may not allow it.
                    values[key] = option.read(changes.get(key, usual), self)
                elif key in changes and option.read(changes[key], self) != usual:
                    raise PinochleError(f"{key} does not apply to {preset.title}.")
            except PinochleError as error:
                complain(error)
                values[key] = option.fit(usual, self)
            if values[key] != usual:
                parts.append(f"{key}={option.write(values[key])}")
        values["_text"] = "&".join(parts)

    def __setattr__(self, key: str, value: object) -> NoReturn:
        raise AttributeError("Rules never change: use replace().")

    def __delattr__(self, key: str) -> NoReturn:
        raise AttributeError("Rules never change: use replace().")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._text == other._text

    def __hash__(self) -> int:
        return hash(self._text)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Rules.parse({self._text!r})"


def as_rules(rules: object) -> Rules:
    """What callers may pass for rules: a `Rules`, its text, or None for the default."""
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, str):
        return Rules.parse(rules)
    if rules is None:
        return Rules()
    raise PinochleError(f"Expected Rules or their text, not {quoted(rules)}.")


def differences(rules: Rules) -> dict[str, Any]:
    """The options that differ from the preset."""
    preset = PRESETS[rules.preset_name].values
    return {
        key: getattr(rules, key)
        for key, option in OPTIONS.items()
        if getattr(rules, key) != preset.get(key, option.default)
    }


def from_fields(fields: Iterable[tuple[str, str | None]], complain: Complain) -> Rules:
    """Rules from their parts. If `complain` returns, the part at fault is left out."""
    preset: str | None = None
    changes: dict[str, str] = {}
    for key, value in fields:
        try:
            if value is not None:
                if changes.setdefault(key, value).lower() != value.lower():
                    raise PinochleError(f"{quoted(key)} is given twice, with different values.")
            elif key.replace("-", "_") in OPTIONS:
                raise PinochleError(f"{key.replace('-', '_')} has no value: add = and one.")
            elif preset in (None, name := _preset_name(key)):
                preset = name
            else:
                raise PinochleError(f"Two presets are named, {preset} and {name}: keep one.")
        except PinochleError as error:
            complain(error)
    return Rules._build(preset or DEFAULT_PRESET, changes, complain)


def _preset_name(name: object) -> str:
    text = name.strip().lower() if isinstance(name, str) else ""
    if text not in PRESETS:
        end = suggestion(text, PRESETS, f": those are {listed(PRESETS)}")
        raise PinochleError(f"{quoted(name)} is not a preset{end}")
    return text


def _unknown_key(key: str) -> PinochleError:
    return PinochleError(f"{quoted(key)} is not an option{suggestion(key, OPTIONS)}")

"""A set of house rules: a preset, and the options that differ from it."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, NoReturn

from pinochle.bad_input import named, quoted, suggestion
from pinochle.errors import PinochleError, keyed_refusal, refusal
from pinochle.phrases import bad_text

from .decks import Deck, deck_of
from .kinds import Option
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
    form: str
    _text: str

    def __init__(self) -> None:
        self._fill(DEFAULT_PRESET, {}, _raise)

    @property
    def pack(self) -> Deck:
        """The deck itself, of which `deck` is the size."""
        return deck_of(self.deck)

    @property
    def hand_points(self) -> int:
        return self.pack.points

    @classmethod
    def preset(cls, name: str) -> "Rules":
        return cls._build(_preset_name(name), {}, _raise)

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read what `str(rules)` writes."""
        fields = split_fields(text)
        if not fields:
            raise refusal(bad_text.RULES_EMPTY)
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
        values, parts = vars(self), [name]
        values.update(usual_values(name), preset_name=name, form=PRESETS[name].family.form)
        for key in changes:
            if key not in OPTIONS:
                complain(_no_such_option(key))
        for key, option in OPTIONS.items():
            usual = values[key]
            try:
                if applies(option, self):
                    # The preset's own value is read too: another deck may not allow it.
                    values[key] = option.read(changes.get(key, usual), self)
                elif key in changes and not self._is_no_change(option, changes[key]):
                    raise _refusal_of(key, bad_text.DOES_NOT_APPLY, game=PRESETS[name].title)
            except PinochleError as error:
                complain(error)
                values[key] = option.fit(usual, self)
            if values[key] != usual:
                parts.append(f"{key}={option.write(values[key])}")
        values["_text"] = "&".join(parts)

    def _is_no_change(self, option: Option[Any], given: object) -> bool:
        usual = getattr(self, option.key)
        return option.is_written(usual, given) or option.read(given, self) in (
            usual,
            option.tolerated,
        )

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
    raise refusal(bad_text.NOT_RULES, value=quoted(rules))


def applies(option: Option[Any], rules: Rules) -> bool:
    return option.needs in PRESETS[rules.preset_name].family.traits


def usual_values(name: str) -> dict[str, Any]:
    """Every option's value in a preset."""
    preset, defaults = PRESETS[name], {key: option.default for key, option in OPTIONS.items()}
    return defaults | {"seats": preset.family.seats} | preset.values


def differences(rules: Rules) -> dict[str, Any]:
    """The options that differ from the preset."""
    usual = usual_values(rules.preset_name)
    return {key: getattr(rules, key) for key in OPTIONS if getattr(rules, key) != usual[key]}


def nearest(rules: Rules) -> Rules:
    """The same game, written from the preset that it differs from least."""
    values = {key: getattr(rules, key) for key in OPTIONS}
    same_game = [rules]
    for name, preset in PRESETS.items():
        if preset.family == PRESETS[rules.preset_name].family:
            with suppress(PinochleError):  # as when the preset's deck is no option
                same_game.append(Rules._build(name, values, _raise))
    return min(same_game, key=lambda each: len(differences(each)))


def from_fields(fields: Iterable[tuple[str, str | None]], complain: Complain) -> Rules:
    """Rules from their parts. If `complain` returns, the part at fault is left out."""
    preset: str | None = None
    changes: dict[str, str] = {}
    for key, value in fields:
        try:
            if value is not None:
                if changes.setdefault(key, value).lower() != value.lower():
                    raise _refusal_of(key, bad_text.GIVEN_TWICE)
            elif key.replace("-", "_") in OPTIONS:
                raise _refusal_of(key.replace("-", "_"), bad_text.NO_VALUE)
            elif preset in (None, name := _preset_name(key)):
                preset = name
            else:
                titles = {"one": _title(str(preset)), "other": _title(name)}
                raise keyed_refusal(bad_text.TWO_PRESETS, titles, one=preset, other=name)
        except PinochleError as error:
            complain(error)
    return Rules._build(preset or DEFAULT_PRESET, changes, complain)


def _preset_name(name: object) -> str:
    text = name.strip().lower() if isinstance(name, str) else ""
    if text not in PRESETS:
        end = suggestion(text, PRESETS, or_list_them=True)
        in_words = {"end": suggestion(text, PRESETS, shown=_title)}
        raise keyed_refusal(bad_text.NOT_A_PRESET, in_words, name=quoted(name), end=end)
    return text


def _title(preset: str) -> str:
    return named(PRESETS[preset].title)


def _label(key: str) -> str:
    return named(OPTIONS[key].label)


def _refusal_of(key: str, phrase: str, **facts: object) -> PinochleError:
    if key not in OPTIONS:
        return refusal(phrase, key=quoted(key), **facts)
    return keyed_refusal(phrase, {"key": _label(key)}, key=key, **facts)


def _no_such_option(key: str) -> PinochleError:
    end, in_words = suggestion(key, OPTIONS), {"end": suggestion(key, OPTIONS, shown=_label)}
    return keyed_refusal(bad_text.NOT_AN_OPTION, in_words, key=quoted(key), end=end)

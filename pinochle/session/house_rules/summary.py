"""Rules as the menu shows them."""

from typing import Any

from pinochle.engine.forms import form_of, times_counted
from pinochle.engine.seating import seat_name, starting_at
from pinochle.phrases import house_rules
from pinochle.rules import Rules
from pinochle.rules.kinds import MeldValues, Option
from pinochle.rules.options import BY_GROUP
from pinochle.rules.presets import PRESETS
from pinochle.rules.ruleset import differences, usual_values
from pinochle.session.people import usual_seat
from pinochle.session.protocol.answers import Difference, FormSeat, Offer, RulesSummary
from pinochle.words.voice import Voice, voice_for

from .links import read_link


def summary(rules: Rules, style: str) -> RulesSummary:
    voice, changed = voice_for(rules, style), differences(rules)
    options = (option for group in BY_GROUP.values() for option in group if option.key in changed)
    return {
        "text": str(rules),
        "preset": rules.preset_name,
        "title": PRESETS[rules.preset_name].title,
        "differences": [_difference(option, rules, voice) for option in options],
        "seats": seats(rules),
    }


def seats(rules: Rules) -> list[FormSeat]:
    seating = form_of(rules).seating
    return [
        {"seat": seat, "name": seat_name(seat), "partners": seating.partners_of(seat)}
        for seat in starting_at(usual_seat(seating), seating.seats)
    ]


def _difference(option: Option[Any], rules: Rules, voice: Voice) -> Difference:
    value, usual = getattr(rules, option.key), usual_values(rules.preset_name)[option.key]
    why = option.idle(rules)
    idle = voice.say(house_rules.IDLE, why=voice.say(why)) if why else ""
    if isinstance(option, MeldValues) and not idle:
        most = times_counted(rules, option.key)
        if value[most:] != usual[most:]:
            idle = voice.say(house_rules.IDLE_VALUES, count=most)
        value, usual = value[:most], usual[:most]
    usually = voice.say(option.describe(usual))
    return {
        "key": option.key,
        "label": voice.say(option.label),
        "sentence": voice.say(option.sentence(value)),
        "usual": usually[:1].lower() + usually[1:],
        "idle": idle,
    }


def offer(text: str, attributes: dict[str, str], style: str) -> Offer:
    rules, fields, problems = read_link(text, attributes)
    return {**summary(rules, style), "fields": fields, "problems": problems}

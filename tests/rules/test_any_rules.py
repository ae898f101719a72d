"""Random rulesets, and random garbage."""

import json
from contextlib import suppress

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from pinochle import Game, PinochleError, Rules
from pinochle.ai import Player
from pinochle.rules.options import OPTIONS
from pinochle.rules.presets import PRESETS
from pinochle.session.house_rules.editor import editor
from pinochle.session.house_rules.guide import guide
from pinochle.session.house_rules.links import read_link, write_link
from pinochle.session.house_rules.sheet import rule_sheet
from pinochle.words.voice import voice_for
from tests.ai.test_lanes import check_lanes
from tests.support.checker import check_game
from tests.support.tables import deal, random_rules, record

rulesets = st.randoms(use_true_random=True).map(random_rules)
seeds = st.integers(0, 10**6)


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


@seeded(14)  # `bench.soak` plays thousands
@given(rulesets, seeds)
def test_random_players_keep_every_invariant(rules, seed):
    assert check_game(rules, seed, most_actions=100).to_json()


@seeded(7)
@given(rulesets, seeds)
def test_level_three_keeps_every_invariant(rules, seed):
    assert check_game(rules, seed, most_actions=90, choose=Player(3, seed).choose).to_json()


@seeded(40)
@given(rulesets.filter(lambda rules: rules.form != "two-handed"), seeds)
def test_simulations_follow_the_rules_in_force(rules, seed):
    check_lanes(rules, seed, width=16)


@seeded(200)
@given(rulesets, st.text(max_size=80))
def test_text_and_links_round_trip(rules, name):
    assert Rules.parse(str(rules)) == rules
    link = read_link(write_link(rules, name, "7") + ").")
    assert (link.rules, link.fields["seed"], link.problems) == (rules, "7", [])
    if name.isprintable():
        assert link.fields.get("name", "") == name.strip()


@seeded(60)
@given(rulesets)
def test_the_guide_and_the_editor_show_no_key_or_bracket(rules):
    fields = [o for group in editor(str(rules), "")["groups"] for o in group["options"]]
    words = [field[part] for field in fields for part in ("label", "help", "usual", "idle")]
    words += [each["sentence"] for each in editor(str(rules), "")["differences"]]
    words += [text for part in rule_sheet(rules, "", "")["sections"] for text in part["sentences"]]
    words += [text for section in guide(rules, voice_for(rules)) for text in section["paragraphs"]]
    assert not [text for text in words if set(text) & set("[]_{}")]


pieces = st.sampled_from(
    [*OPTIONS, *PRESETS, *"&&&===-%#.", "true", "25", "9" * 5000, "²", "\ud800"]
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | pieces,
    lambda inner: st.lists(inner) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=6,
)


@seeded(600)
@given(st.lists(pieces | st.text(max_size=3)).map("".join) | values)
def test_garbage_rules_raise_only_our_error(text):
    assert isinstance(read_link(text).rules, Rules)
    with suppress(PinochleError):
        Rules.parse(text)


@seeded(300)
@given(st.sampled_from(list(OPTIONS)), values)
def test_garbage_values_raise_only_our_error(key, value):
    with suppress(PinochleError):
        rules = Rules().replace(**{key: value})
        assert Rules.parse(str(rules)) == rules


@seeded(600)
@given(st.data(), values, st.binary())
def test_garbage_records_raise_only_our_error(data, value, noise):
    hand = deal("single-deck") | {"actions": ["bid 250", "pass"]}
    whole = record("single-deck", hand)
    part = data.draw(st.sampled_from([whole, hand, hand["deal"], hand["actions"]]))
    part[data.draw(st.sampled_from(range(2) if isinstance(part, list) else sorted(part)))] = value
    for text in (json.dumps(whole), noise, value):
        with suppress(PinochleError):
            assert Game.from_json(Game.from_json(text).to_json()).seats

"""Finding one's own game: the editor, its search, the questions and the sheet."""

import re
from random import Random

import pytest

from pinochle import Rules
from pinochle.rules.options import OPTIONS
from pinochle.rules.presets import PRESETS
from pinochle.rules.ruleset import applies, from_fields, nearest
from pinochle.rules.text import split_fields
from pinochle.session.house_rules.links import read_link
from pinochle.session.house_rules.questions import next_question
from tests.support.session import Table, people_at
from tests.support.tables import random_rules


def fields(editor):
    return {field["key"]: field for group in editor["groups"] for field in group["options"]}


def values(rules):
    return {key: getattr(rules, key) for key in (*OPTIONS, "form")}


def test_the_editor_opens_on_the_nearest_preset_and_stays_there_while_editing():
    text = "single-deck&kitty=4&pass_cards=0&min_bid=200&misdeal=six-nines"
    editor = Table().ask("edit", text=text)
    assert editor["text"] == "single-deck-kitty&misdeal=six-nines"
    assert [each["sentence"] for each in editor["differences"]] == [
        "A player with six nines may call a misdeal."
    ]
    assert Table().ask("edit", text=text, key="misdeal")["preset"] == "single-deck"


@pytest.mark.bulk
def test_the_nearest_preset_gives_the_same_game():
    rulesets = [random_rules(Random(seed)) for seed in range(150)]
    assert all(values(nearest(rules)) == values(rules) for rules in rulesets)
    assert any(nearest(rules) != rules for rules in rulesets)


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("widow", ["kitty"]),
        ("Board Set", ["board_set"]),
        ("boardset", ["board_set"]),
        ("stuck", ["all_pass", "stuck_bid"]),
        ("dropped", ["all_pass", "stuck_bid"]),
        ("pull", ["save_meld", "min_tricks"]),
        ("pulling counters", ["save_meld", "min_tricks"]),
        ("roundhouse", ["double_roundhouse"]),
        ("trump first", ["trump_first"]),
        ("“stick the dealer”", ["all_pass", "stuck_bid"]),
        ("wid", ["kitty"]),
        ("bidder goes out", ["winner"]),
        ("declarer goes out", ["winner"]),
        ("six nines", ["misdeal"]),
        ("double pinochle", ["pinochle"]),
        ("double run", ["mandatory_bids", "run"]),
        ("last trick", ["card_points"]),
        ("cards passed 3", ["pass_cards"]),
    ],
)
def test_search_takes_players_words(query, first):
    assert Table().ask("find_options", text="single-deck", query=query)[: len(first)] == first


@pytest.mark.parametrize("query", ["", " ", "?!", "xylophone", "chips"])
def test_search_finds_nothing_where_there_is_nothing(query):
    assert Table().ask("find_options", text="single-deck", query=query) == []


def test_every_option_has_an_example_with_a_number_in_the_players_style():
    examples = {"classic": {}, "modern": {}}
    for style, found in examples.items():
        for preset in ("single-deck", "double-deck", "auction", "two-handed"):
            editor = Table(style=style).ask("edit", text=preset)
            found |= {(preset, key): field["example"] for key, field in fields(editor).items()}
        assert {key for _, key in found} == set(OPTIONS)
        assert all(re.fullmatch(r"(?=.*\d)[^\[\]{}]{20,90}", each) for each in found.values())
    assert "dropped on the dealer at 250." in examples["classic"]["single-deck", "stuck_bid"]
    assert "dropped on the dealer at 50." in examples["modern"]["double-deck", "stuck_bid"]


@pytest.mark.parametrize(
    ("text", "key", "typed", "outcome"),
    [
        ("single-deck", "stuck_bid", "24", "single-deck&stuck_bid=240"),
        ("single-deck&stuck_bid=240", "stuck_bid", " ", "single-deck"),
        ("single-deck", "stuck_bid", "26", "cannot owe more than the lowest bid, which is 25."),
        ("single-deck", "stuck_bid", "5", "10 to 100, in steps of 1, or blank for the lowest bid."),
        ("single-deck", "set_bonus", "51", "Bonus for a set: enter 0 to 50."),
        ("auction", "chips", ["2", "4"], "auction&chips=2-4-3-5-10-15-20-25-30"),
        ("auction", "chips", ["0"], "Chips for a bid: enter 1 to 1000."),
    ],
)
def test_what_is_typed_is_taken_or_refused_with_the_reason(text, key, typed, outcome):
    answer = Table(style="modern").ask("edit", text=text, key=key, typed=typed)
    assert (answer.get("error") or answer["text"]).count(outcome) == 1
    assert "error" in answer or answer["text"] == outcome


def test_a_value_that_gave_way_to_a_deck_comes_back_with_the_old_one():
    single = Table().ask("edit", text="double-deck-club", key="deck", typed="48")["text"]
    assert "min_tricks=125" in single
    assert Table().ask("edit", text=single, key="deck", typed="80")["text"] == "double-deck-club"


def test_a_double_pinochle_brings_its_value_into_play():
    for rules, cells in (("two-handed", ["40"]), ("two-handed&double_pinochle=true", ["40", "80"])):
        shown = fields(Table().ask("edit", text=rules))
        assert (shown["pinochle"]["cells"], shown["run"]["cells"]) == (cells, ["150"])


@pytest.mark.parametrize(
    ("labels", "rules"),
    [
        (
            "Four; double deck; No extra; 51; stuck at 50; board set; 500; higher",
            "double-deck&min_bid=510&stuck_bid=500&board_set=true",
        ),
        (
            "Four; with nines; kitty; Before; 20; stuck at 20; With six nines; points",
            "single-deck-kitty&misdeal=six-nines&trump_first=true",
        ),
        (
            "Four; with nines; Four cards; 26; stuck at 25; No; Any trick; 150",
            "single-deck&min_bid=260&stuck_bid=250&save_meld=trick",
        ),
        (
            "each alone; double deck; Two cards; After; 50; stuck at 50; points; 455",
            "cutthroat-double-deck&kitty=2&trump_first=false",
        ),
        (
            "Two; 300; Always; 1000",
            "two-handed&must_beat=always&pinochle=40-300-120-160&double_pinochle=true",
        ),
    ],
)
def test_the_questions_end_at_a_preset_and_its_changes(labels, rules):
    table, answers = Table(), []
    for label in labels.split("; "):
        offered = table.ask("which_game", answers=answers)["answers"]
        answers.append(next(each["answer"] for each in offered if label in each["label"]))
    end = table.ask("which_game", answers=answers)
    assert (end["text"], end["rules"]["text"]) == ("", rules)


@pytest.mark.bulk
def test_any_answers_end_within_eight_questions_at_rules_that_all_have_an_effect():
    forms = set()
    for seed in range(60):
        luck, answers = Random(seed), []
        while (question := next_question(answers, ""))["text"]:
            assert len(question["answers"]) > 1
            answers.append(luck.choice(question["answers"])["answer"])
        assert len(answers) <= 8
        assert not [each for each in question["rules"]["differences"] if each["idle"]]
        forms.add(Rules.parse(question["rules"]["text"]).form)
    assert len(forms) == 4


def test_an_answer_that_was_not_offered_is_refused():
    assert "not an answer" in Table().ask("which_game", answers=["min_bid=300"])["error"]


def test_the_sheet_has_the_name_the_rules_in_force_and_their_link():
    text = "double-deck&min_bid=510&stuck_bid=500&board_set=true&pinochle=40-300-900-3000"
    sheet = Table().ask("rule_sheet", text=text, name="<Ann> & Co")
    told = {section["title"]: " ".join(section["sentences"]) for section in sheet["sections"]}
    assert (sheet["title"], sheet["headings"][-1]) == ("<Ann> & Co", "Quad")
    assert {m["name"]: m["points"] for m in sheet["melds"]}["Pinochle"] == ["4", "30", "90", "300"]
    assert "Dix" not in str(sheet["melds"])
    assert "opens at 51" in told["Bidding"]
    assert "A stuck dealer takes the bid at 50." in told["Bidding"]
    assert "a board set" in told["Meld"]
    assert "must score 20 or more in tricks" in told["Scoring"]
    link = read_link(sheet["link"])
    assert (link.rules, link.fields) == (Rules.parse(text), {"name": "<Ann> & Co"})


def other_values(option, rules):
    """Every other choice, or else one other number."""
    now = getattr(rules, option.key)
    if hasattr(option, "offered"):
        return [value for value in option.offered(rules) if value != now]
    if isinstance(now, tuple):
        return [tuple(each + 10 for each in now)]
    if now != "target" and not option.points:
        return [now + 1]
    return [240 if now in (0, "target") else now + 10]


def fitted(rules, key, value):
    """As the editor makes a change: what no longer fits gives way."""
    return from_fields((dict(split_fields(str(rules))) | {key: value}).items(), lambda error: None)


# Under these, no option is idle for all of them.
BASES = [
    "single-deck&kitty=4&moon=allowed&min_meld=100",
    "double-deck&game_over=hands",
    *(name for name in PRESETS if "single" not in name),
]


@pytest.mark.parametrize("key", OPTIONS)
@pytest.mark.bulk
def test_every_value_that_has_an_effect_changes_the_guide_and_the_sheet(key):
    table, option, tried = Table(), OPTIONS[key], 0

    def told(rules):
        sheet = table.ask("rule_sheet", text=str(rules))
        guide = table.ask("guide", text=str(rules), people=people_at("S"))
        return guide, (sheet["melds"], sheet["sections"])

    for base in map(Rules.parse, BASES):
        if applies(option, base) and not option.idle(base):
            before = told(base)
            for value in other_values(option, base):
                rules = fitted(base, key, option.write(value))
                if not option.idle(rules):
                    tried += 1
                    assert all(a != b for a, b in zip(told(rules), before, strict=True)), rules
    assert tried

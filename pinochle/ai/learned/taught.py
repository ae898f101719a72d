"""Which rules the bidding network has met. Under any others, bids are found by simulation."""

from functools import lru_cache

from pinochle.ai.tuning import trump_can_be_drawn
from pinochle.rules import Rules
from pinochle.rules.options import OPTIONS
from pinochle.rules.options.groups import MELD_VALUES
from pinochle.rules.ruleset import applies

TAUGHT = (
    "single-deck",
    "single-deck-kitty",
    "single-deck-no-pass",
    "single-deck-no-nines",
    "double-deck",
    "cutthroat",
    "cutthroat-double-deck",
    "auction",
)
MIN_BID_REACH = 50  # either side of the preset's
# Each value of these was either met in training, or hardly changes what a hand is worth.
ANY_VALUE = {
    *("all_pass", "bid_steps", "surrender", "game_over", "target", "hands", "lose_at"),
    *("scoring_style", "misdeal", "no_marriage", "declare_aces", "kitty_shown", "buried_trump"),
    *("card_points", "must_beat", "beat_after_ruff", "double_roundhouse", "run_marriage"),
}


def _is_near(key: str, rules: Rules, preset: Rules) -> bool:
    option, value, usual = OPTIONS[key], getattr(rules, key), getattr(preset, key)
    if value == usual or key in ANY_VALUE or not applies(option, rules) or option.idle(rules):
        return True
    if option.group == MELD_VALUES:
        return bool(value[:2] == usual[:2])  # a triple is too rare to matter
    match key:
        case "min_bid":
            return preset.meld_bidding == "off" and abs(value - usual) <= MIN_BID_REACH
        case "meld_bidding" | "board_set":
            return bool(preset.require_marriage)
        case "winner":
            return value in ("highest", "declarers")
        case "moon":  # which is as rare, where trump cannot be drawn
            return not trump_can_be_drawn(rules) and value == "automatic"
    return False


@lru_cache(maxsize=8)
def taught_as(rules: Rules) -> str:
    """The preset that these rules bid like, if any.

    >>> taught_as(Rules.parse("double-deck-club")), taught_as(Rules.parse("single-deck&kitty=4"))
    ('double-deck', '')
    """
    for name in TAUGHT:
        preset = Rules.preset(name)
        if preset.form == rules.form and all(_is_near(key, rules, preset) for key in OPTIONS):
            return name
    return ""

"""A ruleset, as the simulator reads it."""

from ctypes import Structure, c_int

from pinochle.ai.learned.facts import DUTIES_TO_BEAT
from pinochle.engine.cards import RANKS
from pinochle.engine.forms import form_of
from pinochle.engine.meld import AROUNDS, value_of
from pinochle.engine.tricks import card_values, must_open_with_trump
from pinochle.rules import Rules

MELDS = ("run", "royal_marriage", "marriage", "dix", "pinochle", *AROUNDS)
MOST_COPIES = 4


def _figures(rules: Rules) -> dict[str, int]:
    """In the order of `Terms` in hand.h."""
    form = form_of(rules)
    return {
        "seats": len(form.seating.dealt_in(form.seating.seats[0])),
        "copies": rules.pack.copies,
        "lowest_rank": RANKS.index(rules.pack.ranks[0]),
        "last_trick": rules.pack.last_trick,
        "hand_points": rules.hand_points,
        "kitty": rules.kitty,
        "kitty_shown": rules.kitty_shown,
        "kitty_counts": rules.kitty_counts,
        "trump_first": rules.trump_first,
        "pass_cards": rules.pass_cards,
        "must_trump": rules.must_trump,
        "must_beat": DUTIES_TO_BEAT.index(rules.must_beat),
        "beat_after_ruff": rules.beat_after_ruff,
        "declarer_leads": rules.first_lead == "declarer",
        "opens_with_trump": must_open_with_trump(rules),
        "defenders_unite": form.defenders_unite,
        "defenders_meld": form.defenders_meld,
        "require_marriage": rules.require_marriage,
        "min_meld": rules.min_meld,
        "min_tricks": rules.min_tricks,
    }


class Terms(Structure):
    _fields_ = (
        *((name, c_int) for name in _figures(Rules())),
        ("points", c_int * len(RANKS)),
        ("melds", c_int * MOST_COPIES * len(MELDS)),
        ("allowance", c_int),
    )


def terms_of(rules: Rules) -> Terms:
    points = tuple(card_values(rules.card_points)[rank + "S"] for rank in RANKS)
    melds = tuple(
        tuple(value_of(rules, key, times + 1) for times in range(MOST_COPIES)) for key in MELDS
    )
    return Terms(**_figures(rules), points=points, melds=melds)

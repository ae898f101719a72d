"""Every option, declared once, in the module of its topic.

Checking, rules text, links, the editor and the reference page all come from the declaration.
"""

from typing import Any

from pinochle.rules.kinds import Option

from .bidding import BiddingOptions
from .cards import CardOptions
from .meld import MeldOptions
from .play import PlayOptions
from .scoring import ScoringOptions
from .winning import WinningOptions


class Options(
    CardOptions, BiddingOptions, MeldOptions, PlayOptions, ScoringOptions, WinningOptions
):
    """The options as attributes: the declarations on the class, the values on each `Rules`."""


# Rules text lists options in this order, and stored games are known by that text. An option is
# read after those before it, so its limits may depend on them. One not named here comes last.
_ORDER = (
    *("scoring_style", "deck", "kitty", "kitty_shown", "min_bid", "bid_steps", "require_marriage"),
    *("surrender", "meld_bidding", "forced_opening", "bidding_rounds", "all_pass"),
    *("mandatory_bids", "misdeal", "pass_cards", "initial_lead", "must_beat", "beat_after_ruff"),
    *("must_trump", "run_extra", "min_meld", "min_meld_declarer", "min_tricks"),
    *("min_tricks_declarer", "unsaved_meld", "surrender_award", "surrender_bonus", "card_points"),
    *("moon", "moon_value", "moon_score", "moon_failure", "run", "royal_marriage", "marriage"),
    *("dix", "pinochle", "aces", "kings", "queens", "jacks", "double_roundhouse", "game_over"),
    *("target", "hands", "winner", "set_limit", "seats", "spades_double"),
)
_DECLARED = [
    key
    for topic in Options.__bases__
    for key, option in vars(topic).items()
    if isinstance(option, Option)
]
OPTIONS: dict[str, Option[Any]] = {key: getattr(Options, key) for key in (*_ORDER, *_DECLARED)}

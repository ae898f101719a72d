"""The named games. A released preset never changes, because links and saved games name it."""

from typing import NamedTuple


class Preset(NamedTuple):
    form: str
    title: str
    summary: str
    values: dict[str, object]  # where it differs from the options' defaults


_DOUBLE_DECK: dict[str, object] = {
    "deck": 80,
    "pass_cards": 0,
    "min_bid": 500,
    "meld_bidding": "on",
    "require_marriage": True,
    "min_meld": 200,
    "min_tricks": 200,
    "target": 5000,
}

PRESETS = {
    "single-deck": Preset(
        "partnership",
        "Single Deck",
        "Partners pass four cards. Bid from [250], play to [1500].",
        {},
    ),
    "single-deck-kitty": Preset(
        "partnership",
        "Single Deck, Kitty",
        "A four-card kitty instead of a pass. Bid from [200].",
        {"kitty": 4, "pass_cards": 0, "min_bid": 200},
    ),
    "single-deck-no-pass": Preset(
        "partnership",
        "Single Deck, No Pass",
        "Play the cards you are dealt. Bid from [150].",
        {"pass_cards": 0, "min_bid": 150},
    ),
    "single-deck-no-nines": Preset(
        "partnership",
        "Single Deck, No Nines",
        "Forty cards and a kitty, for bigger meld.",
        {"deck": 40, "kitty": 4, "pass_cards": 0},
    ),
    "double-deck": Preset(
        "partnership",
        "Double Deck",
        "Twenty cards each, with meld bidding. Bid from [500], play to [5000].",
        _DOUBLE_DECK,
    ),
    "double-deck-2": Preset(
        "partnership",
        "Double Deck II",
        "Richer pinochles, no surrender, and a moon for every trick.",
        {
            **_DOUBLE_DECK,
            "bid_steps": "fives-then-tens",
            "surrender": "never",
            "moon": "automatic",
            "winner": "declarers",
            "double_roundhouse": "tenfold",
            "pinochle": (40, 300, 900, 3000),
        },
    ),
}
DEFAULT_PRESET = "single-deck"

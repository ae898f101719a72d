"""The rules that each network is taught under: mostly presets, and some house rules."""

from random import Random

from pinochle.ai.learned.taught import TAUGHT
from pinochle.errors import PinochleError
from pinochle.rules import Rules

# How often each is dealt, in 100. The rest are variants of them.
PRESETS = {
    "single": {
        "single-deck": 23,
        "single-deck-kitty": 25,
        "single-deck-no-pass": 5,
        "single-deck-no-nines": 5,
        "cutthroat": 10,
        "auction": 12,
    },
    "double": {"double-deck": 72, "cutthroat-double-deck": 8},
}
VARIANTS = (
    "must_beat=trump-played",
    "must_beat=trump-led",
    "must_beat=never",
    "must_trump=false",
    "beat_after_ruff=true",
    "card_points=10-10-5-5",
    "card_points=11-10-4-3-2",
    "card_points=10-10-10",
    "kitty=0&pass_cards=3",
    "kitty=4&pass_cards=0",
    "kitty_shown=false",
    "kitty_counts=false",
    "first_lead=dealers-left",
    "initial_lead=trump",
    "min_meld=0&min_tricks=10",
)


def rulesets(deck: str) -> list[Rules]:
    presets = [name for name, share in PRESETS[deck].items() for _ in range(share)]
    chosen, luck = list(map(Rules.parse, presets)), Random(deck)
    changes = list(VARIANTS)
    while len(chosen) < 100:
        changes.append(changes.pop(0))  # so that each has its turn
        preset, other = luck.choice(presets), luck.choice(VARIANTS)
        try:
            variant = Rules.parse("&".join([preset, *dict.fromkeys([changes[0], other])]))
        except PinochleError:  # the form has no such option, or the two changes clash
            continue
        chosen.append(variant)
    return chosen


# How often each preset is bid, in 100, and the variants that are each bid once besides.
BID_PRESETS = dict(zip(TAUGHT, (24, 17, 2, 2, 17, 5, 2, 7), strict=True))
BID_VARIANTS = {
    "single-deck": (
        "min_bid=200&bid_steps=ones",
        "min_bid=300&all_pass=redeal",
        "all_pass=redeal&winner=declarers",
        "winner=declarers&surrender=never",
        "game_over=hands&surrender=always",
    ),
    "single-deck-kitty": (
        "min_bid=250&winner=declarers",
        "min_bid=150&surrender=never",
        "min_bid=250&all_pass=redeal",
        "game_over=hands&all_pass=redeal",
    ),
    "single-deck-no-pass": ("min_bid=200&all_pass=redeal", "min_bid=100&winner=declarers"),
    "single-deck-no-nines": ("min_bid=200&winner=declarers", "min_bid=300&all_pass=redeal"),
    "double-deck": (
        "board_set=true&winner=declarers",
        "board_set=true&winner=declarers&game_over=hands",
        "bid_steps=fives-then-tens&surrender=never&winner=declarers",
        "meld_bidding=off&bid_steps=ones",
        "meld_bidding=off&winner=declarers",
        "all_pass=redeal&bid_steps=ones",
    ),
    "cutthroat": ("min_bid=250&all_pass=redeal&winner=highest", "min_bid=150&game_over=hands"),
    "cutthroat-double-deck": ("min_bid=550&all_pass=redeal&bid_steps=ones&winner=highest",),
    "auction": ("min_bid=300", "min_bid=200"),
}


def bidding_rulesets() -> list[tuple[str, Rules]]:
    """Each with the preset whose records it is bid on."""
    return [
        (preset, Rules.parse(text))
        for preset, share in BID_PRESETS.items()
        for text in [preset] * share + [f"{preset}&{each}" for each in BID_VARIANTS[preset]]
    ]

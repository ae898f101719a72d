"""Options for the play of tricks."""

from pinochle.rules.kinds import OneOf, Switch, when
from pinochle.rules.traits import Trait

from .groups import PLAY


class PlayOptions:
    first_lead: OneOf[str] = OneOf(
        PLAY,
        "Who leads first",
        "After the first trick, each trick’s winner leads.",
        {
            "declarer": ("The bidder", "The bidder leads to the first trick."),
            "dealers-left": (
                "The player on the dealer’s left",
                "The player on the dealer’s left leads to the first trick.",
            ),
        },
        example="Dealer’s left: you bid [300], yet a defender may cash 2 aces before you get in.",
        double_deck_example="Dealer’s left: you bid [600], yet a defender may cash 2 aces before you get in.",
        words="opening eldest",
        needs=Trait.FOR_POINTS,
    )
    initial_lead: OneOf[str] = OneOf(
        PLAY,
        "First lead",
        "What the bidder may lead to the first trick.",
        {
            "any": ("Any card", "The first lead may be any card."),
            "trump": ("A trump, if one is held", "The first lead must be a trump."),
        },
        example="A trump: holding 5 trumps and 2 side aces, you must start with a trump.",
        words="opening",
        quiet=True,
        needs=Trait.BIDDING,
        idle=when(lambda rules: rules.first_lead != "declarer", "the dealer’s left leads first"),
    )
    must_trump: Switch = Switch(
        PLAY,
        "Out of the suit led",
        "What a player must do who cannot follow suit.",
        {
            True: ("Must trump", "A player who cannot follow suit must trump."),
            False: ("May play any card", "A player who cannot follow suit may play any card."),
        },
        example="Must trump: with no clubs and 1 trump, a club lead costs you that trump.",
        words="ruff void slough cut",
        needs=Trait.BIDDING,
    )
    must_beat: OneOf[str] = OneOf(
        PLAY,
        "Beating the trick",
        "When a player who can beat the winning card has to, even if it is partner's.",
        {
            "always": ("Always", "A player must beat the winning card if able."),
            "trump-played": (
                "When a trump is winning",
                "When a trump is winning, a player must beat it if able.",
            ),
            "trump-led": (
                "When trump was led",
                "When trump is led, a player must beat the winning card if able.",
            ),
            "never": ("Never", "Nobody has to beat the winning card."),
        },
        example="Always: on a king, holding the 10 and the jack, you must play the 10.",
        words="head kill crawl climb overtrump",
    )
    beat_after_ruff: Switch = Switch(
        PLAY,
        "Following a trumped trick",
        "What a player who follows suit must play once someone has trumped.",
        {
            False: ("Any card of the suit", "Any card of the suit may follow a trumped trick."),
            True: (
                "A higher card of the suit, if held",
                "The suit led must be topped even when the trick has been trumped.",
            ),
        },
        example="A king is led and trumped. With the 10 and the jack, “higher” costs you the 10.",
        words="head kill crawl ruff cut",
        quiet=True,
        needs=Trait.BIDDING,
        idle=when(lambda rules: rules.must_beat != "always", "plain suits need not be beaten"),
    )

"""Options for the play of tricks."""

from pinochle.rules.kinds import OneOf, Switch, when
from pinochle.rules.traits import Trait

from .groups import PLAY


class PlayOptions:
    initial_lead: OneOf[str] = OneOf(
        PLAY,
        "First lead",
        "What the declarer may lead to the first trick.",
        {"any": "Any card", "trump": "A trump, if one is held"},
        needs=Trait.BIDDING,
    )
    must_beat: OneOf[str] = OneOf(
        PLAY,
        "Beating the trick",
        "When a player who can beat the winning card has to, even if it is partner's.",
        {
            "always": "Always",
            "trump-played": "When a trump is winning",
            "trump-led": "When trump was led",
            "never": "Never",
        },
    )
    beat_after_ruff: Switch = Switch(
        PLAY,
        "Following a trumped trick",
        "What a player who follows suit must play once someone has trumped.",
        {False: "Any card of the suit", True: "A higher card of the suit, if held"},
        needs=Trait.BIDDING,
        idle=when(lambda rules: rules.must_beat != "always", "plain suits need not be beaten"),
    )
    must_trump: Switch = Switch(
        PLAY,
        "Out of the suit led",
        "What a player must do who cannot follow suit.",
        {True: "Must trump", False: "May play any card"},
        needs=Trait.BIDDING,
    )

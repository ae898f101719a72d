"""Options for naming trump, and for the pass."""

from pinochle.rules.kinds import Number, OneOf, Switch, Values, when
from pinochle.rules.traits import Trait

from .groups import TRUMP


def _trump_is_always_named(rules: Values) -> str | None:
    if not rules.require_marriage:
        return "trump needs no marriage"
    return "a kitty or a pass may bring a marriage" if rules.kitty or rules.pass_cards else None


class TrumpOptions:
    require_marriage: Switch = Switch(
        TRUMP,
        "Marriage in trump",
        "If one is needed, a bidder left without the king and queen of trump surrenders at once.",
        {
            False: ("Not needed", "Any suit may be trump."),
            True: ("Needed", "The bidder needs a marriage in trump, or is set at once."),
        },
        example="Needed: win the bid at [500] with no marriage, and you lose [500].",
        words="king queen royal",
        needs=Trait.FOR_POINTS,
    )
    no_marriage: OneOf[str] = OneOf(
        TRUMP,
        "A bidder with no marriage",
        "With no trump named, the defenders count no run, dix or royal marriage.",
        {
            "names-trump": ("Still names trump", "A bidder with no marriage still names trump."),
            "no-trump": ("Names no trump", "A bidder with no marriage names no trump."),
        },
        example="With no trump, a defender’s marriage is a plain [20], never a royal [40].",
        words="without notrump",
        needs=Trait.FOR_POINTS,
        idle=_trump_is_always_named,
    )
    pass_cards: Number = Number(
        TRUMP,
        "Cards passed",
        "Partner gives the bidder this many cards, and gets as many back.",
        "The bidder and partner pass {value} each way.",
        usual=4,
        low=0,
        high=5,
        points=False,
        says_of_zero="No cards are passed.",
        example="With 3, partner sends 3 cards across, and the bidder sends 3 back.",
        words="passing exchange swap trade racehorse",
        needs=Trait.PAIRS,
    )
    pass_order: OneOf[str] = OneOf(
        TRUMP,
        "Order of the pass",
        "Whether the bidder sees partner’s cards before choosing which to give.",
        {
            "in-turn": ("Partner first", "The bidder sees partner’s cards before passing back."),
            "together": ("Both at once", "The bidder passes before seeing partner’s cards."),
        },
        example="Both at once: you part with your 4 cards, and only then pick up partner’s 4.",
        words="passing exchange swap together simultaneous same time blind",
        needs=Trait.PAIRS,
        idle=when(lambda rules: not rules.pass_cards, "no cards are passed"),
    )

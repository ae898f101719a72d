"""Options for the cards, the deal and the kitty."""

from pinochle.rules.kinds import OneOf, Switch, Values, when
from pinochle.rules.traits import Trait

from .groups import CARDS

NO_NINES = when(lambda rules: not rules.pack.has_nines, "this deck has no nines")
_NO_KITTY = when(lambda rules: not rules.kitty, "there is no kitty")


def _no_such_hand(rules: Values) -> str | None:
    is_double = rules.pack.copies > 2
    if rules.misdeal == "thirteen-low":
        return None if is_double else "it is for the double deck"
    return None if is_double and rules.misdeal == "off" else NO_NINES(rules)


class CardOptions:
    deck: OneOf[int] = OneOf(
        CARDS,
        "Deck",
        "A single deck has two of each card, and a double deck four.",
        {
            48: ("Single, 48 cards", "The deck is single: 48 cards, nines to aces."),
            80: ("Double, 80 cards, no nines", "The deck is double: 80 cards, with no nines."),
            40: ("Single, 40 cards, no nines", "The deck is single, with no nines: 40 cards."),
        },
        example="With no kitty, 48 cards make four hands of 12, and 80 make four of 20.",
        words="pack nines 9s",
        needs=Trait.CHOICE_OF_DECK,
    )
    kitty: OneOf[int] = OneOf(
        CARDS,
        "Kitty",
        "Cards set aside for the winner of the bid, who takes them and discards as many.",
        {
            0: ("No kitty", "There is no kitty."),
            2: ("Two cards", "The bidder takes a kitty of two cards, and discards two."),
            3: ("Three cards", "The bidder takes a kitty of three cards, and discards three."),
            4: ("Four cards", "The bidder takes a kitty of four cards, and discards four."),
            5: ("Five cards", "The bidder takes a kitty of five cards, and discards five."),
        },
        only=lambda rules: [n for n in range(6) if (rules.deck - n) % rules.seats == 0],
        example="A kitty that completes your aces around adds [100] to your meld.",
        words="widow blind talon cat bury",
        quiet=True,
        needs=Trait.FOR_POINTS,
    )
    kitty_shown: Switch = Switch(
        CARDS,
        "Showing the kitty",
        "Whether the other players see the kitty as it is taken.",
        {
            True: ("Everyone sees it", "The kitty is shown to everyone."),
            False: ("Only the bidder sees it", "Only the bidder sees the kitty."),
        },
        example="Shown, a kitty with 2 aces tells the defenders who has them.",
        words="widow blind face up",
        needs=Trait.FOR_POINTS,
        idle=_NO_KITTY,
    )
    trump_first: Switch = Switch(
        CARDS,
        "Trump and the kitty",
        "Whether the bidder sees the kitty before naming trump.",
        {
            False: ("Kitty first", "Trump is named after the kitty is seen."),
            True: ("Trump first", "Trump is named before the kitty is seen."),
        },
        example="Trump first: name hearts, and a kitty that fills a run in clubs brings no [150].",
        words="widow blind call declare before",
        needs=Trait.FOR_POINTS,
        idle=_NO_KITTY,
    )
    kitty_counts: Switch = Switch(
        CARDS,
        "Points in the discards",
        "Who gets the card points that the bidder discards.",
        {
            True: ("The bidder’s side", "The discards count for the bidder’s side."),
            False: ("Nobody", "The discards count for nobody."),
        },
        example="Two discarded tens are [20] for the bidder, or for nobody.",
        words="kitty widow bury buried counters",
        needs=Trait.FOR_POINTS,
        idle=_NO_KITTY,
    )
    buried_trump: OneOf[str] = OneOf(
        CARDS,
        "Discarded trumps",
        "Whether everyone is told how many trumps were discarded, though not which.",
        {
            "hidden": ("Kept secret", "Nobody is told of discarded trumps."),
            "announced": ("Announced", "The bidder says how many trumps were discarded."),
        },
        example="Announced: discard the nine of trump, and the others hear “1 trump”.",
        words="kitty widow bury buried",
        quiet=True,
        needs=Trait.FOR_POINTS,
        idle=_NO_KITTY,
    )
    misdeal: OneOf[str] = OneOf(
        CARDS,
        "Misdeal",
        "At their first turn, a player with such a hand may ask for a new deal.",
        {
            "off": ("Never", "No hand is poor enough for a misdeal."),
            "five-nines": ("Five nines", "A player with five nines may call a misdeal."),
            "five-bare-or-six": (
                "Five nines and no meld, or six nines",
                "A player with five nines and no meld, or six, may call a misdeal.",
            ),
            "six-nines": ("Six nines", "A player with six nines may call a misdeal."),
            "five-nines-no-ace": (
                "Five nines and no ace",
                "A player with five nines and no ace may call a misdeal.",
            ),
            "thirteen-low": (
                "Thirteen queens and jacks, and no ace",
                "A player with 13 queens and jacks, and no ace, may call a misdeal.",
            ),
        },
        example="Six nines: with 6 of them you may have the same dealer deal again.",
        double_deck_example="With 7 queens, 6 jacks and no ace, you may have the same dealer deal again.",
        words="redeal throw in new deal 9s",
        quiet=True,
        needs=Trait.FOR_POINTS,
        idle=_no_such_hand,
    )
    seats: OneOf[int] = OneOf(
        CARDS,
        "Players",
        "With four, the dealer sits the hand out, but pays and collects as an opponent does.",
        {
            3: ("Three", "Three play."),
            4: ("Four", "Four play, and the dealer sits each hand out."),
        },
        example="A made bid worth 3 chips collects 6 among three players, and 9 among four.",
        words="handed sits out",
        quiet=True,
        tolerated=3,  # which rules text has always been allowed to say of any form
        needs=Trait.CHOICE_OF_SEATS,
    )

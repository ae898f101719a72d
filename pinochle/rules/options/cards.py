"""Options for the cards and the deal."""

from pinochle.rules.kinds import OneOf, Switch, when
from pinochle.rules.traits import Trait

from .groups import CARDS

NO_NINES = when(lambda rules: not rules.pack.has_nines, "this deck has no nines")


class CardOptions:
    deck: OneOf[int] = OneOf(
        CARDS,
        "Deck",
        "A single deck has two of each card, and a double deck four.",
        {
            48: "Single, 48 cards",
            80: "Double, 80 cards, no nines",
            40: "Single, 40 cards, no nines",
        },
        needs=Trait.CHOICE_OF_DECK,
    )
    kitty: OneOf[int] = OneOf(
        CARDS,
        "Kitty",
        "Cards set aside for the winner of the bid, who takes them and discards as many.",
        {0: "No kitty", 4: "Four cards", 3: "Three cards"},
        only=lambda rules: [n for n in (0, 3, 4) if (rules.deck - n) % rules.seats == 0],
        needs=Trait.FOR_POINTS,
    )
    kitty_shown: Switch = Switch(
        CARDS,
        "Showing the kitty",
        "Whether the other players see the kitty as it is taken.",
        {True: "Everyone sees it", False: "Only the declarer sees it"},
        needs=Trait.FOR_POINTS,
        idle=when(lambda rules: not rules.kitty, "there is no kitty"),
    )
    misdeal: OneOf[str] = OneOf(
        CARDS,
        "Misdeal",
        "At their first turn, a player with such a hand may ask for a new deal.",
        {
            "off": "Never",
            "five-nines": "Five nines",
            "five-bare-or-six": "Five nines and no meld, or six nines",
        },
        needs=Trait.FOR_POINTS,
        idle=NO_NINES,
    )
    seats: OneOf[int] = OneOf(
        CARDS,
        "Players",
        "With four, the dealer sits the hand out, but pays and collects as an opponent does.",
        {3: "Three", 4: "Four"},
        tolerated=3,  # which rules text has always been allowed to say of any form
        needs=Trait.CHOICE_OF_SEATS,
    )

"""The passes and discards that are worth a trial, beside the conventional one."""

from enum import IntEnum, auto
from itertools import combinations

from pinochle.ai import tuning
from pinochle.engine.cards import SUITS, Card, Cards, Suit, in_order, length, without
from pinochle.engine.meld import PINOCHLE, meld_of, other_half_of_pinochle
from pinochle.engine.view import View


class Welcome(IntEnum):
    """What a declarer wants from partner, most first."""

    TRUMP = auto()
    PINOCHLE = auto()
    ACE = auto()
    DIX = auto()
    ANYTHING = auto()
    NOTHING = auto()  # pinochle cards collect in partner's hand, unless one of them is a trump


def other_losers(view: View, trump: Suit, size: int, most: int) -> list[Cards]:
    """The ways of parting with cards that look best at a glance."""
    if most < 2:
        return []
    choices = dict.fromkeys(combinations(in_order(spare_cards(view, trump, size)), size))
    return sorted(choices, key=lambda cards: -_look_without(view, trump, cards))[:most]


def spare_cards(view: View, trump: Suit, size: int) -> list[Card]:
    """As few as leave a real choice."""
    plain = [card for card in view.hand if card[1] != trump]
    pool = [card for card in plain if not _is_a_winner(card, view)]
    if len(pool) < size + tuning.SOME_CHOICE:
        pool = plain + [card for card in view.hand if card == "9" + trump]
    unmelded = without(pool, meld_of(view.hand, trump, view.rules).cards)
    return unmelded if len(unmelded) >= size + tuning.AMPLE_CHOICE else pool


def _is_a_winner(card: Card, view: View) -> bool:
    every_ace = view.hand.count("A" + card[1]) == view.rules.pack.copies
    return card[0] == "A" or (card[0] == "T" and every_ace)


def _look_without(view: View, trump: Suit, cards: Cards) -> int:
    kept = without(view.hand, cards)
    meld = meld_of(kept, trump, view.rules).total
    if view.phase == "pass":  # a marriage or pinochle sent whole still counts for the side
        meld += meld_of(cards, trump, view.rules).total
    trumps = length(kept, trump)
    aces = sum(_is_a_winner(card, view) and card[1] != trump for card in kept)
    losing_suits = {card[1] for card in kept if not _is_a_winner(card, view)} - {trump}
    winners = tuning.TRUMP_KEPT * trumps + tuning.ACE_KEPT * aces
    return meld + winners + tuning.EMPTY_SUIT * (len(SUITS) - len(losing_suits))


def like_passes(view: View, usual: Cards) -> list[Cards]:
    """Passes that a declarer would welcome as much: only the least useful kind of card varies."""
    if all(view.hand.count(card) >= 2 for card in PINOCHLE):
        return []
    welcome = {card: _welcome(card, view.trump) for card in view.hand}
    least = max(welcome[card] for card in usual)
    fixed = [card for card in usual if welcome[card] < least]
    pool = [card for card in view.hand if welcome[card] == least]
    if not any(card[0] == "9" and welcome[card] == least for card in usual):
        pool = [card for card in pool if card[0] != "9"]  # a useful card goes before a nine
    rests = combinations(pool, len(usual) - len(fixed))
    choices = dict.fromkeys(in_order((*fixed, *rest)) for rest in rests)
    return sorted(
        choices, key=lambda cards: -meld_of(without(view.hand, cards), view.trump, view.rules).total
    )


def welcome_cards(view: View, usual: Cards) -> list[Card]:
    """Those that partner might pass. A plain nine, or a pinochle card that should stay, is among
    them only where convention finds nothing better."""

    def is_welcome(card: Card) -> bool:
        welcome = _welcome(card, view.trump)
        return welcome < Welcome.ANYTHING or (welcome == Welcome.ANYTHING and card[0] != "9")

    others = without(view.hand, usual)
    return [*usual, *filter(is_welcome, others)]


def holds_back(view: View, cards: Cards, usual: Cards) -> bool:
    """Whether a pass is poorer than the usual one, or keeps a trump, for the sake of little meld."""

    def poor(sent: Cards) -> int:
        return sum(_welcome(card, view.trump) >= Welcome.DIX for card in sent)

    def meld(sent: Cards) -> int:
        parts = sent, without(view.hand, sent)
        return sum(meld_of(part, view.trump, view.rules).total for part in parts)

    saved = meld(cards) - meld(usual)
    keeps_trump = saved > 0 and length(cards, view.trump) < length(usual, view.trump)
    return (keeps_trump or poor(cards) > poor(usual)) and saved < tuning.WORTH_HOLDING_BACK


def _welcome(card: Card, trump: Suit) -> Welcome:
    if card[1] == trump:
        return Welcome.DIX if card[0] == "9" else Welcome.TRUMP
    if card == other_half_of_pinochle(trump):
        return Welcome.PINOCHLE
    if card in PINOCHLE:
        return Welcome.NOTHING
    return Welcome.ACE if card[0] == "A" else Welcome.ANYTHING

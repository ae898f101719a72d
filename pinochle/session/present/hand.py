"""The viewer's cards, in the order that they like."""

from collections.abc import Sequence
from itertools import pairwise, permutations
from typing import Literal

from pinochle.engine.actions import play
from pinochle.engine.cards import HEIGHT, SUITS, Card, Suit, without
from pinochle.engine.refusals import why_not
from pinochle.session.protocol.choices import Preferences
from pinochle.session.protocol.state import HeldCard
from pinochle.session.viewer import Scene

RED = "HD"


def arranged(hand: Sequence[Card], trump: Suit, preferences: Preferences) -> list[Card]:
    trump_first = preferences["suitOrder"] == "trump"
    order = dict.fromkeys(trump + SUITS if trump_first else preferences["suitOrder"])
    suits = [suit for suit in order if any(card[1] == suit for card in hand)]
    if preferences["alternate"]:
        suits = _alternating(suits, fixed=int(trump_first and trump in suits))
    direction = 1 if preferences["rankOrder"] == "low" else -1
    return sorted(hand, key=lambda card: (suits.index(card[1]), direction * HEIGHT[card]))


def _alternating(suits: list[Suit], fixed: int) -> list[Suit]:
    """The first `fixed` stay where they are."""
    orders = ([*suits[:fixed], *rest] for rest in permutations(suits[fixed:]))
    return min(orders, key=lambda each: sum((a in RED) == (b in RED) for a, b in pairwise(each)))


def held_cards(scene: Scene, preferences: Preferences) -> list[HeldCard]:
    view, cards = scene.view, list[HeldCard]()
    playing = scene.is_asked and view.phase == "play"
    gone = [card for seat, card in view.plays if seat == view.seat]
    marked: dict[Literal["meld", "new"], list[Card]] = {
        "meld": [each.card for each in view.tabled.get(view.seat, ())],
        "new": [] if view.declarer and view.plays else list(view.new),
    }
    if view.events and view.events[-1].kind == "claim":
        return []  # they have been laid down
    # Played cards are sorted too and then taken out, so that the suits hold still during play.
    hand = without(arranged([*view.hand, *gone], view.trump, preferences), gone)
    for place, card in enumerate(hand):
        legal = playing and play(card) in view.legal_actions
        if mark := next((mark for mark, these in marked.items() if card in these), None):
            marked[mark].remove(card)
        cards.append(
            {
                "card": card,
                "key": f"hand{scene.hand_number}{view.seat}-{card}{hand[:place].count(card)}",
                "action": play(card) if legal else "",
                "why": why_not(view, play(card)) if playing and not legal else "",
                "mark": mark or "",
            }
        )
    return cards

"""The person's cards: in the order that they like, each with its action or the reason that it has none."""

from collections.abc import Sequence
from itertools import pairwise, permutations

from pinochle.engine.actions import play
from pinochle.engine.cards import HEIGHT, SUITS, Card, Suit, without
from pinochle.session.host import Sitting
from pinochle.session.protocol import Json


def arranged(hand: Sequence[Card], trump: Suit, settings: Json) -> list[Card]:
    order = settings.get("suitOrder", SUITS)
    suits = [
        suit
        for suit in dict.fromkeys(trump + SUITS if order == "trump" else order)
        if any(c[1] == suit for c in hand)
    ]
    if settings.get("alternate", True):
        first = suits[:1] if order == "trump" and trump in suits else []
        orders = (each for each in permutations(suits) if list(each[: len(first)]) == first)
        suits = list(
            min(orders, key=lambda each: sum((a in "HD") == (b in "HD") for a, b in pairwise(each)))
        )
    direction = 1 if settings.get("rankOrder") == "low" else -1
    return sorted(hand, key=lambda card: (suits.index(card[1]), direction * HEIGHT[card]))


def hand_cards(sitting: Sitting) -> list[Json]:
    view, cards = sitting.view, []
    playing = sitting.waiting == "you" and view.phase == "play"
    new = [*view.received, *(view.kitty if view.declarer == view.seat else ())]
    gone = [card for seat, card in view.plays if seat == view.seat]
    marked = {
        "meld": [each.card for each in view.tabled.get(view.seat, ())],
        "new": without(new, [*view.discarded, *gone]) if sitting.hand.BIDS else new,
    }
    # Played cards are sorted too and then taken out, so that the suits hold still during play.
    hand = without(arranged([*view.hand, *gone], view.trump, sitting.settings), gone)
    for place, card in enumerate(hand):
        action = play(card)
        legal = playing and action in view.legal_actions
        if mark := next((mark for mark, these in marked.items() if card in these), ""):
            marked[mark].remove(card)
        cards.append(
            {
                "card": card,
                "key": f"hand{sitting.hand_number}-{card}{hand[:place].count(card)}",
                "action": action if legal else "",
                "why": sitting.hand.why_not(action) if playing and not legal else "",
                "mark": mark,
            }
        )
    return cards

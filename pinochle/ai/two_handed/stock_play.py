"""Playing and melding while the stock lasts."""

from math import fsum

from pinochle.ai import tuning
from pinochle.ai.choice import Choice, Thinking
from pinochle.ai.infer.stock import known_to_hold, unseen_by
from pinochle.engine import tabling
from pinochle.engine.actions import DIX, DIX_SWAP, DRAW, Action, play
from pinochle.engine.cards import Card, without
from pinochle.engine.tricks import beats, card_values
from pinochle.engine.view import View

from .last_draw import LastDraw
from .margins import as_trials
from .prospects import Prospects, chance_of_any


def _prospects(thinking: Thinking) -> Prospects:
    return Prospects(thinking.view, thinking.level.recall, thinking.view.stock // 2)


def choose_meld(thinking: Thinking) -> Choice:
    """The dix first, since the card that it takes may be melded at once."""
    view, prospects = thinking.view, _prospects(thinking)
    legal, table = view.legal_actions, view.tabled[view.seat]
    if DIX in legal:
        return Choice(DIX_SWAP if DIX_SWAP in legal else DIX, "dix")
    if not legal.of_kind("meld"):
        return Choice(DRAW, "draw")
    offers = tabling.on_offer(view.hand, table, view.trump, view.rules)
    margins = {
        Action.of("meld", meld.cards): meld.points + prospects.worth(view.hand, after)[0]
        for meld, after in offers
    }
    best = biggest = next(iter(margins))
    if not thinking.level.casual and view.count + offers[0][0].points < view.standing.target:
        best = max(margins, key=margins.__getitem__)
    margins[DRAW] = prospects.worth(view.hand, table)[0]
    if best == biggest:
        return Choice(best, "meld", as_trials(margins))
    return Choice(best, "meld_in_order", as_trials(margins), rival=biggest)


def _denial(prospects: Prospects) -> float:
    if prospects.tricks:
        return tuning.DENIAL if prospects.tricks > 1 else tuning.NEXT_TO_LAST_DENIAL
    return tuning.LAST_DENIAL - prospects.kept(prospects.view.turned)  # which the loser gets


def _reckoned(thinking: Thinking) -> dict[Action, float]:
    view, prospects = thinking.view, _prospects(thinking)
    values, table = card_values(view.rules.card_points), view.tabled[view.seat]
    denial, now = _denial(prospects), prospects.worth(view.hand, table)[0]
    margins: dict[Action, float] = {}
    for card in dict.fromkeys(view.hand):
        lost, won = prospects.worth(without(view.hand, [card]), tabling.after_playing(table, card))
        lost, won = lost - now - values[card], won - now + values[card] + denial
        if view.trick:
            lead = view.trick[0].card
            margin = won + values[lead] if beats(card, lead, view.trump) else lost - values[lead]
        else:
            overtaken, trumped = _risks(thinking, card)
            if_overtaken = lost - won - tuning.OVERTAKING_CARD
            if_trumped = lost - won + tuning.CHEAP_TRUMP
            margin = won + overtaken * if_overtaken + trumped * if_trumped
        if thinking.level.casual:
            margin += thinking.luck.random() * tuning.WHIM / thinking.level.play_deals
        margins[play(card)] = margin
    return margins


def _over_the_last_draw(view: View, reckoned: dict[Action, float]) -> dict[Action, float]:
    """An ending that is played by rule may mislead, so the reckoning keeps a say."""
    tried = LastDraw(view).margins([action.cards[0] for action in reckoned])
    doubts = {action: margin - tried[action.cards[0]] for action, margin in reckoned.items()}
    usual = fsum(doubts.values()) / len(doubts)
    return {
        action: tried[action.cards[0]] + tuning.RECKONING_STILL_COUNTS * (doubt - usual)
        for action, doubt in doubts.items()
    }


def play_with_stock(thinking: Thinking) -> Choice:
    view, margins, why = thinking.view, _reckoned(thinking), "lead_spare"
    if view.stock == 1 and thinking.level.knows_cards:
        margins, why = _over_the_last_draw(view, margins), "last_draw"
    best = max(margins, key=margins.__getitem__)
    if not view.trick:
        return Choice(best, why, as_trials(margins))
    takes = {action: beats(action.cards[0], view.trick[0].card, view.trump) for action in margins}
    other_way = (action for action in margins if takes[action] != takes[best])
    rival = max(other_way, key=margins.__getitem__, default=None)
    why = "take_trick" if takes[best] else "throw_spare"
    return Choice(best, why, as_trials(margins), rival=rival)


def _risks(thinking: Thinking, lead: Card) -> tuple[float, float]:
    """The chances that a lead is taken by a higher card of its suit, and by a trump."""
    view = thinking.view
    known, unseen = known_to_hold(view), unseen_by(view)

    def holds(cards: set[Card]) -> float:
        if cards.intersection(known):
            return 1
        out = sum(card in cards for card in unseen)
        return chance_of_any(out, len(view.hand) - len(known), len(unseen))

    better = {card for card in (*known, *unseen) if beats(card, lead, view.trump)}
    overtaken = tuning.OVERTAKES * holds({card for card in better if card[1] == lead[1]})
    keen = tuning.TRUMPS_HIGH if lead[0] in "AT" else tuning.TRUMPS_LOW
    return overtaken, (1 - overtaken) * keen * holds({c for c in better if c[1] != lead[1]})

"""The last twelve tricks. Every card is known by then, so they are searched.

The search goes a trick deeper at a time, and plays the rest by rule. Once few tricks remain it
reaches the end, and is exact.
"""

from contextlib import suppress

from pinochle.ai import tuning
from pinochle.ai.choice import Choice, Thinking
from pinochle.ai.infer.stock import known_to_hold, unseen_by
from pinochle.engine.actions import play
from pinochle.engine.cards import HEIGHT, Card, Cards, in_order, without
from pinochle.engine.tricks import beats, card_values, legal_cards
from pinochle.engine.view import View

from .margins import as_trials

FAR = 1000  # beyond any margin
# The kinds of lead, in the order that they are tried.
PLAIN_WINNER, DRAWS_TRUMP, FORCES_TRUMP, IDLE_TRUMP, LOSER = range(5)


class _SpentError(Exception):
    pass


def _less(hand: Cards, card: Card) -> Cards:
    at = hand.index(card)
    return hand[:at] + hand[at + 1 :]


class Ending:
    """A margin is the leader's points from here on, less the other player's."""

    def __init__(self, view: View) -> None:
        self.rules, self.trump = view.rules, view.trump
        self.values = card_values(view.rules.card_points)
        self.steps = float("inf")
        self._replies: dict[tuple[Cards, Card], list[tuple[Card, bool]]] = {}
        self._bounds: dict[tuple[Cards, Cards, int], tuple[int, int]] = {}

    def replies(self, hand: Cards, lead: Card) -> list[tuple[Card, bool]]:
        """Each legal card and whether it wins. First, the cheapest winner, or else the lowest."""
        if (hand, lead) not in self._replies:
            cards = dict.fromkeys(legal_cards(hand, [lead], self.trump, self.rules))
            self._replies[hand, lead] = sorted(
                ((card, beats(card, lead, self.trump)) for card in cards),
                key=lambda reply: (not reply[1], HEIGHT[reply[0]]),
            )
        return self._replies[hand, lead]

    def leads(self, mine: Cards, theirs: Cards) -> list[Card]:
        def order(card: Card) -> tuple[int, int]:
            reply, loses = self.replies(theirs, card)[0]
            follows, height = reply[1] == card[1], HEIGHT[card]
            if loses:
                return FORCES_TRUMP if not follows and height < HEIGHT["TS"] else LOSER, height
            if card[1] != self.trump:
                return PLAIN_WINNER, -height
            return DRAWS_TRUMP if follows else IDLE_TRUMP, -height

        return sorted(dict.fromkeys(mine), key=order)

    def margin(self, mine: Cards, theirs: Cards, depth: int, low: int, high: int) -> int:
        """Alpha-beta: exact if it lies between `low` and `high`. At depth 0 both play by rule."""
        if not mine:
            return self.rules.pack.last_trick
        key = mine, theirs, min(depth, len(mine))
        least, most = self._bounds.get(key, (-FAR, FAR))
        if least == most or least >= high or most <= low:
            return least if least >= high else most
        best = -FAR
        for lead in self.leads(mine, theirs)[: None if depth else 1]:
            best = max(
                best, self.after_lead(_less(mine, lead), theirs, lead, depth, max(low, best), high)
            )
            if best >= high:
                break
        self._bounds[key] = (best if best > low else least, best if best < high else most)
        return best

    def after_lead(
        self, mine: Cards, theirs: Cards, lead: Card, depth: int, low: int, high: int
    ) -> int:
        worst = FAR
        for reply, _ in self.replies(theirs, lead)[: None if depth else 1]:
            worst = min(
                worst, self.after_reply(mine, theirs, lead, reply, depth, low, min(high, worst))
            )
            if worst <= low:
                break
        return worst

    def after_reply(
        self, mine: Cards, theirs: Cards, lead: Card, reply: Card, depth: int, low: int, high: int
    ) -> int:
        self.steps -= 1
        if self.steps < 0:
            raise _SpentError
        points, theirs = self.values[lead] + self.values[reply], _less(theirs, reply)
        depth = max(depth - 1, 0)
        if beats(reply, lead, self.trump):
            return -points - self.margin(theirs, mine, depth, -high - points, -low - points)
        return points + self.margin(mine, theirs, depth, low - points, high - points)


def play_ending(thinking: Thinking) -> Choice:
    view, level, ending = thinking.view, thinking.level, Ending(thinking.view)
    mine, theirs = view.hand, in_order([*known_to_hold(view), *unseen_by(view)])
    lead = view.trick[0].card if view.trick else None
    cards = [card for card, _ in ending.replies(mine, lead)] if lead else ending.leads(mine, theirs)
    if level.casual and not lead:  # it has not counted the cards
        aces = [card for card in cards if card[0] == "A"]
        likeliest = len(cards) // level.play_deals + 1  # the more it thinks, the fewer it fancies
        cards = [thinking.luck.choice(aces or cards[:likeliest])]
    if level.casual or not level.play_deals or len(mine) > level.searches * view.form.hand_size:
        return Choice(play(cards[0]), "ending_by_rule")

    def margin(card: Card, depth: int) -> int:
        if lead:
            return -ending.after_reply(theirs, mine, lead, card, depth, -FAR, FAR)
        return ending.after_lead(tuple(without(mine, [card])), theirs, card, depth, -FAR, FAR)

    margins, reached = {play(card): margin(card, 1) for card in cards}, 1
    ending.steps = tuning.ENDING_STEPS * level.play_deals
    with suppress(_SpentError):
        for depth in range(2, len(mine) + 1):
            margins, reached = {play(card): margin(card, depth) for card in cards}, depth
    best = max(margins, key=margins.__getitem__)
    why = "ending_solved" if reached >= len(mine) else "ending_searched"
    return Choice(best, why, as_trials(dict(margins)))

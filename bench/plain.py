"""The baseline, `plain`: the method that the best-known commercial game gives for its top level.

Level 3's bidding and passing. For each card, 1,000 random deals that respect voids only are played
out by level 3's rules, and the best average score wins.
"""

from pinochle import View
from pinochle.ai import Player
from pinochle.ai.decide.card_play import try_cards
from pinochle.ai.infer.beliefs import VOIDS, Beliefs
from pinochle.ai.lanes.shuffle import imagine
from pinochle.ai.player import thinking_of

DEALS = 1000


class Plain:
    def __init__(self) -> None:
        self.sound = Player(3)

    def choose(self, view: View) -> str:
        plays = view.legal_actions.of_kind("play")
        if len(plays) < 2:
            return plays[0] if plays else self.sound.choose(view)
        thinking = thinking_of(self.sound, view)
        deals = imagine(Beliefs(view, VOIDS), DEALS, thinking.luck)
        trials = try_cards(thinking, [action.cards[0] for action in plays], deals)
        return max(trials, key=lambda action: trials[action].margin)

# Match your bot against ours
from pinochle.ai import Player
from pinochle.arena import match


class HighCard:
    """Always plays its highest card, and leaves the rest to level 3."""

    def choose(self, view):
        plays = view.legal_actions.of_kind("play")
        if plays:
            return max(plays, key=lambda play: "9JQKTA".index(play.cards[0][0]))
        return Player(level=3).choose(view)


print(match(HighCard, 3, "single-deck&game_over=hands&hands=1", games=8))

import zlib

import pytest

from pinochle import Game, PinochleError, Rules
from pinochle.ai import Player
from pinochle.rules.presets import PRESETS


def play_hands(rules, level, seed, hands):
    game, player = Game(rules, seed), Player(level, seed)
    while len(game.results) < hands and not game.is_over:
        game.apply(player.choose(game.view(game.to_act)))
    return game


def checksum():
    """Of whole hands by the computer players. Every Python must give the same."""
    games = [(preset, 3) for preset in PRESETS] + [("single-deck", 6), ("single-deck-kitty", 1)]
    records = (play_hands(Rules.preset(rules), level, 11, 1).to_json() for rules, level in games)
    return zlib.crc32("".join(records).encode())


def test_level_three_plays_a_whole_game():
    game = play_hands("single-deck", 3, seed=5, hands=100)
    assert game.is_over
    assert game.scores[game.winners[0]] == max(game.scores.values())


def test_a_choice_depends_on_nothing_that_came_before():
    view = (game := Game(seed=3)).view(game.to_act)
    player = Player(3, seed=1)
    assert player.choose(view) == player.choose(view) == Player(3, seed=1).choose(view)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"level": 7}, "level must be a whole number from 1 to 6"),
        ({"level": "3"}, "level must be"),
        ({"aggressiveness": 3}, "from -2 to 2"),
        ({"passing": "keep-run"}, "did you mean keep-runs"),
        ({"seed": 1.5}, "A seed is"),
    ],
)
def test_bad_settings_are_refused(arguments, cause):
    with pytest.raises(PinochleError, match=cause):
        Player(**arguments)


def test_a_player_needs_a_view_and_the_turn():
    game = Game(seed=1)
    with pytest.raises(PinochleError, match="Expected a view"):
        Player().choose(game)
    with pytest.raises(PinochleError, match="not their turn"):
        Player().choose(game.view(game.view("S").dealer))


if __name__ == "__main__":
    print(checksum())

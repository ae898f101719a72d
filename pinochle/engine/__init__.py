"""The rules at work: a game, its hands, its score and its record."""

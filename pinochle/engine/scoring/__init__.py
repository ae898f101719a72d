"""What a hand scores, and when a game is over."""

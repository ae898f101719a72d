"""A score pad, for a game that is played with real cards."""

"""Turns what happens in a game into sentences."""

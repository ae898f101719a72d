"""Turns what happens in a game into sentences, by choosing and filling phrases."""

"""Reasons to come back: the daily deals, challenges, and progress against par."""

"""Statistics, summed from one tally for each person in each game."""

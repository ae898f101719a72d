"""What a seat knows or suspects about the cards that it cannot see."""

"""Each decision of the bidding games."""

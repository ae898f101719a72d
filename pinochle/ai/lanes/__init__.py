"""Many imagined deals at once. This is the only place for bit work; start with `bits`."""

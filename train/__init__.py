"""Makes the weights in `pinochle/ai/learned/`. docs/training.md says how."""

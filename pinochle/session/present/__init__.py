"""Makes what one viewer's screen draws. It is given a `Scene`, and can reach nothing else."""

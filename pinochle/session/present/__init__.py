"""Makes the state that one viewer's screen draws."""

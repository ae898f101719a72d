"""The language of rules: the options, their kinds, the presets, and rules as text."""

from .ruleset import Rules, as_rules

__all__ = ["Rules", "as_rules"]

"""The language of rules: the options, their kinds, the presets, and rules as text."""

from .ruleset import Rules

__all__ = ["Rules"]

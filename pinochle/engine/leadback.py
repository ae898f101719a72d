"""Where partners may signal with a jack under an ace. It is a custom, and binds nobody."""

from pinochle.rules import Rules

from .forms import form_of


def leadback_applies(rules: Rules) -> bool:
    """With two of each ace a jack has nothing to tell, and with two partners it is not clear whom."""
    return rules.pack.copies > 2 and len(form_of(rules).seating.teams[0]) == 2

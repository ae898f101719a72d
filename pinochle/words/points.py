"""Points are whole classic points everywhere. The modern style only shows them divided by ten."""

import re


def show_points(points: int, style: str) -> str:
    """
    >>> show_points(325, "modern"), show_points(325, "classic")
    ('32.5', '325')
    """
    if style == "classic":
        return str(points)
    tens, units = divmod(abs(points), 10)
    return ("-" if points < 0 else "") + str(tens) + (f".{units}" if units else "")


def in_style(text: str, style: str) -> str:
    """Fill in the points of a sentence, which stand in square brackets: "Bid [250]"."""
    return re.sub(r"\[(-?\d+)\]", lambda found: show_points(int(found[1]), style), text)

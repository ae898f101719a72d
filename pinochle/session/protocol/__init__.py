"""What both ends of the line to the table agree on."""

from typing import Any

Json = dict[str, Any]
YOU = "S"

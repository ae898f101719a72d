"""Splits rules text, `double-deck&pass_cards=3`, into its parts, forgiving what messages do to it."""

import re
from urllib.parse import unquote

from pinochle.bad_input import quoted
from pinochle.errors import refusal
from pinochle.phrases import bad_text

LONGEST = 4096
_ADDRESS = re.compile(r"\w+://|[\w-]+(\.[\w-]+)+(/|$)")


def split_fields(text: object) -> list[tuple[str, str | None]]:
    """Each part as a key and its value. A preset is a key with no value."""
    if not isinstance(text, str):
        raise refusal(bad_text.RULES_NOT_TEXT, value=quoted(text))
    if len(text) > LONGEST:
        raise refusal(bad_text.RULES_TOO_LONG, longest=LONGEST)
    before, mark, after = text.partition("#")
    if mark and ("://" in before or "=" not in before):
        text = after
    text = text.strip().lstrip("\ufeff([<").rstrip(".,;!)]> \t\r\n")
    if "&" not in text and _ADDRESS.match(text):
        raise refusal(bad_text.BARE_ADDRESS)
    if "&" not in text and "=" not in text:
        text = unquote(text)  # encoded whole, separators and all
    fields: list[tuple[str, str | None]] = []
    for part in re.split(r"&(?:amp;)*", text, flags=re.IGNORECASE):
        key, *value = re.split(r"=|%3[dD]", part, maxsplit=1)
        key = re.sub(r"[\s_+-]+", "_" if value else "-", unquote(key).strip(" \t\r\n+").lower())
        if key or value:
            fields.append((key, unquote(value[0]).strip() if value else None))
    return fields

"""From the text of a request to its reply."""

import json
from collections.abc import Iterable
from typing import Any

from pinochle.bad_input import quoted
from pinochle.errors import PinochleError, for_players, refusal
from pinochle.phrases import bad_text
from pinochle.session.caller import Caller
from pinochle.session.protocol import Reply, requests_of
from pinochle.session.protocol.checking import check_request

from .device import Device, Requests


def reply_to(text: str, kinds: Iterable[type[Requests]], device: Device, caller: Caller) -> Reply:
    """`kinds` have all that this caller may ask."""
    try:
        fields = _fields_of(text)
        name = fields.pop("do", None)
        for kind in kinds if isinstance(name, str) else ():
            if method := requests_of(kind).get(name):
                check_request(method, fields)
                return {"type": "answer", "value": method(kind(device, caller), **fields)}
        raise refusal(bad_text.NOT_A_REQUEST, name=quoted(name))
    except PinochleError as error:
        return {"type": "refusal", "why": for_players(error)}


def _fields_of(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except (ValueError, TypeError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise refusal(bad_text.NOT_AN_OBJECT, what=bad_text.A_REQUEST, value=quoted(text))
    return fields

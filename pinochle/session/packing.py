"""JSON as a short code for a link. It begins with its version."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any

VERSION, END = "1", "0"  # a message may drop a link's last character, if it is a dash
LONGEST_CODE, LONGEST_UNPACKED = 30_000, 300_000


def pack(value: object) -> str:
    packed = zlib.compress(json.dumps(value, separators=(",", ":")).encode(), 9)
    return VERSION + urlsafe_b64encode(packed).decode().rstrip("=") + END


def is_newer(code: str) -> bool:
    return code[:1] in tuple("23456789")


def unpack(code: str) -> Any:
    """None, if it is cut short or damaged."""
    try:
        unpacker = zlib.decompressobj()
        packed = urlsafe_b64decode(code[1:LONGEST_CODE][:-1] + "==")
        value = json.loads(unpacker.decompress(packed, LONGEST_UNPACKED))
    except (ValueError, RecursionError, zlib.error):
        return None
    return value if unpacker.eof else None

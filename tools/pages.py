"""The pages around the element, and the service worker that keeps the site for use offline."""

import hashlib
import json
import re
from base64 import b64decode, b64encode
from pathlib import Path

from .common import WEB, fingerprint, read_tree, run, write_tree

ICON_SIZES = (180, 192, 512)


def write(site: Path) -> None:
    """Call this when the rest of the site is there: its version is a hash of all of it."""
    icons = json.loads(run("node", "tools/icons.mjs", *ICON_SIZES))
    files = read_tree(WEB / "site") | {f"icon-{n}.png": b64decode(png) for n, png in icons.items()}
    worker = (WEB / "offline/service-worker.js").read_bytes()
    version = fingerprint(read_tree(site) | files | {"service-worker.js": worker})
    folders = (path.name.encode() for path in site.glob("pinochle/*-*/"))
    values = {folder.partition(b"-")[0]: folder for folder in folders} | {
        b"version": version.encode()
    }
    for name in files:
        if name.endswith(".html"):
            files[name] = re.sub(rb"\{(\w+)\}", lambda found: values[found[1]], files[name])
    write_tree(site, files)
    hashes = {name: _integrity(content) for name, content in read_tree(site).items()}
    head = f'const VERSION = "{version}";\nconst FILES = {json.dumps(hashes, indent=1)};\n'
    write_tree(site, {"service-worker.js": head.encode() + worker})


def _integrity(content: bytes) -> str:
    return "sha256-" + b64encode(hashlib.sha256(content).digest()).decode()

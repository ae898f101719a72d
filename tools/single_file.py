"""pinochle.html: the whole game in one file, which plays from a disk with no server."""

import html
import re
from base64 import b64encode
from pathlib import Path

from .app import App, table_script
from .common import WEB, packed, read_tree
from .runtime import Engine


def _base64(content: bytes) -> str:
    return b64encode(content).decode()


def write(site: Path, app: App, engine: Engine) -> None:
    inside = {f"../{engine.folder}/{name}": packed(data) for name, data in engine.runtime.items()}
    pictures = (".webp", ".png")  # which are used as data: addresses
    inside |= {n: data if n.endswith(pictures) else packed(data) for n, data in app.files.items()}
    inside["worker"] = app.files["worker.js"]  # to be started at once, with no unpacking
    script = table_script(app.built, assets="web/single/assets.js").decode()
    licences = read_tree(site / "licences")
    parts = {
        "icon": _base64((WEB / "site/icon.svg").read_bytes()),
        # Inside a page these would change where the script ends; \x3C is the same to JavaScript.
        "script": re.sub(r"<(?=!--|/?script)", r"\\x3C", script),
        "files": "\n".join(
            f'<script type="application/octet-stream" id="{name}">{_base64(data)}</script>'
            for name, data in inside.items()
        ),
        "licences": "\n\n".join(
            html.escape(f"{name}\n\n{text.decode()}") for name, text in licences.items()
        ),
    }
    page = (WEB / "single/pinochle.html").read_text(encoding="utf-8")
    page = re.sub(r"\{(\w+)\}", lambda found: parts[found[1]], page)
    (site / "pinochle.html").write_bytes(page.encode())

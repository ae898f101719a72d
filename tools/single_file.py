"""pinochle.html: the whole game in one file, which plays from a disk with no server."""

import html
import json
import posixpath
import re
from base64 import b64encode
from pathlib import Path

from .app import IMPORT
from .common import WEB, Files, packed, read_tree
from .runtime import Engine


def _base64(content: bytes) -> str:
    return b64encode(content).decode()


def _import_map(files: Files) -> str:
    """A module at a data: address has no folder, so each is imported by its full name."""
    stand_in = (WEB / "single/assets.js").read_bytes().replace(b'"../', b'"./')
    imports = {}
    for name, source in sorted((files | {"assets.js": stand_in}).items()):

        def by_name(found: re.Match[str], folder: str = posixpath.dirname(name)) -> str:
            return f'{found[1]}"{posixpath.normpath(posixpath.join(folder, found[2]))}"'

        if name.endswith(".js") and name != "worker.js":
            module = IMPORT.sub(by_name, source.decode())
            imports[name] = "data:text/javascript;base64," + _base64(module.encode())
    return json.dumps({"imports": imports})


def write(site: Path, files: Files, engine: Engine) -> None:
    inside = {f"../{engine.folder}/{name}": packed(data) for name, data in engine.runtime.items()}
    inside["pinochle.zip.bin"] = packed(engine.package)
    inside |= {name: data for name, data in files.items() if name.endswith((".svg", "worker.js"))}
    licences = read_tree(site / "licences")
    parts = {
        "icon": _base64((WEB / "site/icon.svg").read_bytes()),
        "imports": _import_map(files),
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

"""The table's own files: its modules, styles and card art, and the libraries that it imports."""

import json
import posixpath
import re
from pathlib import Path

from pinochle import __version__
from pinochle.session import rulebook

from .common import MODULES, WEB, Files, fingerprint, read_tree, run, write_tree
from .runtime import Engine

IMPORT = re.compile(r"""(\b(?:from|import)\s*)"([^"]+\.js|lit-html)\"""")
LIBRARIES = {"lit-html": "lit-html/lit-html.js"}


def _modules() -> Files:
    """The table's modules and all that they import, with every import made relative."""
    sources = read_tree(WEB, "*.js") | read_tree(WEB, "views/**/*.js")
    waiting = list(sources)
    files: Files = {}
    while waiting:
        name = waiting.pop()
        source = sources.get(name) or (MODULES / name.removeprefix("vendor/")).read_bytes()

        def relative(found: re.Match[str], folder: str = posixpath.dirname(name)) -> str:
            target = posixpath.normpath(posixpath.join(folder, found[2]))
            if not found[2].startswith("."):
                target = "vendor/" + LIBRARIES.get(found[2], found[2])
            if target.startswith("vendor/") and target not in (*files, *waiting):
                waiting.append(target)
            path = posixpath.relpath(target, folder or ".")
            return f'{found[1]}"{path if path.startswith(".") else "./" + path}"'

        text = re.sub(r"//# sourceMappingURL=.*", "", source.decode())
        files[name] = IMPORT.sub(relative, text).encode()
    return files


def _exports(**values: object) -> bytes:
    lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in values.items())
    return "".join(lines).encode()


def write(folder: Path, engine: Engine) -> Files:
    courts = json.loads(run("node", "tools/courts.mjs"))
    files = _modules() | {f"courts/{card}.svg": art.encode() for card, art in courts.items()}
    files["pinochle.zip.bin"] = engine.package
    sizes = {f"../{engine.folder}/{name}": len(data) for name, data in engine.runtime.items()}
    files["built.js"] = _exports(
        version=__version__,
        styles=b"".join(read_tree(WEB, "styles/*.css").values()).decode(),
        presets=rulebook.presets(),
        engineFiles=sizes | {"pinochle.zip.bin": len(engine.package)},
        pyodideInfo=engine.info,
    )
    name = f"app-{fingerprint(files)}"
    write_tree(folder / name, files)
    write_tree(folder, {"pinochle-table.js": f'import "./{name}/element.js";\n'.encode()})
    return files

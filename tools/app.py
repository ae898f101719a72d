"""The table's own files: its modules, styles and card art, and the libraries that it imports."""

import json
import posixpath
import re
from pathlib import Path

from pinochle import __version__, record
from pinochle.ai.levels import LEVELS
from pinochle.ai.passing import STYLES
from pinochle.session import rulebook

from .common import (
    MODULES,
    WEB,
    Files,
    exports,
    fingerprint,
    read_tree,
    run,
    without_source_map,
    write_tree,
)
from .runtime import Engine

IMPORT = re.compile(r"""(\b(?:from|import)\s*)"([^"]+\.js|lit-html|uqr)\"""")
LIBRARIES = {"lit-html": "lit-html/lit-html.js", "uqr": "uqr/dist/index.js"}


def _vendored(name: str) -> bytes:
    """Some static hosts do not know .mjs as JavaScript, so it goes by .js."""
    path = MODULES / name.removeprefix("vendor/")
    return (path if path.exists() else path.with_suffix(".mjs")).read_bytes()


def _modules() -> Files:
    """The table's modules and all that they import, with every import made relative."""
    sources = read_tree(WEB, "*.js") | read_tree(WEB, "views/**/*.js")
    waiting = list(sources)
    files: Files = {}
    while waiting:
        name = waiting.pop()
        source = sources.get(name) or _vendored(name)

        def relative(found: re.Match[str], folder: str = posixpath.dirname(name)) -> str:
            target = posixpath.normpath(posixpath.join(folder, found[2]))
            if not found[2].startswith("."):
                target = "vendor/" + LIBRARIES.get(found[2], found[2])
            if target.startswith("vendor/") and target not in (*files, *waiting):
                waiting.append(target)
            path = posixpath.relpath(target, folder or ".")
            return f'{found[1]}"{path if path.startswith(".") else "./" + path}"'

        text = without_source_map(source).decode()
        files[name] = IMPORT.sub(relative, text).encode()
    return files


def write(folder: Path, engine: Engine) -> Files:
    courts = json.loads(run("node", "tools/courts.mjs"))
    files = _modules() | {f"courts/{card}.svg": art.encode() for card, art in courts.items()}
    files["pinochle.zip.bin"] = engine.package
    sizes = {f"../{engine.folder}/{name}": len(data) for name, data in engine.runtime.items()}
    files["built.js"] = exports(
        version=__version__,
        recordVersion=record.VERSION,
        styles=b"".join(read_tree(WEB, "styles/*.css").values()).decode(),
        presets=rulebook.presets(),
        levels=[(number, f"{number}: {level.name}") for number, level in LEVELS.items()],
        passingStyles=[(name, style.label) for name, style in STYLES.items()],
        engineFiles=sizes | {"pinochle.zip.bin": len(engine.package)},
        pyodideInfo=engine.info,
    )
    name = f"app-{fingerprint(files)}"
    write_tree(folder / name, files)
    # Naming every module here lets the browser fetch them all at once, not layer by layer.
    modules = [
        path
        for path in sorted(files)
        if path.endswith(".js") and path not in ("worker.js", "head-start.js")
    ]
    entry = "".join(f'import "./{name}/{path}";\n' for path in modules)
    write_tree(folder, {"pinochle-table.js": entry.encode()})
    return files

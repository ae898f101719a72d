"""The playground's own files: PyScript, the whole standard library, and the package as source."""

import io
import zipfile
from pathlib import Path

from .common import (
    MODULES,
    ROOT,
    WEB,
    exports,
    fingerprint,
    read_tree,
    without_source_map,
    write_tree,
)
from .runtime import PYODIDE, Engine

# PyScript loads these only for its terminal, its editor, TOML and installing packages.
UNUSED = ("xterm", "codemirror_", "index-", "toml-", "zip-", "pyodide_graph-", "mpy-", "service-")


def _package() -> bytes:
    with io.BytesIO() as buffer:
        with zipfile.ZipFile(buffer, "w") as archive:
            for name, source in read_tree(ROOT, "pinochle/**/*.py").items():
                entry = zipfile.ZipInfo(name)
                entry.create_system = 3  # or it would depend on the machine that builds
                archive.writestr(entry, source, zipfile.ZIP_DEFLATED)
        return buffer.getvalue()


def write(folder: Path, engine: Engine) -> None:
    """What seldom changes has a folder of its own, so that an update does not fetch it again."""
    pyscript = read_tree(MODULES / "@pyscript/core/dist", "*.js")
    lasting = {
        name: without_source_map(source)
        for name, source in pyscript.items()
        if not name.startswith(UNUSED)
    } | read_tree(PYODIDE, "python_stdlib.zip")
    pyscript_folder = f"pyscript-{fingerprint(lasting)}"
    write_tree(folder / pyscript_folder, lasting)

    source = WEB / "playground"
    examples = [text.decode() for text in read_tree(source, "examples/*.py").values()]
    files = read_tree(source, "*.js") | read_tree(source, "*.py") | {"pinochle.zip": _package()}
    files |= read_tree(WEB / "line", "wasm-gc.js")
    files["interpreter.js"] = files["interpreter.js"].replace(
        b"../line/wasm-gc.js", b"./wasm-gc.js"
    )
    files["built.js"] = exports(
        examples=examples, runtime=engine.folder, pyscript=pyscript_folder, pyodideInfo=engine.info
    )
    write_tree(folder / f"playground-{fingerprint(files)}", files)

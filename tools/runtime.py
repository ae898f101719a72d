"""Pyodide, a trimmed standard library and the engine, the last two as bytecode."""

import json
import tempfile
from pathlib import Path
from typing import NamedTuple

from .common import CACHE, MODULES, ROOT, Files, fingerprint, packed, read_tree, run, write_tree

PYODIDE = MODULES / "pyodide"


class Engine(NamedTuple):
    folder: str  # of the runtime, which changes only with Pyodide or the library
    runtime: Files
    package: bytes
    info: object  # Pyodide's description of itself


def compiled() -> Files:
    """The engine and its library. Pyodide compiles them itself, so they suit its Python and not this one."""
    sources = read_tree(ROOT, "pinochle/**/*.py") | read_tree(ROOT, "tools/bytecode.*")
    sources |= read_tree(ROOT, "pinochle/**/*.weights") | read_tree(ROOT, "tools/engine_finder.py")
    cached = CACHE / f"bytecode-{fingerprint(sources | read_tree(PYODIDE, 'package.json'))}"
    if not cached.exists():
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            (made := Path(scratch) / "made").mkdir()
            run("node", "tools/bytecode.mjs", made)
            if not cached.exists():  # another build may have got there first
                made.rename(cached)
    return read_tree(cached)


def write(folder: Path) -> Engine:
    bytecode = compiled()
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    files = {name: (PYODIDE / name).read_bytes() for name in names}
    # Some static hosts do not know .mjs as JavaScript.
    files = {name.replace(".mjs", ".js"): content for name, content in files.items()}
    files["python_stdlib.zip.bin"] = packed(bytecode["python_stdlib.zip"])
    name = f"runtime-{fingerprint(files)}"
    write_tree(folder / name, files)
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return Engine(name, files, packed(bytecode["engine"]), info)

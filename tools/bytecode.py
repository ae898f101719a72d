"""Runs inside Pyodide. Zips the engine, and the part of the standard library in use, as bytecode.

The stock library is source, which Pyodide compiles again at every start.
"""

import __future__

import importlib
import importlib.util
import marshal
import sys
import zipfile
from importlib.machinery import FrozenImporter
from pathlib import Path

PROJECT, OUT = Path("/project"), Path("/out")
COMMAND = {"__main__", "arena", "cli", "transcript"}  # of no use to the table
# Imported lazily, so they are not in sys.modules by the time that we look.
LAZY = [
    "encodings.ascii",
    "encodings.cp437",
    "encodings.cp1252",
    "encodings.latin_1",
    "encodings.utf_8_sig",
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    "heapq",
    "traceback",
]


def bytecode(name: str, source: bytes) -> bytes:
    # Annotations as text are smaller than the functions that would compute them.
    flags = __future__.annotations.compiler_flag if name.startswith("pinochle/") else 0
    code = compile(source, name, "exec", flags, dont_inherit=True, optimize=2)
    unchecked_hash = (1).to_bytes(4, "little") + importlib.util.source_hash(source)
    return importlib.util.MAGIC_NUMBER + unchecked_hash + marshal.dumps(code)


def write_zip(name: str, sources: dict[str, bytes]) -> None:
    with zipfile.ZipFile(OUT / name, "w") as archive:
        for path, source in sorted(sources.items()):
            entry = zipfile.ZipInfo(path + "c")  # with no date, so that builds are identical
            archive.writestr(entry, bytecode(path, source))


def main() -> None:
    paths = sorted(
        path
        for path in PROJECT.glob("pinochle/**/*.py")
        if not COMMAND & {path.stem, path.parent.name}
    )
    engine = {path.relative_to(PROJECT).as_posix(): path.read_bytes() for path in paths}
    write_zip("pinochle.zip", engine)

    sys.path.insert(0, str(PROJECT))
    modules = [path.removesuffix(".py").removesuffix("/__init__") for path in engine]
    for module in LAZY + modules:
        importlib.import_module(module.replace("/", "."))
    stock = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(stock) as library:
        # Frozen modules are inside the interpreter already.
        loaded = (name for name in sys.modules if not FrozenImporter.find_spec(name))
        stems = [name.replace(".", "/") for name in loaded]
        wanted = {stem + end for stem in stems for end in (".py", "/__init__.py")}
        used = wanted.intersection(library.namelist())
        write_zip("python_stdlib.zip", {path: library.read(path) for path in used})


if __name__ == "__main__":
    main()

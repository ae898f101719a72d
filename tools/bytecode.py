"""Runs inside Pyodide. Compiles the engine, and the part of the standard library in use.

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
from types import CodeType
from typing import Any

PROJECT, OUT = Path("/project"), Path("/out")
COMMAND = {"__main__", "arena", "cli", "transcript"}  # of no use to the table


def compiled(path: str, source: bytes, flags: int = 0) -> CodeType:
    code: CodeType = compile(source, path, "exec", flags, dont_inherit=True, optimize=2)
    return code


def our_code(file: Path) -> CodeType:
    # Annotations as text are smaller than the functions that would compute them.
    as_text = __future__.annotations.compiler_flag
    return compiled(file.relative_to(PROJECT).as_posix(), file.read_bytes(), as_text)


def module_name(file: Path) -> str:
    return ".".join(file.relative_to(PROJECT).with_suffix("").parts).removesuffix(".__init__")


def write_engine(files: list[Path]) -> None:
    """A pair: the code of `engine_finder`, and the modules and weights to install with it."""
    modules: dict[str, CodeType | bytes] = {module_name(file): our_code(file) for file in files}
    for file in sorted(PROJECT.glob("pinochle/**/*.weights")):
        modules[file.relative_to(PROJECT).as_posix()] = file.read_bytes()
    finder = our_code(PROJECT / "tools/engine_finder.py")
    (OUT / "engine").write_bytes(marshal.dumps((finder, modules)))


def write_library(sources: dict[str, bytes]) -> None:
    with zipfile.ZipFile(OUT / "python_stdlib.zip", "w") as archive:
        for path, source in sorted(sources.items()):
            entry = zipfile.ZipInfo(path + "c")  # with no date, so that builds are identical
            unchecked_hash = (1).to_bytes(4, "little") + importlib.util.source_hash(source)
            header = importlib.util.MAGIC_NUMBER + unchecked_hash
            archive.writestr(entry, header + marshal.dumps(compiled(path, source)))


def is_frozen(name: str) -> bool:
    """Inside the interpreter already, perhaps under another name."""
    spec = getattr(sys.modules[name], "__spec__", None)
    return bool(FrozenImporter.find_spec(spec.name if spec else name))


def main() -> None:
    files = sorted(
        file
        for file in PROJECT.glob("pinochle/**/*.py")
        if not COMMAND & {file.stem, file.parent.name}
    )
    write_engine(files)

    sys.path.insert(0, str(PROJECT))
    finder: dict[str, Any] = {}
    exec(our_code(PROJECT / "tools/engine_finder.py"), finder)
    finder["import_lazy_modules"]()
    for file in files:
        importlib.import_module(module_name(file))
    stock = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(stock) as library:
        loaded = (name for name in sys.modules if not is_frozen(name))
        stems = [name.replace(".", "/") for name in loaded]
        wanted = {stem + end for stem in stems for end in (".py", "/__init__.py")}
        used = wanted.intersection(library.namelist())
        write_library({path: library.read(path) for path in used})


if __name__ == "__main__":
    main()

"""Runs inside Pyodide. Lends the stock library to tests and benchmarks, but not to the engine."""

import builtins
import marshal
import os
import sys
import zipfile
from collections.abc import Sequence
from importlib.machinery import FrozenImporter
from pathlib import Path
from typing import Any

STOCK = "/lib/stock.zip"


def _modules(archive: str) -> set[str]:
    with zipfile.ZipFile(archive) as opened:
        stems = (name.rpartition(".py")[0] for name in opened.namelist())
        return {stem.removesuffix("/__init__").replace("/", ".") for stem in stems if stem}


def _guard_imports(left_out: set[str]) -> None:
    ordinary = builtins.__import__

    def guarded(name: str, *arguments: Any, **keywords: Any) -> Any:
        frame: Any = sys._getframe(1) if name in left_out else None
        while frame:
            if frame.f_code.co_filename.startswith("pinochle/"):
                raise SystemError(f"The engine needs {name}, which does not ship.")
            frame = frame.f_back
        return ordinary(name, *arguments, **keywords)

    builtins.__import__ = guarded


def _install_engine() -> None:
    """As web/line/starting.js does."""
    finder, modules = marshal.loads(Path("/lib/engine").read_bytes())
    names: dict[str, Any] = {}
    exec(finder, names)
    names["install"](modules)


def run(argv: Sequence[str]) -> int:
    shipped = next(path for path in sys.path if path.endswith(".zip"))
    _install_engine()
    __import__("pinochle.session")
    absent = _modules(STOCK) - _modules(shipped)
    _guard_imports({name for name in absent if not FrozenImporter.find_spec(name)})

    for name in sorted(_modules(shipped)):
        if hasattr(module := sys.modules.get(name), "__path__") and module:
            module.__path__.append(f"{STOCK}/{name.replace('.', '/')}")
    sys.path += [STOCK, "/site", "/project"]
    os.chdir("/project")
    sys.argv = list(argv)
    try:
        __import__("runpy").run_module(argv[0], run_name="__main__")
    except SystemExit as stop:
        return int(stop.code or 0)
    return 0

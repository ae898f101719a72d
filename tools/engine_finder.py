"""Runs inside Pyodide. Imports the engine from bytecode that is already in memory.

From a zip, Python would look up and read each module twice, which slows every start.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

# The standard modules that the engine imports only when it needs them.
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


class EngineFinder:
    """It holds each module's code by name, and each data file's bytes by path."""

    def __init__(self, modules: dict[str, Any]) -> None:
        self._modules = modules

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        origin = self._modules[name].co_filename
        is_package = origin.endswith("/__init__.py")
        return ModuleSpec(name, self, origin=origin, is_package=is_package)  # type: ignore[arg-type]

    def get_data(self, path: str) -> bytes:
        return bytes(self._modules[path])

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(self._modules[module.__name__], vars(module))


def install(modules: dict[str, Any]) -> None:
    sys.meta_path.insert(0, EngineFinder(modules))


def import_lazy_modules() -> None:
    """So that the build ships them, and so that a snapshot of the memory needs no library."""
    for name in LAZY:
        import_module(name)

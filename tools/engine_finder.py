"""Runs inside Pyodide. Imports the engine from bytecode that is already in memory.

From a zip, Python would look up and read each module twice, which slows every start.
"""

import sys
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType


class EngineFinder:
    def __init__(self, modules: dict[str, CodeType]) -> None:
        self._modules = modules

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        is_package = self._modules[name].co_filename.endswith("/__init__.py")
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(self._modules[module.__name__], vars(module))


def install(modules: dict[str, CodeType]) -> None:
    sys.meta_path.insert(0, EngineFinder(modules))

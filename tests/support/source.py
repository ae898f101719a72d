"""The project's own source, and what imports what. Imports of types count too."""

import ast
import re
from functools import cache

from tools.common import ROOT, WEB

PACKAGE = ROOT / "pinochle"
_SCRIPT_IMPORT = re.compile(r"""(?:\bfrom|\bimport)\s*\(?\s*["'](\.[^"']*)["']""")


@cache
def modules():
    """Each module's syntax tree, by its path in the package: `engine/cards.py`."""
    paths = sorted(PACKAGE.glob("**/*.py"))
    return {path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_bytes()) for path in paths}


@cache
def scripts():
    """Each script's text, by its path in `web/`."""
    paths = sorted(WEB.glob("**/*.js"))
    return {path.relative_to(WEB).as_posix(): path.read_text("utf-8") for path in paths}


def names_imported_by(module):
    """Each in full, as a list: `["pinochle", "engine", "cards", "Card"]`."""
    package = ["pinochle", *module.split("/")[:-1]]
    for node in ast.walk(modules()[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else []
            source = node.module.split(".") if node.module else []
            yield from ([*base, *source, alias.name] for alias in node.names)


def _module_of(name):
    for end in range(len(name), 0, -1):
        for path in ("/".join(name[1:end]) + ".py", "/".join([*name[1:end], "__init__.py"])):
            if path in modules():
                return path
    return None


def module_imports():
    return {
        module: {_module_of(name) for name in names_imported_by(module) if name[0] == "pinochle"}
        for module in modules()
    }


def script_imports():
    def resolved(script, address):
        return (WEB / script).parent.joinpath(address).resolve().relative_to(WEB).as_posix()

    return {
        script: {resolved(script, address) for address in _SCRIPT_IMPORT.findall(text)}
        for script, text in scripts().items()
    }


def reached_from(start, imports):
    """Whatever these files import, however indirectly."""
    reached, waiting = set(), list(start)
    while waiting:
        new = imports.get(waiting.pop(), set()) - reached
        reached |= new
        waiting += new
    return reached

"""Runs a module in Pyodide, on the bytecode that ships: `python3 -m tools.in_pyodide MODULE ARGS`."""

import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from . import packages, runtime
from .common import ROOT, write_tree


def run_module(
    module: str, *arguments: str, capture: bool = True
) -> subprocess.CompletedProcess[str]:
    packages.install()
    with tempfile.TemporaryDirectory() as bytecode:
        write_tree(Path(bytecode), runtime.compiled())
        command = ["node", "tools/in_pyodide.mjs", bytecode, sysconfig.get_path("purelib"), module]
        return subprocess.run(
            [*command, *arguments], cwd=ROOT, capture_output=capture, encoding="utf-8", check=False
        )


if __name__ == "__main__":
    sys.exit(run_module(*sys.argv[1:], capture=False).returncode)

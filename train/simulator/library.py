"""Compiles the simulator, once for each version of its source."""

import ctypes
import hashlib
import os
import subprocess
from functools import cache
from pathlib import Path

HERE = Path(__file__).parent
BUILT = HERE.parents[1] / ".cache/simulator"


@cache
def library() -> ctypes.CDLL:
    source = b"".join(path.read_bytes() for path in sorted(HERE.glob("*.[ch]")))
    built = BUILT / f"{hashlib.sha256(source).hexdigest()[:16]}.so"
    if not built.exists():
        BUILT.mkdir(parents=True, exist_ok=True)
        partial = built.with_suffix(f".{os.getpid()}")  # another process may be building it too
        flags = ["-O3", "-flto", "-Wall", "-Werror", "-shared", "-fPIC", "-o", str(partial)]
        subprocess.run(["cc", *flags, *sorted(map(str, HERE.glob("*.c"))), "-lm"], check=True)
        partial.replace(built)
    return ctypes.CDLL(str(built))

"""The pinned npm packages, and their licences."""

import json
from pathlib import Path

from .common import MODULES, ROOT, fingerprint, read_tree, run, write_tree

# Where each bundled package keeps its licence.
LICENCES = {
    "lit-html": "lit-html/LICENSE",
    "signals": "@preact/signals-core/LICENSE",
    "uqr": "uqr/LICENSE",
    "mqtt": "mqtt/LICENSE.md",
    "noble-ciphers": "@noble/ciphers/LICENSE",
    "noble-curves": "@noble/curves/LICENSE",
    "noble-hashes": "@noble/hashes/LICENSE",
    "fflate": "fflate/LICENSE",
    "pyscript": "@pyscript/core/LICENSE",
    "lucide": "lucide/LICENSE",
    "fraunces": "@fontsource/fraunces/LICENSE",
    "source-sans": "@fontsource-variable/source-sans-3/LICENSE",
    "playing-cards": "@letele/playing-cards/LICENSE",
}
# Pyodide's package carries no licence texts, so these come from the SPDX list.
BY_NAME = (
    "MPL-2.0",
    "Python-2.0.1",
    "MIT",
    "ISC",
    "Zlib",
    "bzip2-1.0.6",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "0BSD",
)


def install(dev: bool = False) -> None:
    """Fetch the packages, unless those of this lock file are already here."""
    stamp, lock = MODULES / ".installed", fingerprint(read_tree(ROOT, "package-lock.json"))
    if stamp.exists() and stamp.read_text() in (f"{lock} dev", f"{lock} {'dev' * dev}"):
        return
    print("Fetching the pinned packages from npm...", flush=True)
    run("npm", "ci", "--no-audit", "--no-fund", "--include=dev" if dev else "--omit=dev")
    stamp.write_text(f"{lock} {'dev' * dev}")


def write_licences(folder: Path) -> None:
    files = {f"{name}.txt": (MODULES / path).read_bytes() for name, path in LICENCES.items()}
    files["pinochle-table.txt"] = (ROOT / "LICENSE").read_bytes()
    for name in BY_NAME:
        entry = json.loads((MODULES / f"spdx-license-list/licenses/{name}.json").read_bytes())
        files[f"{name}.txt"] = entry["licenseText"].encode()
    write_tree(folder, files | read_tree(ROOT / "tools", "NOTICE.txt"))

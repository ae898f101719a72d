"""The table's own files: its script, its worker, the card art and the engine."""

import json
import os
from base64 import b64decode
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pinochle import Rules, __version__
from pinochle.engine import record
from pinochle.phrases import family, fill, names
from pinochle.rules.presets import PRESETS
from pinochle.session import people
from pinochle.session.house_rules.summary import seats
from pinochle.session.pace import PACES

from .common import CACHE, MODULES, ROOT, WEB, Files, fingerprint, read_tree, run, write_tree
from .rehearsal import moments
from .runtime import Engine
from .shapes import shapes


class Font(NamedTuple):
    family: str  # as web/styles/shared/tokens.css names it
    weight: str
    path: str
    source: str


FONTS = (
    Font(
        "Pinochle Sans",
        "200 900",
        "sans.woff2",
        "@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2",
    ),
    Font(
        "Pinochle Serif",
        "400 900",
        "serif.woff2",
        "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2",
    ),
)


class App(NamedTuple):
    files: Files  # what the script fetches
    built: dict[str, object]  # what it is told, as web/built.d.ts declares


def bundle(entry: str, **options: object) -> bytes:
    given = json.dumps({"entry": f"web/{entry}", **options})
    return run("node", "tools/bundle.mjs", given=given).encode()


def table_script(built: dict[str, object], **options: object) -> bytes:
    # What every screen shares comes first, so that a screen's own styles can adjust it.
    sheets = read_tree(WEB, "styles/shared/*.css") | read_tree(WEB, "styles/*.css")
    styles = b"".join(sheets.values()).decode()
    return bundle("element.js", built=built, styles=styles, **options)


def _preset(name: str) -> dict[str, object]:
    """For the menu, which is on screen before the engine has loaded."""
    preset, rules = PRESETS[name], Rules.preset(name)
    styles = ("", *Rules.scoring_style.values)
    summary = {style: fill(preset.summary, style or rules.scoring_style) for style in styles}
    return {
        "name": name,
        "family": preset.family.form,
        "title": preset.title,
        "summary": summary,
        "seats": seats(rules),
    }


def _courts() -> str:
    """They take seconds to draw, and seldom change."""
    sources = ("tools/courts.mjs", "tools/bitmaps.mjs", "tools/resvg.mjs", "package-lock.json")
    kept = CACHE / f"courts-{fingerprint({name: (ROOT / name).read_bytes() for name in sources})}"
    if not kept.exists():
        CACHE.mkdir(exist_ok=True)
        draft = kept.with_suffix(f".{os.getpid()}")  # another build may be reading it
        draft.write_text(run("node", sources[0]), "ascii")
        draft.replace(kept)
    return kept.read_text("ascii")


def write(folder: Path, engine: Engine, relays: Sequence[str] = ()) -> App:
    courts = json.loads(_courts())
    own = {"worker.js": bundle("line/worker.js"), "engine.bin": engine.package}
    files = own | {f"courts/{card}.webp": b64decode(art) for card, art in courts.items()}
    files |= {font.path: (MODULES / font.source).read_bytes() for font in FONTS}
    files["grain.png"] = b64decode(run("node", "tools/grain.mjs"))
    needed = own | {f"../{engine.folder}/{name}": data for name, data in engine.runtime.items()}
    name = f"app-{fingerprint(files)}"
    # In a folder of its own, which the offline copy leaves out until it is used.
    relay = {"relay.js": bundle("relay/index.js", built={"shapes": shapes()}, target="es2022")}
    relay_folder = f"relay-{fingerprint(relay)}"
    built = {
        "folder": name,
        "version": __version__,
        "recordVersion": record.VERSION,
        "presets": list(map(_preset, PRESETS)),
        "levels": [(number, f"{number}: {name}") for number, name in names.LEVELS.items()],
        "passingStyles": list(names.PASSING_STYLES.items()),
        "names": {
            "seats": names.SEATS,
            "suits": names.SUITS,
            "ranks": names.RANKS,
            "indices": names.INDICES,
        },
        "courts": {seat: list(each.values()) for seat, each in names.COURTS.items()},
        "fonts": [{"family": f.family, "weight": f.weight, "path": f.path} for f in FONTS],
        "longestName": people.LONGEST_NAME,
        "paces": {speed: pace._asdict() for speed, pace in PACES.items()},
        "engineFiles": {path: len(data) for path, data in needed.items()},
        "pyodideInfo": engine.info,
        "rehearsal": moments(),
        "relayScript": f"../{relay_folder}/relay.js",
        "relays": " ".join(relays),
        "sayings": list(family.SAYINGS.items()),
    }
    write_tree(folder / name, files)
    write_tree(folder / relay_folder, relay)
    write_tree(folder, {"pinochle-table.js": table_script(built)})
    return App(files | {f"../{relay_folder}/relay.js": relay["relay.js"]}, built)

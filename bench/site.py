"""The download, and the start-up against stock Pyodide. Needs a browser: `python3 check.py --run
bench.site`."""

import gzip
import re
import shutil
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, sync_playwright

from bench.stats import with_range
from build import build
from tools.browsers import chromium_options
from tools.common import MODULES, packed, write_tree
from tools.serve import QuietHandler, serving

ROUNDS = 9
TABLE = "pinochle/pinochle-table.js"
# Stock Pyodide alone, in a worker, with nothing of ours to import.
STOCK = {
    "index.html": b"""<script>window.ready = new Promise((done) => {
        new Worker("worker.js", {type: "module"}).onmessage = () => done(performance.now()) })
        </script>""",
    "worker.js": b"""import {loadPyodide} from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1"))""",
}
OURS = """window.ready ??= new Promise((done) =>
    addEventListener("pinochle-ready", () => done(performance.now())))"""


def start_up(browser: Browser, url: str) -> float:
    """Seconds from navigation to a running engine, in a new profile."""
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.add_init_script(OURS)
        page.goto(url)
        return float(page.evaluate("window.ready")) / 1000


def first_visit(browser: Browser, site: Path) -> int:
    """Gzipped bytes of every file that the host is asked for, until the offline copy is whole."""
    paths = set()

    class Noting(QuietHandler):
        def do_GET(self) -> None:
            paths.add(site / (urlsplit(self.path).path[1:] or "index.html"))
            super().do_GET()

    with serving(site, Noting) as url, browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        page.click("[data-action=start]")
        page.wait_for_selector("[data-card]")
        page.wait_for_function("navigator.serviceWorker.controller")
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths if path.is_file())


def on_the_stock_library(site: Path, folder: Path) -> None:
    """A copy of the site that starts Python from the library as Pyodide ships it."""
    shutil.copytree(site, folder)
    (library,), script = folder.glob("pinochle/*/python_stdlib.zip.bin"), folder / TABLE
    size = library.write_bytes(packed((MODULES / "pyodide/python_stdlib.zip").read_bytes()))
    patched, found = re.subn(rb'(?<=stdlib.zip.bin":)[\de]+', b"%d" % size, script.read_bytes())
    if not found:
        raise SystemExit(f"{TABLE} does not name the library's size.")
    script.write_bytes(patched)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(scratch)
        build(site)
        on_the_stock_library(site, site / "on-stock")
        shutil.copytree(MODULES / "pyodide", site / "stock")
        write_tree(site / "stock", STOCK)
        browser = playwright.chromium.launch(**chromium_options())
        print(
            f"First visit, with the offline copy: {first_visit(browser, site) / 1e6:.2f} MB gzipped"
        )
        print(f"pinochle.html: {(site / 'pinochle.html').stat().st_size / 1e6:.1f} MB")
        paths = {
            "this site": "",
            "this site on stock Pyodide": "on-stock/",
            "stock Pyodide alone": "stock/",
        }
        with serving(site) as url:
            rounds = [
                [start_up(browser, url + path) for path in paths.values()] for _ in range(ROUNDS)
            ]
        print(f"Start-up, median (range) of {ROUNDS}, Chromium {browser.version}")
        for place, name in enumerate(paths):
            seconds = with_range([times[place] for times in rounds], 2)
            ratio = with_range([times[0] / times[place] for times in rounds], 2)
            print(f"  {name}: {seconds} s" + f"; this site takes {ratio} of that" * bool(place))


if __name__ == "__main__":
    main()

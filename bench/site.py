"""The download, and the start-up against stock Pyodide. Needs a browser: `python3 check.py --run
bench.site`."""

import gzip
import shutil
import tempfile
import threading
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, sync_playwright

from bench.stats import with_range
from build import build
from tools.browsers import chromium_options
from tools.common import MODULES, packed, write_tree
from tools.serve import server_for

ROUNDS = 9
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


def download(browser: Browser, url: str, site: Path) -> int:
    """Gzipped bytes of all that a first game fetches, with every court card."""
    paths = set(site.glob("pinochle/*/courts/*"))
    with browser.new_context(service_workers="block") as context:
        context.on(
            "request", lambda r: paths.add(site / (urlsplit(r.url).path[1:] or "index.html"))
        )
        page = context.new_page()
        page.goto(url)
        page.click("[data-action=start]")
        page.wait_for_selector("[data-card]")
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths if path.is_file())


def on_the_stock_library(site: Path, folder: Path) -> None:
    """A copy of the site that starts Python from the library as Pyodide ships it."""
    shutil.copytree(site, folder)
    (library,), (built,) = (
        folder.glob("pinochle/*/python_stdlib.zip.bin"),
        folder.glob("pinochle/app-*/built.js"),
    )
    size = library.stat().st_size
    new_size = library.write_bytes(packed((MODULES / "pyodide/python_stdlib.zip").read_bytes()))
    built.write_bytes(built.read_bytes().replace(b": %d" % size, b": %d" % new_size))


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(scratch)
        build(site)
        on_the_stock_library(site, site / "on-stock")
        shutil.copytree(MODULES / "pyodide", site / "stock")
        write_tree(site / "stock", STOCK)
        server = server_for(site)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/"
        browser = playwright.chromium.launch(**chromium_options())
        print(f"Download: {download(browser, url, site) / 1e6:.2f} MB gzipped")
        paths = {
            "this site": "",
            "this site on stock Pyodide": "on-stock/",
            "stock Pyodide alone": "stock/",
        }
        rounds = [[start_up(browser, url + path) for path in paths.values()] for _ in range(ROUNDS)]
        print(f"Start-up, median (range) of {ROUNDS}, Chromium {browser.version}")
        for place, name in enumerate(paths):
            seconds = with_range([times[place] for times in rounds], 2)
            ratio = with_range([times[0] / times[place] for times in rounds], 2)
            print(f"  {name}: {seconds} s" + f"; this site takes {ratio} of that" * bool(place))


if __name__ == "__main__":
    main()

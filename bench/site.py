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
from tools.common import MODULES, write_tree
from tools.serve import server_for

ROUNDS = 7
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


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(scratch)
        build(site)
        shutil.copytree(MODULES / "pyodide", site / "stock")
        write_tree(site / "stock", STOCK)
        server = server_for(site)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/"
        browser = playwright.chromium.launch(**chromium_options())
        print(f"Download: {download(browser, url, site) / 1e6:.2f} MB gzipped")
        times = [(start_up(browser, url), start_up(browser, url + "stock/")) for _ in range(ROUNDS)]
        print(f"Start-up in seconds, median (range) of {ROUNDS}, Chromium {browser.version}")
        print("  this site:    ", with_range([ours for ours, _ in times], 2))
        print("  stock Pyodide:", with_range([stock for _, stock in times], 2))
        print("  ratio:        ", with_range([ours / stock for ours, stock in times], 2))


if __name__ == "__main__":
    main()

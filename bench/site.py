"""The download, and the start-up against stock Pyodide. Needs a browser: `python3 check.py --run
bench.site`."""

import gzip
import shutil
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, Playwright, sync_playwright

from bench.stats import with_range
from build import build
from tools.browsers import chromium_options
from tools.common import MODULES, write_tree
from tools.serve import QuietHandler, serving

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
IS_KEPT = """async () => Boolean(navigator.serviceWorker.controller && await caches.match("https://snapshot.invalid/"))"""


def start_up(page: Page, url: str) -> float:
    """Seconds from navigation to a running engine."""
    page.goto("about:blank")
    page.goto(url)
    return float(page.evaluate("window.ready")) / 1000


def visits(playwright: Playwright, url: str, is_ours: bool) -> tuple[float, float]:
    """A first visit in a new profile, and another after the browser has been closed."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        times = []
        for _ in range(2):
            with playwright.chromium.launch_persistent_context(
                profile, **chromium_options()
            ) as context:
                page = context.pages[0]
                page.add_init_script(OURS)
                page.wait_for_timeout(1500)  # for the browser itself to settle
                times.append(start_up(page, url))
                while is_ours and not page.evaluate(IS_KEPT):
                    page.wait_for_timeout(100)
    return times[0], times[1]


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


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(scratch)
        build(site)
        shutil.copytree(MODULES / "pyodide", site / "stock")
        write_tree(site / "stock", STOCK)
        browser = playwright.chromium.launch(**chromium_options())
        print(
            f"First visit, with the offline copy: {first_visit(browser, site) / 1e6:.3f} MB gzipped"
        )
        print(f"pinochle.html: {(site / 'pinochle.html').stat().st_size / 1e6:.1f} MB")
        browser.close()
        with serving(site) as url:
            rounds = [
                (*visits(playwright, url, True), *visits(playwright, f"{url}stock/", False))
                for _ in range(ROUNDS)
            ]
        print(f"Start-up, median (range) of {ROUNDS}, Chromium {browser.version}")
        names = ("ours, first visit", "ours, return visit", "stock Pyodide", "stock, return visit")
        for at, name in enumerate(names):
            seconds = with_range([times[at] for times in rounds], 2)
            ratio = with_range([times[at] / times[2] for times in rounds], 2)
            print(f"  {name}: {seconds} s, which is {ratio} of stock Pyodide's start")
        ratio = with_range([times[1] / times[3] for times in rounds], 2)
        print(f"  ours over stock, both on a return visit: {ratio}")


if __name__ == "__main__":
    main()

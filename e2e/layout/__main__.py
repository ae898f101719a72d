"""Inspects every screen at every size, with axe on each, and draws the contact sheet."""

import argparse
import shutil
import sys
import tempfile
from contextlib import ExitStack, closing, contextmanager
from html import escape
from itertools import groupby
from pathlib import Path

from playwright.sync_api import sync_playwright

from build import build
from e2e.webkit import running_webkit
from tools.browsers import chromium_options
from tools.common import CACHE
from tools.relay import aedes
from tools.serve import serving

from .browsers import ChromiumWindow, WebKitWindow
from .checking import PHONE_AND_TABLET, VIEWS, take_tour
from .tours import TOURS

STYLE = """body { margin: 1em; background: #555; color: white; font: 16px sans-serif }
  div { display: flex; gap: 8px; align-items: start } figure { margin: 0 } img { display: block; zoom: 0.5 }
  li { width: 10em; color: yellow }"""


def write_sheet(findings, folder):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    rows = []
    for number, (screen, views) in enumerate(groupby(findings, lambda each: each.screen)):
        figures = []
        for at, (_, view, faults, picture) in enumerate(views):
            (folder / f"{number}-{at}.jpg").write_bytes(picture)
            notes = "".join(f"<li>{escape(fault)}</li>" for fault in faults)
            figures.append(
                f'<figure>{view}<img src="{number}-{at}.jpg" loading="lazy">{notes}</figure>'
            )
        rows.append(f"<h2>{escape(screen)}</h2><div>{''.join(figures)}</div>")
    page = (
        f'<!doctype html><meta charset="utf-8"><title>Contact sheet</title><style>{STYLE}</style>'
    )
    (folder / "index.html").write_text(page + "\n".join(rows), "utf-8")
    return folder / "index.html"


@contextmanager
def chromium(playwright):
    with closing(playwright.chromium.launch(**chromium_options())) as browser:
        yield lambda: ChromiumWindow(browser.new_page(service_workers="block"))


@contextmanager
def webkit(_):
    with ExitStack() as running:

        def new_window():
            home = running.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
            return WebKitWindow(running.enter_context(running_webkit(home, takes_pictures=True)))

        yield new_window


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", help=f"by default, all: {', '.join(TOURS)}")
    parser.add_argument(
        "--webkit", action="store_true", help="at one phone's and one tablet's size"
    )
    arguments, findings = parser.parse_args(), []
    browser, views = (webkit, PHONE_AND_TABLET) if arguments.webkit else (chromium, VIEWS)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright, aedes() as port:
        build(Path(folder))
        for name in arguments.tours or TOURS:
            with serving(Path(folder)) as site, browser(playwright) as windows:
                for found in take_tour(
                    name, windows, site, f"ws://127.0.0.1:{port}/", views, thorough=True
                ):
                    findings.append(found)
                    for fault in found.faults:
                        print(f"{found.screen}, {found.view}: {fault}", flush=True)
    sheet = write_sheet(findings, CACHE / f"contact-sheet-{browser.__name__}")
    faulty = sum(bool(each.faults) for each in findings)
    print(f"{faulty} of {len(findings)} views have a fault. See {sheet}")
    sys.exit(bool(faulty))


if __name__ == "__main__":
    main()

import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from build import build
from e2e.snapshot import lending_script
from e2e.table import PATIENCE, Table
from e2e.webkit import running_webkit
from tools import browsers
from tools.relay import aedes
from tools.serve import serving

expect.set_options(timeout=PATIENCE)

SUB_PATH = "some/club/games"
# Most of a short test goes on optimising Pyodide and on drawing the browser's own toolbar. This list
# replaces Playwright's, so it repeats those that keep the browser quiet.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,"
    "SpareRendererForSitePerProcess,AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PaintHolding,PreconnectToSearch,HttpsUpgrades,DestroyProfileOnBrowserClose"
)
FRUGAL = [
    f"--disable-features={UNWANTED}",
    # Pyodide is not optimised, which no test lasts long enough to repay, and no core is taken from the
    # other tests to collect.
    "--js-flags=--wasm-tiering-budget=2000000000 --wasm-tier-up-filter=0 --single-threaded-gc",
]
AT_HOME = "--host-resolver-rules=MAP home.test 127.0.0.1"

# A clear page is laid out and tapped as ever, but no time goes on its pixels.
UNPAINTED = (
    "addEventListener('DOMContentLoaded', () => (document.documentElement.style.opacity = 0))"
)

# A game that would draw its own seed is given one, so that every run deals alike.
SEEDED = """{
  let games = 0;
  const { postMessage } = Worker.prototype, type = performance.getEntriesByType("navigation")[0]?.type;
  Worker.prototype.postMessage = function (message, ...rest) {
    const asked = JSON.parse(message.request ?? "{}");
    if (asked.do === "start" && !asked.seed)
      message.request = JSON.stringify({ ...asked, seed: `tab %d, ${type} ${++games}` });
    postMessage.call(this, message, ...rest);
  };
}"""


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | browsers.chromium_options(*FRUGAL, AT_HOME)


@pytest.fixture(scope="session")
def web_root(tmp_path_factory):
    root = tmp_path_factory.mktemp(f"web{os.getpid()}")
    build(root / SUB_PATH)
    return root


@pytest.fixture(scope="session")
def site_folder(web_root):
    return web_root / SUB_PATH


@pytest.fixture(scope="session")
def site(web_root):
    """The built site's address, well below the root of a plain static server."""
    with serving(web_root) as root:
        yield f"{root}{SUB_PATH}/"


@pytest.fixture(scope="session")
def warm_start(browser, site, web_root):
    return lending_script(browser, site, web_root)


def need(program, name):
    if not (program or os.environ.get("CI")):
        pytest.skip(f"{name} is not installed")


@pytest.fixture
def webkits(tmp_path_factory):
    """Starts one, with a profile of its own."""
    need(browsers.webkit(), "WebKitGTK")
    with ExitStack() as running:
        yield lambda: running.enter_context(running_webkit(tmp_path_factory.mktemp("webkit")))


@pytest.fixture
def webkit(webkits):
    return webkits()


@pytest.fixture(scope="session")
def relay():
    with aedes() as port:
        yield f"ws://127.0.0.1:{port}/"


@pytest.fixture
def visit(browser, site, warm_start, request):
    """Opens the site in a new profile. Any console error or outside request fails the test."""
    tables, contexts = [], []

    def open_table(
        size=(1280, 800), url=site, context=None, script=None, wait=True, profile=None, **attributes
    ):
        if context is None:
            viewport = {"width": size[0], "height": size[1]}
            context = browser.new_context(
                **{"viewport": viewport, "service_workers": "block", **(profile or {})}
            )
            contexts.append(context)
        table = Table(context.new_page())
        tables.append(table)
        table.page.add_init_script(SEEDED % len(tables))
        if not request.node.get_closest_marker("painted"):
            table.page.add_init_script(UNPAINTED)
        if not request.node.get_closest_marker("first_visit"):
            table.page.add_init_script(warm_start)
        if script:
            table.page.add_init_script(script)
        table.page.goto(url)
        table.set(**{"speed": "instant", **attributes})
        return table.ready() if wait else table

    yield open_table
    for context in contexts:
        context.close()
    assert [problem for table in tables for problem in table.problems] == []

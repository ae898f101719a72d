"""Safari's engine, as WebKitGTK builds it, driven by WebDriver."""

import json
import os
import signal
import subprocess
from contextlib import contextmanager, suppress
from urllib.request import ProxyHandler, Request, build_opener

from e2e.table import until
from tests.support.ports import spare_port, wait_for_port
from tools import browsers

HAS_TABLE = (
    'return document.readyState === "complete" && !!document.querySelector("pinochle-table")'
)


class WebKit:
    def __init__(self, port):
        self.address = f"http://127.0.0.1:{port}/session"
        options = {"binary": browsers.webkit(), "args": ["--automation"]}
        wanted = {"webkitgtk:browserOptions": options, "timeouts": {"script": 240_000}}
        wanted["acceptInsecureCerts"] = True  # a test's own broker signs its own
        self.address += "/" + self.send("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def send(self, path, method="POST", **fields):
        request = Request(self.address + path, json.dumps(fields).encode(), method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=300) as answer:
            return json.load(answer)["value"]

    def get(self, path):
        with build_opener(ProxyHandler({})).open(self.address + path, timeout=300) as answer:
            return json.load(answer)["value"]

    def open(self, url):
        """WebKit may answer a navigation while its window is still blank."""

        def has_arrived():
            self.send("/url", url=url)
            return self.send("/execute/sync", script=HAS_TABLE, args=[])

        until(has_arrived)

    def run(self, script):
        return self.send("/execute/async", script=script, args=[])


@contextmanager
def running_webkit(home, takes_pictures=False):
    port = spare_port()
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    command.insert(2, f"--server-num={port}")  # so that two tests never race for one display
    command.insert(2, "--server-args=-screen 0 1280x1024x24")
    homes = {f"XDG_{name}_HOME": str(home) for name in ("DATA", "CACHE", "CONFIG")}
    # With no graphics card, to imitate one takes a third of the time.
    plainly = {"WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
    if not takes_pictures:  # without compositing, the driver hangs on a picture of the score
        plainly["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
    with subprocess.Popen(
        command, env=os.environ | homes | plainly, start_new_session=True
    ) as driver:
        try:
            wait_for_port(port, driver)
            browser = WebKit(port)
            yield browser
            browser.send("", method="DELETE")
        finally:
            with suppress(ProcessLookupError):
                os.killpg(driver.pid, signal.SIGTERM)

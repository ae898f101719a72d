"""Playwright cannot drive a stock Firefox, so here the page plays itself and reports back."""

import json
import os
import queue
import subprocess

import pytest

from e2e.conftest import SUB_PATH
from pinochle import Game
from tools import browsers
from tools.serve import QuietHandler, serving

PAGE = f"""<!doctype html>
<script type="module" src="{SUB_PATH}/pinochle/pinochle-table.js"></script>
<pinochle-table rules="single-deck-no-pass" seed="1" speed="instant"></pinochle-table>
<script type="module">
  const table = document.querySelector("pinochle-table");
  const tell = (news) => fetch("/", {{ method: "POST", body: JSON.stringify(news) }});
  addEventListener("error", ({{ message }}) => tell({{ error: message }}));
  addEventListener("unhandledrejection", ({{ reason }}) => tell({{ error: String(reason) }}));
  addEventListener("pinochle-hand", ({{ detail }}) => tell({{ ...detail, record: table.record }}));
  const find = (selector) => table.shadowRoot.querySelector(selector);
  setInterval(() => {{
    if (table.dataset.phase === "error") tell({{ error: find("[role=alert]").textContent }});
    (find(".hand [data-action]") ?? find(".controls [data-action], [data-action=start]"))?.click();
  }}, 20);
</script>"""
PREFERENCES = {
    "network.proxy.type": 1,  # the test’s own server, which turns Firefox’s own services away
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.http": "127.0.0.1",
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


@pytest.mark.skipif(
    not (browsers.firefox() or os.environ.get("CI")), reason="Firefox is not installed"
)
def test_a_hand_in_firefox(web_root, tmp_path):
    news = queue.Queue()

    class Listener(QuietHandler):
        def do_POST(self):
            news.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_error(404)

    (web_root / "firefox.html").write_text(PAGE)
    with serving(web_root, Listener) as url:
        port = int(url.split(":")[2].strip("/"))
        settings = PREFERENCES | {"network.proxy.ssl_port": port, "network.proxy.http_port": port}
        lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in settings.items())
        (tmp_path / "user.js").write_text("\n".join(lines))
        command = [browsers.firefox(), "--headless", "--no-remote", "--profile", tmp_path]
        with subprocess.Popen([*command, url + "firefox.html"]) as firefox:
            try:
                heard = news.get(timeout=240)
            finally:
                firefox.terminate()
    assert "error" not in heard
    game = Game.from_json(heard["record"])
    assert (len(game.results), game.scores) == (1, heard["scores"])

"""One window, in Chromium or in WebKit, that can be taken round the table and inspected."""

import json
from base64 import b64decode
from functools import partial
from pathlib import Path

from tools.common import MODULES

HERE = Path(__file__).parent
SCRIPTS = ";\n".join(
    path.read_text("utf-8")
    for path in (HERE / "visitor.js", HERE / "inspect.js", MODULES / "axe-core/axe.min.js")
)
TABLE = 'document.querySelector("pinochle-table")'
AXE = """axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"] })
  .then(({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `axe, ${id}: ${html.slice(0, 120)}`)))"""


class Window:
    """Any other method is one of visitor.js."""

    def __getattr__(self, name):
        return partial(self._visit, name)

    def _visit(self, name, *arguments):
        return self.run(f"visitor.{name}(...{json.dumps(arguments)})")

    def go(self, *names):
        for name in names:
            self.press(name)

    def set_text(self, size):
        self.run(f"void (document.documentElement.style.fontSize = '{size}%')")

    def faults(self):
        return self.run(f"inspect({TABLE})")

    def axe(self):
        return self.run(AXE)


class ChromiumWindow(Window):
    def __init__(self, page):
        self.page = page

    def open(self, url):
        self.page.goto("about:blank")
        self.page.goto(url)
        self.page.evaluate(f"() => {{{SCRIPTS}\n}}")

    def run(self, expression):
        return self.page.evaluate(expression)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def picture(self):
        self.run(
            f"Promise.allSettled([...{TABLE}.shadowRoot.querySelectorAll('img')].map((each) => each.decode()))"
        )
        return self.page.screenshot(type="jpeg", quality=80)


class WebKitWindow(Window):
    """Its window cannot be as narrow as a phone, so the element is sized."""

    def __init__(self, webkit):
        self.webkit = webkit
        webkit.send("/window/rect", x=0, y=0, width=1260, height=980)

    def open(self, url):
        self.webkit.send("/url", url="about:blank")
        self.webkit.open(url)
        self.webkit.send("/execute/sync", script=SCRIPTS, args=[])

    def run(self, expression):
        answer = self.webkit.run(
            f"(async () => {expression})().then((value) => arguments[0]({{ value }}), (error) => arguments[0]({{ error: String(error) }}))"
        )
        assert "error" not in answer, answer["error"]
        return answer.get("value")

    def resize(self, width, height):
        self.run(f"void ({TABLE}.style.cssText = 'width: {width}px; height: {height}px')")

    def picture(self):
        (element,) = self.webkit.send("/element", using="tag name", value="pinochle-table").values()
        return b64decode(self.webkit.get(f"/element/{element}/screenshot"))

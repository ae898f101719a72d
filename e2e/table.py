"""Plays at a <pinochle-table> by clicking, as a person would."""

import os
import time
from urllib.parse import urlsplit

from playwright.sync_api import expect

from pinochle import Game
from pinochle.phrases import show_points
from pinochle.rules.presets import PRESETS

PHONE, SIDEWAYS, DESKTOP = (360, 640), (844, 390), (1280, 800)
PATIENCE = int(os.environ.get("PINOCHLE_PATIENCE", "90")) * 1000  # before a test gives up waiting
HERE = ("127.0.0.1", "localhost", "home.test")  # the last is loopback too, but is not trusted
CORNER = {"x": 12, "y": 22}  # the part of a card that always shows
LISTED = {
    **dict.fromkeys(
        ("How to play", "Which game do you play?", "House rules", "Our rules", "Share"), "Rules"
    ),
    "Learn to play": "Learn",
}
STORED = "() => ({ ...localStorage })"
FILL_STORAGE = "for (let size = 1 << 22, n = 0; size; n++) try { localStorage[n] = 'x'.repeat(size) } catch { size >>= 1 }"
# The offline copies, as the addresses in each. The snapshot has a cache too, but is never fetched.
OFFLINE_COPIES = """async () => Promise.all((await caches.keys()).filter((name) => name.startsWith("pinochle-table "))
  .map(async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url)))"""
ROWS = """(dialog) => [...dialog.querySelectorAll("tbody tr")].map((row) => [...row.cells].map((cell) => cell.textContent))"""

# What is on offer, and whatever is wrong with the layout.
LOOK = """async (element) => {
  const root = element.shadowRoot, all = (selector) => [...root.querySelectorAll(selector)];
  const moves = () => all(".controls [data-action], .hand [data-action]");
  await new Promise((found, stuck) => {
    const check = () => moves().length && found(watcher.disconnect());
    const watcher = new MutationObserver(check);
    watcher.observe(root, { subtree: true, childList: true, attributes: true });
    setTimeout(() => stuck(new Error(`The table is stuck: ${root.textContent.replace(/\\s+/g, " ")}`)), 90000);
    check();
  });
  root.dispatchEvent(new Event("keydown")); // which brings the rest of a drawing that has begun
  const frame = element.getBoundingClientRect(), page = document.documentElement, faults = [];
  if (page.scrollWidth > page.clientWidth) faults.push("the page scrolls sideways");
  const table = root.querySelector(".table");
  if (table.scrollHeight > table.clientHeight + 1) faults.push("the table scrolls");
  for (const part of all(".hand .card, .trick .card, .controls button, .seat .plate")) {
    const box = part.getBoundingClientRect();
    if (box.left < frame.left - 1 || box.right > frame.right + 1 || box.top < frame.top - 1 || box.bottom > frame.bottom + 1)
      faults.push(`out of view: ${part.closest("[aria-label]")?.ariaLabel ?? part.textContent}`);
  }
  return {
    faults,
    phase: element.dataset.phase,
    actions: moves().map((each) => each.dataset.action),
    scored: all(".summary").length > 0,
    finished: all(".finish").length > 0,
  };
}"""


def until(condition):
    """For a state that no locator can wait on."""
    deadline = time.monotonic() + PATIENCE / 1000
    while not condition():
        assert time.monotonic() < deadline, "The state never came."
        time.sleep(0.03)  # or asking would take the processor from what is waited for


class Table:
    def __init__(self, page, element=None):
        self.page, self.problems = page, []
        self.element = element or page.locator("pinochle-table").first
        self.check_layout, self.tapping = True, False
        self.looks, self.most_looks = 0, 500
        page.set_default_timeout(PATIENCE)
        if not element:
            page.on("pageerror", lambda error: self.problems.append(str(error)))
            page.on("console", lambda m: m.type == "error" and self.problems.append(m.text))
            page.context.on("request", self._note_request)
            page.on("websocket", self._note_request)

    def _note_request(self, request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https", "ws", "wss") and url.hostname not in HERE:
            self.problems.append(f"outside request: {request.url}")

    def __call__(self, selector, **filters):
        return self.element.locator(selector, **filters)

    def set(self, **attributes):
        script = "(e, all) => Object.entries(all).forEach(([k, v]) => e.setAttribute(k, v))"
        self.element.evaluate(script, attributes)
        return self

    def wait_for_phase(self, phase):
        self.element.and_(self.element.page.locator(f"[data-phase={phase}]")).wait_for()
        return self

    def ready(self):
        return self.wait_for_phase("menu")

    def click(self, action):
        target = self(f'[data-action="{action}"]').first
        target.click(position=CORNER if action.startswith("play ") else None)
        return self

    def act(self, action):
        """As a script would. A person's tap has to wait if the last one was on the same spot."""
        self(f'[data-action="{action}"]').first.evaluate("(control) => control.click()")
        return self

    def button(self, name):
        """By its name, in the open dialog if there is one. From Home, it opens the list that has it."""
        if name in LISTED and self(".home").count() and not self("dialog").count():
            self.go(LISTED[name])
        scope = self("dialog") if self("dialog").count() else self.element
        tile = scope.locator(".tile", has=self.page.get_by_text(name, exact=True))
        return scope.get_by_role("button", name=name, exact=True).or_(tile).first

    def press(self, name):
        self.button(name).click()
        return self

    def go(self, name):
        """As a script would, for errands that are not themselves under test."""
        self.button(name).evaluate("(button) => button.click()")
        return self

    def download(self, name):
        with self.page.expect_download() as download:
            self.press(name)
        return download.value.path().read_bytes()

    def open_file(self, content):
        """From the menu."""
        buffer = content if isinstance(content, bytes) else content.encode()
        file = {"name": "saved.json", "mimeType": "application/json", "buffer": buffer}
        self.go("Saved games")("[type=file]").set_input_files(file)
        return self

    def leave(self):
        """To the menu, from the table or from the menu itself."""
        if self(".table").count():
            self(".board > .button").first.evaluate("(menu) => menu.click()")
            self.go("Leave the table")
        return self

    def backup(self):
        content = self.leave().go("Saved games").download("Save a backup of everything")
        self.go("Close")
        return content

    def restore(self, content):
        """Opens a backup, and returns what the table says that it did."""
        said = self.leave().open_file(content)("dialog footer .problem").inner_text()
        self.go("Close")
        return said

    def rows(self):
        count = self.leave().go("Saved games")(".rows li .primary").count()
        self.go("Close")
        return count

    def statistics(self):
        """Each row's cells, from every table and column."""
        expect(self.leave().go("Statistics")("dialog")).not_to_contain_text("One moment")
        found = {}
        for label, *cells in self("dialog").evaluate(ROWS):
            found.setdefault(label, []).extend(cells)
        self.go("Close")
        return found

    def seat_people(self, **names):
        """From the menu. The Players dialog stays open."""
        self.go("Change")(".company").evaluate("(players) => players.click()")
        for seat, name in names.items():
            self(f"#seat-{seat}").select_option(label="A person")
            self(f"#name-{seat}").fill(name)
        return self

    def close_all(self):
        while self("dialog").count():
            self.go("Close")
        return self

    def choose_game(self, preset):
        family = PRESETS[preset].family.form.capitalize()
        self.go("Change")(".families button", has_text=family).click()
        self(f".game input[value={preset}]").check()
        return self.go("Close")

    def own_games(self):
        """The names of the kept rules, family by family."""
        self.go("Change")
        chosen, names = self(".families [aria-pressed=true] b").inner_text(), []
        for family in [*self(".families button").all()]:
            family.evaluate("(family) => family.click()")
            names += self(".game", has_text="Your own").locator("strong").all_inner_texts()
        self(".families button", has_text=chosen).evaluate("(family) => family.click()")
        self.go("Close")
        return names

    def start(self):
        self.click("start")(".table").wait_for()
        return self

    @property
    def record(self):
        return self.element.evaluate("(element) => element.record")

    @property
    def game(self):
        return Game.from_json(self.record)

    def look(self):
        """Waits until the person has something to do."""
        seen, self.looks = self.element.evaluate(LOOK), self.looks + 1
        assert self.looks < self.most_looks, (
            f"The game is going nowhere: {self.element.aria_snapshot()}"
        )
        assert not (self.check_layout and seen["faults"]), seen
        return seen

    def move(self, seen=None, bold=False):
        actions = (seen or self.look())["actions"]
        if "confirm" in actions:
            place = 0
            while not self("[data-action=confirm]").is_enabled():
                self("[data-card]").nth(place).click(position=CORNER)
                place += 1
        liked = [
            "continue",
            "confirm",
            "play ",
            "play-on",
            "meld",
            "draw",
            *["bid"] * bold,
            "pass",
            "",
        ]
        make = self.click if self.tapping else self.act
        make(next(action for like in liked for action in actions if action.startswith(like)))

    def play_until(self, done, bold=False):
        while not done(seen := self.look()):
            self.move(seen, bold)
        return self

    def play_hand(self, bold=False):
        """Plays up to the next score. A bold player outbids the others."""
        return self.play_until(lambda seen: seen["scored"], bold)

    def next_hand(self):
        self.act("continue")(".summary").wait_for(state="detached")
        return self.play_hand()

    def check_scores(self, style=None):
        game = self.game
        shown = self(".team").evaluate_all(
            "(teams) => teams.map((t) => [t.dataset.seats, t.querySelector('.score').textContent])"
        )
        on_screen = {seat: score for seats, score in shown for seat in seats}
        style = style or game.rules.scoring_style
        assert on_screen == {seat: show_points(score, style) for seat, score in game.scores.items()}
        return game

    def choose_setting(self, label, value):
        """From the menu or from the table."""
        if self(".table").count():
            self.press("Menu")
        control = self.press("Settings")("dialog").get_by_label(label, exact=True)
        control.set_checked(value) if isinstance(value, bool) else control.select_option(
            label=value
        )
        return self.press("Close")

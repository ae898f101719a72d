"""The page's longest task during a hand on a slow processor, and resuming a long game. Needs a browser:
`python3 check.py --run bench.smoothness`."""

import json
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from bench.stats import with_range
from build import build
from pinochle import Game
from pinochle.ai import Player
from tools.browsers import chromium_options
from tools.serve import serving

SLOWDOWN, ROUNDS = 4, 15
HANDS = {"double-deck": (390, 844), "single-deck": (360, 640), "two-handed": (1180, 820)}
LONG_GAME = "single-deck&game_over=hands&hands=100"
FIND = """const table = document.querySelector("pinochle-table");
  const find = (selector) => table.shadowRoot.querySelector(selector);"""
# From the tap that deals, to the score. It makes the first move on offer, a few times a second.
PLAY_A_HAND = f"""() => new Promise((done) => {{ {FIND}
  performance.mark("hand");
  find("[data-action=start]").click();
  let isScored = false;
  table.addEventListener("pinochle-hand", () => (isScored = true));
  const playing = setInterval(() => {{
    if (isScored) return find(".summary") && done(clearInterval(playing));
    const toLift = find("[data-action=confirm]:disabled") && find(".held[aria-pressed=false]");
    (toLift || find(".hand [data-action]") || find("[data-action=pass]") || find(".controls [data-action]"))?.click();
  }}, 400);
}})"""
# From the tap on Resume to the frame after the cards appear.
RESUME = f"""() => new Promise((done) => {{ {FIND}
  const start = performance.now();
  new MutationObserver(() => find(".held") && requestAnimationFrame(() => setTimeout(() => done(performance.now() - start))))
    .observe(table.shadowRoot, {{ childList: true, subtree: true }});
  find("[data-action=resume]").click();
}})"""


class Task(NamedTuple):
    length: float  # in milliseconds
    is_collection: bool  # of garbage, which the browser starts for itself

    def __str__(self) -> str:
        return f"{self.length:.0f}{' (collecting garbage)' * self.is_collection}"


def arrive(page: Page, url: str) -> None:
    page.goto("about:blank")
    page.goto(url)
    page.wait_for_selector("[data-phase=menu]")
    page.wait_for_timeout(1000)  # as anyone would, before their first tap


def tasks_in_a_hand(browser: Browser, url: str, rules: str) -> list[Task]:
    """Every task of the page's main thread."""
    width, height = HANDS[rules]
    page = browser.new_page(viewport={"width": width, "height": height}, device_scale_factor=2)
    arrive(page, f"{url}#{rules}&seed=1&level=4")
    page.wait_for_function("navigator.serviceWorker.controller")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    browser.start_tracing(page=page, categories=["toplevel", "blink.user_timing"])
    page.evaluate(PLAY_A_HAND)
    page.wait_for_timeout(1000)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    page.close()
    mark = next(each for each in events if each["name"] == "hand")
    return [
        Task(each["dur"] / 1000, each["args"].get("src_file", "").startswith("v8/src/heap/"))
        for each in events
        if each["name"] == "ThreadControllerImpl::RunTask"
        and (each["pid"], each["tid"]) == (mark["pid"], mark["tid"])
        and each["ts"] + each.get("dur", -each["ts"]) >= mark["ts"]
    ]


def game_after(hands: int) -> str:
    """With South about to bid in the next."""
    game, player = Game(LONG_GAME, seed="resume"), Player(2)
    while game.to_act and (len(game.results) < hands or game.to_act != "S"):
        game.apply(player.choose(game.view(game.to_act)))
    return game.to_json()


def with_a_saved_game(browser: Browser, url: str, record: str) -> Page:
    page = browser.new_page(viewport={"width": 390, "height": 844})
    arrive(page, url)
    page.get_by_role("button", name="Saved games").click()
    page.set_input_files(
        "[type=file]",
        {"name": "game.json", "mimeType": "application/json", "buffer": record.encode()},
    )
    page.wait_for_selector(".held")
    page.wait_for_timeout(3000)  # for the snapshot
    return page


def resume(page: Page, url: str) -> float:
    arrive(page, url)
    return float(page.evaluate(RESUME))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder))
        browser = playwright.chromium.launch(**chromium_options())
        with serving(Path(folder)) as url:
            for rules in HANDS if sys.argv[1:] != ["resume"] else ():
                tasks = sorted(tasks_in_a_hand(browser, url, rules))
                longest = ", ".join(str(each) for each in tasks[:-4:-1])
                over = sum(each.length > 50 for each in tasks)
                print(
                    f"{rules}: {over} of {len(tasks)} tasks over 50 ms; the longest {longest}",
                    flush=True,
                )
            if sys.argv[1:] != ["tasks"]:
                pages = [with_a_saved_game(browser, url, game_after(hands)) for hands in (0, 99)]
                rounds = [[resume(page, url) for page in pages] for _ in range(ROUNDS)]
                new, long = (with_range(times) for times in zip(*rounds, strict=True))
                ratio = with_range([long / new for new, long in rounds], 2)
                print(f"Resuming at hand 1: {new} ms. At hand 100: {long} ms. The ratio: {ratio}")


if __name__ == "__main__":
    main()

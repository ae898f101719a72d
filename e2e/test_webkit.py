"""The game in Safari's engine. The page plays itself."""

from e2e.conftest import SUB_PATH
from e2e.snapshot import KEPT
from e2e.table import until
from pinochle import Game

LINK = "#single-deck-no-pass&seed=1&speed=instant"
PLAY_A_HAND = """const done = arguments[0], table = document.querySelector("pinochle-table");
  // A file's page is told only "Script error.", so say where it had got to.
  addEventListener("error", ({ message }) => done({ error: [message, table.dataset.phase, table.record] }));
  addEventListener("unhandledrejection", ({ reason }) => done({ error: String(reason) }));
  const find = (selector) => table.shadowRoot?.querySelector(selector);
  addEventListener("pinochle-hand", ({ detail }) => {
    clearInterval(playing);
    done({ ...detail, record: table.record, styled: getComputedStyle(find(".table")).display });
  });
  const playing = setInterval(() => {
    if (table.dataset.phase === "error") done({ error: find("[role=alert]").textContent });
    (find(".hand [data-action]") ?? find(".controls [data-action], [data-action=start]"))?.click();
  }, 20);"""
HAS_SNAPSHOT = f"{KEPT}.then((kept) => arguments[0](Boolean(kept)))"
HAS_DOWNLOADED = "arguments[0](performance.getEntriesByType('resource').some(({ name }) => name.endsWith('engine.bin')))"
RESUME = """const done = arguments[0], table = document.querySelector("pinochle-table");
  setInterval(() => table.record ? done(table.record) : table.shadowRoot?.querySelector("[data-action=resume]")?.click(), 20);"""


def play_a_hand(webkit, url):
    webkit.open(url)
    heard = webkit.run(PLAY_A_HAND)
    assert "error" not in heard, heard["error"]
    game = Game.from_json(heard["record"])
    assert (len(game.results), game.scores, heard["styled"]) == (1, heard["scores"], "grid")
    return heard["record"]


def test_the_site_plays_and_resumes(webkit, site):
    record = play_a_hand(webkit, site + LINK)
    until(lambda: webkit.run(HAS_SNAPSHOT))
    webkit.send("/refresh")
    assert webkit.run(RESUME) == record
    assert not webkit.run(HAS_DOWNLOADED)


def test_an_embedded_table(webkit, site, web_root):
    (web_root / "webkit.html").write_text(
        f'<!doctype html><script type="module" src="{site}pinochle/pinochle-table.js"></script>'
        '<pinochle-table rules="single-deck-no-pass" seed="1" speed="instant"></pinochle-table>'
    )
    play_a_hand(webkit, site.replace(f"{SUB_PATH}/", "webkit.html"))


def test_the_single_file_even_if_the_first_navigation_is_lost(webkit, site_folder):
    send, lost = webkit.send, ["/url"]
    webkit.send = lambda path, **fields: lost.pop() if path in lost else send(path, **fields)
    play_a_hand(webkit, (site_folder / "pinochle.html").as_uri() + LINK)

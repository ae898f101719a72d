"""Every screen is clean, and the check notices each kind of fault."""

import pytest

from e2e.layout.browsers import SCRIPTS, TABLE, ChromiumWindow, WebKitWindow
from e2e.layout.checking import PHONE_AND_TABLET, VIEWS, take_tour
from e2e.layout.tours import START, TOURS, arrive

# So that the tests stay short, all views but the tightest take turns, and WebKit takes one tour.
TIGHTEST, OTHERS = VIEWS[:1], VIEWS[1:]
IN_WEBKIT = ("aids",)
# A style that spoils the table, and what must then be reported.
SPOILED = {
    ".held .index { font-size: 11px }": "too small: the",
    ".hand b { color: ivory }": "not in its suit's bold ink",
    ".held:nth-of-type(2) { margin-left: -12px }": "to tap",
    ".controls { position: relative; z-index: 9; margin-bottom: -50px; background: red; pointer-events: none }": "covered by .controls: the",
    ".hand { overflow: hidden; height: 40px !important }": "clipped: the",
    ".held > .card { width: var(--card) !important }": "no gap between suits",
    ".contract span { position: relative; top: -1.1em }": "overprinted",
    ".bid { min-height: 0 !important; height: 30px }": "too small to tap",
    ".tools { translate: 0 30px }": "out of reach",
    ".board { width: 500px }": "scrolls sideways",
    ".name { width: 1.5em }": "broken in two",
    ".team-name { color: #333 }": "axe, color-contrast",
}


def faults_of(tour, windows, site, relay, **how):
    findings = list(take_tour(tour, windows, site, relay, **how))
    assert len({each.screen for each in findings}) > 2
    return {f"{each.screen}, {each.view}": each.faults for each in findings if each.faults}


@pytest.fixture
def windows(browser, warm_start):
    pages = []

    def new_window():
        pages.append(browser.new_page(service_workers="block"))
        pages[-1].add_init_script(warm_start)
        return ChromiumWindow(pages[-1])

    yield new_window
    for page in pages:
        page.close()


@pytest.mark.parametrize("tour", TOURS)
def test_in_chromium(tour, windows, site, relay):
    assert faults_of(tour, windows, site, relay, views=TIGHTEST, in_turn=OTHERS) == {}


@pytest.mark.parametrize("tour", IN_WEBKIT)
def test_in_webkit(tour, webkits, site, relay):
    found = faults_of(
        tour, lambda: WebKitWindow(webkits()), site, relay, views=(), in_turn=PHONE_AND_TABLET
    )
    assert found == {}


def test_each_kind_of_fault_is_found(windows, site):
    window = arrive(windows, site, "double-deck&seed=3")
    window.resize(360, 640)
    window.click(START)
    window.decision()
    assert window.faults() + window.axe() == []
    window.run(
        f"void {TABLE}.shadowRoot.adoptedStyleSheets.push(window.spoiler = new CSSStyleSheet())"
    )
    for style, fault in SPOILED.items():
        window.page.evaluate("(style) => spoiler.replaceSync(style)", style)
        found = window.axe() if fault.startswith("axe") else window.faults()
        assert any(fault in each for each in found), style

    window.page.evaluate("spoiler.replaceSync('.prompt.notice { font-size: 16px }')")
    window.click("[data-action=hint]")
    window.see(".hinted")
    window.set_text(200)
    assert any("smaller than the reader asked" in each for each in window.faults())


def test_the_playground_shows_its_output_without_scrolling(windows, site):
    window = windows()
    window.page.goto(site + "playground.html")
    window.page.evaluate(f"() => {{{SCRIPTS}\n}}")
    for size in ((360, 640), (844, 390), (1180, 820)):
        window.resize(*size)
        output = window.page.locator("#output").bounding_box()
        assert output["height"] >= 80
        assert output["y"] + output["height"] <= size[1]
    assert window.axe() == []

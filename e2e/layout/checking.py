"""Takes a tour, and inspects each of its screens at each size."""

from typing import NamedTuple

from .tours import TOURS

SIZES = ((360, 640), (390, 844), (844, 390), (820, 1180), (1180, 820))
VIEWS = [(size, text) for text in (100, 200) for size in SIZES]
PHONE_AND_TABLET = [((390, 844), 100), ((1180, 820), 100)]


class Finding(NamedTuple):
    screen: str
    view: str
    faults: list
    picture: bytes


def take_tour(name, windows, site, relay, views=VIEWS, in_turn=(), thorough=False):
    """Each screen is seen in all the `views`, and the first of each phase in one more from `in_turn`.
    axe is slow, so unless the tour is thorough it sees only that first screen, in one view."""
    phases = set()
    for stop, (screen, window) in enumerate(TOURS[name](windows, site, relay)):
        phase = screen.partition(",")[0]
        takes_a_turn = in_turn and (phase not in phases or not views)
        seen = [*views, in_turn[stop % len(in_turn)]] if takes_a_turn else views
        axe_at = None if phase in phases else len(phases) % len(seen)
        phases.add(phase)
        for at, ((width, height), text) in enumerate(seen):
            window.resize(width, height)
            window.set_text(text)
            faults = window.faults()
            if thorough or at == axe_at:
                faults += window.axe()
            view = f"{width}x{height}" + f" at {text}%" * (text != 100)
            yield Finding(f"{name}: {screen}", view, faults, thorough and window.picture())

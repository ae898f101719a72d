"""Keeps a benchmark's table in its page of the manual, and draws charts."""

import re
import sys
from collections.abc import Iterable, Sequence
from html import escape

from pinochle.arena.estimates import Estimate, estimate
from tools.common import ROOT

DOCS = ROOT / "docs"
INK, FELT, BRASS = "#1c1f1d", "#17603f", "#b5841f"


def update_table(page: str, name: str, row: Sequence[str]) -> list[list[str]]:
    """Put a row in the table under `<!-- name -->`, in place of one with the same first two cells."""
    text = (DOCS / page).read_text("utf-8")
    found = re.search(rf"<!-- {name} -->\n(?:\|.*\n){{2}}((?:\|.*\n)*)", text)
    if not found:
        raise SystemExit(f"docs/{page} has no table marked {name}.")
    rows = [line.strip("| ").split(" | ") for line in found[1].splitlines()]
    rows = list({(each[0], each[1]): list(each) for each in [*rows, row]}.values())
    table = "".join(f"| {' | '.join(each)} |\n" for each in rows)
    (DOCS / page).write_text(text[: found.start(1)] + table + text[found.end(1) :], "utf-8")
    print(" | ".join(row), flush=True)
    return rows


def is_wanted(*cells: str) -> bool:
    """Whether a row has every word that the benchmark was given."""
    return all(word in ", ".join(cells) for word in sys.argv[1:])


def share(found: Estimate) -> str:
    return "{:.0%} ({:.0%} to {:.0%})".format(*found)


def proportion(hits: Sequence[bool]) -> str:
    mean, _, high = estimate(hits)
    return f"{mean:.1%} ± {100 * (high - mean):.1f}"


def signed(found: Estimate) -> str:
    return "{:+.1f} ({:+.1f} to {:+.1f})".format(*found)


def figures(cell: str) -> list[float]:
    return [float(number) for number in re.findall(r"[-+]?\d+(?:\.\d+)?", cell)]


def text(x: float, y: float, words: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(words)}</text>'


def line(x1: float, y1: float, x2: float, y2: float, colour: str = "#ccc", width: int = 1) -> str:
    return (
        f'<path d="M{x1:.0f} {y1:.0f}L{x2:.0f} {y2:.0f}" stroke="{colour}" stroke-width="{width}"/>'
    )


def dot(x: float, y: float, colour: str = FELT) -> str:
    return f'<circle cx="{x:.0f}" cy="{y:.0f}" r="5" fill="{colour}"/>'


def write_chart(name: str, title: str, width: int, height: int, parts: Iterable[str]) -> None:
    (DOCS / name).write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'font-family="sans-serif" font-size="13" fill="{INK}"><title>{title}</title>\n'
        '<rect width="100%" height="100%" fill="#fffcf2"/>\n'
        + "\n".join([text(width / 2, 22, title), *parts])
        + "\n</svg>\n",
        "utf-8",
    )

"""A score pad as a spreadsheet, and as a link."""

import csv
import json
import re
from io import StringIO

from pinochle.engine.pad.entries import is_played
from pinochle.engine.pad.pages import Pages
from pinochle.errors import refusal
from pinochle.phrases import fill, names, pad, scores
from pinochle.session import packing
from pinochle.session.house_rules.links import LONGEST_TITLE
from pinochle.session.people import read_name

from .teams import voice_of


def _as_text(name: str) -> str:
    """A spreadsheet would take anything else for a formula, a number, a date or a truth."""
    is_plain = re.fullmatch(r"[^\W\d_][^\d=;]*", name) and name.lower() not in ("true", "false")
    return name if is_plain else f"'{name}"


def as_csv(pages: Pages, style: str) -> str:
    """Every text is quoted, so that none is cut where a semicolon parts the cells."""
    voice, text = voice_of(pages, style), StringIO()
    seats, teams = zip(*voice.people, strict=True)

    def number(shown: str) -> float:
        return float(shown) if "." in shown else int(shown)

    sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    sheet.writerow(
        [*pad.COLUMNS, *(fill(c, team=team) for team in teams for c in pad.TEAM_COLUMNS)]
    )
    for at, (entry, (result, after)) in enumerate(zip(pages.entries, pages.scored, strict=False)):
        row: list[object] = [at + 1, "", "", names.SUITS.get(entry.trump, ""), ""]
        if entry.bidder is not None:
            row[1:3] = _as_text(teams[entry.bidder]), number(voice.points(entry.bid))
            row[4] = scores.SET if result.is_set else scores.MADE
        for seat, meld, tricks in zip(seats, entry.melds, entry.tricks, strict=True):
            is_given = seat == result.declarer or not after.form.defenders_unite
            row.append(number(voice.points(meld)) if is_given else "")
            row.append(number(voice.points(tricks)) if is_given and is_played(after, entry) else "")
            row += [number(voice.score(by[seat])) for by in (result.scores, after.standing.scores)]
        sheet.writerow(row)
    return text.getvalue()


def pad_link(pages: Pages, name: str) -> str:
    code = packing.pack([read_name(name, LONGEST_TITLE), json.loads(pages.to_json())])
    if len(code) > packing.LONGEST_CODE:
        raise refusal(pad.TOO_LONG)
    return code


def read_pad_link(code: str) -> tuple[str, Pages]:
    if packing.is_newer(code):
        raise refusal(pad.NEWER_LINK)
    match packing.unpack(code):
        case [str(name), dict(fields)]:
            return read_name(name, LONGEST_TITLE), Pages.from_json(json.dumps(fields))
    raise refusal(pad.BAD_LINK)

"""The score pad and the adviser, which go with real cards."""

from collections.abc import Sequence
from typing import TypedDict

from .answers import BidAnalysis, PadLine, Pile
from .state import MeldInSuit, Summary


class PadDraft(TypedDict):
    """A hand as far as it has been typed, in `style`. `figures` are by cell: "bid", "meld 0",
    "tricks 1". The `exact` cells were on the pad already, and lack no nought.
    `marks` are those of a `PadForm` that are on."""

    style: str
    bidder: int | None
    trump: str
    figures: dict[str, str]
    exact: list[str]
    marks: list[str]


class PadForm(TypedDict):
    """`cells` are those that count, in the order of typing. `filled` has the figures that follow
    from what was typed, and no digit but 0 can follow in a `full` cell. With nothing `missing`, it can be written. Only one of the marks in `rivals` can be on."""

    cells: list[str]
    filled: dict[str, str]
    full: list[str]
    marks: list[tuple[str, str]]
    rivals: list[str]
    hasPoint: bool
    missing: str
    status: str
    doubts: list[str]


class SheetHand(PadLine):
    counts: bool
    summary: Summary
    draft: PadDraft


class NamedMeld(TypedDict):
    name: str
    points: int
    shown: str
    isRare: bool


class PadSheet(TypedDict):
    """`pad` is the whole of it, as `ScorePad.to_json` writes it."""

    pad: str
    preset: str
    teams: list[str]
    scores: list[str]
    goal: str
    dealer: str
    winner: str
    why: str
    hasBidding: bool
    hands: list[SheetHand]
    blank: PadDraft
    melds: list[NamedMeld]


class PadTeams(TypedDict):
    """How many the rules allow and usually have, and what each is called until it is named.
    `unnamed` has those names for any rules."""

    counts: list[int]
    usual: int
    arePairs: bool
    names: dict[str, list[str]]
    unnamed: list[str]


class SharedPad(TypedDict):
    name: str
    sheet: PadSheet


class Asked(TypedDict):
    """A question for the adviser. `calls` are the auction so far, with 0 for a pass, and `scores` are
    typed in the viewer's style. An empty `dealer` or `trump` is left to the adviser."""

    rules: str
    cards: list[str]
    dealer: str
    calls: list[int]
    scores: list[str]
    trump: str


class CallRow(TypedDict):
    """The asker's own turn has the `amount` -1 until they have bid."""

    who: str
    amount: int
    options: list[tuple[int, str]]


class AskedForm(TypedDict):
    """With no `problem`, advice can be had."""

    ranks: list[str]
    copies: int
    hand: Sequence[str]
    count: str
    problem: str
    dealer: str
    dealers: list[tuple[str, str]]
    calls: list[CallRow]
    sides: list[str]


class ShownCounsel(TypedDict):
    """`given` and `link` are the question. `namesTrump` if the asker may say which suit it is."""

    given: str
    verdict: str
    reason: str
    trump: str
    namesTrump: bool
    meld: list[MeldInSuit]
    analysis: BidAnalysis | None
    spare: Pile | None
    passes: bool
    link: str


class ShownPass(Pile):
    reason: str

"""The answers to questions about rules, a position, or a finished hand."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from .bounds import CardCode, SeatCode, SuitCode


class Difference(TypedDict):
    key: str
    label: str
    sentence: str
    usual: str
    idle: str


class FormSeat(TypedDict):
    seat: SeatCode
    name: str
    partners: Sequence[SeatCode]


class RulesSummary(TypedDict):
    """`seats` go clockwise, from the one where a person usually sits."""

    text: str
    preset: str
    title: str
    differences: list[Difference]
    seats: list[FormSeat]


class Offer(RulesSummary):
    """`fields` are the link's name, seed, people and settings, where it has them."""

    fields: dict[str, str]
    problems: list[str]


class EditorField(TypedDict):
    """`usual` is the preset's value, if this differs from it."""

    key: str
    label: str
    help: str
    example: str
    usual: str
    idle: str
    value: NotRequired[str]
    choices: NotRequired[list[tuple[str, str]]]
    span: NotRequired[str]
    cells: NotRequired[list[str]]
    headings: NotRequired[list[str]]


class EditorGroup(TypedDict):
    name: str
    isTable: bool
    options: list[EditorField]


class Editor(RulesSummary):
    groups: list[EditorGroup]
    note: str


class GameAnswer(TypedDict):
    answer: str
    label: str
    isUsual: bool


class GameQuestion(TypedDict):
    """`rules` are what the answers so far come to. There is no `text` once all are given."""

    progress: str
    text: str
    help: str
    answers: list[GameAnswer]
    rules: RulesSummary


class SheetMeld(TypedDict):
    name: str
    help: str
    points: list[str]


class SheetSection(TypedDict):
    title: str
    sentences: list[str]


class RuleSheet(TypedDict):
    title: str
    subtitle: str
    headings: list[str]
    melds: list[SheetMeld]
    sections: list[SheetSection]
    link: str


class GuideMeld(TypedDict):
    name: str
    help: str
    cards: Sequence[CardCode]
    points: str
    multiples: str


class GuideSection(TypedDict):
    title: str
    paragraphs: list[str]
    melds: list[GuideMeld]


class Advice(TypedDict):
    action: str
    cards: Sequence[CardCode]
    reason: str
    estimates: dict[str, str]


class MeldLeft(TypedDict):
    suit: SuitCode
    points: str
    less: bool


class SuitCount(TypedDict):
    suit: SuitCode
    out: list[int]
    played: list[int]


class Pile(TypedDict):
    name: str
    cards: Sequence[CardCode]


class KnownCards(Pile):
    note: str


class CardCount(TypedDict):
    ranks: list[str]
    suits: list[SuitCount]
    seats: list[KnownCards]


class Curve(TypedDict):
    suit: SuitCode
    chance: str
    chances: list[float]


class BidAnalysis(TypedDict):
    bid: int
    bids: list[tuple[int, str]]
    text: str
    axis: list[tuple[int, str]]
    curves: list[Curve]


class PadLine(TypedDict):
    bid: str
    trump: SuitCode
    set: bool
    gains: list[str]
    totals: list[str]


class Pad(TypedDict):
    goal: str
    lines: list[PadLine]


class ReviewStep(TypedDict):
    news: str
    trump: str
    hands: list[Pile]
    trick: list[CardCode]


class ShownSlip(TypedDict):
    """`trick` is 0, unless the move was a card played."""

    step: int
    trick: int
    move: str
    cost: str
    better: str


class Findings(TypedDict):
    """Ask again until `done` is 1."""

    done: float
    verdict: str
    slips: list[ShownSlip]

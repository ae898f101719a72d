"""What a screen draws. Points are already text, in the viewer's style."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from .choices import Person
from .saved import GameKind

Waiting = Literal["you", "others", "continue", "reveal", "nobody"]
AidName = Literal["hint", "undo", "analyze", "meld", "counter", "hands", "replay", "review"]


class Button(TypedDict):
    action: str
    label: str
    note: NotRequired[str]
    suit: NotRequired[str]
    warning: NotRequired[str]
    primary: NotRequired[bool]


class CardsWanted(TypedDict):
    kind: str
    size: int
    verb: str


class Prompt(TypedDict):
    text: str
    buttons: list[Button]
    bids: list[Button]
    selection: CardsWanted | None


class HeldCard(TypedDict):
    """It has an action, or in play the reason that it has none."""

    card: str
    key: str
    action: str
    why: str
    mark: Literal["", "meld", "new"]


class ShownCall(TypedDict):
    name: str
    call: str
    passed: bool
    shows: str


class ShownSeat(TypedDict):
    """`own` is the seat whose hand is showing. `out` has words for one that sits out."""

    seat: str
    name: str
    own: bool
    partner: bool
    computer: bool
    cards: int
    tabled: Sequence[str]
    out: str
    dealer: bool
    declarer: bool
    turn: bool
    call: ShownCall | None


class ShownPlay(TypedDict):
    seat: str
    name: str
    card: str


class ShownTrick(TypedDict):
    """It has a winner once it is whole."""

    number: int
    plays: list[ShownPlay]
    winner: str
    caption: str


class ShownKitty(TypedDict):
    """A card that is face down is ""."""

    cards: Sequence[str]
    name: str
    caption: str


class ShownStock(TypedDict):
    cards: int
    turned: str


class MeldPart(TypedDict):
    name: str
    suit: str
    points: str
    cards: Sequence[str]


class SeatMeld(TypedDict):
    seat: str
    total: str
    cards: Sequence[str]
    parts: list[MeldPart]
    note: str


class MeldInSuit(TypedDict):
    suit: str
    total: str
    parts: list[MeldPart]


class Happening(TypedDict):
    text: str
    cards: Sequence[str]


class SumRow(TypedDict):
    kind: Literal["part", "gain", "total"]
    label: str
    cells: list[str]


class Sums(TypedDict):
    title: str
    columns: list[str]
    rows: list[SumRow]


class SideNote(TypedDict):
    side: str
    text: str


class Summary(Sums):
    notes: list[SideNote]


class Uncovered(TypedDict):
    """All that can show or name a card. `seats` go clockwise from the foot of the screen, and
    `since` is what happened while the screen was someone else's."""

    news: str
    since: list[Happening]
    prompt: Prompt
    hand: list[HeldCard]
    seats: list[ShownSeat]
    kitty: ShownKitty | None
    stock: ShownStock | None
    trick: ShownTrick | None
    lastTrick: ShownTrick | None
    melds: list[SeatMeld]
    meldPoints: list[MeldInSuit]
    summary: Summary | None
    teaching: str


class ShownTeam(TypedDict):
    name: str
    seats: Sequence[str]
    score: str
    meld: str
    tricks: str


class BoardFact(TypedDict):
    label: str
    value: str
    suit: NotRequired[str]


class PadLine(TypedDict):
    bid: str
    trump: str
    set: bool
    gains: list[str]
    totals: list[str]


class Pad(TypedDict):
    goal: str
    lines: list[PadLine]


class GameOver(TypedDict):
    """`won` if anyone at this screen has."""

    won: bool
    title: str
    why: str
    seed: str


class ShownPerson(Person):
    """`called` is their name, or else their seat's."""

    called: str


class About(TypedDict):
    rules: str
    preset: str
    name: str
    kind: GameKind
    people: list[ShownPerson]
    competitive: bool
    practice: bool
    unit: str
    fingerprint: str


class State(Uncovered):
    """`seat` is the one whose cards are showing, if any is. `cover` is who may lift the cover."""

    revision: int
    about: About
    seat: str
    cover: ShownPerson | None
    waiting: Waiting
    pause: Literal["", "meld", "score"]
    phase: str
    handNumber: int
    begun: bool
    over: bool
    teams: list[ShownTeam]
    facts: list[BoardFact]
    auction: list[ShownCall]
    pad: Pad
    finish: GameOver | None
    aids: list[AidName]
    undoWarning: str
    scores: dict[str, int]
    winners: Sequence[str]

"""What a screen draws. Points are already text, in the viewer's style."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from .bounds import CardCode, CardsHeld, SeatCode, Share, SuitCode, Within
from .choices import Person
from .saved import DailyHand, GameKind

Waiting = Literal["you", "others", "continue", "reveal", "nobody"]
RowKind = Literal["part", "sum", "gain", "total"]
AidName = Literal["hint", "undo", "analyze", "meld", "counter", "hands", "replay", "review"]


class Button(TypedDict):
    action: str
    label: str
    note: NotRequired[str]
    brief: NotRequired[str]
    suit: NotRequired[SuitCode]
    warning: NotRequired[str]
    primary: NotRequired[bool]


class CardsWanted(TypedDict):
    kind: str
    size: int
    verb: str


class Prompt(TypedDict):
    text: str
    detail: str
    buttons: list[Button]
    bids: list[Button]
    selection: CardsWanted | None


class HeldCard(TypedDict):
    """It has an action, or in play the reason that it has none."""

    card: CardCode
    key: str
    action: str
    why: str
    mark: Literal["", "meld", "new"]


class ShownCall(TypedDict):
    seat: SeatCode
    name: str
    call: str
    passed: bool
    shows: str


class ShownSeat(TypedDict):
    """`own` is the seat whose hand is showing. `out` has words for one that sits out.
    A computer has a court card's `face`."""

    seat: SeatCode
    name: str
    face: CardCode
    own: bool
    partner: bool
    computer: bool
    cards: CardsHeld
    tabled: Sequence[CardCode]
    out: str
    dealer: bool
    declarer: bool
    turn: bool
    call: ShownCall | None


class ShownPlay(TypedDict):
    seat: SeatCode
    name: str
    card: CardCode


class ShownTrick(TypedDict):
    """It has a winner once it is whole. `winning` has the best card so far."""

    number: int
    plays: list[ShownPlay]
    winning: SeatCode
    winner: SeatCode
    caption: str


class ShownKitty(TypedDict):
    """A card that is face down is ""."""

    cards: Sequence[CardCode]
    name: str
    caption: str


class ShownStock(TypedDict):
    cards: CardsHeld
    turned: CardCode


class MeldPart(TypedDict):
    name: str
    suit: SuitCode
    points: str
    cards: Sequence[CardCode]


class SeatMeld(TypedDict):
    seat: SeatCode
    total: str
    cards: Sequence[CardCode]
    parts: list[MeldPart]
    note: str
    big: bool


class MeldInSuit(TypedDict):
    suit: SuitCode
    total: str
    parts: list[MeldPart]


class Happening(TypedDict):
    text: str
    cards: Sequence[CardCode]


class SumRow(TypedDict):
    kind: RowKind
    label: str
    cells: list[str]
    struck: NotRequired[list[int]]  # the columns whose figure does not count


class Sums(TypedDict):
    title: str
    columns: list[str]
    rows: list[SumRow]


class SideNote(TypedDict):
    side: str
    text: str


class Summary(Sums):
    notes: list[SideNote]
    claimed: Sequence[CardCode]
    stamp: str
    set: bool


class Uncovered(TypedDict):
    """All that can show or name a card. `seats` go clockwise from the foot of the screen, and
    `since` is what happened while the screen was someone else's."""

    news: str
    since: list[Happening]
    prompt: Prompt
    hand: list[HeldCard]
    seats: Annotated[list[ShownSeat], Within(0, 4)]
    kitty: ShownKitty | None
    stock: ShownStock | None
    trick: ShownTrick | None
    lastTrick: ShownTrick | None
    melds: list[SeatMeld]
    meldPoints: list[MeldInSuit]
    summary: Summary | None
    teaching: str


class ShownTeam(TypedDict):
    """It has `won` so many tricks, worth `tricks`, which is "" where they go uncounted."""

    name: str
    seats: Sequence[SeatCode]
    score: str
    won: CardsHeld
    tricks: str


class ShownContract(TypedDict):
    bid: str
    trump: str
    suit: SuitCode
    progress: str


class ShownNeed(TypedDict):
    """`meld` and `tricks` are shares of what the side is playing for."""

    seats: Sequence[SeatCode]
    text: str
    detail: str
    meld: Share
    tricks: Share


class GameOver(TypedDict):
    """`won` if anyone at this screen has."""

    won: bool
    title: str
    why: str
    seed: str


class ShownPerson(Person):
    """`called` is their name, or else their seat's. They are `here` if at this screen."""

    called: str
    here: bool


class About(TypedDict):
    rules: str
    preset: str
    name: str
    kind: GameKind
    people: list[ShownPerson]
    competitive: bool
    practice: bool
    oneHand: bool
    daily: DailyHand | None
    unit: str
    fingerprint: str


class State(Uncovered):
    """`seat` is the one whose cards are showing, if any is. `cover` is who may lift the cover."""

    revision: int
    about: About
    seat: SeatCode
    cover: ShownPerson | None
    waiting: Waiting
    pause: Literal["", "meld", "score"]
    phase: str
    handNumber: int
    begun: bool
    over: bool
    teams: list[ShownTeam]
    contract: ShownContract
    needs: list[ShownNeed]
    auction: list[ShownCall]
    handsScored: int
    finish: GameOver | None
    aids: list[AidName]
    undoWarning: str
    scores: dict[str, int]
    winners: Sequence[SeatCode]

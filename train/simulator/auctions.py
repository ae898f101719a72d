"""Many auctions side by side, over deals whose every outcome is on record."""

from collections.abc import Sequence
from ctypes import (
    POINTER,
    Array,
    Structure,
    byref,
    c_bool,
    c_double,
    c_float,
    c_int,
    c_int64,
    c_uint8,
    c_uint64,
)
from statistics import linear_regression

from pinochle.ai.learned.taught import TAUGHT, taught_as
from pinochle.ai.tuning import lead_doubt
from pinochle.engine.forms import form_of
from pinochle.engine.meld_bids import convention
from pinochle.rules import Rules

from .library import library
from .shedding import Record
from .tables import SEATS, SUITS
from .terms import Terms, terms_of

PASSING, SIGNALLING, BIDDING, OPTIONS = 0, 1, 2, 18
WORTH, SCORE, MARGIN, WINS, MADE, FIGURES = range(6)
IF_LEFT, IF_MINE, IF_PARTNERS, ENDINGS = range(4)
ILLEGAL, UNUSUAL, CUSTOMARY = range(3)
BID_SUIT_FACTS, BID_TABLE_FACTS = 48, 288
FITTED_TO = 20_000  # deals


def _figures(rules: Rules) -> dict[str, int]:
    """In the order of `Contest` in auction.h."""
    preset = taught_as(rules)
    return {
        "preset": TAUGHT.index(preset),
        "usual_min_bid": Rules.preset(preset).min_bid,
        "min_bid": rules.min_bid,
        "stuck": rules.all_pass == "stuck",
        "wide_step": 10 if rules.bid_steps == "ones" else 50,
        "widest_step": {"ones": 10, "fives": 50, "fives-then-tens": 100}[rules.bid_steps],
        "meld_bidding": bool(convention(rules)),
        "surrender": ("never", "when-far", "always").index(rules.surrender),
        "surrender_bonus": rules.surrender_bonus,
        "board_set": rules.board_set,
        "declarers_win": rules.winner == "declarers",
        "target": rules.target,
        "hands": rules.hands * (rules.game_over == "hands"),
        "swing": form_of(rules).scoring.swing(rules),
    }


class Contest(Structure):
    _fields_ = (
        ("records", POINTER(Record)),
        ("terms", Terms),
        *((name, c_int) for name in ("deals", *_figures(Rules()))),
        ("chips", c_int * 9),
        ("lead_doubt", c_double),
        ("total_line", c_double * 2),
        ("tricks_line", c_double * 2),
    )


def _line(looks: Sequence[int], points: Sequence[int], most: int) -> tuple[float, float]:
    usual = [pair for pair in zip(looks, points, strict=True) if 0 < min(pair) <= max(pair) < most]
    slope, intercept = linear_regression(*zip(*usual, strict=True))
    return intercept, slope


def contest_of(rules: Rules, records: Array[Record]) -> Contest:
    terms, looks = terms_of(rules), (c_int * min(len(records), FITTED_TO))()
    library().look_at_records(byref(terms), records, len(looks), looks)
    firsts, most = [record.by[0] for record in records[: len(looks)]], 3 * rules.hand_points
    tricks = [each.tricks[0] for each in firsts]
    return Contest(
        records=records,
        terms=terms,
        deals=len(records),
        **_figures(rules),
        chips=rules.chips if form_of(rules).scoring.zero_sum else (),
        lead_doubt=lead_doubt(rules),
        total_line=_line(list(looks), [each.melds[0] + each.tricks[0] for each in firsts], most),
        tricks_line=_line([each.trick_look for each in firsts], tricks, most),
    )


class Minutes(Structure):
    """The first part of an `Auction` in auction.h."""

    _fields_ = (
        *((name, c_int) for name in ("contest", "record", "rotation")),
        ("scores", c_int * SEATS),
        *((name, c_int) for name in ("hands_played", "called")),
        ("calls", c_int * 60),
        *((name, c_int) for name in ("turn", "over")),
    )


class Auctions:
    """The arrays that `look` fills, and `choices`, have a row for each auction that is not over."""

    def __init__(self, count: int) -> None:
        self.count = count
        self.states = (c_uint8 * library().auction_size() * count)()
        self.rows, self.choices = (c_int64 * count)(), (c_int64 * count)()
        self.sights = (c_uint8 * (SUITS * BID_SUIT_FACTS + BID_TABLE_FACTS) * count)()
        self.options, self.shyness = (c_uint8 * OPTIONS * count)(), (c_float * count)()
        self.reckoning, self.blame = (c_bool * count)(), (c_float * count)()
        self.figures = (c_float * FIGURES * count)()
        self.lengths, self.made = (c_int * count)(), (c_bool * count)()

    def open(self, contests: Array[Contest], seed: int, strangers: int, reckoners: int = 0) -> None:
        """With each kind of other bidder at so many tables in 100."""
        self._contests = contests  # the states point into it
        library().open_auctions(
            self.states, self.count, contests, len(contests), strangers, reckoners, c_uint64(seed)
        )

    def look(self) -> int:
        arrays = self.rows, self.sights, self.options, self.shyness, self.reckoning
        waiting: int = library().look_at_auctions(self.states, self.count, *arrays)
        return waiting

    def call(self, trying: bool = False) -> None:
        library().make_calls(self.states, self.count, self.choices, c_bool(trying))

    def appraise(self) -> None:
        """For whoever's option was tried. Lengths are counted from that call."""
        arrays = self.figures, self.lengths, self.made, self.blame
        library().appraise_auctions(self.states, self.count, *arrays)

    def endings(self) -> Array[Array[c_float]]:
        """What each is worth to the seat that is to call, if it were to end at once."""
        worths = (c_float * ENDINGS * self.count)()
        library().appraise_endings(self.states, self.count, worths)
        return worths

    def minutes(self, auction: int) -> Minutes:
        return Minutes.from_buffer(self.states[auction])

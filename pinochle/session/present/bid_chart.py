"""Analyze: the chance of one bid, and a chart of those from the lowest that is open."""

from pinochle.coach.analysis import Analyst, open_bids
from pinochle.engine.cards import SUITS
from pinochle.engine.view import View
from pinochle.phrases import names, table
from pinochle.session.protocol.answers import BidAnalysis
from pinochle.words.voice import Voice

LISTED_BIDS = 4  # times the lowest
CHART_BIDS = 16
CHART_SPAN = 1.2  # of a hand's trick points, past the lowest bid open


class BidChart:
    """Its deals are played once, and then answer for any bid."""

    def __init__(self, view: View) -> None:
        self.view, self.analyst = view, Analyst(view)
        self.bids = open_bids(view)
        near = [n for n in self.bids if n <= self.bids[0] + CHART_SPAN * view.rules.hand_points]
        self.charted = {n: self.analyst.at(n) for n in near[:: -(-len(near) // CHART_BIDS)]}

    def at(self, bid: int, voice: Voice) -> BidAnalysis:
        found, last_listed = self.analyst.at(bid), max(bid, LISTED_BIDS * self.bids[0])
        chance, suit = f"{found.chance:.0%}", names.SUITS[found.trump]
        phrase = table.NO_MARRIAGE_TO_MAKE_IT if self.view.cannot_marry else table.ANALYSIS
        return {
            "bid": bid,
            "bids": [(each, voice.points(each)) for each in self.bids if each <= last_listed],
            "text": voice.say(phrase, bid=bid, chance=chance, suit=suit),
            "axis": [(each, voice.points(each)) for each in self.charted],
            "curves": [
                {
                    "suit": suit,
                    "chance": f"{found.by_suit[suit]:.0%}",
                    "chances": [each.by_suit[suit] for each in self.charted.values()],
                }
                for suit in SUITS
            ],
        }

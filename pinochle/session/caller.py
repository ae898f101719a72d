"""Where a request comes from: the host's own screen, or a guest's."""

from dataclasses import dataclass, field

from pinochle.engine.view import View

from .present.bid_chart import BidChart
from .protocol.choices import Preferences
from .review import Reviewing
from .viewer import USUAL_PREFERENCES

OWN = ""  # the host's own device. A guest's goes by a name that is made from its key


@dataclass
class Caller:
    device: str = OWN
    preferences: Preferences = field(default_factory=USUAL_PREFERENCES.copy)
    reviewing: Reviewing | None = None
    chart: BidChart | None = None

    def chart_for(self, view: View) -> BidChart:
        if not self.chart or self.chart.view != view:
            self.chart = BidChart(view)
        return self.chart

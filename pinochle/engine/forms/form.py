"""What makes one form of the game differ from another. Each field names a rule."""

from typing import NamedTuple

from pinochle.engine.dealing import KITTY, STOCK
from pinochle.engine.scoring import Scoring, ending
from pinochle.engine.scoring.points import POINTS
from pinochle.engine.seating import Seat, Seating, Side
from pinochle.errors import refusal
from pinochle.phrases import bad_text
from pinochle.rules import Rules


class Form(NamedTuple):
    name: str  # as its presets give it
    seating: Seating
    play: str = "contract"  # or "stock": the kind of hand, which is a module beside this one
    hand_size: int = 0  # if the rest of the deck is a stock; otherwise all is dealt
    scoring: Scoring = POINTS
    finish: ending.Finish = ending.by_the_options
    defenders_unite: bool = False  # all the others play together against the declarer
    defenders_meld: bool = True
    meld_can_make_the_bid: bool = False  # and then the hand is not played
    counts_multiples: bool = True  # a meld held twice is one double meld
    count_is_remembered: bool = False  # players keep their trick points in their heads
    terms: str = "usual"  # its players' words, in phrases/names.py

    @property
    def has_bidding(self) -> bool:
        return self.play == "contract"

    def pile_sizes(self, rules: Rules, dealer: Seat) -> dict[str, int]:
        """How many cards go to each seat, and to the kitty or stock."""
        dealt_in = self.seating.dealt_in(dealer)
        seats, cards = [s for s in self.seating.seats if s in dealt_in], rules.deck - rules.kitty
        if self.hand_size:
            return dict.fromkeys(seats, self.hand_size) | {
                STOCK: cards - self.hand_size * len(seats)
            }
        if cards % len(seats):
            raise refusal(bad_text.UNEVEN_DEAL, cards=cards, players=len(seats))
        sizes = dict.fromkeys(seats, cards // len(seats))
        return sizes | {KITTY: rules.kitty} if rules.kitty else sizes

    def sides_against(self, declarer: Seat) -> tuple[Side, ...]:
        """Who plays together once this seat has the bid, the declarers first."""
        declarers = self.seating.team_of(declarer)
        if self.defenders_unite:
            return declarers, tuple(seat for seat in self.seating.seats if seat not in declarers)
        return declarers, *(team for team in self.seating.teams if team != declarers)

    def melding(self, sides: tuple[Side, ...]) -> tuple[Side, ...]:
        return sides if self.defenders_meld else sides[:1]

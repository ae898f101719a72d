"""How each seat has been seen to handle each suit."""

from collections import defaultdict
from dataclasses import dataclass

from pinochle.engine.cards import HEIGHT, Suit
from pinochle.engine.seating import Seat
from pinochle.engine.tricks import beats
from pinochle.engine.view import View

NO_CARD = -1


@dataclass
class Manner:
    """Heights are of the latest card that was played so."""

    thrown: int = NO_CARD  # under an opponent's card
    given: int = NO_CARD  # under partner's
    won_with: int = NO_CARD  # to go ahead
    led: bool = False
    led_low: bool = False  # anything but an ace
    signalled: bool = False  # a jack under partner's ace
    is_asking: bool = False  # and has played no more of the suit since


Manners = dict[tuple[Seat, Suit], Manner]


def manners_in(view: View) -> Manners:
    manners: Manners = defaultdict(Manner)
    for lead, *rest in filter(None, (*(trick.plays for trick in view.tricks), view.trick)):
        best, manner = lead, manners[lead.seat, lead.card[1]]
        manner.led, manner.is_asking = True, False
        manner.led_low |= lead.card[0] != "A"
        for play in rest:
            (rank, suit), height = (play.card[0], play.card[1]), HEIGHT[play.card]
            manner = manners[play.seat, suit]
            manner.is_asking = False
            if beats(play.card, best.card, view.trump):
                best, manner.won_with = play, height
            elif best.seat in view.side_of(play.seat):
                manner.given = height
                manner.is_asking = rank == "J" and best == lead and lead.card == "A" + suit
                manner.signalled |= manner.is_asking
            else:
                manner.thrown = height
    return manners

"""Everything that a screen may ask."""

from .adviser import AdviserRequests
from .aids import AidRequests
from .company import CompanyRequests
from .contests import ContestRequests
from .games import GameRequests
from .guests import GuestRequests
from .hosting import HostingRequests
from .library import LibraryRequests
from .moves import MoveRequests
from .pads import PadRequests

OWN_KINDS = (
    LibraryRequests,
    GameRequests,
    MoveRequests,
    AidRequests,
    ContestRequests,
    PadRequests,
    AdviserRequests,
    CompanyRequests,
    HostingRequests,
)
KINDS = (*OWN_KINDS, GuestRequests)

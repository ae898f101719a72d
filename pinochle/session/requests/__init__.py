"""Everything that a screen may ask."""

from .aids import AidRequests
from .games import GameRequests
from .library import LibraryRequests
from .moves import MoveRequests

KINDS = (LibraryRequests, GameRequests, MoveRequests, AidRequests)

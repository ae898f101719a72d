"""Opens a table at a position."""

from e2e.table import PHONE
from tests.support.tables import game_at

STRONG = "AS AS TS KS QS JS AH AC AD 9D JC JH"


def at(visit, actions="", rules="single-deck", **options):
    """On a phone, with a strong hand in spades."""
    table = visit(PHONE, **options).open_file(game_at(rules, actions, S=STRONG).to_json())
    table.look()
    return table

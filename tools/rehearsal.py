"""A few states of one hand, which web/table/rehearsal.js draws out of sight."""

from pinochle.ai import Player
from pinochle.engine.history import History
from pinochle.rules import Rules
from pinochle.session.caller import Caller
from pinochle.session.host import Host, Setup
from pinochle.session.protocol.state import State
from pinochle.session.screen import Screen


def moments() -> list[State]:
    """Bidding, the meld, a trick and the score."""
    host = Host(History(Rules.preset("single-deck-no-pass"), "rehearsal"), Setup({"S": ""}))
    screen, found = Screen(host, host.people, Caller()), dict[str, State]()
    while "score" not in found:
        state = screen.state
        if state["pause"] or state["prompt"]["bids"] or (host.asked and state["trick"]):
            found.setdefault(state["pause"] or state["phase"], state)
        if not host.pause:
            host.make(Player(1).choose(host.hand.view(host.hand.to_act)))
        else:
            host.go_on(host.people)
    return list(found.values())

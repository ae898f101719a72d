"""The board above the table: each team's score, the bid and trump."""

from pinochle.engine.seating import Side
from pinochle.engine.view import View
from pinochle.phrases import names, table
from pinochle.session.protocol.saved import HANDS_A_DAY
from pinochle.session.protocol.state import ShownContract, ShownTeam
from pinochle.session.viewer import Scene, Viewer
from pinochle.words.voice import Voice


def teams_in_order(scene: Scene) -> list[Side]:
    """That of this screen's first person comes first, whichever of its people is looking."""
    first = scene.here[0]
    return sorted(scene.view.form.seating.teams, key=lambda team: first not in team)


def counts_tricks(view: View, viewer: Viewer) -> bool:
    """Some players would rather keep the count in their heads."""
    in_the_head = view.form.count_is_remembered and not viewer.preferences["countTricks"]
    return view.phase == "over" or not in_the_head


def teams(scene: Scene, viewer: Viewer, voice: Voice) -> list[ShownTeam]:
    view = scene.view
    counted = counts_tricks(view, viewer)
    return [
        {
            "name": voice.team(team),
            "seats": team,
            "score": voice.score(scene.standing.scores[team[0]]),
            "won": sum(trick.winner in team for trick in view.tricks),
            "tricks": voice.points(sum(view.taken[seat] for seat in team)) if counted else "",
        }
        for team in teams_in_order(scene)
    ]


def contract(scene: Scene, voice: Voice) -> ShownContract:
    view = scene.view
    high = view.bidding.high if view.calls else None
    return {
        "bid": voice.say(table.HIGH_BID, bid=high.amount, who=voice.label(high.seat))
        if high
        else "",
        "trump": view.trump and voice.say(table.ARE_TRUMP, suit=names.SUITS[view.trump]),
        "suit": view.trump,
        "progress": _progress(scene, voice),
    }


def _progress(scene: Scene, voice: Voice) -> str:
    if scene.daily:
        return voice.say(table.HAND_OF, number=scene.daily["number"], hands=HANDS_A_DAY)
    view = scene.view
    number, rules = view.standing.hands + 1, view.rules
    if rules.game_over != "hands":
        return voice.say(table.HAND_TO, number=number, target=view.standing.target)
    if number == rules.hands == 1:
        return ""
    phrase = table.HAND_OF if number <= rules.hands else table.TIE_BREAK
    return voice.say(phrase, number=number, hands=rules.hands)

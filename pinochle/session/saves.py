"""A host's game as it is kept, and taken up again."""

from typing import Any, cast

from pinochle.engine.history import History
from pinochle.engine.record.following import follow
from pinochle.engine.record.reading import read_record
from pinochle.engine.seating import Side
from pinochle.errors import PinochleError
from pinochle.words.voice import voice_for

from .bookmarks import bookmark_of, take_up
from .computers import check_lineup
from .contests.moves import write_moves
from .contests.terms import DAILY_LINEUP, daily_hand_of, lineup_of, read_challenge
from .host import AFTER_THE_HAND, Host, Setup
from .house_rules.links import LONGEST_TITLE
from .lesson import is_the_lesson
from .people import read_people, usual_seat
from .protocol.checking import check
from .protocol.saved import Details, Save, SavedPerson, Saving
from .statistics.tally import tallies

# Before a save had a `kind`, the table knew its own games by these names.
_KINDS_BY_NAME = {"Deal of the day": "daily", "First game": "lesson", "Practice": "copy"}


def saving(host: Host, style: str, guests: Side = ()) -> Saving:
    """For the host's own device, or for that of these guests."""
    history, setup, standing = host.history, host.setup, host.history.ledger.standing
    voice, here = voice_for(history.rules, style), guests or host.own_people
    teams = sorted(host.hand.form.seating.teams, key=lambda team: here[0] not in team)
    people: list[SavedPerson] = [
        {"seat": seat, "name": name, "aided": seat in host.aided}
        for seat, name in host.people.items()
    ]
    for person in people:
        if person["seat"] not in here:
            person["elsewhere"] = True
    record = history.to_json()
    # The hands before a bookmark were counted when it was made.
    has_new_tallies = host.hand.is_over if host.has_news else not history.hands.skipped
    save: Save = {
        "record": record,
        "pause": host.pause,
        "name": setup.name,
        "kind": setup.kind,
        "people": people,
        "competitive": setup.competitive,
        "practice": setup.practice,
        "level": host.level,
    }
    if setup.challenge:
        save["challenge"] = setup.challenge
    daily = None if setup.practice else setup.daily
    return {
        "save": save,
        "daily": daily and {"hand": daily, "moves": write_moves(history.hands[0].actions)},
        "preset": history.rules.preset_name,
        "scores": [{"seats": list(t), "score": voice.score(standing.scores[t[0]])} for t in teams],
        "begun": bool(host.last_decision()),
        "over": host.is_finished,
        "tallies": tallies(host, here) if has_new_tallies else [],
        "bookmark": bookmark_of(host, record),
    }


def restore(save: Save, bookmark: str = "") -> Host:
    history = take_up(save["record"], bookmark)
    people = read_people(save["people"], history.ledger.form.seating)
    name, kind = save["name"][:LONGEST_TITLE], save["kind"]
    if kind == "lesson" and not is_the_lesson(history.rules, people):
        kind = "game"
    is_practice = save["practice"] or bool(history.starting_score)
    setup = Setup(people, name, kind, save["competitive"], is_practice)
    host = Host(history, _on_its_terms(setup, history, save.get("challenge", "")))
    saved = dict(zip(people, save["people"], strict=True))
    host.aided = {seat for seat in people if saved[seat]["aided"]}
    host.elsewhere = {seat for seat in people if saved[seat].get("elsewhere")}
    if not host.own_people:
        host.elsewhere = set()
    host.level, last = save["level"], history.hands[-1]
    just_ended = history.is_over or (len(history.hands) > 1 and not last.actions)
    if (save["pause"] in AFTER_THE_HAND and just_ended) or (
        save["pause"] == "meld" and last.has_just_melded and not last.is_over
    ):
        host.pause = save["pause"]
    if (only := host.setup.only_hand) and history.hands[only - 1].is_over:
        host.pause = host.pause or "score"
    return host


def _on_its_terms(setup: Setup, history: History, code: str) -> Setup:
    """A file may call any game a daily deal or a challenge. One that is not is simply a game."""
    if setup.kind == "daily" and (daily := daily_hand_of(history)):
        setup = setup._replace(lineup=DAILY_LINEUP, only_hand=1, daily=daily)
    elif setup.kind == "challenge":
        challenge = read_challenge(code)
        check_lineup(lineup := lineup_of(challenge))
        setup = setup._replace(lineup=lineup, only_hand=challenge["hand"], challenge=code)
    begun = len(history.hands) - (not history.hands[-1].actions)
    if setup.only_hand and not begun <= setup.only_hand <= len(history.hands):
        return Setup(setup.people, setup.name, "game", setup.competitive, setup.practice)
    return setup


def from_file(data: bytes) -> Host:
    """The table writes its details into a record. One without them may have been set up."""
    record = read_record(data)
    history, noted = follow(record), record.fields.get("table")
    noted = noted if isinstance(noted, dict) else {"practice": True}
    try:
        check(Details, noted, "table")
        details = cast(Details, noted)
    except PinochleError:
        if "people" in noted:
            raise
        details = _of_one_person(noted, usual_seat(history.ledger.form.seating))
    return restore({**details, "record": history.to_json(), "pause": str(noted.get("pause", ""))})


def _of_one_person(old: dict[str, Any], seat: str) -> Details:
    """Details as they were written before a game had `people`."""
    name, practice = str(old.get("name", "")), bool(old.get("practice"))
    kind = _KINDS_BY_NAME.get(name, "game")
    if (kind != "daily") != practice:
        kind = "game"
    return {
        "name": name if kind == "game" else "",
        "kind": cast(Any, kind),
        "people": [{"seat": seat, "name": "", "aided": bool(old.get("aided"))}],
        "competitive": bool(old.get("competitive")),
        "practice": practice,
        "level": str(old.get("level", "")),
    }

"""A challenge: a friend plays the same cards, against the same computers. The link holds all of it."""

from pinochle.engine.dealing import read_seed
from pinochle.engine.forms import form_of
from pinochle.engine.history import History
from pinochle.engine.record.position import is_whole, read_deal, read_starting_score
from pinochle.engine.seating import Seat
from pinochle.errors import PinochleError, refusal
from pinochle.phrases import contests, table
from pinochle.rules import Rules
from pinochle.session.computers import MASTER, check_lineup
from pinochle.session.host import Host
from pinochle.session.people import read_persons_name
from pinochle.session.protocol.saved import Save

from .moves import played_through, write_moves
from .terms import Challenge, lineup_of, read_challenge, write_challenge

DEALER = "dealer"


def challenge_from(host: Host, number: int, seat: Seat, name: str) -> str:
    """For the hand of this number on the score pad, or with 0 for the whole game."""
    history, lineup = host.history, host.lineup
    if seat not in host.own_people:
        raise refusal(table.NOT_A_PERSON)
    if (not number and not history.is_over) or (
        (host.setup.competitive or host.elsewhere) and not host.is_finished
    ):
        raise refusal(contests.CHALLENGE_LATER)
    deal = number and host.deal_of_hand(number)
    hands = history.hands[: deal or None]
    if deal and seat not in hands[-1].seats:
        raise refusal(contests.SAT_OUT)
    deals = [
        {
            DEALER: hand.deal.dealer,
            **{pile.lower(): " ".join(cards) for pile, cards in hand.deal.piles.items()},
        }
        for hand in hands
        if not history.deals_fit_seed
    ]
    level = int(host.level) if host.level.isdecimal() else lineup["level"]
    challenge: Challenge = {
        "rules": str(history.rules),
        "seed": history.seed,
        "deals": deals,
        "moves": [write_moves(hand.actions) for hand in hands],
        "hand": deal,
        "seat": seat,
        "name": read_persons_name(name),
        "competitive": host.setup.competitive,
        "aided": seat in host.aided,
        "level": MASTER["play"] if level == "custom" else level,
        "aggressiveness": lineup["aggressiveness"],
        "passing": lineup["passing"],
        "leadback": lineup["leadback"],
    }
    if history.starting_score:
        challenge["start"] = history.starting_score
    return write_challenge(challenge)


def _after(challenge: Challenge, hands: int) -> History:
    rules, seed = Rules.parse(challenge["rules"]), read_seed(challenge["seed"])
    deals = [
        read_deal(each.get(DEALER), {**each, DEALER: ""}, rules) for each in challenge["deals"]
    ]
    if not all(is_whole(deal, rules) for deal in deals):
        raise refusal(contests.BAD_CHALLENGE)  # only a record may leave hands out
    start = read_starting_score(challenge.get("start", {}), form_of(rules).seating)
    return played_through(rules, seed, challenge["moves"][:hands], deals, start)


def as_played(challenge: Challenge) -> History:
    """By the challenger. A link may have been written by anyone, so all of it is checked."""
    try:
        history = _after(challenge, len(challenge["moves"]))
        check_lineup(lineup_of(challenge))
        seat, name = challenge["seat"], challenge["name"]
        is_sound = seat in history.seats and read_persons_name(name) == name
    except PinochleError:
        raise refusal(contests.BAD_CHALLENGE) from None
    if not is_sound or not (
        history.hands[challenge["hand"] - 1].result if challenge["hand"] else history.is_over
    ):
        raise refusal(contests.BAD_CHALLENGE)
    return history


def challenge_save(code: str, name: str) -> Save:
    """One hand is played at the challenger's score, which the hands before it bring about."""
    challenge = read_challenge(code)
    as_played(challenge)
    return {
        "record": _after(challenge, max(challenge["hand"] - 1, 0)).to_json(),
        "pause": "",
        "name": "",
        "kind": "challenge",
        "challenge": code,
        "people": [{"seat": challenge["seat"], "name": read_persons_name(name), "aided": False}],
        "competitive": challenge["competitive"],
        "practice": bool(challenge["hand"]),
        "level": "",
    }

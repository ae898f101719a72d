"""A question for the adviser: as it is filled in, as a link, and as a hand to play."""

from random import Random

from pinochle.ai import Player
from pinochle.ai.lanes.likely import likeliest_deals
from pinochle.ai.player import thinking_of
from pinochle.bad_input import read_figures, read_points
from pinochle.engine import staging
from pinochle.engine.card_text import read_cards, read_suit
from pinochle.engine.cards import in_order
from pinochle.engine.dealing import draw, read_seed
from pinochle.engine.history import History
from pinochle.engine.real_hand import ASKER, RealHand
from pinochle.engine.seating import Seat
from pinochle.errors import PinochleError, for_players, refusal
from pinochle.phrases import adviser, names
from pinochle.rules import Rules
from pinochle.rules.text import split_fields
from pinochle.session.house_rules.links import read_link
from pinochle.session.protocol.companion import Asked, AskedForm, CallRow
from pinochle.words.voice import Voice, voice_for

LISTED_CALLS = 40
FITTING_DEALS, DEALS_SIFTED = 8, 1024
_FIELDS = ("advise", "dealer", "calls", "scores", "trump")


def _style_of_scores(voice: Voice) -> str:
    return voice.style if voice.unit == "points" else "classic"  # no style divides chips


def question_of(asked: Asked, style: str) -> RealHand:
    voice = voice_for(rules := Rules.parse(asked["rules"]), style)
    question = RealHand(
        rules,
        tuple(read_cards(asked["cards"])),
        asked["dealer"],
        tuple(asked["calls"]),
        trump=read_suit(asked["trump"]) if asked["trump"] else "",
        style=voice.style,
    )
    style = _style_of_scores(voice)
    typed = [read_points(each.strip() or "0", style) for each in asked["scores"]]
    return question.at_scores([*typed, 0, 0, 0, 0][: len(question.sides)])


def _place(question: RealHand, seat: Seat) -> str:
    return adviser.PLACES[question.form.seating.place_of(seat, ASKER)]


def form_of_question(asked: Asked, style: str) -> AskedForm:
    """Whatever is wrong with it is told, and the rest is still shown."""
    question, problem = question_of({**asked, "scores": []}, style), ""
    voice, cards, calls = voice_for(question.rules, style), question.cards, list[CallRow]()
    try:
        calls = _calls(question, voice) if question.form.has_bidding else []
        question_of(asked, style).check()
    except PinochleError as error:
        problem = for_players(error)
    count = adviser.COUNT_WITH.get(question.picked_up, adviser.COUNT)
    sides = [_place(question, side[0]) for side in question.sides]
    return {
        "ranks": list(reversed(question.rules.pack.ranks)),
        "copies": question.rules.pack.copies,
        "hand": in_order(cards),
        "count": voice.say(count, count=len(cards), size=question.size),
        "problem": problem,
        "dealer": question.dealt_by,
        "dealers": [(seat, _place(question, seat)) for seat in question.dealers],
        "calls": calls,
        "sides": [names.WE, names.THEY] if len(question.sides[0]) > 1 else sides,
    }


def _calls(question: RealHand, voice: Voice) -> list[CallRow]:
    rows: list[CallRow] = []
    for seat, amount, amounts in question.auction():
        listed = sorted({*amounts[:LISTED_CALLS], *filter(None, [amount])})
        options = [(each, voice.points(each) if each else adviser.PASS) for each in listed]
        rows.append(
            {
                "who": _place(question, seat),
                "amount": -1 if amount is None else amount,
                "options": [(-1, adviser.YOUR_TURN)] * (seat == ASKER) + options,
            }
        )
    return rows


def question_link(question: RealHand) -> str:
    """The part after the #. Its points are classic, as in every link."""
    scores = [(question.scores or {}).get(side[0], 0) for side in question.sides]
    fields = {
        "dealer": "" if question.dealt_by == question.dealers[0] else question.dealt_by,
        "calls": "_".join(map(str, question.calls)),
        "scores": "_".join(map(str, scores)) if any(scores) else "",
        "trump": question.trump,
        "advise": "".join(question.cards),
    }
    return "&".join(
        [str(question.rules), *(f"{key}={each}" for key, each in fields.items() if each)]
    )


def read_question_link(link: str, style: str) -> Asked:
    try:
        parts = split_fields(link)
        given = {key: value or "" for key, value in parts if key in _FIELDS}
        rest = (
            key if value is None else f"{key}={value}" for key, value in parts if key not in given
        )
        rules, _, problems = read_link("&".join(rest))
        if problems:
            raise PinochleError(problems[0])
        voice = voice_for(rules, style)
        asked: Asked = {
            "rules": str(rules),
            "cards": read_cards(given.get("advise", "")),
            "dealer": given.get("dealer", "").upper(),
            "calls": read_figures(given.get("calls", "")),
            "scores": list(map(voice.score, read_figures(given.get("scores", "")))),
            "trump": given.get("trump", "").upper(),
        }
        staging.view_of(question_of(asked, style))
    except PinochleError as error:
        raise refusal(adviser.BAD_LINK, why=for_players(error)) from None
    return asked


def to_play(question: RealHand) -> History:
    """The other hands are new each time, and as far as can be they fit what was bid."""
    seed = read_seed(None)
    history = staging.position(question, seed)
    view = history.hands[-1].view(ASKER)
    if question.picked_up or not view.calls:
        return history
    thinking = thinking_of(Player(6), view)._replace(luck=Random(draw(seed, "others")))
    deals = likeliest_deals(thinking, FITTING_DEALS, DEALS_SIFTED)
    for lane in range(deals.width):
        try:
            return staging.dealt(
                question, seed, {seat: deals.hands[seat].cards(lane) for seat in view.seats}
            )
        except PinochleError:
            continue
    return history

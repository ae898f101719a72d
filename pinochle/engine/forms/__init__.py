"""The forms of the game. Other code asks a form about a rule, and never which form it is."""

from pinochle.engine.scoring import ending
from pinochle.engine.scoring.chips import CHIPS
from pinochle.engine.seating import Seating
from pinochle.errors import refusal
from pinochle.phrases import bad_text
from pinochle.rules import Rules

from .form import Form

__all__ = ["FORMS", "Form", "form_of"]

_AUCTION = Form(
    "auction",
    Seating.each_alone("S", "W", "E"),
    scoring=CHIPS,
    defenders_unite=True,
    defenders_meld=False,
    meld_can_make_the_bid=True,
    terms="auction",
)
# By name and number of seats.
FORMS = {
    (form.name, len(form.seating.seats)): form
    for form in (
        Form("partnership", Seating(("N", "E", "S", "W"), teams=(("N", "S"), ("E", "W")))),
        Form("cutthroat", Seating.each_alone("S", "W", "E")),
        _AUCTION,
        _AUCTION._replace(seating=Seating.each_alone("S", "W", "N", "E", dealer_sits_out=True)),
        Form(
            "two-handed",
            Seating.each_alone("N", "S"),
            play="stock",
            hand_size=12,
            finish=ending.first_out,
            counts_multiples=False,
            count_is_remembered=True,
        ),
    )
}


def form_of(rules: Rules) -> Form:
    try:
        return FORMS[rules.form, rules.seats]
    except KeyError:
        raise refusal(bad_text.NO_SUCH_FORM, form=rules.form, seats=rules.seats) from None


def times_counted(rules: Rules, key: str) -> int:
    """How many of a meld's values, single, double and so on, can ever be scored."""
    if key == "pinochle" and rules.double_pinochle:
        return 2
    return rules.pack.copies if form_of(rules).counts_multiples else 1

import pytest

from pinochle import PinochleError, Rules, count_meld

ROUNDHOUSE = "KS QS KH QH KC QC KD QD "
RUN = "AS TS KS QS JS "


@pytest.mark.parametrize(
    ("rules", "cards", "total"),
    [
        ("single-deck", "", 0),
        ("single-deck", RUN, 150),
        ("single-deck", RUN + "KS", 150),
        ("single-deck", RUN + "KS QS 9S 9S", 210),
        ("single-deck", RUN + "JD", 190),
        ("single-deck", RUN * 2, 1500),
        ("single-deck", "KH QH KH QH KC QC", 60),
        ("single-deck", "QS QS JD JD", 300),
        ("single-deck", "AS AH AC AD JS JH JC JD", 140),
        ("single-deck", ROUNDHOUSE, 240),
        ("single-deck", ROUNDHOUSE + "AS TS JS", 350),
        ("double-deck", RUN * 3, 2250),
        ("double-deck", RUN * 4, 3000),
        ("double-deck", "QS JD " * 3, 600),
        ("double-deck", "KS KH KC KD " * 3, 1200),
        ("double-deck", ROUNDHOUSE * 2, 1600),
        ("double-deck-2", ROUNDHOUSE * 2, 2400),
        ("double-deck-2", ROUNDHOUSE * 2 + "AS TS JS", 2510),
        ("double-deck-2", "QS JD " * 3, 900),
        ("double-deck-2", "QS JD " * 4, 3000),
    ],
)
def test_total_with_spades_trump(rules, cards, total):
    assert count_meld(cards, "S", Rules.preset(rules)).total == total


def test_only_the_needed_cards_are_laid_down():
    meld = count_meld(RUN + "KS QS JD AH KH TH", "S")
    assert [(part.name, part.points) for part in meld] == [
        ("Run", 150),
        ("Royal marriage", 40),
        ("Pinochle", 40),
    ]
    assert " ".join(meld.cards) == "AS TS KS KS QS QS JS JD"


def test_cards_may_be_typed_as_people_do():
    assert count_meld("a♠, 10s,K♠\ufe0f qs Js", "spades").total == 150


@pytest.mark.parametrize(
    ("cards", "trump", "rules", "cause"),
    [
        ("8S", "S", None, "'8S' is not a card"),
        ("AS AS AS", "S", None, "3 times"),
        ("9S", "S", "double-deck", "no nines"),
        ("AS", "X", None, "not a suit"),
        (None, "S", None, "Expected cards"),
        ("AS", "S", 7, "Expected Rules"),
    ],
)
def test_bad_input_names_its_cause(cards, trump, rules, cause):
    with pytest.raises(PinochleError, match=cause):
        count_meld(cards, trump, rules)

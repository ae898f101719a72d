"""A hand as people write it: card by card, suit by suit, or as four suits parted by dots.

>>> [" ".join(hand) for hand in readings("♠ A, 10 ♦ J") + readings("at..j.") + readings("ASXS DJ")]
['AS TS JD', 'AS TS JD', 'AS TS JD']
>>> [" ".join(hand) for hand in readings("S A K D")]
['AS KS', 'AD KD']
"""

import re
from typing import NamedTuple

from pinochle.bad_input import quoted
from pinochle.errors import PinochleError, refusal
from pinochle.phrases import bad_text, names

from .cards import RANKS, SUITS, Card, in_order

LONGEST = 2000  # letters, which spell out a whole double deck
BRIDGE_ORDER = "SHDC"  # of suits that are not named
RANK, SUIT, VOID = "r", "s", "v"

_SYMBOLS = dict(zip("♠♥♣♦♤♡♧♢❤◆◇", SUITS * 2 + "HDD", strict=True))
SUIT_WORDS = _SYMBOLS | {
    word.upper(): suit
    for suit in SUITS
    for word in (suit, names.SUITS[suit], names.ONE_OF_SUIT[suit])
}
_RANK_WORDS = {"10": "T", "X": "T"} | {
    word.upper(): rank for rank in RANKS for word in (rank, names.RANKS[rank])
}
# Phones put a variation selector after a suit, and turn dots and hyphens into their own.
_DASHES, _UNSEEN = "\u2010\u2011\u2013\u2014\u2212", "\ufe0e\ufe0f\ufeff\u200b"
_TIDY = str.maketrans({"…": "...", **dict.fromkeys(_DASHES, "-"), **dict.fromkeys(_UNSEEN)})
_BETWEEN_LINES = re.compile(r"[\r\n;|/]+")
_WORD = re.compile(r"""[^\s,.:=;|/+&*•()[\]{}"'`“”\u2018’]+""")
_SPELT = "|".join(word for word in SUIT_WORDS | _RANK_WORDS if len(word) > 2)
_SIGN = re.compile(rf"(?<![A-Z])(?:{_SPELT})(?![A-Z])|10|[^-]")


class Sign(NamedTuple):
    kind: str
    letter: str = ""


class Word(NamedTuple):
    text: str
    signs: list[Sign]


class NamedSuit(NamedTuple):
    """A suit, the word that names it, and the signs that go with it, each with its own word."""

    suit: str
    word: Word
    held: list[tuple[Word, Sign]]


def tidied(text: str) -> str:
    return text.translate(_TIDY).strip()


def readings(text: str) -> list[list[Card]]:
    """The cards, in the order written. There are two hands where the text could mean either."""
    text = tidied(text)
    if len("".join(text.split())) > LONGEST:
        raise refusal(bad_text.FAR_TOO_MANY_CARDS)
    if re.fullmatch(r"[^a-wyz]*[AKQJ]xx[^a-wyz]*", text):  # as bridge players write small cards
        raise refusal(bad_text.SMALL_CARDS)
    lines = [_words(line) for line in _BETWEEN_LINES.split(text)]
    words = [word for line in lines for word in line]
    if RANK not in _shape(words):
        if SUIT in _shape(words):
            raise _not_a_card(text)
        return [[]]
    found = _of_lines(lines) if SUIT in _shape(words) else _with_no_suits(text)
    return found[:1] if in_order(found[0]) == in_order(found[-1]) else found


def is_mostly_cards(text: str) -> bool:
    """As a hand with a slip in it is, and a sentence about one is not."""
    words = _WORD.findall(tidied(text[:LONGEST]))
    signs = [word for word in words if all(map(_is_a_sign, _SIGN.findall(word.upper())))]
    return 2 * len("".join(signs)) > len("".join(words)) > 3


def _is_a_sign(part: str) -> bool:
    return part in _RANK_WORDS or part in SUIT_WORDS


def _not_a_card(text: str) -> PinochleError:
    return refusal(bad_text.NOT_A_CARD, text=quoted(text))


def _words(text: str) -> list[Word]:
    found = (word for word in _WORD.findall(text) if word.upper() not in names.BETWEEN_CARDS)
    return [Word(word, _signs(word)) for word in found]


def _signs(word: str) -> list[Sign]:
    if not word.strip("-") or word.upper() in names.NO_CARDS:
        return [Sign(VOID)]
    parts = _SIGN.findall(word.upper())
    if not all(map(_is_a_sign, parts)) or word.lower() in names.RANKS_PLURAL.values():
        raise _not_a_card(word)
    return [
        Sign(RANK, _RANK_WORDS[part]) if part in _RANK_WORDS else Sign(SUIT, SUIT_WORDS[part])
        for part in parts
    ]


def _shape(words: list[Word]) -> str:
    """Such as "srrsr", for ♠ A K ♦ J."""
    return "".join(sign.kind for word in words for sign in word.signs)


def _with_no_suits(text: str) -> list[list[Card]]:
    """Dots have one order. Lines or words may as well be in that of the table."""
    dotted = "." in text
    fields = text.split(".") if dotted else re.split(r"\r\n|[\r\n;|/]", text)
    if len(fields) == 1:
        fields = text.split()
    if len(fields) != len(SUITS):
        raise refusal(bad_text.FOUR_SUITS, count=len(fields)) if dotted else _not_a_card(text)
    ranks = [[s.letter for w in _words(each) for s in w.signs if s.letter] for each in fields]
    return [
        [rank + suit for suit, held in zip(order, ranks, strict=True) for rank in held]
        for order in ([BRIDGE_ORDER] if dotted else [BRIDGE_ORDER, SUITS])
    ]


def _of_lines(lines: list[list[Word]]) -> list[list[Card]]:
    """Each line by itself, unless one has ranks that need another's suit."""
    if any(RANK in _shape(line) and SUIT not in _shape(line) for line in lines):
        lines = [[word for line in lines for word in line]]
    each = [_of_words(line) for line in lines if RANK in _shape(line)]
    return [[card for hands in each for card in hands[at]] for at in (0, -1)]


def _of_words(words: list[Word]) -> list[list[Card]]:
    whole = [word for word in words if _shape([word]) != VOID]
    if len(words) > 1 and all(_is_whole(word) for word in whole):
        return [[card for word in whole for card in _of_words([word])[0]]]
    shape = _shape(words).replace(VOID, "")
    first, last = shape[0] == SUIT, shape[-1] == SUIT
    if first and last and (settled := _leaning(words)) is not None:
        first, last = settled, not settled
    if not (first or last):
        raise refusal(bad_text.NO_SUIT, text=quoted(whole[-1].text))
    if first != last:
        _check_for_slips(words, suit_first=first)
    return [_cards(words, way) for way, fits in ((True, first), (False, last)) if fits]


def _is_whole(word: Word) -> bool:
    """It needs no other word, as AS, ♠AK and JSQS do not."""
    shape = _shape([word])
    return shape[0] != shape[-1]


def _leaning(words: list[Word]) -> bool | None:
    """Whether suits come first, in text that both begins and ends with one; if anything tells."""
    shape, ends = _shape(words), {_shape([word])[0] for word in words if _is_whole(word)}
    if ends:
        return SUIT in ends if len(ends) == 1 else None
    if (shape[0] == VOID) != (shape[-1] == VOID):
        return shape[-1] == VOID
    named = sorted(sign.letter for word in words for sign in word.signs if sign.kind == SUIT)
    return True if named == sorted(SUITS) else None  # as a diagram has them, void or not


def _holdings(words: list[Word], suit_first: bool) -> list[NamedSuit]:
    signs = [(word, sign) for word in words for sign in word.signs]
    holdings: list[NamedSuit] = []
    for word, sign in signs if suit_first else reversed(signs):
        if sign.kind == SUIT:
            holdings.append(NamedSuit(sign.letter, word, []))
        elif holdings:
            held = holdings[-1].held
            held.insert(len(held) if suit_first else 0, (word, sign))
    return holdings if suit_first else holdings[::-1]


def _cards(words: list[Word], suit_first: bool) -> list[Card]:
    holdings = _holdings(words, suit_first)
    return [sign.letter + suit for suit, _, held in holdings for _, sign in held if sign.letter]


def _check_for_slips(words: list[Word], suit_first: bool) -> None:
    """In a hand written card by card, a rank or a suit by itself is a slip, and no notation."""
    opens_with_suit = suit_first or _shape(words).startswith(SUIT + RANK)
    for word in words:
        if _shape([word]) == (RANK + SUIT if opens_with_suit else SUIT + RANK):
            raise refusal(bad_text.TWO_WAYS_ROUND, text=quoted(word.text))
    holdings = _holdings(words, suit_first)
    opens_with_a_card = len(words) > 1 and _shape(words[:1]) == RANK + SUIT
    by_card = opens_with_a_card or len({each.suit for each in holdings}) < len(holdings)
    for _, word, held in holdings:
        if not held and (by_card or not suit_first):
            raise _not_a_card(word.text)
        loose = [other for other, sign in held if sign.letter and other is not word]
        if by_card and loose and _is_whole(word):
            raise refusal(bad_text.NO_SUIT, text=quoted(loose[0].text))

"""Writes a hand in each of the ways that people do."""

from hypothesis import strategies as st

from pinochle.phrases import names

hands = st.lists(
    st.sampled_from([r + s for r in "9JQKTA" for s in "SHCD"]), min_size=1, max_size=25
)

SUIT_STYLES = [
    dict(zip("SHCD", signs, strict=True))
    for signs in ("SHCD", "♠♥♣♦", "♤♡♧♢", "♠❤♣◆", [sign + "\ufe0f" for sign in "♠♥♣♦"])
]


class Pen:
    """One writer's habits."""

    def __init__(self, hand, luck):
        self.luck, self.hand, self.suits = luck, hand, luck.choice(SUIT_STYLES)
        self.ten = luck.choice(["T", "10", "X"])
        self.within = luck.choice(["", " ", "-", ", ", ",", " - ", "–"])
        self.line = luck.choice([" ", "  ", "\n", "\r\n", "; ", ", ", " / ", "\t", "\u00a0"])
        self.held = sorted({card[1] for card in hand}, key=lambda _: luck.random())

    def rank(self, card):
        return self.ten if card[0] == "T" else card[0]

    def ranks(self, suit):
        return self.within.join(self.rank(card) for card in self.hand if card[1] == suit)

    def rank_first(self):
        between = self.luck.choice([self.within, self.line])
        return between.join(self.rank(card) + self.suits[card[1]] for card in self.hand)

    def suit_first(self):
        between = self.luck.choice([self.within, self.line])
        return between.join(self.suits[card[1]] + self.rank(card) for card in self.hand)

    def suit_then_ranks(self):
        gap = self.luck.choice(["", " ", ": "])
        return self.line.join(self.suits[suit] + gap + self.ranks(suit) for suit in self.held)

    def ranks_then_suit(self):
        gap = self.luck.choice(["", " "]) if self.within in ("", "-") else " "
        return self.line.join(self.ranks(suit) + gap + self.suits[suit] for suit in self.held)

    def diagram(self):
        void, suits = self.luck.choice(["", "-", "—", "void"]), self.suits
        suits, gap = self.luck.choice([(suits, " "), (names.SUITS, " "), (names.SUITS, ": ")])
        return self.line.join(suits[suit] + gap + (self.ranks(suit) or void) for suit in "SHDC")

    def dotted(self):
        void = self.luck.choice(["", "-"])
        return ".".join(self.ranks(suit) or void for suit in "SHDC")

    def spelt_out(self):
        return ", ".join(f"{names.RANKS[rank]} of {names.SUITS[suit]}" for rank, suit in self.hand)


NOTATIONS = (
    "rank_first",
    "suit_first",
    "suit_then_ranks",
    "ranks_then_suit",
    "diagram",
    "dotted",
    "spelt_out",
)


def written(hand, notation, luck):
    def any_case(text):
        return "".join(luck.choice([letter.lower(), letter.upper()]) for letter in text)

    return luck.choice([str, str.lower, str.upper, any_case])(getattr(Pen(hand, luck), notation)())

"""How to play, written for the rules in force and for someone who has never played."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from pinochle.engine.bidding import bids_from
from pinochle.engine.cards import copies
from pinochle.engine.forms import form_of
from pinochle.engine.forms.auction import CHIPS, chip_value
from pinochle.engine.forms.two_handed import TARGET_RISE
from pinochle.engine.meld import around, combination, meld_of, patterns, roundhouse_bonus
from pinochle.engine.meld_bids import LAST_SIGNAL, OPENING
from pinochle.engine.scoring import points as scoring
from pinochle.engine.tricks import last_trick_points
from pinochle.errors import listed
from pinochle.rules import Rules
from pinochle.rules.options import OPTIONS
from pinochle.session.protocol import Json
from pinochle.words.voice import Voice, voice_for

from .summary import times_counted

Text = Iterator[str]
_TIMES = ("", "Two", "Three", "Four")


def _cards(rules: Rules) -> Text:
    ranks = "ace, ten, king, queen, jack" + ", nine" * (rules.deck == 48)
    yield (
        f"The deck has {rules.deck} cards: {_TIMES[copies(rules.deck) - 1].lower()} of each card. "
        f"From high to low they rank {ranks}. Note that the ten beats the king."
    )
    form = form_of(rules)
    sizes = form.pile_sizes(rules, form.table(rules)[-1])
    aside = f", and {rules.kitty} go face down to the {form.KITTY}" if rules.kitty else ""
    yield f"Each player is dealt {min(sizes.get(seat, rules.deck) for seat in 'NS')} cards{aside}. The deal moves left after each hand."
    if rules.misdeal != "off" and rules.deck == 48:
        hand = OPTIONS["misdeal"].describe(rules.misdeal).lower()
        yield f"At your first turn you may call a misdeal, and get new cards, with {hand}."


def _steps(rules: Rules) -> str:
    firsts: dict[int, int] = {}  # the bid from which each size of step applies
    for low, high in pairwise(bids_from(rules, 0)):
        firsts.setdefault(high - low, low)
    (step, _), *later = firsts.items()
    return listed([f"by [{step}]", *(f"above [{low}] by [{size}]" for size, low in later)])


def _bidding(rules: Rules) -> Text:
    yield (
        "A bid is a promise to score at least that much in meld and tricks together. The highest "
        "bidder, the declarer, chooses trump: the suit that beats all others in this hand."
    )
    yield (
        f"Starting on the dealer’s left, each player bids or passes. The lowest bid is "
        f"[{bids_from(rules, 0)[0]}]. Bids rise {_steps(rules)}; you may jump higher. "
        + (
            "Each player speaks only once."
            if rules.bidding_rounds == "single"
            else "Once you pass you are out, and the last player left wins the bid."
        )
    )
    if rules.forced_opening:
        yield "The first player may not pass, and must open the bidding."
    elif rules.all_pass == "stuck":
        yield "If the others all pass, the dealer is stuck with the lowest bid."
    else:
        yield "If everyone passes, the hand is thrown in and the next player deals."
    if rules.mandatory_bids != "off":
        melds = OPTIONS["mandatory_bids"].describe(rules.mandatory_bids).lower()
        yield f"With a {melds}, your first bid must be at least its value, and you may not pass."
    if rules.meld_bidding != "off" and not OPTIONS["meld_bidding"].idle(rules):
        last = LAST_SIGNAL - 10 * (rules.meld_bidding == "double-aces")
        yield (
            f"Your first bid can tell partner your meld. Opening [{OPENING}] is to play, "
            f"[{OPENING + 10}] shows aces around, [{OPENING + 20}] about [200] meld, "
            f"[{OPENING + 30}] about [300], and so on. Over another bid, a raise of [10] is to "
            f"play, a jump of [20] shows about [200], and so on. [{last}] shows that much or more. "
            + f"[{LAST_SIGNAL}] shows double aces. " * (last < LAST_SIGNAL)
            + f"From [{LAST_SIGNAL + 10}] up, every bid is to play. A meld bid is still a real bid."
        )


def _trump(rules: Rules) -> Text:
    form = form_of(rules)
    if rules.kitty:
        yield (
            f"The declarer takes the {form.KITTY}, "
            + ("showing it to everyone" if rules.kitty_shown else "without showing it")
            + f", and puts any {rules.kitty} cards face down. Those count towards the declarer’s "
            "trick points, but cannot be melded."
        )
    yield "The declarer names trump. A good trump suit is long, with an ace and a marriage."
    if rules.pass_cards:
        yield (
            f"The declarer’s partner passes {rules.pass_cards} across the table, usually trumps "
            "and aces. The declarer looks at them, and passes as many back."
        )
    if rules.require_marriage:
        yield "The declarer must then hold the king and queen of trump, or loses the bid at once."


def _meld(rules: Rules) -> Text:
    yield (
        "Certain sets of cards in one hand score points, called meld. The table counts them for "
        "you. They are shown, and then go back into the hand to be played."
    )
    yield (
        "A card may count in a run or marriage, in a pinochle and in an around all at once, but "
        "never twice in the same kind of meld."
    )
    round_trip = around("K") + around("Q")
    alone, with_run = (
        meld_of(cards, "S", rules).total for cards in (round_trip, (*round_trip, "AS", "TS", "JS"))
    )
    name = "round trip" if form_of(rules).IN_CHIPS else "roundhouse"
    yield (
        f"A king and queen in every suit, a {name}, score [{alone}] in all. A run beside it adds "
        f"only [{with_run - alone}], since it takes the royal marriage."
    )
    if rules.run_extra:
        yield f"Each spare king or queen of trump beside a run adds [{rules.run_extra}]."
    if rules.deck == 80 and (bonus := roundhouse_bonus(rules)):
        yield f"Two marriages in every suit, a double roundhouse, score [{bonus}] extra."
    yield from _minimums(
        rules, scoring.meld_minimum, "at least [{}] meld, or it is not shown and does not count"
    )


def _minimums(rules: Rules, minimum: Callable[[Rules, bool], int], need: str) -> Text:
    usual, declarers = minimum(rules, False), minimum(rules, True)
    if usual:
        yield f"Each side needs {need.format(usual)}."
    if declarers > usual:
        yield f"The declarer’s side needs {need.format(declarers)}."


def _giving_up(rules: Rules) -> Text:
    if rules.surrender != "never":
        far = f" who needs [{scoring.far_from_made(rules)}] or more in tricks"
        bonus = f" and [{rules.surrender_bonus}] more" if rules.surrender_bonus else ""
        yield (
            f"After the meld, a declarer{far * (rules.surrender == 'when-far')} may surrender and "
            "lose the bid without playing. The defenders then score "
            + (f"their meld{bonus}." if rules.surrender_award == "meld" else "nothing.")
        )
    if rules.moon == "off":
        return
    worth = f"[{scoring.moon_value(rules)}], {OPTIONS['moon_score'].describe(rules.moon_score)}"
    if rules.moon == "automatic":
        yield f"Declarers who take every trick have shot the moon, and score {worth.lower()}."
        return
    when = " whose bid is out of reach" * (rules.moon == "when-set")
    price = OPTIONS["moon_failure"].describe(rules.moon_failure).lower()
    yield (
        f"Before the first lead, a declarer{when} may shoot the moon: promise every trick. That "
        f"scores {worth.lower()}, whatever the bid. Lose one trick and you {price}."
    )


def _duties(rules: Rules) -> Text:
    yield "You must play the suit that was led if you can. If you cannot, you " + (
        "must play a trump if you have one." if rules.must_trump else "may play any card."
    )
    when = {
        "always": "Within those cards",
        "trump-played": "When a trump is winning",
        "trump-led": "When trump is led",
    }.get(rules.must_beat)
    if when:
        yield f"{when}, you must beat the winning card if you can, whoever played it."
    if rules.must_beat == "always" and rules.beat_after_ruff:
        yield "Even when a trick has been trumped, you must top the suit led if you can."


def _trick_points(rules: Rules) -> Text:
    values = zip(
        ("aces", "tens", "kings", "queens", "jacks"), rules.card_points.split("-"), strict=False
    )
    yield (
        f"Cards won in tricks score: {listed(f'{rank} [{points}]' for rank, points in values)}. "
        f"The last trick adds [{last_trick_points(rules)}], making [{rules.hand_points}] in all."
    )


def _tricks(rules: Rules) -> Text:
    lead = "a trump, if one is held" if rules.initial_lead == "trump" else "any card"
    yield (
        f"The declarer leads {lead}, and everyone plays one card in turn. That is a trick. The "
        "highest trump wins it, or else the highest card of the suit led; of two equal cards, the "
        "first. The winner leads next."
    )
    yield from _duties(rules)
    yield from _trick_points(rules)
    yield (
        "On lead, you may claim if every trick left is sure to be your side’s, however the others "
        "play. A wrong claim costs nothing. A competitive game offers Claim only when the cards "
        "that you have seen make it sure."
    )


def _scoring(rules: Rules) -> Text:
    yield (
        "Each side adds its meld to its trick points. The defenders score that total. So does the "
        "declarer’s side, if it reaches the bid. If not, it is set: it scores nothing, and the "
        "bid is taken off its score."
    )
    lost = "its meld" if rules.unsaved_meld == "tricks" else "both its meld and those points"
    yield from _minimums(rules, scoring.trick_minimum, f"[{{}}] in tricks, or it loses {lost}")


def _winning(rules: Rules) -> Text:
    if rules.game_over == "hands":
        yield f"The highest score after hand {rules.hands} wins. A tie plays another hand."
    else:
        yield (
            f"The game is [{rules.target}]. "
            + {
                "highest": "If more than one side gets there, the higher score wins.",
                "declarers": "If the declarer’s side gets there, it wins, even from behind.",
                "must-bid": "To win, a side must get there on a hand where it makes its own bid.",
                "must-bid-or-set": "To win, a side must get there by making its bid or setting another.",
            }[rules.winner]
        )
        yield f"A side that falls to [{-rules.target}] loses. A tie plays another hand."
    if rules.set_limit:
        yield f"A side that is set {rules.set_limit} times loses the game."


def _auction(rules: Rules) -> Text:
    yield (
        "Each hand, the player who promises most picks the best suit and plays alone against the "
        "other two. Only that player scores for sets of cards, and adds the high cards won in "
        "play. Keep the promise and the others pay you chips; fail, and you pay them."
    )
    if rules.seats == 4:
        yield "The dealer sits the hand out, but pays and collects as an opponent does."


def _chips(rules: Rules) -> Text:
    lowest = bids_from(rules, 0)[0]
    values = [f"{chips} from [{bid}]" for bid, chips in CHIPS.items() if bid > lowest]
    yield f"A bid is worth chips: {listed([f'{chip_value(lowest)} for the lowest, [{lowest}]', *values])}."
    yield (
        "If meld and trick points reach the bid, the declarer collects that from each other "
        "player; if meld alone does, the hand is not played. After the meld the declarer may "
        "concede, and pay each of them instead: single bete. To play and lose is double bete, "
        "and costs twice as much."
    )
    if rules.spades_double:
        yield "With spades as trump everything is doubled, unless the hand is conceded."


def _stock(rules: Rules) -> Text:
    yield (
        "The next card is turned up under the stock. Its suit is trump, and beats all others. If "
        f"it is a nine, the dealer scores [{rules.dix[0]}]. The other player leads."
    )
    yield (
        "Each plays one card, any card: that is a trick. The higher card of the suit led wins it, "
        "unless it is trumped; of two equal cards, the first. The winner may make one meld, then "
        "draws first, and leads next."
    )
    yield from _trick_points(rules)


def _tabling(rules: Rules) -> Text:
    yield (
        "A meld scores at once. Its cards stay face up, and can still be played. Every meld needs "
        "a card fresh from your hand. A tabled card may be used again in another kind of meld, or "
        "to raise a royal marriage to a run; the run first forfeits the marriage."
    )
    yield (
        "After winning a trick you may also score the dix, and swap it for the turned card. That "
        "does not use up your meld."
    )


def _ending(rules: Rules) -> Text:
    yield "The winner of the twelfth trick may meld, and takes the last hidden card. The loser takes the turned one. There is no more meld."
    yield from _duties(rules)


def _calling_out(rules: Rules) -> Text:
    yield (
        f"The game is [{rules.target}]. On lead, you may call out if your score, your meld and the "
        "cards that you have won reach it. If you are right you win, even from behind. If not, "
        "you lose."
    )
    yield f"If nobody calls, a player at the target after the hand wins. If both are, it rises by [{TARGET_RISE}]."


def _says(*paragraphs: str) -> Callable[[Rules], Text]:
    return lambda rules: iter(paragraphs)


_CONTRACT = {
    "The cards": _cards,
    "Bidding": _bidding,
    "Trump": _trump,
    "Meld": _meld,
    "Surrender and the moon": _giving_up,
    "Tricks": _tricks,
    "Scoring": _scoring,
    "Winning": _winning,
}
_GUIDES: dict[str, dict[str, Callable[[Rules], Text]]] = {
    "partnership": {
        "The idea": _says(
            "You and North are partners, against East and West. You score in two ways: for sets "
            "of cards in your hand, and for high cards won in play. Each hand, the side that "
            "promises most picks the best suit for itself, and must keep its promise."
        ),
        **_CONTRACT,
    },
    "cutthroat": {
        "The idea": _says(
            "You, West and East each play alone, as a side of one. You score in two ways: for sets "
            "of cards in your hand, and for high cards won in play. Each hand, the player who "
            "promises most picks the best suit, and must keep that promise."
        ),
        **_CONTRACT,
    },
    "auction": {
        "The idea": _auction,
        **_CONTRACT,
        "Surrender and the moon": _says(),
        "Scoring": _chips,
    },
    "two-handed": {
        "The idea": _says(
            "You play against North. Each of you plays a card and then draws one. Winning a trick scores "
            "its high cards, and also lets you score for a set of cards in your hand."
        ),
        "The cards": _cards,
        "While the stock lasts": _stock,
        "Meld": _tabling,
        "The last twelve tricks": _ending,
        "Winning": _calling_out,
    },
}


def _meld_table(rules: Rules, voice: Voice) -> list[Json]:
    most = times_counted(rules)
    examples = dict(reversed(patterns("H")))
    return [
        {
            "name": OPTIONS[key].label,
            "help": OPTIONS[key].help,
            "cards": combination(rules, key, examples[key]).cards,
            "points": voice.points(values[0]),
            "multiples": ", ".join(
                f"{_TIMES[times].lower()}: {voice.points(values[times])}"
                for times in range(1, most)
            ).capitalize(),
        }
        for key in dict(patterns("H"))
        if (values := getattr(rules, key)) and (key != "dix" or rules.deck == 48)
    ]


def guide(rules: Rules, style: str) -> list[Json]:
    voice = voice_for(rules, style)
    return [
        {
            "title": title,
            "paragraphs": paragraphs,
            "melds": _meld_table(rules, voice) if title == "Meld" else [],
        }
        for title, write in _GUIDES[rules.form].items()
        if (paragraphs := [voice.text(paragraph) for paragraph in write(rules)])
    ]

"""Scoring a contract in points."""

from collections.abc import Sequence

from pinochle.rules import Rules

from . import Contract, Facts, Scoring, Settlement


def meld_minimum(rules: Rules, declaring: bool) -> int:
    return max(rules.min_meld, rules.min_meld_declarer) if declaring else rules.min_meld


def trick_minimum(rules: Rules, declaring: bool) -> int:
    return max(rules.min_tricks, rules.min_tricks_declarer) if declaring else rules.min_tricks


def eligible(rules: Rules, meld: int, declaring: bool) -> int:
    """A side's meld counts only if it reaches the minimum to show."""
    return meld if meld >= meld_minimum(rules, declaring) else 0


def side_total(rules: Rules, meld: int, tricks: int, declaring: bool) -> int:
    """A side saves its meld by taking the minimum of trick points."""
    if tricks >= trick_minimum(rules, declaring):
        return eligible(rules, meld, declaring) + tricks
    return tricks if rules.unsaved_meld == "tricks" else 0


def need(rules: Rules, bid: int, meld: int) -> int:
    """The trick points that the declarers must take."""
    return max(bid - eligible(rules, meld, True), trick_minimum(rules, True))


def far_from_made(rules: Rules) -> int:
    """The need from which a bid is far off: four fifths of the trick points."""
    return -(-4 * rules.hand_points // 5)


def may_surrender(rules: Rules, bid: int, meld: int) -> bool:
    far = need(rules, bid, meld) >= far_from_made(rules)
    return rules.surrender == "always" or (rules.surrender == "when-far" and far)


def may_shoot_moon(rules: Rules, bid: int, meld: int) -> bool:
    out_of_reach = need(rules, bid, meld) > rules.hand_points
    return rules.moon == "allowed" or (rules.moon == "when-set" and out_of_reach)


def moon_value(rules: Rules) -> int:
    return rules.moon_value if isinstance(rules.moon_value, int) else rules.target


def _surrendered(rules: Rules, contract: Contract, melds: Sequence[int]) -> Settlement:
    """The declarers lose the bid, and the defenders need no trick."""
    awards = (
        eligible(rules, meld, False) + rules.surrender_bonus
        if rules.surrender_award == "meld"
        else 0
        for meld in melds[1:]
    )
    return Settlement("surrendered", (-contract.bid, *awards))


def _played(rules: Rules, contract: Contract, facts: Facts) -> Settlement:
    """Declarers score their total if it reaches the bid, and otherwise lose the bid."""
    melds, tricks, forfeits = facts.melds, facts.tricks, False
    total = side_total(rules, melds[0], tricks[0], True)
    outcome, score = ("made", total) if total >= contract.bid else ("set", -contract.bid)
    if facts.swept and (contract.moon or rules.moon == "automatic"):
        moon = moon_value(rules) + (total if rules.moon_score == "add" else 0)
        outcome, score = "moon", moon if contract.moon else max(moon, score)
    elif contract.moon:
        forfeits = rules.moon_failure == "lose-game"
        outcome, score = "moon-missed", -contract.bid - (0 if forfeits else moon_value(rules))
    defenders = (side_total(rules, melds[i], tricks[i], False) for i in range(1, len(melds)))
    return Settlement(outcome, (score, *defenders), forfeits)


def _swing(rules: Rules) -> int:
    return rules.hand_points * 6 // 5


POINTS = Scoring("points", zero_sum=False, played=_played, surrendered=_surrendered, swing=_swing)

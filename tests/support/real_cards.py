"""Plays games, and tells a score pad only what people at the table would write down."""

from collections import Counter
from random import Random

from pinochle import Game, ScorePad
from pinochle.engine.forms import form_of
from pinochle.engine.game import history_of
from tests.support.tables import random_action, random_rules


def facts_of(hand):
    result, teams = hand.result, hand.form.seating.teams
    side_of = {side.seats: side for side in result.sides}
    facts = {
        "melds": [side_of[team].meld if team in side_of else 0 for team in teams],
        "tricks": [
            side_of[team].tricks if team in side_of else hand.taken[team[0]] for team in teams
        ],
        "trump": result.trump,
    }
    if not result.declarer:
        called = hand.actions[-1] == "out"
        return facts | {"called_out": teams.index((hand.actors[-1].seat,)) if called else None}
    winners = {hand.to_act, *(trick.winner for trick in hand.tricks)}
    return facts | {
        "bidder": next(at for at, team in enumerate(teams) if result.declarer in team),
        "bid": result.bid,
        "surrendered": "surrender" in hand.actions,
        "moon": "moon" in hand.actions,
        "married": hand.married,
        "took": [not winners.isdisjoint(team) for team in teams],
    }


def check_pad(seed, most_hands):
    """One game under random rules. Gives the outcomes that it met."""
    luck = Random(seed)
    rules, met = random_rules(luck), Counter()
    game, teams = Game(rules, seed), form_of(rules).seating.teams
    pad, history = ScorePad(rules, ["-".join(team) for team in teams]), history_of(game)
    while not game.is_over and len(history.hands) <= most_hands:
        hand = history.hands[-1]
        while not hand.is_over:
            action = random_action(game, luck)
            if action != "claim":  # whose search is slow, and tells the pad nothing new
                game.apply(action)
        if hand.result:
            pad.add(**facts_of(hand))
            met[hand.result.outcome] += 1
            assert pad.scores == [game.scores[team[0]] for team in teams], rules
            assert [teams[at] for at in pad.winners] == [game.winners] * game.is_over, rules
    again = ScorePad.from_json(pad.to_json())
    assert (again.scores, again.winners, again.to_json()) == (
        pad.scores,
        pad.winners,
        pad.to_json(),
    )
    met[f"ended by {history.ledger.standing.end.why}" if game.is_over else "unfinished"] += 1
    return pad, met

"""Learning the discard, the pass and the pass back. Each deal is shed several ways and played out
by the card network, and the better ways are encouraged."""

from collections.abc import Mapping
from pathlib import Path

import torch
from torch import Tensor

from pinochle.rules import Rules
from train.cards import play_out
from train.networks import Picker, shedder
from train.rulesets import rulesets
from train.schooling import School, quickly, shared
from train.simulator.shedding import BY_RULE, SENDING, AlikeTables
from train.simulator.tables import KINDS, with_likely_bids

DEALS, WAYS, BATCHES = 1024, 4, 4
RATE = 4e-3
CURIOSITY = 0.06, 0.015  # at the start of a run, and at its end
STRANGERS = 50  # tables in 100 that have some
DOUBLE_EVERY = 13  # rounds: few games with 80 cards have a kitty or a pass
TRICKS_AGAIN = 0.2  # a trick point is also one that the defenders do not get
# A point counts most while it may make the bid, and a rare huge meld must not swamp a lesson.
DECISIVE_GAP, BEYOND_IT, LARGEST_GAP = 100, 0.3, 400
USUAL_GAP = 15
NO_MARRIAGE = 300
TRIAL_DEALS = 8192


@torch.no_grad()
def _likings(pupil: Picker, tables: AlikeTables) -> tuple[Tensor, Tensor]:
    tables.look_to_shed()
    sights = shared(tables.shed_sights)
    with quickly():
        return sights, torch.cat([pupil(part.float())[0] for part in sights.split(512)])


def shed(pupil: Picker, tables: AlikeTables) -> None:
    """As well as it can."""
    for _ in range(tables.most_to_shed):
        shared(tables.cards).copy_(_likings(pupil, tables)[1].argmax(1))
        tables.shed()


def explore(pupil: Picker, tables: AlikeTables, sending: bool) -> list[tuple[Tensor, ...]]:
    """As partner, or else as declarer. In every other deal the other of the two goes by the book,
    so that no code can grow up between them.

    For each card in turn: the tables that shed one, what they saw, and the card.
    """
    steps, by_the_book = [], torch.arange(tables.count) // WAYS // BATCHES % 2 == 0
    for _ in range(tables.most_to_shed):
        sights, liking = _likings(pupil, tables)
        own = (sights.amax(1) > 0) & (sights[:, SENDING] == sending)
        whims = (-(torch.rand(tables.count, KINDS) + 1e-20).log()).log() * own[:, None]
        cards = (liking - whims).argmax(1).masked_fill(by_the_book & ~own, BY_RULE)
        shared(tables.cards).copy_(cards)
        rows = own.nonzero()[:, 0]
        steps.append((rows, sights[rows], cards[rows]))
        tables.shed()
    return steps


def worth_to_declarers(
    player: Picker, tables: AlikeTables, tricks_again: float = TRICKS_AGAIN
) -> Tensor:
    play_out(player, tables)
    outcomes = torch.frombuffer(tables.outcomes(), dtype=torch.int16).view(tables.count, -1).float()
    married, meld, tricks = outcomes[:, 1], outcomes[:, 3], outcomes[:, 6]
    return meld + (1 + tricks_again) * tricks - NO_MARRIAGE * (1 - married)


def felt(gaps: Tensor) -> Tensor:
    decisive = gaps.clamp(-DECISIVE_GAP, DECISIVE_GAP)
    return decisive + BEYOND_IT * (gaps.clamp(-LARGEST_GAP, LARGEST_GAP) - decisive)


def gain_over_the_book(pupil: Picker, player: Picker, rules: Rules) -> float:
    by_rule, learnt = (AlikeTables(TRIAL_DEALS, [with_likely_bids(rules)], 1, 1) for _ in range(2))
    by_rule.shed_by_rule(by_rule.most_to_shed)
    shed(pupil, learnt)
    gains = worth_to_declarers(player, learnt) - worth_to_declarers(player, by_rule)
    return float(felt(gains).mean())


def teach(players: Mapping[str, Picker], checkpoint: Path, rounds: int) -> Picker:
    torch.manual_seed(0)
    school = School(pupil := shedder(), checkpoint, rounds, RATE)
    terms = {
        deck: [
            with_likely_bids(rules) for rules in rulesets(deck) if rules.kitty or rules.pass_cards
        ]
        for deck in players
    }

    def report() -> str:
        return ", ".join(
            f"{name} {gain_over_the_book(pupil, players['single'], Rules.preset(name)):+.1f}"
            for name in ("single-deck", "single-deck-kitty", "auction")
        )

    for term in school.terms(report):
        for number in term:
            deck = "single" if (number + 1) % DOUBLE_EVERY else "double"
            sending = number % 2 == 1
            fitting = [each for each in terms[deck] if each.pass_cards or not sending]
            tables = AlikeTables(DEALS, fitting, 1000 + number, WAYS, STRANGERS)
            steps = explore(pupil, tables, sending)
            worth = worth_to_declarers(players[deck], tables).view(DEALS, WAYS)
            gaps = felt(worth[:, :, None] - worth[:, None])
            advantage = gaps.sum(2).flatten() / (WAYS - 1) / USUAL_GAP
            rows, sights, cards = map(torch.cat, zip(*steps, strict=True))
            for part in range(BATCHES):  # the ways of one deal stay together, and cancel its luck
                batch = (rows // WAYS % BATCHES == part).nonzero()[:, 0]
                batch = batch[: len(batch) // 128 * 128]
                with quickly():
                    liking, _ = pupil(sights[batch].float())
                gain = (liking.gather(1, cards[batch, None])[:, 0] * advantage[rows[batch]]).mean()
                doubt = -(liking.exp() * liking).sum(1).mean()
                school.learn(-gain - school.between(*CURIOSITY) * doubt)
            school.round += 1
    return pupil

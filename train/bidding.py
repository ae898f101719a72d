"""Learning what each call is worth. An auction is stopped at some turn, several calls are tried
from there on the same deal, and the network learns how each came out."""

from collections.abc import Mapping
from ctypes import Array
from pathlib import Path

import torch
from torch import Tensor

from pinochle.ai import tuning
from pinochle.rules import Rules
from train.networks import NEVER, Bidder, BiddingPupil
from train.rulesets import bidding_rulesets
from train.schooling import School, padded, shared
from train.simulator.auctions import (
    BIDDING,
    CUSTOMARY,
    FIGURES,
    IF_LEFT,
    IF_MINE,
    IF_PARTNERS,
    ILLEGAL,
    MADE,
    OPTIONS,
    PASSING,
    SIGNALLING,
    WORTH,
    Auctions,
    Contest,
    contest_of,
)
from train.simulator.shedding import Record

AUCTIONS, BATCH = 4096, 2048
TURNS = 2  # taken from each auction
TRIED = 4  # calls at each turn
RATE = 3e-3
RECKONERS = 40  # tables in 100 where the opponents weigh each bid as if the auction would end there
STRANGERS = 60  # of the other tables in 100, those with some who go by the look of the hand
CAUTION = 0.06  # in swings: what a reckoner must gain by a bid
SHYNESS = 0.04  # in swings: how much the network's seats differ in their taste for passing
WANDERING = 0.04  # the share of calls made at random, as a person may, on the way to a turn
COST_OF_A_CALL = 0.004  # in swings, since nobody enjoys a long auction
# In games, since nobody enjoys a partner who is often set. Where partners pass cards, the best
# bidding is set one time in three, so there it costs more.
COST_OF_A_SET, COST_OF_A_SET_AFTER_A_PASS = 0.02, 0.07
# In the loss. Only gaps between calls decide, but the figures themselves are quoted.
WEIGHTS = torch.tensor([1, 0.3, 0.3, 0.3])
LEVEL, MAKING, ENDING = 0.3, 0.5, 0.3
TRIAL_AUCTIONS = 32768


def inclination(figures: Tensor, options: Tensor) -> Tensor:
    """As `LearntBidder` has it: worth, with custom's thumb on the scale. The customs that only
    break near ties, for a run and over partner's meld bid, are left to the player."""
    worth, odds = figures[:, :, WORTH].clone(), figures[:, :, MADE]
    worth[:, SIGNALLING] += tuning.SHOWS_MELD / tuning.SWING
    long_shot = odds[:, BIDDING] < tuning.log_odds(tuning.FAIR_BID)
    worth[:, BIDDING] -= long_shot * tuning.LONG_SHOT_COST / tuning.SWING
    worth[:, BIDDING + 1 :] += NEVER * (odds[:, BIDDING + 1 :] < tuning.log_odds(tuning.FAIR_JUMP))
    return worth.masked_fill(options != CUSTOMARY, 2 * NEVER)


def reckoning(endings: Tensor, options: Tensor) -> Tensor:
    """A reckoner's inclination. It shows its meld, and never jumps."""
    wishes = torch.full(options.shape, NEVER)
    wishes[:, PASSING] = torch.maximum(endings[:, IF_LEFT] + CAUTION, endings[:, IF_PARTNERS])
    wishes[:, BIDDING], wishes[:, SIGNALLING] = endings[:, IF_MINE], -NEVER
    return wishes.masked_fill(options != CUSTOMARY, 2 * NEVER)


def at_random(allowed: Tensor) -> Tensor:
    return (torch.rand(allowed.shape) + allowed).argmax(1)


@torch.no_grad()
def call(pupil: BiddingPupil, auctions: Auctions, waiting: int, wandering: float = 0) -> None:
    sights, options = shared(auctions.sights), shared(auctions.options)[:waiting]
    parts = padded(torch.arange(waiting)).split(1024)
    answers = zip(*(pupil(sights.index_select(0, rows)) for rows in parts), strict=True)
    figures, endings = (torch.cat(each)[:waiting] for each in answers)
    reckons = shared(auctions.reckoning)[:waiting, None]
    wishes = torch.where(reckons, reckoning(endings, options), inclination(figures, options))
    wishes[:, PASSING] += SHYNESS * shared(auctions.shyness)[:waiting]
    choices = wishes.argmax(1)
    if wandering:
        choices = choices.where(torch.rand(waiting) > wandering, at_random(options == CUSTOMARY))
    shared(auctions.choices)[:waiting] = choices
    auctions.call()


def some_turns(pupil: BiddingPupil, contests: Array[Contest], seed: int) -> Tensor:
    """The states of auctions, at turns of the network's."""
    auctions, states = Auctions(AUCTIONS), []
    auctions.open(contests, seed, STRANGERS, RECKONERS)
    while waiting := auctions.look():
        own = shared(auctions.rows)[:waiting][~shared(auctions.reckoning)[:waiting]]
        states.append(shared(auctions.states).index_select(0, own))
        call(pupil, auctions, waiting, WANDERING)
    every = torch.cat(states)
    return every.index_select(0, torch.randperm(len(every))[: TURNS * AUCTIONS])


def calls_to_try(options: Tensor) -> Tensor:
    """A pass, the least bid, the meld bid or else a usual jump, and any jump."""
    places = torch.arange(OPTIONS)
    jumps = (options != ILLEGAL) & (places > BIDDING)
    usual = at_random(jumps * options + 9 * (options * (places == SIGNALLING) > 0))
    tried = torch.stack([0 * usual + PASSING, 0 * usual + BIDDING, usual, at_random(jumps)], 1)
    return tried.where(options.gather(1, tried) != ILLEGAL, BIDDING)


def _cost_of_a_set(contest: Contest) -> float:
    return COST_OF_A_SET_AFTER_A_PASS if contest.terms.pass_cards else COST_OF_A_SET


def experience(pupil: BiddingPupil, contests: Array[Contest], seed: int) -> tuple[Tensor, ...]:
    """What was seen, the calls tried, how each came out, and the worth of ending at once."""
    turns = Auctions(TURNS * AUCTIONS)
    shared(turns.states).copy_(some_turns(pupil, contests, seed))
    turns.look()
    tried, branches = calls_to_try(shared(turns.options)), Auctions(TRIED * turns.count)
    shared(branches.states).copy_(shared(turns.states).repeat_interleave(TRIED, 0))
    shared(branches.choices).copy_(tried.flatten())
    branches.call(trying=True)
    while waiting := branches.look():
        call(pupil, branches, waiting)
    branches.appraise()
    outcomes, calls = shared(branches.figures).clone(), shared(branches.lengths)
    set_costs = [_cost_of_a_set(contests[turns.minutes(at).contest]) for at in range(turns.count)]
    blame = torch.tensor(set_costs).repeat_interleave(TRIED) * shared(branches.blame)
    outcomes[:, WORTH] -= COST_OF_A_CALL * calls + blame
    return shared(turns.sights), tried, outcomes.view(-1, TRIED, FIGURES), shared(turns.endings())


def loss(
    pupil: BiddingPupil, sights: Tensor, tried: Tensor, outcomes: Tensor, endings: Tensor
) -> Tensor:
    figures, foreseen = pupil(sights)
    figures = figures.gather(1, tried[:, :, None].expand(-1, -1, FIGURES))
    errors = (figures - outcomes)[:, :, :MADE]
    level = errors.mean(1, keepdim=True)
    gaps = ((errors - level).square() + LEVEL * level.square()).mean((0, 1))
    odds, made = figures[:, :, MADE], outcomes[:, :, MADE]
    surprise = (torch.nn.functional.softplus(odds) - made * odds) * (made >= 0)  # if the bid stood
    at_once = (foreseen - endings).square().mean()
    return (WEIGHTS * gaps).sum() + MAKING * surprise.mean() + ENDING * at_once


def describe(pupil: BiddingPupil, contest: Contest) -> str:
    auctions = Auctions(TRIAL_AUCTIONS)
    auctions.open((Contest * 1)(contest), seed=1, strangers=0)
    while waiting := auctions.look():
        call(pupil, auctions, waiting)
    auctions.appraise()
    calls, made = shared(auctions.lengths).float().mean(), shared(auctions.made).float().mean()
    return f"{calls:.1f} calls, {made:.1%} made"


def teach(records: Mapping[str, Array[Record]], checkpoint: Path, rounds: int) -> Bidder:
    torch.manual_seed(0)
    school, listed = School(pupil := BiddingPupil(), checkpoint, rounds, RATE), bidding_rulesets()
    each = {rules: contest_of(rules, records[preset]) for preset, rules in dict.fromkeys(listed)}
    contests = (Contest * len(listed))(*(each[rules] for _, rules in listed))

    def report() -> str:
        names = ("single-deck", "single-deck-kitty", "double-deck")
        return "; ".join(f"{name} {describe(pupil, each[Rules.preset(name)])}" for name in names)

    for term in school.terms(report):
        for number in term:
            lesson = experience(pupil, contests, 1000 + number)
            for batch in zip(*(part.split(BATCH) for part in lesson), strict=True):
                school.learn(loss(pupil, *batch))
            school.round += 1
    return pupil.bidder

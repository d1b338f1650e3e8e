"""The odds of a game's melds, rankings, contests, chances and rolls."""

import math
from collections.abc import Mapping
from dataclasses import replace

from cardgen.model.diagnostic import Diagnostic, InputError
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.game import Game
from cardgen.model.meld import Contest, Meld
from cardgen.rules.budget import FULL_EFFORT, Effort, odds_budget, shared_effort
from cardgen.rules.odds import distribution
from cardgen.rules.odds.chance_odds import ChanceOdds, chance_odds
from cardgen.rules.odds.distribution import Distribution, hand_of, score_distribution
from cardgen.rules.odds.json_record import JsonRecord
from cardgen.rules.odds.ranking_odds import RankingOdds, ranking_odds
from cardgen.rules.odds.roll_odds import RollOdds, roll_odds

OUTCOMES = ("win", "tie", "loss", "match")  # The chances that a contest has.
_LOWER_BOUND = "Better play can beat this, so the chance and the mean score are lower bounds."


@frozen_dataclass
class MeldOdds(JsonRecord):
    """A meld's odds. Unless `exact`, each chance is within `margin` 99 times in 100."""

    id: str
    hand: int
    exact: bool
    probability: float
    size: Mapping[int | float, float]
    score: Mapping[int | float, float]
    mean_score: float
    margin: float
    mean_score_margin: float
    policy: str | None = None
    after_redraw: "MeldOdds | None" = None


@frozen_dataclass
class ContestOdds(JsonRecord):
    """A contest's odds, for its first side. A match magnifies error, so has its own margin."""

    id: str
    exact: bool
    win: float
    tie: float
    loss: float
    match: float
    margin: float
    match_margin: float
    policy: str | None = None
    after_redraw: "ContestOdds | None" = None

    def margin_of(self, outcome: str) -> float:
        return self.match_margin if outcome == "match" else self.margin


@frozen_dataclass
class Odds:
    melds: tuple[MeldOdds, ...]
    contests: tuple[ContestOdds, ...]
    rankings: tuple[RankingOdds, ...] = ()
    chances: tuple[ChanceOdds, ...] = ()
    rolls: tuple[RollOdds, ...] = ()

    @property
    def is_empty(self) -> bool:
        return not (self.melds or self.rankings or self.chances or self.rolls)

    def as_json(self) -> dict[str, object]:
        return {
            "melds": [meld.as_json() for meld in self.melds],
            "contests": [contest.as_json() for contest in self.contests],
            "rankings": [ranking.as_json() for ranking in self.rankings],
            "chances": [chance.as_json() for chance in self.chances],
            "rolls": [roll.as_json() for roll in self.rolls],
        }


def game_odds(game: Game, hand: int | None = None, redraw: bool = True) -> Odds:
    """Work out all the odds. Without `hand`, a meld with none is left out, with its contests."""
    melds = {id: meld for id, meld in game.melds.items() if hand is not None or meld.hand}
    problems: list[Diagnostic] = []
    for meld in melds.values():
        try:
            hand_of(game.decks[meld.deck], meld, hand)
        except InputError as problem:
            problems += problem.diagnostics
    if problems:
        raise InputError(*problems)
    contests = [c for c in game.contests.values() if all(side in melds for side in c.between)]
    with odds_budget(game):
        return Odds(
            tuple(meld_odds(game, meld, hand, redraw) for meld in melds.values()),
            tuple(contest_odds(game, contest, hand, redraw) for contest in contests),
            tuple(ranking_odds(game, ranking, hand) for ranking in game.rankings.values()),
            tuple(chance_odds(game, chance, hand) for chance in game.chances.values()),
            tuple(roll_odds(roll) for roll in game.rolls.values()),
        )


def meld_odds(
    game: Game,
    meld: Meld,
    hand: int | None = None,
    redraw: bool = False,
    effort: Effort = FULL_EFFORT,
) -> MeldOdds:
    deck = game.decks[meld.deck]
    size, effort = hand_of(deck, meld, hand), shared_effort(game, effort, meld, hand)
    scores = score_distribution(deck, meld, size, effort)
    sizes = distribution.size_distribution(deck, meld, size, scores, effort)
    odds = _meld_odds(meld, size, scores, sizes)
    if redraw and meld.redraw:
        redrawn = distribution.redraw_distributions(deck, meld, size, effort)
        return replace(odds, after_redraw=_meld_odds(meld, size, *redrawn))
    return odds


def _meld_odds(
    meld: Meld, hand: int, scores: Distribution, sizes: Distribution, policy: str | None = None
) -> MeldOdds:
    return MeldOdds(
        id=meld.id,
        hand=hand,
        exact=scores.exact and sizes.exact,
        probability=(scores if scores.exact else sizes).chance,
        size=sizes.shares,
        score=scores.shares,
        mean_score=scores.mean,
        margin=max(scores.margin, sizes.margin),
        mean_score_margin=scores.mean_margin,
        policy=policy and f"{policy} {_LOWER_BOUND}",
    )


def contest_odds(
    game: Game,
    contest: Contest,
    hand: int | None = None,
    redraw: bool = False,
    effort: Effort = FULL_EFFORT,
) -> ContestOdds:
    melds = [game.melds[side] for side in contest.between]
    sides = [(game.decks[m.deck], m, hand_of(game.decks[m.deck], m, hand)) for m in melds]
    distributions = [
        score_distribution(*side, shared_effort(game, effort, side[1], hand)) for side in sides
    ]
    odds = compare(contest, *distributions)
    if not redraw or not any(meld.redraw for meld in melds):
        return odds
    policies = {}
    for index, meld in enumerate(melds):
        if meld.redraw:
            redrawn = distribution.redraw_distributions(
                *sides[index], shared_effort(game, effort, meld, hand)
            )
            distributions[index], _, policies[meld.name] = redrawn
    policy = " ".join(f"{name}: {text}" for name, text in policies.items())
    if all(meld.redraw for meld in melds) and len(set(policies.values())) == 1:
        policy = policies[melds[0].name]
    return replace(odds, after_redraw=replace(compare(contest, *distributions), policy=policy))


def compare(contest: Contest, ours: Distribution, theirs: Distribution) -> ContestOdds:
    """The contest between two sides whose best scores have these distributions."""
    win, tie, loss = distribution.win_tie_loss(ours, theirs)
    # Every hand of one side meets every hand of the other, so the smaller sample sets the margin.
    margin = max(ours.margin, theirs.margin)
    taken = win + (tie if contest.ties == contest.between[0] else 0)
    given = loss + (tie if contest.ties not in (None, contest.between[0]) else 0)
    match, best, worst = (
        _first_to(contest.first_to, max(taken + slip, 0), max(given - slip, 0))
        for slip in (0, margin, -margin)
    )
    exact = ours.exact and theirs.exact
    match_margin = max(best - match, match - worst)
    return ContestOdds(contest.id, exact, win, tie, loss, match, margin, match_margin)


def _first_to(hands: int, taken: float, given: float) -> float:
    """The chance of taking so many hands first, where any that neither side takes is replayed."""
    if not taken or not given:
        return float(taken > 0)
    ours, theirs = math.log(taken / (taken + given)), math.log(given / (taken + given))
    ways = (math.lgamma(hands + n) - math.lgamma(hands) - math.lgamma(n + 1) for n in range(hands))
    return min(math.fsum(math.exp(w + hands * ours + n * theirs) for n, w in enumerate(ways)), 1.0)

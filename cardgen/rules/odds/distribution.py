"""The distribution of a meld's best score over all hands: counted if it can be, else sampled."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from cardgen.model.diagnostic import InputError, error
from cardgen.model.english import counted
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.game import Deck
from cardgen.model.game_budget import ODDS
from cardgen.model.meld import Meld, Ranking, Score
from cardgen.rules.budget import CARD_STEPS, Budget, Effort, OverBudget
from cardgen.rules.card_filter import as_fraction
from cardgen.rules.melds.card_classes import ClassCounts, MeldSpec, count_classes
from cardgen.rules.melds.compound_spec import CompoundSpec
from cardgen.rules.melds.feasibility import too_large
from cardgen.rules.odds.compound_odds import CompoundTally, tally_hands
from cardgen.rules.odds.estimate import DEVIATIONS
from cardgen.rules.odds.exact import count_hands
from cardgen.rules.odds.monte_carlo import basic_policy, policy, sample_redraws, sample_scores

_SAMPLE_COST = 2  # A step of sampling takes about as long as so many of counting.


@frozen_dataclass
class Distribution:
    """How many hands give each best score, out of all hands or of a sample."""

    counts: Mapping[int | float, int]  # Hands by score, lowest first. One with no meld scores 0.
    melded: int  # The hands that hold a meld.
    hands: int
    exact: bool
    steps: int = 0  # The work that it took to count.

    @property
    def chance(self) -> float:
        return self.melded / self.hands

    @property
    def shares(self) -> dict[int | float, float]:
        return {score: count / self.hands for score, count in self.counts.items()}

    @property
    def mean(self) -> float:
        return float(sum(as_fraction(score) * n for score, n in self.counts.items()) / self.hands)

    @property
    def margin(self) -> float:
        """The margin of error of any one chance, taken at its widest: that of an even chance."""
        return 0.0 if self.exact else DEVIATIONS * 0.5 / math.sqrt(self.hands)

    @property
    def chance_margin(self) -> float:
        return own_margin(self.chance, self.margin)

    @property
    def mean_margin(self) -> float:
        """The margin of `mean`. Never 0 for a sample, which may have missed a rare score."""
        mean = self.mean
        unseen = 4 * self.margin**2 * max(1, *map(abs, self.counts))
        deviations = ((score - mean) * math.sqrt(share) for score, share in self.shares.items())
        return max(2 * self.margin * math.hypot(*deviations), unseen)


def own_margin(chance: float, widest: float) -> float:
    """The margin of one sampled chance, narrower near 0 and 1: Wilson's interval's far end.

    `widest` is the margin that an even chance has in the same sample.
    """
    weight = 4 * widest**2
    radius = math.sqrt(weight * chance * (1 - chance) + weight**2 / 4)
    return (weight * abs(0.5 - chance) + radius) / (1 + weight)


Redrawn = tuple[Distribution, Distribution, str]
_Answer = TypeVar("_Answer")


def hand_of(deck: Deck, meld: Meld | Ranking, hand: int | None) -> int:
    """The hand asked for, or else the meld's own. Raises InputError if none can be dealt."""
    size = meld.hand if hand is None else hand
    if size is None:
        hint = 'say how many cards a player holds, as in "hand: 7"'
        message = f'the meld "{meld.id}" has no "hand", and so no odds'
        raise InputError(error("no-hand", message, meld.span, hint))
    if not 1 <= size <= deck.count:
        kind = "meld" if isinstance(meld, Meld) else "ranking"
        message = (
            f'the {kind} "{meld.id}" can\'t have a hand of {size:,}: '
            f'the deck "{deck.id}" has {counted(deck.count, "card")}'
        )
        hint = f"use a hand from 1 to {deck.count:,}" if deck.count else "add cards to the deck"
        span = meld.spans.get("hand", meld.span) if size == meld.hand else meld.span
        raise InputError(error("bad-value", message, span, hint))
    return size


def score_distribution(deck: Deck, meld: Meld, hand: int, effort: Effort) -> Distribution:
    if meld.is_compound:
        return _of_outcomes(_tally_compound(deck, meld, hand, effort, 0))
    return _paid_for(_distribution, deck, meld, hand, effort)


def size_distribution(
    deck: Deck, meld: Meld, hand: int, scores: Distribution, effort: Effort
) -> Distribution:
    """The distribution of the largest meld, which is the best one where each card scores 1."""
    if _scores_its_size(meld):
        return scores
    if not scores.exact:  # Then a long count of sizes wouldn't make the odds exact.
        effort = effort._replace(count_steps=effort.count_steps / 10)
    return score_distribution(deck, meld.scored_by_size(), hand, effort)


def _scores_its_size(meld: Meld) -> bool:
    inner = [option for group in meld.groups for option in group.melds]
    return meld.score is None and not any(option.score or option.groups for option in inner)


def chance_distribution(deck: Deck, meld: Meld, hand: int, effort: Effort) -> Distribution:
    """The quickest distribution whose `chance` is right."""
    return score_distribution(deck, replace(meld, score=Score()), hand, effort)


def redraw_distributions(deck: Deck, meld: Meld, hand: int, effort: Effort) -> Redrawn:
    """Scores and sizes after the meld's redraw, and how the cards to swap were chosen."""
    if not meld.is_compound:
        return _paid_for(_sample_redrawn, deck, meld, hand, effort, meld.redraw)
    tally = _tally_compound(deck, meld, hand, effort, meld.redraw)
    scores, sizes = (
        _of_outcomes(tally),
        _from_tally(tally.spec._replace(scale=1), tally.sizes, False),
    )
    return scores, sizes, basic_policy(meld.redraw)


def _tally_compound(
    deck: Deck, meld: Meld, hand: int, effort: Effort, redraw: int
) -> CompoundTally:
    try:
        return tally_hands(deck, [meld], hand, effort, meld.span, redraw)
    except OverBudget:
        raise InputError(too_large(meld, effort)) from None


def _of_outcomes(tally: CompoundTally) -> Distribution:
    scores = {outcome and outcome[1]: hands for outcome, hands in tally.outcomes.items()}
    return replace(_from_tally(tally.spec, scores, tally.exact), steps=tally.steps)


def _paid_for(
    solve: Callable[..., tuple[_Answer, int]],
    deck: Deck,
    meld: Meld,
    hand: int,
    effort: Effort,
    *more: int,
) -> _Answer:
    """Call `solve`, which gives an answer and its steps, and pay those from the game's budget.

    An answer that an earlier run cached costs the same, so the preview and `check` agree.
    """
    ODDS.spend(CARD_STEPS * len(deck.cards), meld.span)
    question = *count_classes(meld, deck.cards, hand), hand, effort, *more
    try:
        answer, steps = solve(*question)
    except OverBudget:
        ODDS.spend(effort.search_steps, meld.span)
        raise InputError(too_large(meld, effort)) from None
    ODDS.spend(steps, meld.span, once=question)
    return answer


@lru_cache(maxsize=256)
def _distribution(
    spec: MeldSpec, counts: ClassCounts, hand: int, effort: Effort
) -> tuple[Distribution, int]:
    budget = Budget(effort.count_steps)
    try:
        distribution = _from_tally(spec, count_hands(spec, counts, hand, budget), True)
        return replace(distribution, steps=budget.spent), budget.spent
    except OverBudget:
        sampling = Budget(effort.search_steps)
        scores = sample_scores(spec, counts, hand, effort.sampled_hands, sampling)
        counting = int(min(budget.spent, budget.steps))
        return _from_tally(spec, scores, False), counting + _SAMPLE_COST * sampling.spent


@lru_cache(maxsize=64)
def _sample_redrawn(
    spec: MeldSpec, counts: ClassCounts, hand: int, effort: Effort, redraw: int
) -> tuple[Redrawn, int]:
    budget = Budget(effort.search_steps)
    scores, sizes = sample_redraws(spec, counts, hand, redraw, effort.redrawn_hands, budget)
    by_size = _from_tally(spec._replace(scale=1), sizes, False)
    redrawn = _from_tally(spec, scores, False), by_size, policy(spec, counts, redraw)
    return redrawn, _SAMPLE_COST * budget.spent


def _from_tally(
    spec: MeldSpec | CompoundSpec, tally: Mapping[int | None, int], exact: bool
) -> Distribution:
    counts: dict[int | float, int] = {}
    for scaled in sorted(tally, key=lambda scaled: scaled or 0):
        score = spec.score(scaled or 0)
        counts[score] = counts.get(score, 0) + tally[scaled]
    hands = sum(counts.values())
    return Distribution(counts, hands - tally.get(None, 0), hands, exact)


def win_tie_loss(ours: Distribution, theirs: Distribution) -> tuple[float, float, float]:
    """The chances that our score is higher than theirs, equal to it, and lower."""
    wins = ties = lower = 0
    for score in sorted({*ours.counts, *theirs.counts}):
        wins += ours.counts.get(score, 0) * lower
        ties += ours.counts.get(score, 0) * theirs.counts.get(score, 0)
        lower += theirs.counts.get(score, 0)
    pairs = ours.hands * theirs.hands
    return wins / pairs, ties / pairs, (pairs - wins - ties) / pairs

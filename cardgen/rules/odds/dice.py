"""The distribution of a sum of dice: counted if it can be, else sampled."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from math import comb

from cardgen.model.diagnostic import Span
from cardgen.model.game_budget import ODDS
from cardgen.model.roll import Dice, DiceSum
from cardgen.rules.budget import Budget, Effort, OverBudget
from cardgen.rules.odds.distribution import Distribution

_RESULT_STEPS = 10  # For listing one result, with its chance.


def dice_distribution(roll: DiceSum, effort: Effort, span: Span | None) -> Distribution:
    """How many throws give each result. The work is paid from the game's budget."""
    ODDS.spend(0, span)  # Once the budget is gone, refuse before the work and not after it.
    found = _distribution(roll.dice, effort)
    ODDS.spend(found.steps, span, once=(roll.dice, effort))
    ODDS.spend(_RESULT_STEPS * len(found.counts), span)
    return replace(found, counts={result + roll.bonus: n for result, n in found.counts.items()})


@lru_cache(maxsize=64)
def _distribution(dice: tuple[Dice, ...], effort: Effort) -> Distribution:
    budget = Budget(effort.count_steps)
    try:
        # The steps are known beforehand, so none is wasted on a count that can't finish.
        budget.spend(_counting_steps(dice))
        counts, steps, exact = _count(dice), budget.spent, True
    except OverBudget:
        counts, exact = _sample(dice, effort.sampled_hands), False
        steps = effort.sampled_hands * sum(each.number + 2 for each in dice)
    throws = sum(counts.values())
    return Distribution(dict(sorted(counts.items())), throws, throws, exact, steps)


def _counting_steps(dice: Sequence[Dice]) -> int:
    steps, results = 0, 1
    for each in dice:
        spread = each.keep * (each.sides - 1)
        if each.keep == each.number:
            steps += each.number * (results + spread // 2 + each.sides)
        else:
            steps += each.sides * each.keep * (each.number + each.keep * spread // 8 + spread // 2)
            steps += results * (spread + 1)
        results += spread
    return steps


def _count(dice: Sequence[Dice]) -> Mapping[int, int]:
    ways, least = [1], 0  # The throws that give `least`, and each result above it in turn.
    for each in dice:
        least += each.keep if each.sign > 0 else -each.keep * each.sides
        if each.keep == each.number:
            for _ in range(each.number):
                ways = _with_die(ways, each.sides)
        else:
            kept = _keep_highest(each)
            # Keeping the lowest mirrors the distribution, and so does taking the dice away.
            ways = _convolve(ways, kept[::-1] if each.lowest != (each.sign < 0) else kept)
    return dict(enumerate(ways, least))


def _with_die(ways: list[int], sides: int) -> list[int]:
    """Add one die: each new result comes from any of the `sides` results before it."""
    totals = [*accumulate(ways + [0] * (sides - 1))]
    return [total - earlier for total, earlier in zip(totals, [0] * sides + totals, strict=False)]


def _convolve(first: list[int], second: list[int]) -> list[int]:
    ways = [0] * (len(first) + len(second) - 1)
    for low, these in enumerate(first):
        for result, those in enumerate(second, low):
            ways[result] += these * those
    return ways


def _keep_highest(dice: Dice) -> list[int]:
    """The throws that give each sum of the highest dice, from the least sum upwards.

    Faces count from 0, and are given out from the highest down until `keep` dice have one.
    """
    ways = [0] * (dice.keep * (dice.sides - 1) + 1)
    # For each number of dice that show a higher face, the ways to each sum of them.
    higher = [Counter({0: 1}), *(Counter[int]() for _ in range(dice.keep - 1))]
    for face in reversed(range(dice.sides)):
        for placed in reversed(range(dice.keep)):
            left, wanted = dice.number - placed, dice.keep - placed
            enough = sum(comb(left, n) * face ** (left - n) for n in range(wanted, left + 1))
            for total, before in higher[placed].items():
                ways[total + wanted * face] += before * enough
            for n in range(1, wanted):
                choices, after = comb(left, n), higher[placed + n]
                for total, before in higher[placed].items():
                    after[total + n * face] += before * choices
    return ways


def _sample(dice: Sequence[Dice], throws: int) -> Mapping[int, int]:
    draw = random.Random(0).random  # The one method that is the same in every version of Python.

    def throw(each: Dice) -> int:
        faces = sorted([int(draw() * each.sides) + 1 for _ in range(each.number)])
        return each.sign * sum(faces[: each.keep] if each.lowest else faces[-each.keep :])

    return Counter(sum(map(throw, dice)) for _ in range(throws))

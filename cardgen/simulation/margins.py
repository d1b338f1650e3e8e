"""Estimates from a sample of games, with margins that hold 99 times in 100."""

import math
from collections import Counter
from collections.abc import Iterable

from cardgen.rules.odds.estimate import DEVIATIONS, Estimate


def share_of(total: float, games: int) -> Estimate:
    """A share, with the far end of Wilson's interval as its margin, which is never 0.

    A shared win adds a fraction to `total`. That varies less than all or nothing does, so the
    margin then errs on the wide side.
    """
    share, weight = total / games, DEVIATIONS**2 / games
    centre = (share + weight / 2) / (1 + weight)
    half = math.sqrt(max(weight * share * (1 - share), 0) + weight**2 / 4) / (1 + weight)
    return Estimate(share, abs(centre - share) + half)


def mean_of(numbers: Iterable[float]) -> Estimate:
    """A mean. Its margin is never 0, since the sample may have missed a rare kind of game.

    It has the form of Wilson's: Student's margin, widened by what a few unseen games as far out
    as the farthest seen would add. That keeps it honest where few games differ from the rest, as
    in the differences between paired games.
    """
    counts = Counter(numbers)
    games = counts.total()
    mean = math.fsum(number * count for number, count in counts.items()) / games
    squares = math.fsum((number - mean) ** 2 * count for number, count in counts.items())
    freedom = max(games - 1, 1)
    student = DEVIATIONS + (DEVIATIONS**3 + DEVIATIONS) / (4 * freedom)
    reach = max(1, *(abs(number - mean) for number in counts))
    unseen = DEVIATIONS**2 * reach / (2 * games)
    return Estimate(
        mean, unseen + math.hypot(student * math.sqrt(squares / freedom / games), unseen)
    )

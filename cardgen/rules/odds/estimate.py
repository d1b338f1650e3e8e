"""A figure that was found by sampling, and how sure its margin is."""

from typing import NamedTuple

CONFIDENCE = 0.99
DEVIATIONS = 2.576  # Standard deviations either side that hold `CONFIDENCE` of all estimates.


class Estimate(NamedTuple):
    value: float
    margin: float  # 0 where it is exact.

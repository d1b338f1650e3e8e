"""A budget counted in steps rather than seconds, so that every machine gives the same answer."""

import math


class OverBudget(Exception):
    """The work would take more steps than it was given."""


class Budget:
    def __init__(self, steps: float = math.inf) -> None:
        self.steps = steps
        self.spent = 0

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self.steps:
            raise OverBudget

"""A budget counted in steps rather than seconds, so that every machine gives the same answer."""

SEARCH_STEPS = 10_000_000  # For finding one meld's best cards, or for one sample of hands.


class OverBudget(Exception):
    """The work would take more steps than it was given."""


class Budget:
    def __init__(self, steps: float = SEARCH_STEPS) -> None:
        self.steps = steps
        self.spent = 0

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self.steps:
            raise OverBudget

    def foresee(self, steps: int) -> None:
        """Give up now on work that is bound to pass the budget later."""
        if self.spent + steps > self.steps:
            raise OverBudget

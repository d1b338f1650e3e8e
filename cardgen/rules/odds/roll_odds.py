"""The odds of a roll: its results, and how it does against another."""

from collections.abc import Mapping
from dataclasses import replace

from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.roll import Roll
from cardgen.rules.budget import FULL_EFFORT, Effort
from cardgen.rules.odds.dice import dice_distribution
from cardgen.rules.odds.distribution import win_tie_loss
from cardgen.rules.odds.json_record import JsonRecord

ROLL_OUTCOMES = ("win", "tie", "loss")  # The chances of a roll that is against another.


@frozen_dataclass
class RollOdds(JsonRecord):
    """A roll's odds. Unless `exact`, each chance is within `margin` 99 times in 100."""

    id: str
    exact: bool
    mean: float
    result: Mapping[int | float, float]
    margin: float
    mean_margin: float
    win: float | None = None
    tie: float | None = None
    loss: float | None = None

    def outcomes(self) -> dict[str, float]:
        """The chances to win, tie and lose; or none, for a roll that is against nothing."""
        return {} if self.win is None else {key: getattr(self, key) for key in ROLL_OUTCOMES}


def roll_odds(roll: Roll, effort: Effort = FULL_EFFORT) -> RollOdds:
    ours = dice_distribution(roll.roll, effort, roll.span)
    odds = RollOdds(roll.id, ours.exact, ours.mean, ours.shares, ours.margin, ours.mean_margin)
    if roll.against is None:
        return odds
    theirs = dice_distribution(roll.against, effort, roll.span)
    win, tie, loss = win_tie_loss(ours, theirs)
    exact, margin = ours.exact and theirs.exact, max(ours.margin, theirs.margin)
    return replace(odds, exact=exact, margin=margin, win=win, tie=tie, loss=loss)

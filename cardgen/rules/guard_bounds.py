"""Test a figure against a guard's bounds, and word those bounds."""

from typing import Literal

from cardgen.model.meld import Range
from cardgen.rules.card_filter import range_text

GuardStatus = Literal["holds", "broken", "unsure"]
_ROUNDING = 1e-12  # A chance of exactly 1 in 10 meets a bound of 10%, whatever floats make of them.


def guard_status(found: float, margin: float, bounds: Range, is_chance: bool) -> GuardStatus:
    """Test a figure against bounds. An estimate holds or breaks only if its whole margin does."""
    low, high = found - margin, found + margin
    if is_chance:
        low, high = max(low, 0), min(high, 1)
    slack = _ROUNDING * max(abs(found), 1)
    least = float("-inf") if bounds.min is None else bounds.min - slack
    most = float("inf") if bounds.max is None else bounds.max + slack
    if least <= low and high <= most:
        return "holds"
    return "broken" if high < least or low > most else "unsure"


def bounds_text(bounds: Range, is_chance: bool) -> str:
    ends = [f"{(end or 0) * 100:.10g}%" for end in (bounds.min, bounds.max)]
    return range_text(bounds, ends if is_chance else ())

"""Format chances, scores and margins for people to read."""

import math


def percent(chance: float, digits: int = 1) -> str:
    """Format a chance as "11.3%". The possible never shows as 0%, nor the uncertain as 100%."""
    if chance <= 0 or chance >= 1:
        return f"{chance:.0%}"
    edge = min(chance, 1 - chance) * 100
    finest = 10 ** -(digits + 2)
    if edge < finest:
        return f"<{finest:.{digits + 2}f}%" if chance < 0.5 else f">{100 - finest:.{digits + 2}f}%"
    return f"{chance:.{max(digits, 1 - math.floor(math.log10(edge)))}%}"


def points(margin: float) -> str:
    """A margin in percentage points, rounded up."""
    return f"{math.ceil(margin * 1000) / 10:.1f}"


def figure(number: float, is_chance: bool, margin: float = 0.0, finer: int = 0) -> str:
    """A chance or a mean score, with its margin if it has one, to `finer` more places."""
    if not is_chance:
        text = f"{number:,.{2 + finer}f}"
        return f"{text} ± {math.ceil(margin * 100) / 100:,.2f}" if margin else text
    if margin:
        return f"{number:.{1 + finer}%} ± {points(margin)}%"
    return percent(number, 1 + finer)


def upper_bound(chance: float) -> str:
    """Format the most that an estimated chance may be, rounded up to two digits."""
    scale = 10 ** (1 - math.floor(math.log10(chance)))
    return f"<{percent(math.ceil(chance * scale) / scale).removeprefix('<')} (estimated)"


def extra_digits(number: float, other: float, is_chance: bool) -> int:
    """The extra places that it takes to tell two figures apart."""
    places = range(7)
    apart = (n for n in places if figure(number, is_chance, 0, n) != figure(other, is_chance, 0, n))
    return next(apart, places[-1])


def one_in(chance: float) -> str:
    """Format a chance as "1 in 4,165" if it is easier to picture so; else give nothing."""
    if not 1e-12 < chance < 0.25:
        return ""
    return f"1 in {1 / chance:,.{1 if chance > 0.1 else 0}f}"

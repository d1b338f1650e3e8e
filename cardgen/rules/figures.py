"""Chances and scores as people read them."""

import math


def percent(chance: float, digits: int = 1) -> str:
    """ "11.3%". What is possible never shows as 0%, nor what is uncertain as 100%."""
    if chance <= 0 or chance >= 1:
        return f"{chance:.0%}"
    edge = min(chance, 1 - chance) * 100
    if edge < 1e-7:
        return "almost 0%" if chance < 0.5 else "almost 100%"
    return f"{chance:.{max(digits, 1 - math.floor(math.log10(edge)))}%}"


def figure(number: float, is_chance: bool, margin: float = 0.0, finer: int = 0) -> str:
    """A chance or a mean score, with its margin if it has one, to `finer` more places."""
    if not is_chance:
        text = f"{number:,.{2 + finer}f}"
        return f"{text} ± {margin:,.2f}" if margin else text
    if margin:
        return f"{number:.{1 + finer}%} ± {math.ceil(margin * 1000) / 1000:.1%}"
    return percent(number, 1 + finer)


def fineness(number: float, other: float, is_chance: bool) -> int:
    """The extra places that it takes to tell two figures apart."""
    places = range(7)
    apart = (n for n in places if figure(number, is_chance, 0, n) != figure(other, is_chance, 0, n))
    return next(apart, places[-1])

"""Parsers for the values of a template's keys. Each raises ValueError with a hint as its text.

They are the game file's parsers, extended to what Jinja may give and to relative lengths.
"""

import math
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from cardgen.model.color import parse_color
from cardgen.model.diagnostic import choose_from
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.model.length import LARGEST_SIDE, UNITS, parse_decimal
from cardgen.parsing.scalars import folded, parse_boolean, parse_number

T = TypeVar("T")
Parser = Callable[[Any], Any]

_UNIT = "|".join((*UNITS, "u", "%"))
_TERM = lazy_pattern(rf"\s*+([-+]?)\s*(-?(?:\d+(?:[.,]\d*)?|\.\d+)(?:e-\d+)?)\s*({_UNIT}|)\s*")


class Length(NamedTuple):
    """A sum of points, of a share of some whole, and of units that scale with the card."""

    points: float = 0.0
    share: float = 0.0
    units: float = 0.0

    def of(self, whole: float, unit: float) -> float:
        points = self.points + self.share * whole + self.units * unit
        return min(max(points, -LARGEST_SIDE), LARGEST_SIDE)


def is_unset(value: object) -> bool:
    return value is None or (isinstance(value, str) and value.strip().lower() in ("", "none"))


def text(value: object) -> str:
    if type(value) is str:
        return value
    if isinstance(value, list | tuple | Mapping):
        raise ValueError("this gives a list or table; pick from it, or add \"| join(', ')\"")
    if isinstance(value, float):
        return f"{value:.10f}".rstrip("0").rstrip(".")
    return "" if value is None else str(value)


def name(value: object) -> str | None:
    return None if is_unset(value) else text(value).strip()


def length(value: object) -> Length | None:
    return None if is_unset(value) else _length(text(value).lower())


@lru_cache(4096)
def _length(typed: str) -> Length:
    sums = {"points": 0.0, "%": 0.0, "u": 0.0}
    at = 0
    while at < len(typed):
        term = _TERM.match(typed, at)
        amount = parse_decimal(term[2]) if term else 0
        if not term or (at and not term[1]) or (amount and not term[3]) or abs(amount) > 1e6:
            raise ValueError(
                'write a number with its unit (mm, in, pt, u or %), or a sum such as "50% - 3mm"'
            )
        amount *= (-1 if term[1] == "-" else 1) * UNITS.get(term[3], 1)
        sums[term[3] if term[3] in sums else "points"] += amount
        at = term.end()
    return Length(sums["points"], sums["%"] / 100, sums["u"])


def color(value: object) -> str | None:
    if value in ("ink", "paper", "frame", "accent"):
        raise ValueError(f'write "{{{{ palette.{value} }}}}", with the quotes')
    return None if is_unset(value) else parse_color(text(value))


def boolean(value: object) -> bool:
    if not isinstance(value, str):
        return bool(value)
    return parse_boolean(value.strip() or "false")


def number(least: float, most: float) -> Callable[[object], float]:
    def parse(value: object) -> float:
        try:
            parsed = float(parse_number(text(value).strip().replace("_", "")))
        except ValueError:
            parsed = math.nan
        if not least <= parsed <= most:
            raise ValueError(f"write a number from {least:g} to {most:g}")
        return parsed

    return parse


def choice(options: Mapping[str, T]) -> Callable[[object], T]:
    spellings = {folded(word): option for word, option in options.items()}

    def parse(value: object) -> T:
        word = folded(text(value).strip()).replace("centre", "center") or "none"
        if word not in spellings:
            raise ValueError(choose_from(word, options))
        return spellings[word]

    return parse

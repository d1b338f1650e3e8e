"""Lengths, sizes and rectangles, in points. Each parser raises ValueError with a hint as text."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cardgen.model.diagnostic import did_you_mean
from cardgen.model.lazy_pattern import lazy_pattern

INCH = 72.0
MM = INCH / 25.4
UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, '"': INCH, "pt": 1.0}

_NUMBER = r"(\d{1,6}(?:[.,]\d{0,12})?|\.\d{1,12})"
_UNIT = f"({'|'.join(UNITS)})"
_LENGTH = lazy_pattern(rf"([-+]?){_NUMBER} *{_UNIT}?")
_SIZE = lazy_pattern(rf"{_NUMBER} *{_UNIT}? *[x×] *{_NUMBER} *{_UNIT}")


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def matches(self, other: "Size") -> bool:
        """Whether the two are one size, but for rounding."""
        return abs(self.width - other.width) < 0.3 and abs(self.height - other.height) < 0.3

    def __str__(self) -> str:
        return f"{round(self.width / MM, 1):g} × {round(self.height / MM, 1):g} mm"


class Rect(NamedTuple):
    """A box. On faces and pages alike, y runs down from the top edge."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @staticmethod
    def between(left: float, top: float, right: float, bottom: float) -> "Rect":
        return Rect(left, top, right - left, bottom - top)

    @staticmethod
    def around(boxes: Iterable["Rect"]) -> "Rect":
        xs, ys, rights, bottoms = zip(*((b.x, b.y, b.right, b.bottom) for b in boxes), strict=True)
        return Rect.between(min(xs), min(ys), max(rights), max(bottoms))

    def holds(self, other: "Rect") -> bool:
        """Whether `other` lies inside, but for rounding."""
        left, top = other.x - self.x, other.y - self.y
        right, bottom = self.width - other.width - left, self.height - other.height - top
        return left > -0.01 and top > -0.01 and right > -0.01 and bottom > -0.01

    def squared(self) -> "Rect":
        """The largest square at its centre."""
        side, (x, y) = min(self.width, self.height), self.centre
        return Rect(x - side / 2, y - side / 2, side, side)

    def moved(self, right: float, down: float) -> "Rect":
        return Rect(self.x + right, self.y + down, self.width, self.height)

    def grown(self, by: float) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


CARD_SIZES = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "mini": Size(1.75 * INCH, 2.5 * INCH),
    "square": Size(2.5 * INCH, 2.5 * INCH),
}
SMALLEST_PAGE = Size(90 * MM, 120 * MM)  # Of a rulebook.
PAPERS = {
    "letter": Size(8.5 * INCH, 11 * INCH),
    "a4": Size(210 * MM, 297 * MM),
    "legal": Size(8.5 * INCH, 14 * INCH),
    "a3": Size(297 * MM, 420 * MM),
}
SMALLEST_SIDE = 8 * MM
LARGEST_SIDE = 2000 * MM


def parse_decimal(digits: str) -> float:
    """The number in a length, whose decimal mark is a point or a comma."""
    return float(digits.replace(",", "."))


def parse_length(text: str) -> float:
    """Parse a length such as "3mm" into points. Only zero may go without a unit."""
    if match := _LENGTH.fullmatch(text.strip().lower()):
        sign, digits, unit = match.groups()
        number = parse_decimal(sign + digits)
        if unit or number == 0:
            return number * UNITS[unit or "pt"]
    raise ValueError("write a number with its unit, such as 3mm, 0.125in or 9pt")


def parse_size(text: str, named: Mapping[str, Size] = CARD_SIZES, example: str = "63x88mm") -> Size:
    """Parse a size: one of `named`, or a width and height such as "63x88mm"."""
    word = text.strip().lower()
    if word in named:
        return named[word]
    match = _SIZE.fullmatch(word)
    if not match:
        hint = f"use {', '.join(named)}, or a width and height with a unit, such as {example}"
        raise ValueError(did_you_mean(word, named) or hint)
    width, width_unit, height, unit = match.groups()
    size = Size(parse_length(width + (width_unit or unit)), parse_length(height + unit))
    if min(size) < SMALLEST_SIDE - 0.01 or max(size) > LARGEST_SIDE + 0.01:
        least, most = SMALLEST_SIDE / MM, LARGEST_SIDE / MM
        raise ValueError(f"each side must be from {least:g} to {most:g} mm")
    return size

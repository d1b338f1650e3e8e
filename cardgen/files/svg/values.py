"""Parse SVG's numbers, lengths, colours and transforms. Each raises ValueError when in doubt."""

import math
import re

from cardgen.model.color import parse_color
from cardgen.model.face import Matrix
from cardgen.model.lazy_pattern import lazy_pattern

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
PIXELS_AN_INCH = 96

_NUMBER = r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?"
_INCHES = {"in": 1, "cm": 1 / 2.54, "mm": 1 / 25.4, "pt": 1 / 72, "pc": 1 / 6}
_LENGTH = lazy_pattern(rf"({_NUMBER})(|px|%|{'|'.join(_INCHES)})")
_TRANSFORM = lazy_pattern(r"[\s,]*+(\w++)\s*+\(([^()]*+)\)")
_RGB = lazy_pattern(r"rgba?\( *(\d+) *, *(\d+) *, *(\d+) *(?:, *([\d.]+) *)?\)")


def numbers(text: str) -> list[float]:
    if re.sub(rf"{_NUMBER}|[\s,]", "", text):
        raise ValueError(text)
    return [_finite(number) for number in re.findall(_NUMBER, text)]


def length(text: str, whole: float | None = None) -> float:
    """A length in SVG's pixels. A percentage is of `whole`, and needs one."""
    match = _LENGTH.fullmatch(text.strip())
    if match and match[2] == "%" and whole is not None:
        return _finite(match[1]) * whole / 100
    if not match or match[2] == "%":
        raise ValueError(text)
    return _finite(match[1]) * (_INCHES[match[2]] * PIXELS_AN_INCH if match[2] in _INCHES else 1)


def share(text: str) -> float:
    """An opacity or an offset, from 0 to 1."""
    return min(max(length(text, 1), 0), 1)


def color(text: str) -> tuple[str, float]:
    """A colour as "#rrggbb", and its opacity."""
    text = text.strip().lower()
    if text == "transparent":
        return "#000000", 0
    if rgb := _RGB.fullmatch(text):
        return "#" + bytes(map(int, rgb.group(1, 2, 3))).hex(), share(rgb[4] or "1")
    if re.fullmatch("#[0-9a-f]{8}", text):
        return text[:7], int(text[7:], 16) / 255
    return parse_color(text), 1


def reference(text: str) -> str:
    """The id in "url(#id)"."""
    if not (match := re.fullmatch(r"""url\(\s*(["']?)#([^"'()\s]+)\1\s*\)""", text.strip())):
        raise ValueError(text)
    return match[2]


def transform(text: str) -> Matrix:
    matrix, at, text = IDENTITY, 0, text.strip()
    while at < len(text):
        if not (step := _TRANSFORM.match(text, at)):
            raise ValueError(text)
        matrix, at = product(matrix, _step(step[1], numbers(step[2]))), step.end()
    return matrix


def product(outer: Matrix, inner: Matrix) -> Matrix:
    """The matrix that applies `inner`, and then `outer`."""
    a, b, c, d, e, f = outer
    g, h, i, j, x, y = inner
    return (
        a * g + c * h,
        b * g + d * h,
        a * i + c * j,
        b * i + d * j,
        a * x + c * y + e,
        b * x + d * y + f,
    )


def _step(name: str, arguments: list[float]) -> Matrix:
    match name, arguments:
        case "matrix", [a, b, c, d, e, f]:
            return a, b, c, d, e, f
        case "translate", [x, *rest] if len(rest) < 2:
            return 1, 0, 0, 1, x, rest[0] if rest else 0
        case "scale", [x, *rest] if len(rest) < 2:
            return x, 0, 0, rest[0] if rest else x, 0, 0
        case "rotate", [degrees, *centre] if len(centre) in (0, 2):
            cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
            x, y = centre or (0, 0)
            return cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y
        case "skewX", [degrees]:
            return 1, 0, math.tan(math.radians(degrees)), 1, 0, 0
        case "skewY", [degrees]:
            return 1, math.tan(math.radians(degrees)), 0, 1, 0, 0
    raise ValueError(name)


def _finite(text: str) -> float:
    if not abs(number := float(text)) < 1e12:
        raise ValueError(text)
    return number

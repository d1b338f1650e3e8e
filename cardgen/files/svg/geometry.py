"""The outlines of SVG's shapes, and measures of them."""

import math
from xml.etree.ElementTree import Element

from cardgen.files.svg import values
from cardgen.model import outline
from cardgen.model.face import Outline
from cardgen.model.length import Rect, Size
from cardgen.model.svg_path import parse_path

SHAPES = frozenset({"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"})


def outline_of(element: Element, view: Size) -> Outline:
    """A shape's outline; empty where it draws nothing. Raises ValueError when in doubt."""

    def across(key: str, default: str = "0") -> float:
        return values.length(element.get(key, default), view.width)

    def down(key: str, default: str = "0") -> float:
        return values.length(element.get(key, default), view.height)

    def radii() -> tuple[float, float]:
        x, y = across("rx", element.get("ry", "0")), down("ry", element.get("rx", "0"))
        if min(x, y) < 0:
            raise ValueError("a negative radius")
        return x, y

    match element.tag:
        case "path":
            return parse_path(data) if (data := element.get("d", "").strip()) else ()
        case "rect":
            return _rectangle(
                Rect(across("x"), down("y"), across("width"), down("height")), *radii()
            )
        case "circle":
            radius = values.length(element.get("r", "0"))
            return _ellipse(across("cx"), down("cy"), radius, radius)
        case "ellipse":
            return _ellipse(across("cx"), down("cy"), *radii())
        case "line":
            return outline.line((across("x1"), down("y1")), (across("x2"), down("y2")))
    numbers = values.numbers(element.get("points", ""))
    points = list(zip(numbers[::2], numbers[1::2], strict=False))
    if len(points) < 2:
        return ()
    return outline.polygon(*points) if element.tag == "polygon" else outline.line(*points)


def subpaths(path: Outline) -> list[Outline]:
    starts = [at for at, (step, _) in enumerate(path) if step == "m"]
    return [path[start:end] for start, end in zip(starts, [*starts[1:], len(path)], strict=True)]


def points_of(path: Outline) -> list[complex]:
    return [complex(*xy) for _, ns in path for xy in zip(ns[::2], ns[1::2], strict=True)]


def has_area(path: Outline) -> bool:
    """Whether its points lie off one line."""
    first, *others = points_of(path)
    far = max((point - first for point in others), key=abs, default=0)
    return bool(far) and any(abs(((point - first) / far).imag) > 1e-7 for point in others)


def tight_bounds(path: Outline) -> Rect:
    """The box around the curves themselves, and not their handles."""
    left, right = _range(path, 0)
    top, bottom = _range(path, 1)
    return Rect.between(left, top, right, bottom)


def _range(path: Outline, axis: int) -> tuple[float, float]:
    reached, start, here = [], 0.0, 0.0
    for step, numbers in path:
        along = numbers[axis::2]
        if step == "c":
            reached += _turning_points(here, *along)
        here = along[-1] if along else start
        start = here if step == "m" else start
        reached.append(here)
    return min(reached), max(reached)


def _turning_points(p: float, q: float, r: float, s: float) -> list[float]:
    """Where a cubic Bézier curve turns back, along one axis."""
    a, b, c = s - p + 3 * (q - r), 2 * (p - 2 * q + r), q - p
    if abs(a) < 1e-9:
        times = [-c / b] if b else []
    else:
        root = math.sqrt(max(b * b - 4 * a * c, 0))
        times = [(-b + root) / (2 * a), (-b - root) / (2 * a)]
    return [p + t * (3 * c + t * (1.5 * b + t * a)) for t in times if 0 < t < 1]


# These start where SVG starts them, unlike those of `model.outline`, so that dashes fall rightly.
def _ellipse(x: float, y: float, across: float, down: float) -> Outline:
    if min(across, down) <= 0:
        return ()
    arc = f"A{across} {down} 0 0 1"
    return parse_path(f"M{x + across} {y}{arc} {x - across} {y}{arc} {x + across} {y}Z")


def _rectangle(box: Rect, across: float, down: float) -> Outline:
    if min(box.width, box.height) <= 0:
        return ()
    if not (across and down):
        return outline.rectangle(box)
    x, y = min(across, box.width / 2), min(down, box.height / 2)
    arc = f"a{x} {y} 0 0 1"
    return parse_path(
        f"M{box.x + x} {box.y}H{box.right - x}{arc} {x} {y}V{box.bottom - y}{arc} {-x} {y}"
        f"H{box.x + x}{arc} {-x} {-y}V{box.y + y}{arc} {x} {-y}Z"
    )

"""The outlines of simple shapes, and moving points and outlines."""

from collections.abc import Iterable, Sequence
from itertools import cycle

from cardgen.model.face import Matrix, Outline
from cardgen.model.length import Rect

Point = tuple[float, float]
_CLOSE = ("h", ())
# How far from the corner a quarter circle's handles lie, as a share of its radius.
_HANDLE = 0.4477


def line(*points: Point) -> Outline:
    return tuple(("l" if index else "m", point) for index, point in enumerate(points))


def polygon(*points: Point) -> Outline:
    return (*line(*points), _CLOSE)


def joined(outlines: Iterable[Outline]) -> Outline:
    return tuple(step for outline in outlines for step in outline)


def rectangle(box: Rect, radius: float = 0.0) -> Outline:
    if radius <= 0:
        x, y, right, bottom = box.x, box.y, box.right, box.bottom
        return polygon((x, y), (right, y), (right, bottom), (x, bottom))
    radius = min(radius, box.width / 2, box.height / 2)
    return _rounded(box, radius, radius)


def ellipse(box: Rect) -> Outline:
    return _rounded(box, box.width / 2, box.height / 2)


def diamond(box: Rect) -> Outline:
    x, y = box.centre
    return polygon((x, box.y), (box.right, y), (x, box.bottom), (box.x, y))


def hexagon(box: Rect) -> Outline:
    """With its points to the left and right."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    near, far, y = left + box.width / 4, right - box.width / 4, box.centre[1]
    return polygon((left, y), (near, top), (far, top), (right, y), (far, bottom), (near, bottom))


def moved_points(numbers: Sequence[float], matrix: Matrix) -> tuple[float, ...]:
    """Points, given as x, y, x, y and so on, where the matrix moves them."""
    a, b, c, d, e, f = matrix
    points = zip(numbers[::2], numbers[1::2], strict=True)
    return tuple([n for x, y in points for n in (a * x + c * y + e, b * x + d * y + f)])


def moved_outline(outline: Outline, matrix: Matrix) -> Outline:
    return tuple((step, moved_points(numbers, matrix)) for step, numbers in outline)


def fitted(outline: Outline, source: Rect, target: Rect) -> Outline:
    """`outline`, moved and stretched as `source` must be to become `target`."""
    scale = (target.width / source.width, target.height / source.height)

    def moved(numbers: tuple[float, ...]) -> tuple[float, ...]:
        along = zip(numbers, cycle((0, 1)))
        return tuple(target[axis] + (n - source[axis]) * scale[axis] for n, axis in along)

    return tuple((step, moved(numbers)) for step, numbers in outline)


def _rounded(box: Rect, across: float, down: float) -> Outline:
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    h, v = across * _HANDLE, down * _HANDLE
    return (
        ("m", (x + across, y)),
        ("l", (right - across, y)),
        ("c", (right - h, y, right, y + v, right, y + down)),
        ("l", (right, bottom - down)),
        ("c", (right, bottom - v, right - h, bottom, right - across, bottom)),
        ("l", (x + across, bottom)),
        ("c", (x + h, bottom, x, bottom - v, x, bottom - down)),
        ("l", (x, y + down)),
        ("c", (x, y + v, x + h, y, x + across, y)),
        _CLOSE,
    )

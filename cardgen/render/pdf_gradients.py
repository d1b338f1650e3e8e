"""Gradients as PDF shadings, and their see-through stops as soft masks."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from cardgen.model.face import Gradient, Stop

# The place of a stop, from 0 to 1, and its levels in some colour space.
Sample = tuple[float, Sequence[float]]
_HAIR = 1e-5  # A PDF's stops must lie apart, so those of a hard edge lie this far apart.


def samples(gradient: Gradient, levels: Callable[[Stop], Sequence[float]]) -> list[Sample]:
    """The gradient's stops, with one at each end."""
    stops = gradient.stops
    ends = (stops[0]._replace(at=0), *stops, stops[-1]._replace(at=1))
    return [(stop.at, levels(stop)) for stop in ends]


def shading(gradient: Gradient, color_space: str, stops: Sequence[Sample]) -> str:
    """A shading dictionary with the gradient's geometry, before its matrix."""
    blends, bounds, reached = [], [], 0.0
    for (_, first), (end, second) in pairwise(_with_hard_ends(stops)):
        if (end := min(end, 1)) >= reached + _HAIR:
            colors = f"/C0[{_row(first)}]/C1[{_row(second)}]"
            blends.append(f"<</FunctionType 2/Domain[0 1]/N 1{colors}>>")
            bounds.append(reached := end)
    function = (
        f"<</FunctionType 3/Domain[0 1]/Functions[{' '.join(blends)}]"
        f"/Bounds[{_row(bounds[:-1])}]/Encode[{'0 1 ' * len(blends)}]>>"
    )
    return (
        f"<</ShadingType {3 if gradient.is_radial else 2}/ColorSpace/{color_space}"
        f"/Coords[{_row(gradient.coords)}]/Extend[true true]/Function{function}>>"
    )


def _with_hard_ends(stops: Sequence[Sample]) -> list[Sample]:
    """Keep the first and last colours, which go on past the ends, where a hard edge lies there."""
    inner = [(min(max(at, 2 * _HAIR), 1 - 2 * _HAIR), levels) for at, levels in stops[1:-1]]
    is_hard = any(at in (0, 1) and levels != stops[-int(at)][1] for at, levels in stops)
    return [stops[0], *inner, stops[-1]] if is_hard else list(stops)


def matrix_operands(gradient: Gradient) -> str:
    return _row(gradient.matrix or (1, 0, 0, 1, 0, 0))


def _row(numbers: Sequence[float]) -> str:
    return " ".join([f"{number:.6f}".rstrip("0").rstrip(".") for number in numbers])

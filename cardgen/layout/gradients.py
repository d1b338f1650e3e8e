"""Gradients as a template writes them, in the notation of CSS, and their place in a box."""

import math
import re
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from cardgen.layout import values
from cardgen.model.color import BLACK
from cardgen.model.face import Gradient, Paint, Stop
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.model.length import Rect

_MOST_STOPS = 100
_EXAMPLE = '"linear-gradient(to right, gold, #b5651d 80%)", in quotes'
_CALL = lazy_pattern(r"(linear|radial)-gradient\((.*)\);?", re.DOTALL)
_ARGUMENT = lazy_pattern(r"(?:[^,()]|\([^()]*\))+")
_NUMBER = r"[-+]?(?:\d{1,6}(?:\.\d*)?|\.\d+)"
_ANGLE = lazy_pattern(rf"({_NUMBER})deg")
_SIDES = {"left": (-1, 0), "right": (1, 0), "top": (0, -1), "bottom": (0, 1)}
_RADIAL = lazy_pattern(rf"(circle|ellipse)? ?(?:({_NUMBER})%(?: ({_NUMBER})%)?)? ?(?:at (.+))?")
_CENTRE = lazy_pattern(rf"({_NUMBER})% ({_NUMBER})%")
_STOP = lazy_pattern(rf"(rgba?\(.*\)|\S+)(?: ({_NUMBER})%)?(?: ({_NUMBER})%)?")
_RGB = lazy_pattern(
    r"rgba?\( ?(\d{1,3})[, ]+(\d{1,3})[, ]+(\d{1,3})" rf"(?:[,/ ]+({_NUMBER})(%?))? ?\)"
)
_HEX_WITH_OPACITY = lazy_pattern(r"#[0-9a-f]{4}|#[0-9a-f]{8}")


class LinearGradient(NamedTuple):
    stops: tuple[Stop, ...]
    direction: tuple[float, float] = (0, 1)
    to_corner: bool = False  # Then the direction names the corner, whatever the box's shape.

    def placed(self, box: Rect) -> Gradient:
        (across, down), (x, y) = self.direction, box.centre
        if self.to_corner:
            across, down = across * box.height, down * box.width
        # Just long enough for the end colours to reach the farthest corners.
        reach = (abs(across) * box.width + abs(down) * box.height) / 2 / (across**2 + down**2)
        across, down = across * reach, down * reach
        return Gradient(self.stops, (x - across, y - down, x + across, y + down))


class RadialGradient(NamedTuple):
    stops: tuple[Stop, ...]
    is_circle: bool = False
    centre: tuple[float, float] = (0.5, 0.5)  # In shares of the box, as are the radii.
    radii: tuple[float, float] | None = None  # Else it reaches the farthest corner.

    def placed(self, box: Rect) -> Gradient:
        x, y = self.centre
        across, down = max(x, 1 - x) * box.width, max(y, 1 - y) * box.height
        if self.radii:
            sides = (min(box[2:]),) * 2 if self.is_circle else box[2:]
            across, down = self.radii[0] * sides[0], self.radii[1] * sides[1]
        elif self.is_circle:
            across = down = math.hypot(across, down)
        else:
            across, down = across * math.sqrt(2), down * math.sqrt(2)
        matrix = across, 0, 0, down, box.x + x * box.width, box.y + y * box.height
        return Gradient(self.stops, (0, 0, 0, 0, 0, 1), matrix)


TemplatePaint = str | LinearGradient | RadialGradient


def parse_paint(value: object) -> TemplatePaint | None:
    """Parse a colour or a gradient. Raises ValueError with a hint as its text."""
    if isinstance(value, str) and "gradient" in value.lower():
        return _gradient(" ".join(value.lower().split()))
    return values.color(value)


def placed_paint(paint: TemplatePaint | None, box: Rect) -> Paint | None:
    """A colour as it is, or a gradient stretched over `box`."""
    if paint is None or isinstance(paint, str):
        return paint
    # A line's box has no height or no width.
    return paint.placed(box if min(box[2:]) > 0.01 else box.grown(0.01))


@lru_cache(1024)
def _gradient(typed: str) -> LinearGradient | RadialGradient:
    if not (call := _CALL.fullmatch(typed)):
        raise ValueError(f"write a linear-gradient or a radial-gradient, such as {_EXAMPLE}")
    first, *others = [argument.strip() for argument in _ARGUMENT.findall(call[2])] or [""]
    if call[1] == "radial":
        if re.match(r"circle|ellipse|at |closest|farthest|[\d.]+%", first):
            return _radial(first, _stops(others))
        return RadialGradient(_stops([first, *others]))
    if angle := _ANGLE.fullmatch(first):
        turn = math.radians(float(angle[1]))
        return LinearGradient(_stops(others), (math.sin(turn), -math.cos(turn)))
    if first.startswith("to "):
        across, down = _towards(first[3:], 'write "to right", "to top left", or an angle: "45deg"')
        return LinearGradient(_stops(others), (across, down), bool(across and down))
    return LinearGradient(_stops([first, *others]))


def _towards(words: str, hint: str) -> tuple[int, int]:
    """The direction of a side or a corner, such as "top left"."""
    sides = [_SIDES.get(word, (0, 0)) for word in words.split()]
    across, down = sum(side[0] for side in sides), sum(side[1] for side in sides)
    if bool(across) + bool(down) != len(sides):
        raise ValueError(hint)
    return across, down


def _radial(typed: str, stops: tuple[Stop, ...]) -> RadialGradient:
    hint = 'write its shape, size and centre as in "circle 60% at 50% 30%", or "at top left"'
    if not (match := _RADIAL.fullmatch(typed)):
        raise ValueError(hint)
    shape, width, height, place = match.groups()
    radii = (float(width) / 100, float(height or width) / 100) if width else None
    if radii and min(radii) < 0.001:
        raise ValueError("give it a size above 0%")
    if percents := _CENTRE.fullmatch(place or ""):
        centre = float(percents[1]) / 100, float(percents[2]) / 100
    else:
        across, down = _towards(re.sub("center|centre", "", place or ""), hint)
        centre = (across + 1) / 2, (down + 1) / 2
    return RadialGradient(stops, shape == "circle", centre, radii)


def _stops(arguments: list[str]) -> tuple[Stop, ...]:
    if not 2 <= len(arguments) <= _MOST_STOPS:
        raise ValueError(f"give it from 2 to {_MOST_STOPS} colours, as in {_EXAMPLE}")
    colors: list[tuple[str, float]] = []
    places: list[float | None] = []
    for argument in arguments:
        if not (match := _STOP.fullmatch(argument)):
            raise ValueError('put commas between its colours, and write a place as in "gold 40%"')
        given = [float(place) / 100 for place in match.groups()[1:] if place]
        if not all(0 <= place <= 1 for place in given):
            raise ValueError("a colour's place is from 0% to 100%")
        places += given or [None]
        colors += [_color(match[1])] * (len(given) or 1)
    stops = [Stop(at, *color) for at, color in zip(_spread(places), colors, strict=True)]
    # A clear stop takes the colour on each side of it, or a fade would pass through grey.
    ends = (
        stop if stop.opacity else stop._replace(color=other.color)
        for first, second in pairwise(stops)
        for stop, other in ((first, second), (second, first))
    )
    return tuple(stop for stop, _ in groupby(ends))


def _spread(places: list[float | None]) -> list[float]:
    """Places in order, with those that aren't given spaced evenly between those that are."""
    ends = {0: 0.0, len(places) - 1: 1.0}
    known = ends | {index: at for index, at in enumerate(places) if at is not None}
    indices = sorted(known)
    rising = list(accumulate((known[index] for index in indices), max))
    spread = []
    for (start, low), (end, high) in pairwise(zip(indices, rising, strict=True)):
        spread += [low + (high - low) * step / (end - start) for step in range(end - start)]
    return [*spread, rising[-1]]


def _color(typed: str) -> tuple[str, float]:
    """A stop's colour and its opacity."""
    if typed == "transparent":
        return BLACK, 0.0
    if _HEX_WITH_OPACITY.fullmatch(typed):
        digits = typed[1:] if len(typed) == 9 else "".join(2 * digit for digit in typed[1:])
        return "#" + digits[:6], int(digits[6:], 16) / 255
    if rgb := _RGB.fullmatch(typed):
        levels = [int(level) for level in rgb.groups()[:3]]
        opacity = float(rgb[4] or 1) / (100 if rgb[5] else 1)
        if max(levels) > 255 or not 0 <= opacity <= 1:
            raise ValueError("write red, green and blue up to 255, and an opacity from 0 to 1")
        return "#" + bytes(levels).hex(), opacity
    try:
        color = values.color(typed)
    except ValueError as hint:
        raise ValueError(f'"{typed}" is no colour: {hint}') from None
    if color is None:
        raise ValueError('one of its colours is none; for no colour, write "transparent"')
    return color, 1.0

"""Parse SVG path data into an outline.

fontTools can do this too, but importing it takes as long as laying out a small deck.
"""

import cmath
import math
import re
from collections.abc import Iterator

from cardgen.model.face import Outline

_NUMBER = r"[\s,]*([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)"
_FLAG = r"[\s,]*([01])"  # Two flags may be written with no space between.
_ARGUMENTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "z": 0}
_LARGEST = 1e5

Step = tuple[str, list[complex]]


def parse_path(data: str) -> Outline:
    """Parse the `d` attribute of an SVG path. Raises ValueError where the data is no path."""
    try:
        steps = list(_steps(data.strip()))
    except ArithmeticError:
        raise ValueError("a number is out of range") from None
    if not steps or steps[0][0] != "m" or not all(abs(p) < _LARGEST for _, ps in steps for p in ps):
        raise ValueError("it must start with a move, and stay in range")
    return tuple((verb, tuple(n for p in ps for n in (p.real, p.imag))) for verb, ps in steps)


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    at, letter = 0, "z"
    while at < len(data):
        if named := re.compile(r"[\s,]*([MLHVCSQTAZmlhvcsqtaz])").match(data, at):
            at, letter = named.end(), named[1]
        elif letter in "Zz":
            raise ValueError("a command is missing")
        numbers = []
        arc = letter in "Aa"
        for index in range(7 if arc else _ARGUMENTS[letter.lower()]):
            number = re.compile(_FLAG if arc and index in (3, 4) else _NUMBER).match(data, at)
            if not number:
                raise ValueError("a number is missing")
            numbers.append(float(number[1]))
            at = number.end()
        yield letter, numbers
        letter = {"M": "L", "m": "l"}.get(letter, letter)


def _steps(data: str) -> Iterator[Step]:
    here = start = handle = 0j
    last = ""
    for letter, numbers in _commands(data):
        verb, origin = letter.lower(), here if letter.islower() else 0j
        pairs = numbers[5:] if verb == "a" else numbers
        points = [origin + complex(*pairs[i : i + 2]) for i in range(0, len(pairs) - 1, 2)]
        if verb in "st":  # The first handle mirrors the last one of a like curve.
            follows = last in (("c", "s") if verb == "s" else ("q", "t"))
            points.insert(0, 2 * here - handle if follows else here)
        if verb == "h":
            points = [complex(origin.real + numbers[0], here.imag)]
        elif verb == "v":
            points = [complex(here.real, origin.imag + numbers[0])]
        if verb == "z":
            yield "h", []
        elif verb == "a":
            yield from _arc(here, points[0], numbers)
        elif verb in "qt":
            yield "c", [(here + 2 * points[0]) / 3, (points[1] + 2 * points[0]) / 3, points[1]]
        else:
            yield {"m": "m", "c": "c", "s": "c"}.get(verb, "l"), points
        start = points[0] if verb == "m" else start
        handle, here = [here, start, *points][-2:]
        last = verb


def _arc(start: complex, end: complex, numbers: list[float]) -> Iterator[Step]:
    """An elliptical arc as Bézier curves of a quarter turn at most: a circle's, stretched."""
    across, down, degrees, large, clockwise = *map(abs, numbers[:2]), *numbers[2:5]
    if start == end or not across or not down:
        yield "l", [end]
        return
    tilt = cmath.rect(1, math.radians(degrees))
    half = (start - end) / 2 / tilt
    half = complex(half.real / across, half.imag / down)
    radius = max(abs(half), 1)
    side = 1 if large != clockwise else -1
    centre = -1j * half * math.sqrt(max((radius / abs(half)) ** 2 - 1, 0)) * side
    sweep = cmath.phase((-half - centre) / (half - centre)) % math.tau
    if not clockwise:
        sweep -= math.tau
    count = max(math.ceil(abs(sweep) / (math.pi / 2) - 0.001), 1)
    turn, reach = cmath.rect(1, sweep / count), 4j / 3 * math.tan(sweep / count / 4)
    for index in range(count):
        spoke = (half - centre) * turn**index
        curve = (centre + spoke * factor for factor in (1 + reach, turn * (1 - reach), turn))
        stretched = (complex(p.real * across, p.imag * down) for p in curve)
        yield "c", [p * tilt + (start + end) / 2 for p in stretched]

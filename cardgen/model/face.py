"""A laid-out side of a card or token: all that a painter needs, in points from its top left."""

import marshal
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple

from cardgen.model.glyphs import ShapedText
from cardgen.model.length import Rect, Size

# The steps of a path: "m" and "l" with a point, "c" with three, and "h", which closes it.
Outline = tuple[tuple[str, tuple[float, ...]], ...]
Matrix = tuple[float, float, float, float, float, float]


class Stop(NamedTuple):
    """A gradient's colour at one place along it."""

    at: float  # From 0 to 1, and no less than that of the stop before.
    color: str
    opacity: float = 1.0


class Gradient(NamedTuple):
    """Colours that blend along a line, or from one circle to another, as in PDF and SVG.

    `coords` is (x0, y0, x1, y1) for the line, or (x0, y0, r0, x1, y1, r1) for the circles.
    `matrix` takes those to the shape's own coordinates. The end colours go on past the ends.
    """

    stops: tuple[Stop, ...]  # At least one.
    coords: tuple[float, ...]
    matrix: Matrix | None = None

    @property
    def is_radial(self) -> bool:
        return len(self.coords) == 6

    @property
    def is_translucent(self) -> bool:
        return any(stop.opacity < 1 for stop in self.stops)


Paint = str | Gradient  # A colour, as "#rrggbb", or a gradient.


class Shape(NamedTuple):
    outline: Outline
    fill: Paint | None = None
    stroke: Paint | None = None
    stroke_width: float = 1.0
    dash: float | tuple[float, ...] = 0.0  # Of dashes and gaps alike, or of each in turn.
    opacity: float = 1.0  # Of the fill and of the stroke, each by itself.
    even_odd: bool = False  # The fill rule; else it is nonzero winding.
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "round"
    miter_limit: float = 4.0
    dash_offset: float = 0.0

    @property
    def is_translucent(self) -> bool:
        gradients = [paint for paint in (self.fill, self.stroke) if isinstance(paint, Gradient)]
        return self.opacity < 1 or any(gradient.is_translucent for gradient in gradients)


class Icon(NamedTuple):
    """A square icon. With `stroke` it is outlined, behind its fill."""

    name: str
    x: float
    y: float
    size: float
    fill: str | None
    stroke: str | None = None
    stroke_width: float = 1.0


@dataclass(frozen=True, slots=True)
class ImageFile:
    """Equal to any file of the same content, wherever that lies."""

    digest: str
    pixels: tuple[int, int]  # Once turned upright.
    path: Path = field(compare=False)
    orientation: int = 1  # EXIF's number for how its stored pixels are turned upright.


class Picture(NamedTuple):
    """An upright image, drawn to fill `box`."""

    file: ImageFile
    box: Rect


class TextRun(NamedTuple):
    """Shaped text in one font and direction, rightwards from (x, y) on its baseline."""

    text: str  # In the order in which it is read.
    x: float
    y: float
    font: str  # Its name in `text.font_files`.
    size: float
    color: str
    words: tuple[ShapedText, ...]  # Its glyphs, from left to right.

    @property
    def width(self) -> float:
        return sum([word.width for word in self.words]) * self.size


@dataclass(eq=False)
class Group:
    """Items drawn in order, inside `clip`, and then moved by `matrix`. Never change one.

    It equals only itself, so that finding the groups that faces share costs nothing. Groups that
    look alike have the same `digest`.
    """

    items: "tuple[Item, ...]"
    clip: Outline | None = None
    matrix: Matrix | None = None

    @cached_property
    def digest(self) -> str:
        return _digest(self.items, self.clip, self.matrix)


Leaf = Shape | Icon | Picture | TextRun
Item = Leaf | Group


@dataclass(frozen=True, eq=False)
class Face:
    """Faces that look alike have the same `digest`, and are equal.

    What faces from one `FaceBuilder` have in common is the very same `Group`.
    The design runs past the trim by the most bleed there is; a painter clips it.
    """

    size: Size
    parts: tuple[Group, ...]
    cut: Outline | None = None  # Where a token is cut. A card is cut along its size.
    turn: int = 0  # Quarter turns clockwise by which its design lies on its side: 1, -1 or 0.
    regions: Mapping[str, Rect] = field(default_factory=dict)  # By element name. Not in `digest`.

    @cached_property
    def digest(self) -> str:
        return _digest(self.size, self.parts, self.cut, self.turn)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Face) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)


def leaves(items: Iterable[Item]) -> Iterator[Leaf]:
    """Every item that draws, out of its groups."""
    for item in items:
        if isinstance(item, Group):
            yield from leaves(item.items)
        else:
            yield item


def _digest(*values: object) -> str:
    import hashlib  # It is slow to load, and many commands never need it.

    # Later versions of marshal also record which objects are shared.
    return hashlib.sha256(marshal.dumps(_canonical(values), 2)).hexdigest()[:24]


def _canonical(values: tuple[Any, ...]) -> list[object]:
    """The values in one spelling: 0, 0.0 and -0.0 alike, and a group or a file as its digest."""
    spelt: list[object] = []
    for value in values:
        kind = type(value)
        if kind is str or value is None:
            spelt.append(value)
        elif kind is float or kind is int or kind is bool:
            spelt.append(value + 0.0)
        elif kind is ShapedText or kind is Group or kind is ImageFile:
            spelt.append(value.digest)
        else:  # marshal takes no subclass, such as the text that a template's formula may give.
            spelt.append(_canonical(value) if isinstance(value, tuple) else str(value))
    return spelt

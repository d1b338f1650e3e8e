"""A laid-out side of a card or token: all that a painter needs, in points from its top left."""

import marshal
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.model.length import Rect, Size

# The steps of a path: "m" and "l" with a point, "c" with three, and "h", which closes it.
Outline = tuple[tuple[str, tuple[float, ...]], ...]
Matrix = tuple[float, float, float, float, float, float]


class Shape(NamedTuple):
    outline: Outline
    fill: str | None = None
    stroke: str | None = None
    stroke_width: float = 1.0
    dash: float = 0.0
    opacity: float = 1.0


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


class Picture(NamedTuple):
    """An upright image, drawn to fill `box`."""

    file: ImageFile
    box: Rect


class TextRun(NamedTuple):
    """Text in one font, from (x, y) on its baseline."""

    text: str
    x: float
    y: float
    font: str  # Its name in `text.font_files`.
    size: float
    color: str
    tracking: float = 0.0


@dataclass(frozen=True, eq=False)
class Group:
    """Items drawn in order, inside `clip`, and then moved by `matrix`.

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
        elif kind is Group or kind is ImageFile:
            spelt.append(value.digest)
        else:  # marshal takes no subclass, such as the text that a template's formula may give.
            spelt.append(_canonical(value) if isinstance(value, tuple) else str(value))
    return spelt

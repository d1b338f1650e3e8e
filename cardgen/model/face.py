"""A laid-out side of a card or token: all that a painter needs, in points from its top left."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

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


@dataclass(frozen=True, slots=True)
class Group:
    """Items drawn in order, inside `clip`, and then moved by `matrix`."""

    items: "tuple[Item, ...]"
    clip: Outline | None = None
    matrix: Matrix | None = None


Item = Shape | Icon | Picture | TextRun | Group


@dataclass(frozen=True, slots=True)
class Face:
    """Faces that look alike are equal, and what they have in common is the very same `Group`.

    The design runs past the trim by the most bleed there is; a painter clips it.
    """

    size: Size
    parts: tuple[Group, ...]
    cut: Outline | None = None  # Where a token is cut. A card is cut along its size.
    turn: int = 0  # Quarter turns clockwise by which its design lies on its side: 1, -1 or 0.
    regions: Mapping[str, Rect] = field(default_factory=dict, compare=False)  # By element name.


def leaves(items: Iterable[Item]) -> Iterator[Shape | Icon | Picture | TextRun]:
    """Every item that draws, out of its groups."""
    for item in items:
        if isinstance(item, Group):
            yield from leaves(item.items)
        else:
            yield item

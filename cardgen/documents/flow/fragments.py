"""Strips: the slices of a column that a page break can't cut."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from cardgen.documents.flow.blocks import Heading
from cardgen.model.face import Group, Item


@dataclass(frozen=True, slots=True)
class Strip:
    height: float
    items: tuple[Item, ...] = ()
    space: float = 0.0  # Above it, except at the top of a column.
    keep: bool = False  # With the next strip.
    inner: bool = False  # It continues a paragraph, so is a poorer place to start a column.
    header: "Strip | None" = None  # Repeated above it, where it starts a column.
    smaller: "Strip | None" = None  # The same picture, for where that saves a gap on the page.
    heading: Heading | None = None  # The heading that starts here.
    refers: Heading | None = None  # The heading whose page number it ends with.


def moved(items: Iterable[Item], x: float, y: float) -> Group:
    return Group(tuple(items), matrix=(1, 0, 0, 1, x, y))


def indented(strips: Iterable[Strip], x: float) -> list[Strip]:
    return [
        replace(
            s,
            items=(moved(s.items, x, 0),),
            header=s.header and indented([s.header], x)[0],
            smaller=None,
        )
        for s in strips
    ]


def height_of(strips: Sequence[Strip]) -> float:
    return sum(s.space + s.height for s in strips) - strips[0].space if strips else 0.0


def stacked(strips: Sequence[Strip]) -> Strip:
    """The strips as one."""
    if len(strips) < 2:
        return strips[0] if strips else Strip(0)
    items, y = [], -strips[0].space
    for strip in strips:
        items.append(moved(strip.items, 0, y + strip.space))
        y += strip.space + strip.height
    return replace(strips[0], height=y, items=tuple(items), keep=strips[-1].keep, smaller=None)


def sliced(strips: Sequence[Strip], most: float) -> list[Strip]:
    """The strips stacked into few, each no taller than `most` unless a single strip is."""
    slices: list[list[Strip]] = []
    height = 0.0
    for strip in strips:
        height += strip.space + strip.height
        if not slices or height > most:
            slices.append([])
            height = strip.height
        slices[-1].append(strip)
    return [stacked(part) for part in slices]


def abreast(columns: Sequence[tuple[float, Sequence[Strip]]], most: float) -> list[Strip]:
    """Columns of lines side by side, each from its own x, in slices no taller than `most`."""
    rows = zip_longest(*(sliced(lines, most) for _, lines in columns), fillvalue=Strip(0))
    return [
        Strip(
            max(line.height for line in row),
            tuple(moved(line.items, x, 0) for (x, _), line in zip(columns, row, strict=True)),
        )
        for row in rows
    ]


def shrinkable(make: Callable[[float], Strip]) -> Strip:
    """The strip that `make` gives at full scale, with its smaller forms."""
    return replace(make(1), smaller=replace(make(0.84), smaller=make(0.7)))


def spaced(strips: Sequence[Strip], space: float) -> list[Strip]:
    """The strips, with that much space above the first."""
    return [replace(strips[0], space=space), *strips[1:]] if strips else []


def kept(strips: Iterable[Strip]) -> list[Strip]:
    return [replace(strip, keep=True) for strip in strips]


def together(strips: Sequence[Strip]) -> list[Strip]:
    """The strips, kept with one another but not with what follows."""
    return [*kept(strips[:-1]), *strips[-1:]]

"""Fragments: the slices of a column that a page break can't cut."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest

from cardgen.documents.flow.blocks import Figure, Heading
from cardgen.model.face import Group, Item
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.text.markup import StyledText


@frozen_dataclass
class Fragment:
    height: float
    items: tuple[Item, ...] = ()
    space: float = 0.0  # Above it, except at the top of a column.
    keep: bool = False  # With the next fragment.
    inner: bool = False  # It continues a paragraph, so is a poorer place to start a column.
    header: "Fragment | None" = None  # Repeated above it, where it starts a column.
    smaller: "Fragment | None" = None  # The same picture, for where that saves a gap on the page.
    heading: Heading | None = None  # The heading that starts here.
    links_to: Heading | None = None  # The heading whose page number it ends with.
    figure: Figure | None = None  # What it shows, to be drawn again if it is stretched.
    drawn: Sequence[tuple[str, StyledText]] = ()  # The figure's text, by font role.


def moved(items: Iterable[Item], x: float, y: float) -> Group:
    return Group(tuple(items), matrix=(1, 0, 0, 1, x, y))


def indented(fragment: Fragment, x: float) -> Fragment:
    header = fragment.header and indented(fragment.header, x)
    return replace(fragment, items=(moved(fragment.items, x, 0),), header=header, smaller=None)


def list_item(marker: Iterable[Item], lines: Sequence[Fragment], indent: float) -> list[Fragment]:
    """The lines indented, with a bullet or a number beside the first."""
    first, *rest = (indented(line, indent) for line in lines)
    return [replace(first, items=(*marker, *first.items)), *rest]


def height_of(fragments: Sequence[Fragment]) -> float:
    return sum(s.space + s.height for s in fragments) - fragments[0].space if fragments else 0.0


def stacked(fragments: Sequence[Fragment]) -> Fragment:
    """The fragments as one."""
    if len(fragments) < 2:
        return fragments[0] if fragments else Fragment(0)
    items, y = [], -fragments[0].space
    for fragment in fragments:
        items.append(moved(fragment.items, 0, y + fragment.space))
        y += fragment.space + fragment.height
    first, last = fragments[0], fragments[-1]
    return replace(first, height=y, items=tuple(items), keep=last.keep, smaller=None)


def runs_up_to(
    fragments: Sequence[Fragment], most: float, only_kept: bool = False
) -> list[list[Fragment]]:
    """Group fragments into runs no taller than `most`, unless a single fragment is.

    With `only_kept`, a run also ends at each fragment that isn't kept with the next.
    """
    runs: list[list[Fragment]] = []
    height = 0.0
    for fragment in fragments:
        height += fragment.space + fragment.height
        if not runs or height > most or (only_kept and not runs[-1][-1].keep):
            runs.append([])
            height = fragment.height
        runs[-1].append(fragment)
    return runs


def stacked_up_to(fragments: Sequence[Fragment], most: float) -> list[Fragment]:
    return [stacked(run) for run in runs_up_to(fragments, most)]


def side_by_side(
    columns: Sequence[tuple[float, Sequence[Fragment]]], most: float
) -> list[Fragment]:
    """Columns of lines side by side, each from its own x, in slices no taller than `most`."""
    rows = zip_longest(*(stacked_up_to(lines, most) for _, lines in columns), fillvalue=Fragment(0))
    return [
        Fragment(
            max(line.height for line in row),
            tuple(moved(line.items, x, 0) for (x, _), line in zip(columns, row, strict=True)),
        )
        for row in rows
    ]


def shrinkable(make: Callable[[float], Fragment]) -> Fragment:
    """The fragment that `make` gives at full scale, with its smaller forms."""
    return replace(make(1), smaller=replace(make(0.84), smaller=make(0.7)))


def space_above(fragments: Sequence[Fragment], space: float) -> list[Fragment]:
    """The fragments, with that much space above the first."""
    return [replace(fragments[0], space=space), *fragments[1:]] if fragments else []


def keep_with_next(fragments: Iterable[Fragment]) -> list[Fragment]:
    return [replace(fragment, keep=True) for fragment in fragments]


def keep_together(fragments: Sequence[Fragment]) -> list[Fragment]:
    """The fragments, kept with one another but not with what follows."""
    return [*keep_with_next(fragments[:-1]), *fragments[-1:]]

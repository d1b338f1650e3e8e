"""Mirror a page's layout for a right-to-left language, but none of its words or pictures.

A group that only moves its items is layout, and is mirrored. Any other, such as a line of text or
a card, changes its place as one piece.
"""

from collections.abc import Iterable, Iterator

from cardgen.documents.flow.fragments import moved
from cardgen.model.face import Group, Icon, Item, Outline, Picture, Shape, TextRun
from cardgen.model.outline import Point, moved_points


def mirrored(items: Iterable[Item], width: float) -> Group:
    """The items as they stand from the right edge of that width, in place of from the left."""
    return moved(map(_mirrored, items), width, 0)


def _mirrored(item: Item) -> Item:
    match item:
        case Shape():
            return Group((item,), matrix=(-1, 0, 0, 1, 0, 0))
        case Group(clip=None, matrix=(1, 0, 0, 1, x, y)):
            return moved(map(_mirrored, item.items), -x, y)
    across = [x for x, _ in _points(item)] or [0]
    return moved([item], -min(across) - max(across), 0)


def _points(item: Item) -> Iterator[Point]:
    """Points that span the item's width."""
    match item:
        case TextRun():
            yield from ((item.x, item.y), (item.x + item.width, item.y))
        case Icon():
            yield from ((item.x, item.y), (item.x + item.size, item.y + item.size))
        case Picture(box=box):
            yield from ((box.x, box.y), (box.right, box.bottom))
        case Shape():
            yield from _corners(item.outline)
        case Group():
            matrix = item.matrix or (1, 0, 0, 1, 0, 0)
            inner = (point for part in item.items for point in _points(part))
            for point in _corners(item.clip) if item.clip else inner:
                x, y = moved_points(point, matrix)
                yield x, y


def _corners(outline: Outline) -> Iterator[Point]:
    return ((numbers[-2], numbers[-1]) for _, numbers in outline if numbers)

"""Bounding boxes of the shapes, icons, pictures and text runs on a face."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from cardgen.layout.position import transformed
from cardgen.model.face import Group, Item, Leaf, Outline, Picture, Shape, TextRun
from cardgen.model.length import Rect
from cardgen.text.font_files import Font, font_named
from cardgen.text.glyph_shapes import placed_glyphs


def item_bounds(items: Iterable[Item]) -> Iterator[tuple[Leaf, Rect | None]]:
    """Every item that draws, in order, with the box around what shows of it, if anything does."""
    for item in items:
        if not isinstance(item, Group):
            yield item, _extent(item)
            continue
        clip = item.clip and _bounds(item.clip)
        for leaf, box in item_bounds(item.items):
            shown = overlap(box, clip) if clip else box
            yield leaf, transformed(shown, item.matrix) if shown and item.matrix else shown


def overlap(box: Rect | None, other: Rect) -> Rect | None:
    if box is None:
        return None
    left, top = max(box.x, other.x), max(box.y, other.y)
    right, bottom = min(box.right, other.right), min(box.bottom, other.bottom)
    return Rect.between(left, top, right, bottom) if left < right and top < bottom else None


def _extent(leaf: Leaf) -> Rect | None:
    if isinstance(leaf, TextRun):
        return _text_extent(leaf)
    if isinstance(leaf, Picture):
        return leaf.box
    if isinstance(leaf, Shape):
        box = _bounds(leaf.outline)
    else:
        box = Rect(leaf.x, leaf.y, leaf.size, leaf.size)
    return box.grown(leaf.stroke_width / 2 * _corner_reach(leaf)) if box and leaf.stroke else box


def _corner_reach(leaf: Leaf) -> float:
    """How far a stroke's corners and ends can stand out, in halves of its width."""
    if not isinstance(leaf, Shape):
        return 1
    return max(leaf.miter_limit if leaf.join == "miter" else 1, 1.5 if leaf.cap == "square" else 1)


@lru_cache(1024)
def _bounds(outline: Outline) -> Rect | None:
    numbers = [number for _, point in outline for number in point]
    xs, ys = numbers[::2], numbers[1::2]
    return Rect.between(min(xs), min(ys), max(xs), max(ys)) if numbers else None


def _text_extent(run: TextRun) -> Rect | None:
    font, size = font_named(run.font), run.size
    inks = [
        (x + ink[0] * size, y - ink[3] * size, x + ink[2] * size, y - ink[1] * size)
        for glyph, x, y in placed_glyphs(run)
        if (ink := _ink(font, glyph))
    ]
    if not inks:
        return None
    lefts, tops, rights, bottoms = zip(*inks, strict=True)
    return Rect.between(min(lefts), min(tops), max(rights), max(bottoms))


_ink = lru_cache(4096)(Font.ink)

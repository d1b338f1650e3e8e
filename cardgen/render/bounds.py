"""Bounding boxes of the shapes, icons, pictures and text runs on a face."""

import struct
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from cardgen.layout.position import transformed
from cardgen.model.face import Group, Item, Leaf, Outline, Picture, Shape, TextRun
from cardgen.model.length import Rect
from cardgen.text.font_files import embeddable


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
    if not (word := run.text.strip()):
        return None
    glyphs = [_glyph(run.font, char) for char in run.text]
    first = run.text.index(word)
    last = first + len(word) - 1

    def edge(index: int, side: int) -> float:
        advance = sum([glyph[0] for glyph in glyphs[:index]])
        return run.x + (advance + glyphs[index][side]) * run.size + index * run.tracking

    low, high = min([glyph[2] for glyph in glyphs]), max([glyph[4] for glyph in glyphs])
    top, bottom = run.y - high * run.size, run.y - low * run.size
    return Rect.between(edge(first, 1), top, edge(last, 3), bottom)


@cache
def _glyph(font: str, char: str) -> tuple[float, ...]:
    """At a size of 1: its advance, then the left, bottom, right and top of its ink."""
    face = embeddable(font).face
    index = face.charToGlyph.get(ord(char), 0)
    start, end = face.glyphPos[index : index + 2]
    header = face.get_chunk(face.get_table_pos("glyf")[0] + start, 10) if end > start else b""
    ink = struct.unpack(">4h", header.ljust(10, b"\0")[2:])
    return face.getCharWidth(ord(char)) / 1000, *(side / face.unitsPerEm for side in ink)

"""Fit paragraphs into a box, at the largest size that they allow."""

import math
from bisect import bisect_left
from itertools import product
from typing import NamedTuple

from cardgen.model.face import Group, Item
from cardgen.model.length import LARGEST_SIDE, Rect
from cardgen.text.line_break import LineBreaker
from cardgen.text.shaping import TextMeasurer, is_right_to_left, justified
from cardgen.text.single_line import line_items

SMALLEST_SIZE = 7.0  # Unless the template gives a smaller size in a fixed unit, or a min_size.
# Two alignments beside the shares: each line starts where its script does, or fills the width.
START, JUSTIFY = -1.0, -2.0
_STEP = 0.25
_NARROWINGS = (1, 1.005, 1.01, 1.02, 1.04, 1.07, 1.1, 1.15, 1.2, 1.3, 1.5)


class TextBlock(NamedTuple):
    """One paragraph of a card, measured and ready to be fitted."""

    lines: list[LineBreaker]  # As typed.
    measurer: TextMeasurer
    color: str
    align: float  # The share of a line's spare room that goes to its left; or START, or JUSTIFY.
    scale: float
    tracking: float  # In ems, as are all that follow.
    cap_height: float
    leading: float
    spacing: float  # Between lines as typed; twice that between paragraphs.
    smallest: float = SMALLEST_SIZE  # In points, and the same for paragraphs that share a box.


class FittedText(NamedTuple):
    items: list[Item]
    extent: Rect
    size: float
    fits: bool = True
    cut: str = ""  # A word too wide for a line, which had to be cut.


def fit_text(paragraphs: list[TextBlock], box: Rect, size: float, valign: float) -> FittedText:
    """Fit paragraphs into `box` at `size` or less. What fails at the smallest overflows below."""
    if _fits(paragraphs, box, size):
        return _place(paragraphs, box, size, valign)
    smallest = paragraphs[0].smallest
    steps = range(1, math.ceil((size - smallest) / _STEP) + 1)

    def size_at(step: int) -> float:
        return max(size - step * _STEP, smallest)

    index = bisect_left(steps, True, key=lambda step: _fits(paragraphs, box, size_at(step)))
    if index < len(steps):
        return _place(paragraphs, box, size_at(steps[index]), valign)
    # Release 1.0 judged by the first step below 7 pt.
    judged = SMALLEST_SIZE + max(size - SMALLEST_SIZE, 0) % _STEP - _STEP
    if narrowed := _narrowed(paragraphs, box, judged, valign):
        return narrowed
    room = box.width / smallest
    wide = [w for p in paragraphs for line in p.lines for w in line.words if w.width > room]
    paragraphs = [_with_long_words_cut(paragraph, room) for paragraph in paragraphs]
    fits = _fits(paragraphs, box, smallest)
    narrowed = _narrowed(paragraphs, box, smallest, valign) if wide and not fits else None
    fitted = narrowed or _place(paragraphs, box, smallest, valign if fits else 0)._replace(
        fits=fits
    )
    return fitted._replace(cut="".join(p.text for word in wide[:1] for p in word.parts).strip())


def _narrowed(
    paragraphs: list[TextBlock], box: Rect, judged: float, valign: float
) -> FittedText | None:
    """Text at its smallest and a little narrower, if release 1.0 found that it fits at `judged`.

    Kerning widens some words, and a saved game's text that fitted must still fit.
    """
    smallest = paragraphs[0].smallest
    if smallest > SMALLEST_SIZE or not _fits(_unshaped(paragraphs), box, judged):
        return None
    # No narrowing helps in a box a hair too low, so there the text stands out of it, as it did.
    for size, factor in product((smallest, judged), _NARROWINGS):
        if _fits(paragraphs, wider := box._replace(width=box.width * factor), size):
            fitted = _place(paragraphs, wider, smallest, valign)
            shift, (x, y, width, height) = box.x - box.x / factor, fitted.extent
            group = Group(tuple(fitted.items), matrix=(1 / factor, 0, 0, 1, shift, 0))
            return FittedText(
                [group], Rect(x / factor + shift, y, width / factor, height), smallest
            )
    return None


def _unshaped(paragraphs: list[TextBlock]) -> list[TextBlock]:
    return [
        p._replace(lines=[LineBreaker([*map(p.measurer.unshaped, line.words)]) for line in p.lines])
        for p in paragraphs
    ]


def shrunk(size: float, share: float, smallest: float) -> float:
    """`size` less a share of it, as one of the sizes that `fit_text` tries."""
    return max(size - math.ceil(size * share / _STEP) * _STEP, smallest)


def text_widths(paragraphs: list[TextBlock], size: float) -> tuple[float, float]:
    """The width of the widest word, and that of the longest line as typed."""
    word = whole = 0.0
    for paragraph in paragraphs:
        em = _size_of(paragraph, size)
        for line in paragraph.lines:
            word = max(word, em * line.widest)
            whole = max([whole, *[em * width for _, width in line.lines(math.inf, even=False)]])
    return word, whole


def text_height(paragraphs: list[TextBlock], width: float, size: float) -> float:
    """The height in which `fit_text` keeps `size`, or the largest at which each word fits."""
    smallest = paragraphs[0].smallest if paragraphs else size
    while (height := _height(paragraphs, width, size)) == math.inf and size > smallest:
        size = max(size - _STEP, smallest)
    if height < math.inf:
        return height
    cut = [_with_long_words_cut(paragraph, width / size) for paragraph in paragraphs]
    return min(_height(cut, width, size), LARGEST_SIDE)


def _size_of(paragraph: TextBlock, size: float) -> float:
    scale = paragraph.scale
    return size if scale == 1 else max(round(size * scale, 2), paragraph.smallest)


def _fits(paragraphs: list[TextBlock], box: Rect, size: float) -> bool:
    return _height(paragraphs, box.width, size) <= box.height + 0.01


def _height(paragraphs: list[TextBlock], width: float, size: float) -> float:
    """The height of paragraphs at one size. It is infinite where a word is too wide."""
    height = 0.0
    for index, paragraph in enumerate(paragraphs):
        em = _size_of(paragraph, size)
        room = width / em
        # The first and last lines need no leading outside them.
        height += em * (paragraph.spacing if index else 1 - paragraph.leading - paragraph.spacing)
        for line in paragraph.lines:
            if line.widest > room:
                return math.inf
            height += em * (line.count(room) * paragraph.leading + paragraph.spacing)
    return height


def _with_long_words_cut(paragraph: TextBlock, room: float) -> TextBlock:
    lines = [LineBreaker(paragraph.measurer.cut_to(line.words, room)) for line in paragraph.lines]
    return paragraph._replace(lines=lines)


def _place(paragraphs: list[TextBlock], box: Rect, size: float, valign: float) -> FittedText:
    rows = []
    y = 0.0
    for index, paragraph in enumerate(paragraphs):
        em = _size_of(paragraph, size)
        y += em * (paragraph.spacing if index else (1 - paragraph.leading) / 2 - paragraph.spacing)
        for line in paragraph.lines:
            y += em * paragraph.spacing
            align = paragraph.align if paragraph.align >= 0 else is_right_to_left(line.words)
            broken = line.lines(box.width / em, even=paragraph.align > 0)
            for number, (words, width) in enumerate(broken, 1):
                width = (width - paragraph.tracking) * em
                if paragraph.align == JUSTIFY and number < len(broken) and len(words) > 1:
                    words, width = justified(words, (box.width - width) / em), box.width
                x = box.x + (box.width - width) * align
                baseline = y + em * (paragraph.leading + paragraph.cap_height) / 2
                rows.append((words, x, baseline, width, em, paragraph))
                y += em * paragraph.leading
    height = y - _size_of(paragraphs[0], size) * (paragraphs[0].leading - 1) / 2
    top = box.y + (box.height - height) * valign
    items: list[Item] = []
    for words, x, baseline, _, em, paragraph in rows:
        items += line_items(words, x, top + baseline, em, paragraph.color)
    left = min([row[1] for row in rows], default=box.x)
    right = max([row[1] + row[3] for row in rows], default=box.x)
    return FittedText(items, Rect(left, top, right - left, height), size)

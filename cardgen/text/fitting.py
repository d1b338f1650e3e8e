"""Fit paragraphs into a box, at the largest size that they allow."""

import math
from bisect import bisect_left
from typing import NamedTuple

from cardgen.model.face import Icon, TextRun
from cardgen.model.length import LARGEST_SIDE, Rect
from cardgen.text.line_break import LineBreaker
from cardgen.text.shaping import TextMeasurer
from cardgen.text.single_line import line_items

SMALLEST_SIZE = 7.0
_STEP = 0.25


class TextBlock(NamedTuple):
    """One paragraph of a card, measured and ready to be fitted."""

    lines: list[LineBreaker]  # As typed.
    measurer: TextMeasurer
    color: str
    align: float  # The share of a line's spare room that goes to its left.
    scale: float
    tracking: float  # In ems, as are all that follow.
    cap_height: float
    leading: float
    spacing: float  # Between lines as typed; twice that between paragraphs.


class FittedText(NamedTuple):
    items: list[TextRun | Icon]
    extent: Rect
    size: float
    fits: bool = True
    cut: str = ""  # A word too wide for a line, which had to be cut.


def fit_text(paragraphs: list[TextBlock], box: Rect, size: float, valign: float) -> FittedText:
    """Fit paragraphs into `box` at `size` or less. What fails at the smallest overflows below."""
    if _fits(paragraphs, box, size):
        return _place(paragraphs, box, size, valign)
    steps = range(1, int((size - SMALLEST_SIZE) / _STEP) + 2)
    step = bisect_left(steps, True, key=lambda step: _fits(paragraphs, box, size - step * _STEP))
    if step < len(steps):
        return _place(paragraphs, box, max(size - steps[step] * _STEP, SMALLEST_SIZE), valign)
    room = box.width / SMALLEST_SIZE
    wide = [w for p in paragraphs for line in p.lines for w in line.words if w.width > room]
    paragraphs = [_with_long_words_cut(paragraph, room) for paragraph in paragraphs]
    fits = _fits(paragraphs, box, SMALLEST_SIZE)
    fitted = _place(paragraphs, box, SMALLEST_SIZE, valign if fits else 0)
    cut = "".join(part.text for word in wide[:1] for part in word.parts).strip()
    return fitted._replace(fits=fits, cut=cut)


def shrunk(size: float, share: float) -> float:
    """`size` less a share of it, as one of the sizes that `fit_text` tries."""
    return max(size - math.ceil(size * share / _STEP) * _STEP, SMALLEST_SIZE)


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
    while (height := _height(paragraphs, width, size)) == math.inf and size > SMALLEST_SIZE:
        size = max(size - _STEP, SMALLEST_SIZE)
    if height < math.inf:
        return height
    cut = [_with_long_words_cut(paragraph, width / size) for paragraph in paragraphs]
    return min(_height(cut, width, size), LARGEST_SIDE)


def _size_of(paragraph: TextBlock, size: float) -> float:
    return size if paragraph.scale == 1 else max(round(size * paragraph.scale, 2), SMALLEST_SIZE)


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
            for words, width in line.lines(box.width / em, even=paragraph.align > 0):
                width = (width - paragraph.tracking) * em
                x = box.x + (box.width - width) * paragraph.align
                baseline = y + em * (paragraph.leading + paragraph.cap_height) / 2
                rows.append((words, x, baseline, width, em, paragraph))
                y += em * paragraph.leading
    height = y - _size_of(paragraphs[0], size) * (paragraphs[0].leading - 1) / 2
    top = box.y + (box.height - height) * valign
    items: list[TextRun | Icon] = []
    for words, x, baseline, _, em, paragraph in rows:
        items += line_items(words, x, top + baseline, em, paragraph.color, paragraph.tracking)
    left = min([row[1] for row in rows], default=box.x)
    right = max([row[1] + row[3] for row in rows], default=box.x)
    return FittedText(items, Rect(left, top, right - left, height), size)

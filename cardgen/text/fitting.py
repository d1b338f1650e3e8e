"""Fit paragraphs into a box, at the largest size that they allow."""

import math
from bisect import bisect_left
from dataclasses import dataclass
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


@dataclass(eq=False, slots=True)
class ParagraphStyle:
    """How a paragraph is set, whatever its words."""

    measurer: TextMeasurer
    color: str
    align: float  # The share of a line's spare room that goes to its left; or START, or JUSTIFY.
    scale: float
    tracking: float  # In ems, as are all that follow.
    cap_height: float
    leading: float
    spacing: float  # Between lines as typed; twice that between paragraphs.
    smallest: float  # In points, and the same for paragraphs that share a box.

    def size_at(self, size: float) -> float:
        """Its own size, where its box's text has `size`."""
        return size if self.scale == 1 else max(round(size * self.scale, 2), self.smallest)


# One paragraph of a card, measured and ready to be fitted: its style, and its lines as typed.
TextBlock = tuple[ParagraphStyle, list[LineBreaker]]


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
    smallest = _smallest(paragraphs)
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
    wide = [w for _, lines in paragraphs for line in lines for w in line.words if w.width > room]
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
    smallest = _smallest(paragraphs)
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
        (style, [LineBreaker([*map(style.measurer.unshaped, line.words)]) for line in lines])
        for style, lines in paragraphs
    ]


def shrunk(paragraphs: list[TextBlock], size: float, share: float) -> float:
    """`size` less a share of it, as one of the sizes that `fit_text` tries."""
    if not (share and paragraphs):
        return size
    return max(size - math.ceil(size * share / _STEP) * _STEP, _smallest(paragraphs))


def text_widths(paragraphs: list[TextBlock], size: float) -> tuple[float, float]:
    """The width of the widest word, and that of the longest line as typed."""
    word = whole = 0.0
    for style, lines in paragraphs:
        em = style.size_at(size)
        for line in lines:
            word = max(word, em * line.widest)
            whole = max([whole, *[em * width for _, width in line.lines(math.inf, even=False)]])
    return word, whole


def text_height(paragraphs: list[TextBlock], width: float, size: float) -> float:
    """The height in which `fit_text` keeps `size`, or the largest at which each word fits."""
    while (height := _height(paragraphs, width, size)) == math.inf and size > _smallest(paragraphs):
        size = max(size - _STEP, _smallest(paragraphs))
    if height < math.inf:
        return height
    cut = [_with_long_words_cut(paragraph, width / size) for paragraph in paragraphs]
    return min(_height(cut, width, size), LARGEST_SIDE)


def _smallest(paragraphs: list[TextBlock]) -> float:
    style, _ = paragraphs[0]
    return style.smallest


def _fits(paragraphs: list[TextBlock], box: Rect, size: float) -> bool:
    return _height(paragraphs, box.width, size) <= box.height + 0.01


def _height(paragraphs: list[TextBlock], width: float, size: float) -> float:
    """The height of paragraphs at one size. It is infinite where a word is too wide."""
    height = 0.0
    for index, (style, lines) in enumerate(paragraphs):
        em = style.size_at(size)
        room = width / em
        # The first and last lines need no leading outside them.
        height += em * (style.spacing if index else 1 - style.leading - style.spacing)
        for line in lines:
            if line.widest > room:
                return math.inf
            height += em * (line.count(room) * style.leading + style.spacing)
    return height


def _with_long_words_cut(paragraph: TextBlock, room: float) -> TextBlock:
    style, lines = paragraph
    return style, [LineBreaker(style.measurer.cut_to(line.words, room)) for line in lines]


def _place(paragraphs: list[TextBlock], box: Rect, size: float, valign: float) -> FittedText:
    edge, room = box.x, box.width
    rows = []
    y, left, right = 0.0, math.inf, -math.inf
    for index, (style, lines) in enumerate(paragraphs):
        em = style.size_at(size)
        y += em * (style.spacing if index else (1 - style.leading) / 2 - style.spacing)
        for line in lines:
            y += em * style.spacing
            align = style.align if style.align >= 0 else is_right_to_left(line.words)
            broken = line.lines(room / em, style.align > 0)
            for words, width in broken:
                width = (width - style.tracking) * em
                if style.align == JUSTIFY and words is not broken[-1][0] and len(words) > 1:
                    words, width = justified(words, (room - width) / em), room
                x = edge + (room - width) * align
                baseline = y + em * (style.leading + style.cap_height) / 2
                rows.append((words, x, baseline, em, style.color))
                y += em * style.leading
                if x < left:
                    left = x
                if x + width > right:
                    right = x + width
    if not rows:
        left = right = edge
    first, _ = paragraphs[0]
    height = y - first.size_at(size) * (first.leading - 1) / 2
    top = box.y + (box.height - height) * valign
    items: list[Item] = []
    for words, x, baseline, em, color in rows:
        items += line_items(words, x, top + baseline, em, color)
    return FittedText(items, Rect(left, top, right - left, height), size)

"""The plots. Each fills the box that it is given."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from cardgen.documents.balance.pen import Pen
from cardgen.model.color import WHITE, mix, readable
from cardgen.model.length import Rect
from cardgen.rules.odds.sensitivity import Estimate

ROW = 16.0  # The height of one bar that lies flat.
_ALARM = "#c0261c"
Words = Callable[[float], str]
Bands = Mapping[str, Sequence[float]]  # For each label along the axis, a number in each series.


class Bar(NamedTuple):
    label: str
    number: float
    color: str
    icon: str | None = None
    shared: float = 0  # The part of it that is drawn paler.


class _Axes(NamedTuple):
    box: Rect
    low: float
    high: float
    step: float  # The width of a place along the bottom.

    def x(self, place: float) -> float:
        return self.box.x + self.step * (place + 0.5)

    def y(self, number: float) -> float:
        return self.box.bottom - self.box.height * (number - self.low) / (self.high - self.low)


def _axes(pen: Pen, box: Rect, labels: list[str], numbers: list[float], share: bool) -> _Axes:
    """Draws round gridlines that take in 0 and all the numbers, and as many labels as fit."""
    low, high = min(0, *numbers), max(0, *numbers)
    rough = (high - low or 1) / (6 if box.height > 150 else 4.4)
    power = 10.0 ** math.floor(math.log10(rough))
    pitch = next(power * n for n in (1, 2, 2.5, 5, 10) if power * n >= rough * 0.999)
    if not share and all(isinstance(number, int) for number in numbers):
        pitch = math.ceil(pitch)
    first = math.floor(low / pitch)
    ticks = [pitch * n for n in range(first, max(math.ceil(high / pitch - 1e-9), first + 1) + 1)]
    words = [f"{tick * 100:.4g}%" if share else f"{tick:,.6g}" for tick in ticks]
    left = max(pen.width(word, pen.small) for word in words) + 5
    plot = Rect(box.x + left, box.y + 11, box.width - left, box.height - 23)
    axes = _Axes(plot, ticks[0], ticks[-1], plot.width / len(labels))
    for tick, word in zip(ticks, words, strict=True):
        y = axes.y(tick)
        pen.line([(plot.x, y), (plot.right, y)], pen.faint if tick else pen.small.color)
        pen.text(word, plot.x - 4, y + 2.6, pen.small, "right")
    widest = max(pen.width(label, pen.small) for label in labels) + 5
    every = math.ceil(widest / axes.step)
    for place, label in list(enumerate(labels))[::every]:
        pen.text(label, axes.x(place), plot.bottom + 11, pen.small, "centre")
    return axes


def columns(pen: Pen, box: Rect, bands: Bands, colors: Sequence[str], words: Words | None) -> None:
    """Upright bars, a colour for each series. `words` is for shares; counts go without."""
    numbers = [number for row in bands.values() for number in row]
    axes = _axes(pen, box, list(bands), numbers, words is not None)
    width = min(axes.step * 0.8 / len(colors), 34)
    style = pen.small._replace(size=7, color=pen.ink)
    captions = {number: words(number) if words else f"{number:,}" for number in numbers}
    room = width + 1 if len(colors) > 1 else axes.step - 1
    captioned = all(pen.width(caption, style) <= room for caption in captions.values())
    for place, row in enumerate(bands.values()):
        for series, (number, color) in enumerate(zip(row, colors, strict=True)):
            x, y = axes.x(place) + width * (series - len(colors) / 2), axes.y(number)
            if number:
                pen.box(Rect(x, y, width * 0.94, axes.box.bottom - y), color)
                if captioned and captions[number]:
                    pen.tag(captions[number], x + width * 0.47, y - 3, style)


def overlay(pen: Pen, box: Rect, bands: Bands, colors: Sequence[str]) -> None:
    """Distributions as see-through steps, one over another."""
    axes = _axes(pen, box, list(bands), [n for row in bands.values() for n in row], True)
    ends = (axes.box.x, axes.box.bottom), (axes.box.right, axes.box.bottom)
    for series, color in enumerate(colors):
        tops = [
            (axes.x(place + edge), axes.y(row[series]))
            for place, row in enumerate(bands.values())
            for edge in (-0.5, 0.5)
        ]
        pen.area([ends[0], *tops, ends[1]], color, 0.3)
        pen.line([ends[0], *tops, ends[1]], color, 1.3)


def curve(
    pen: Pen,
    box: Rect,
    points: Mapping[int, Estimate],
    own: int,
    color: str,
    share: bool,
    words: Words,
) -> None:
    """A line through figures, with the margin of each estimate, and the point `own` picked out."""
    reach = {
        n: (max(e.number - e.margin, 0), min(e.number + e.margin, 1))
        if share
        else (e.number - e.margin, e.number + e.margin)
        for n, e in points.items()
    }
    ends = [float(end) for pair in reach.values() for end in pair]
    axes = _axes(pen, box, [str(n) for n in points], ends, share)
    line = [(axes.x(place), axes.y(e.number)) for place, e in enumerate(points.values())]
    for place, (n, estimate) in enumerate(points.items()):
        (x, y), following = line[place], line[min(place + 1, len(line) - 1)]
        style = pen.strong if n == own else pen.small._replace(size=7)
        caption = ("≈" if estimate.margin else "") + words(estimate.number)
        width = pen.width(caption, style)
        if n == own or width < axes.step + 2:
            rise = max(y - following[1], 0) * min(width / 2 / axes.step, 1)  # Of the line beneath.
            pen.tag(caption, x, y - max(rise + 3, 8 if n == own else 6), style)
    pen.area([(line[0][0], axes.y(0)), *line, (line[-1][0], axes.y(0))], color, 0.12)
    pen.line(line, color, 1.6)
    for (n, estimate), (x, y) in zip(points.items(), line, strict=True):
        if estimate.margin:
            pen.line([(x, axes.y(end)) for end in reach[n]], pen.ink, 0.9)
        pen.dot((x, y), 3.4 if n == own else 2, pen.gold if n == own else pen.ground, color)


def bars(pen: Pen, box: Rect, rows: Sequence[Bar], words: Words) -> None:
    """Flat bars under one another, which run left where their number is below 0."""
    indent = 15 if any(row.icon for row in rows) else 0
    names = min(max(pen.width(row.label, pen.plain) for row in rows) + 0.1, box.width * 0.56)
    figures = max(pen.width(words(row.number), pen.strong) for row in rows)
    left = box.x + indent + names + 8
    room = box.right - figures - 6 - left
    low, high = min(0, *(row.number for row in rows)), max(0, *(row.number for row in rows))
    scale = room / (high - low or 1)
    zero = left - low * scale
    pitch = min(box.height / len(rows), ROW * 2)
    for place, row in enumerate(rows):
        y = box.y + pitch * (place + 0.5)
        pen.icon(row.icon, box.x, y - 5.5, 11, row.color)
        pen.text(row.label, box.x + indent, y + 3, pen.plain, room=names)
        pen.text(words(row.number), box.right, y + 3, pen.strong, "right")
        length = abs(row.number) * scale
        bar = Rect(
            zero - length if row.number < 0 else zero, y - pitch * 0.31, length, pitch * 0.62
        )
        pen.box(bar, row.color)
        if row.shared:
            pale = Rect(bar.right - row.shared * scale, bar.y, row.shared * scale, bar.height)
            pen.box(pale, mix(row.color, WHITE, 0.5))
    pen.line([(zero, box.y), (zero, box.y + pitch * len(rows))], pen.small.color)


def split(pen: Pen, box: Rect, rows: Mapping[str, Sequence[Bar]], words: Words) -> None:
    """For each row, one bar that its parts share out."""
    left = box.x + max(pen.width(label, pen.plain) for label in rows) + 10
    pitch = box.height / len(rows)
    for place, (label, parts) in enumerate(rows.items()):
        x, y = left, box.y + pitch * (place + 0.5)
        pen.text(label, box.x, y + 3, pen.plain)
        for part in parts:
            width = (box.right - left) * part.number
            pen.box(Rect(x, y - 9, width, 18), part.color)
            style = pen.strong._replace(color=readable(WHITE, part.color))
            captions = f"{part.label} {words(part.number)}", words(part.number), ""
            caption = next(c for c in captions if not c or pen.width(c, style) + 4 < width)
            pen.text(caption, x + width / 2, y + 3, style, "centre")
            x += width


def table(
    pen: Pen, box: Rect, rows: Sequence[Sequence[str]], shares: Sequence[float], alarm: str
) -> None:
    """Words in columns that take these shares of the width, under the first row as their heads.

    A row that ends in the word `alarm` is red.
    """
    for place, row in enumerate(rows):
        x, y = box.x, box.y + ROW * place
        if place:
            pen.line([(box.x, y), (box.right, y)], pen.faint)
        for column, (cell, share) in enumerate(zip(row, shares, strict=True)):
            style = pen.small if not place else pen.plain if column % 2 else pen.strong
            if row[-1] == alarm:
                style = style._replace(color=readable(_ALARM, pen.ground))
            pen.text(cell, x, y + 11, style, room=box.width * share - 6)
            x += box.width * share

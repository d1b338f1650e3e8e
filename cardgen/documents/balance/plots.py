"""Draw the report's plots. Each fills the box that it is given.

They are drawn here so that they share the page's fonts and painter; a plotting library would
bring its own, and a slow import.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.documents.flow.figure_canvas import FigureCanvas
from cardgen.documents.flow.style import TextStyle
from cardgen.model.color import WHITE, mix, readable
from cardgen.model.length import Rect
from cardgen.rules.charts import Statistic
from cardgen.rules.odds.estimate import Estimate

ROW = 16.0  # The height of one bar that lies flat.
NumberText = Callable[[float], str]
Bins = Mapping[str, Sequence[float]]  # For each label along the axis, a number in each series.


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


def _axes(
    canvas: FigureCanvas,
    box: Rect,
    labels: list[str],
    numbers: list[float],
    share: bool,
    zoom: bool = False,
) -> _Axes:
    """Draw round gridlines that take in all the numbers, and as many labels as fit.

    They take in 0 too, unless asked to `zoom` in on numbers that differ.
    """
    low, high = min(numbers), max(numbers)
    if not zoom or math.isclose(low, high, rel_tol=1e-3):
        low, high = min(low, 0), max(high, 0)
    rough = (high - low or 1) / (6 if box.height > 150 else 4.4)
    power = 10.0 ** math.floor(math.log10(rough))
    pitch = next(power * n for n in (1, 2, 2.5, 5, 10) if power * n >= rough * 0.999)
    if not share and all(isinstance(number, int) for number in numbers):
        pitch = math.ceil(pitch)
    first = math.floor(low / pitch)
    ticks = [pitch * n for n in range(first, max(math.ceil(high / pitch - 1e-9), first + 1) + 1)]
    tick_labels = [f"{tick * 100:.4g}%" if share else f"{tick:,.6g}" for tick in ticks]
    left = max(canvas.width(word, canvas.small) for word in tick_labels) + 5
    plot = Rect(box.x + left, box.y + 11, box.width - left, box.height - 23)
    axes = _Axes(plot, ticks[0], ticks[-1], plot.width / len(labels))
    for tick, word in zip(ticks, tick_labels, strict=True):
        y = axes.y(tick)
        color = canvas.style.hairline if tick else canvas.small.color
        canvas.line([(plot.x, y), (plot.right, y)], color)
        canvas.text(word, plot.x - 4, y + 2.6, canvas.small, "right")
    widest = max(canvas.width(label, canvas.small) for label in labels) + 5
    every = math.ceil(widest / axes.step)
    for place, label in list(enumerate(labels))[::every]:
        canvas.text(label, axes.x(place), plot.bottom + 11, canvas.small, "center")
    return axes


def _value_label(canvas: FigureCanvas, text: str, x: float, y: float, style: TextStyle) -> None:
    """Draw a centred figure on a patch of background, so that no gridline runs through it."""
    width = canvas.width(text, style) + 2
    patch = Rect(x - width / 2, y - style.size * 0.8, width, style.size + 0.6)
    canvas.box(patch, canvas.style.panel)
    canvas.text(text, x, y, style, "center")


def columns(
    canvas: FigureCanvas, box: Rect, bins: Bins, colors: list[str], number_text: NumberText | None
) -> None:
    """Draw upright bars, a colour for each series. Shares need `number_text`; counts don't."""
    numbers = [number for row in bins.values() for number in row]
    axes = _axes(canvas, box, list(bins), numbers, number_text is not None)
    width = min(axes.step * 0.8 / len(colors), 34)
    style = canvas.style.text(scale=0.7)
    captions = {number: number_text(number) if number_text else f"{number:,}" for number in numbers}
    room = width + 1 if len(colors) > 1 else axes.step - 1
    captioned = all(canvas.width(caption, style) <= room for caption in captions.values())
    for place, row in enumerate(bins.values()):
        for series, (number, color) in enumerate(zip(row, colors, strict=True)):
            x, y = axes.x(place) + width * (series - len(colors) / 2), axes.y(number)
            if number:
                canvas.box(Rect(x, y, width * 0.94, axes.box.bottom - y), color)
                if captioned and captions[number]:
                    _value_label(canvas, captions[number], x + width * 0.47, y - 3, style)


def overlay(canvas: FigureCanvas, box: Rect, bins: Bins, colors: Sequence[str]) -> None:
    """Draw distributions as see-through steps, one over another."""
    axes = _axes(canvas, box, list(bins), [n for row in bins.values() for n in row], True)
    ends = (axes.box.x, axes.box.bottom), (axes.box.right, axes.box.bottom)
    for series, color in enumerate(colors):
        tops = [
            (axes.x(place + edge), axes.y(row[series]))
            for place, row in enumerate(bins.values())
            for edge in (-0.5, 0.5)
        ]
        canvas.area([ends[0], *tops, ends[1]], color, 0.3)
        canvas.line([ends[0], *tops, ends[1]], color, 1.3)


def curve(
    canvas: FigureCanvas,
    box: Rect,
    points: Mapping[int, Estimate],
    own: int,
    color: str,
    share: bool,
    number_text: NumberText,
) -> None:
    """Draw a line through estimates, with their margins, and the point `own` picked out."""
    reach = {
        n: (max(e.value - e.margin, 0), min(e.value + e.margin, 1))
        if share
        else (e.value - e.margin, e.value + e.margin)
        for n, e in points.items()
    }
    ends = [float(end) for pair in reach.values() for end in pair]
    axes = _axes(canvas, box, [str(n) for n in points], ends, share)
    line = [(axes.x(place), axes.y(e.value)) for place, e in enumerate(points.values())]
    for place, (n, estimate) in enumerate(points.items()):
        x, y = line[place]
        highest = min(near for _, near in line[max(place - 1, 0) : place + 2])
        style = canvas.strong if n == own else replace(canvas.small, size=7)
        caption = ("≈" if estimate.margin else "") + number_text(estimate.value)
        width = canvas.width(caption, style)
        if n == own or width < axes.step + 2:
            rise = (y - highest) * min(width / 2 / axes.step, 1)  # Of the line beneath.
            _value_label(canvas, caption, x, y - max(rise + 3, 8 if n == own else 6), style)
    canvas.area([(line[0][0], axes.y(0)), *line, (line[-1][0], axes.y(0))], color, 0.12)
    canvas.line(line, color, 1.6)
    for (n, estimate), (x, y) in zip(points.items(), line, strict=True):
        if estimate.margin:
            canvas.line([(x, axes.y(end)) for end in reach[n]], canvas.style.ink, 0.9)
        radius, fill = (3.4, canvas.style.gold) if n == own else (2, canvas.style.panel)
        canvas.dot((x, y), radius, fill, color)


def guarded_curve(
    canvas: FigureCanvas,
    box: Rect,
    points: Mapping[str, Statistic],
    marks: Mapping[str, str],
    color: str,
    band: str,
    number_text: NumberText,
) -> None:
    """Draw a line through figures, over a `band` where their guards allow them to be.

    `marks` has the colour of each point that has a guard.
    """
    rows = list(points.values())
    share = all(row.is_chance for row in rows)
    bounds = [end for r in rows if r.guard for end in (r.guard.min, r.guard.max) if end is not None]
    reach = [(row.value - row.margin, row.value + row.margin) for row in rows]
    if share:
        reach = [(max(low, 0), min(high, 1)) for low, high in reach]
    ends = [float(end) for pair in (bounds, *reach) for end in pair]
    axes = _axes(canvas, box, list(points), ends, share, zoom=True)
    for place, row in enumerate(rows):
        if row.guard:
            top = axes.y(axes.high if row.guard.max is None else row.guard.max)
            bottom = axes.y(axes.low if row.guard.min is None else row.guard.min)
            left, right = axes.x(place - 0.5), axes.x(place + 0.5)
            canvas.area([(left, top), (right, top), (right, bottom), (left, bottom)], band, 0.14)
            for end in row.guard.min, row.guard.max:
                if end is not None:
                    canvas.line([(left, axes.y(end)), (right, axes.y(end))], band, 0.7)
    line = [(axes.x(place), axes.y(row.value)) for place, row in enumerate(rows)]
    captions = [number_text(row.value) for row in rows]
    style = replace(canvas.plain, size=7.5)
    every = math.ceil((max(canvas.width(text, style) for text in captions) + 4) / axes.step)
    for text, (x, y) in list(zip(captions, line, strict=True))[::every]:
        _value_label(canvas, text, x, y - 7, style)
    canvas.line(line, color, 1.4)
    for label, (x, y), (low, high) in zip(points, line, reach, strict=True):
        if low < high:
            canvas.line([(x, axes.y(low)), (x, axes.y(high))], canvas.style.ink, 0.9)
        mark = marks.get(label, color)
        # Only a point whose guard holds is filled, so that they differ in grey too.
        canvas.dot((x, y), 3, mark if mark == band else canvas.style.panel, mark)


def bars(canvas: FigureCanvas, box: Rect, rows: Sequence[Bar], number_text: NumberText) -> None:
    """Draw horizontal bars, which run left where their number is below 0."""
    indent = 15 if any(row.icon for row in rows) else 0
    names = min(max(canvas.width(row.label, canvas.plain) for row in rows) + 0.1, box.width * 0.56)
    figures = max(canvas.width(number_text(row.number), canvas.strong) for row in rows)
    left = box.x + indent + names + 8
    room = box.right - figures - 6 - left
    low, high = min(0, *(row.number for row in rows)), max(0, *(row.number for row in rows))
    scale = room / (high - low or 1)
    zero = left - low * scale
    pitch = min(box.height / len(rows), ROW * 2)
    for place, row in enumerate(rows):
        y = box.y + pitch * (place + 0.5)
        canvas.icon(row.icon, box.x, y - 5.5, 11, row.color)
        canvas.text(row.label, box.x + indent, y + 3, canvas.plain, room=names)
        canvas.text(number_text(row.number), box.right, y + 3, canvas.strong, "right")
        length = abs(row.number) * scale
        start = zero - length if row.number < 0 else zero
        bar = Rect(start, y - pitch * 0.31, length, pitch * 0.62)
        canvas.box(bar, row.color)
        if row.shared:
            pale = Rect(bar.right - row.shared * scale, bar.y, row.shared * scale, bar.height)
            canvas.box(pale, mix(row.color, WHITE, 0.5))
    canvas.line([(zero, box.y), (zero, box.y + pitch * len(rows))], canvas.small.color)


def stacked_bars(
    canvas: FigureCanvas, box: Rect, rows: Mapping[str, Sequence[Bar]], number_text: NumberText
) -> None:
    """Draw each row as one bar, which its parts share out."""
    left = box.x + max(canvas.width(label, canvas.plain) for label in rows) + 10
    pitch = box.height / len(rows)
    for place, (label, parts) in enumerate(rows.items()):
        x, y = left, box.y + pitch * (place + 0.5)
        canvas.text(label, box.x, y + 3, canvas.plain)
        for part in parts:
            width = (box.right - left) * part.number
            canvas.box(Rect(x, y - 9, width, 18), part.color)
            style = replace(canvas.strong, color=readable(WHITE, part.color))
            captions = f"{part.label} {number_text(part.number)}", number_text(part.number), ""
            caption = next(c for c in captions if not c or canvas.width(c, style) + 4 < width)
            canvas.text(caption, x + width / 2, y + 3, style, "center")
            x += width
